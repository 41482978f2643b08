"""Makes the pictures in docs/ from the real window. Run it with the Python in .venv."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import ModeId
from insanity_gui.puzzle.notes import Marked
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import classic_set, levels
from insanity_gui.ui.app import QT_ARGUMENTS, prepare
from insanity_gui.ui.files.print_dialog import PrintDialog
from insanity_gui.ui.files.print_form import Subject
from insanity_gui.ui.sheets.print_jobs import Kind
from insanity_gui.ui.window import Window

DOCS = Path(__file__).resolve().parents[1] / "docs"


def wait(milliseconds: int = 800) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    scratch = tempfile.TemporaryDirectory()
    os.environ["INSANITY_HOME"] = scratch.name
    app = QApplication(["insanity", *QT_ARGUMENTS])
    prepare(app)
    window = Window(app)
    window.appearance.choose("dark")
    window.showNormal()
    window.resize(1280, 800)
    window.show()
    screens, play = window.screens, window.screens.play
    window.opening.send_set("play", classic_set())

    def shoot(name: str) -> None:
        wait()
        window.grab().save(str(DOCS / f"{name}.png"))

    for _ in range(3):
        play.hints.next_turn()
        wait(100)
        play.card.choose(0)
    play.hints.next_turn()
    shoot("play")

    play.commands.restart.trigger()
    for number in range(4):  # Apply the first hint, and turn to the sum of the second.
        play.commands.hint.trigger()
        wait(200)
        if number == 0:
            play.relay.send(Attempt.apply_hint)
    shoot("board")
    for _ in range(3):
        play.relay.send(Attempt.apply_hint)
        play.commands.hint.trigger()
        wait(200)
    play.hints.dismiss()
    play.options.choose_mode(ModeId.GRAPH)
    shoot("graph")
    window.opening.play(levels().chapters["Prisms"][-1])
    play.relay.send(Attempt.make, Marked(0, 1, True))
    shoot("strips")

    for level in levels().challenges[:11]:
        window.opening.play(level)
        route = level.goal.route(play.attempt.game, Budget())
        assert route
        play.relay.send(Attempt.make, *route.moves)
        wait(50)
    wait(5000)
    shoot("win")
    screens.go_to("home")
    shoot("home")

    window.opening.send_set("design", classic_set().repainted({(2, 1): 0}))
    shoot("design")
    subject = Subject(classic_set())
    dialog = PrintDialog(window, window.jobs, window.user_data, window.saving.ask_where, subject)
    dialog.form.choose(Kind.BOX)
    dialog.show()
    dialog.resize(1000, 640)
    wait()
    dialog.grab().save(str(DOCS / "print.png"))
    dialog.reject()
    screens.go_to("codebreaker")
    breaker = screens.codebreaker
    while breaker.session.run.level < 4 or len(breaker.session.run.now.guesses) < 3:
        breaker.commands.suggest.trigger()
        wait(300)
        breaker.card.choose(0)
    shoot("codebreaker")

    screens.go_to("algebra")
    algebra = screens.algebra
    algebra.go(1)
    algebra.first.field.setText("R U R' U'")
    shoot("algebra")
    window.close()
    scratch.cleanup()


if __name__ == "__main__":
    main()
