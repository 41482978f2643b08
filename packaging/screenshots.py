"""Makes the pictures in docs/ from the real window. It needs the extra `package`."""

import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEventLoop, QPoint, QRect, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import ModeId
from insanity_gui.puzzle.notes import Marked
from insanity_gui.puzzle.solid import Turn
from insanity_gui.reasoning.ladder import RUNGS
from insanity_gui.reasoning.pages import Point, StepPage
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


def shoot(widget: QWidget, name: str, part: QRect | None = None) -> None:
    wait()
    widget.grab(part or widget.rect()).save(str(DOCS / f"{name}.png"))


def playing(window: Window) -> None:
    play = window.screens.play
    window.opening.send_set("play", classic_set())
    for _ in range(3):
        play.hints.next_turn()
        wait(100)
        play.card.choose(0)
    play.hints.next_turn()
    shoot(window, "play")

    play.commands.restart.trigger()
    for number in range(4):  # Apply the first hint, and turn to the sum of the second.
        play.commands.hint.trigger()
        wait(200)
        if number == 0:
            play.relay.send(Attempt.apply_hint)
    shoot(window, "board")
    for _ in range(3):
        play.relay.send(Attempt.apply_hint)
        play.commands.hint.trigger()
        wait(200)
    play.hints.dismiss()
    play.options.choose_mode(ModeId.GRAPH)
    shoot(window, "graph")
    window.opening.play(levels().chapters["Prisms"][-1])
    play.relay.send(Attempt.make, Marked(0, 1, True))
    shoot(window, "strips")

    for level in levels().challenges[:11]:
        window.opening.play(level)
        route = level.goal.route(play.attempt.game, Budget())
        assert route
        play.relay.send(Attempt.make, *route.moves)
        wait(50)
    wait(5000)
    shoot(window, "win")
    window.screens.go_to("home")
    shoot(window, "home")


def designing(window: Window) -> None:
    window.opening.send_set("design", classic_set().repainted({(2, 1): 0}))
    shoot(window, "design")
    subject = Subject(classic_set())
    dialog = PrintDialog(window, window.jobs, window.user_data, window.saving.ask_where, subject)
    dialog.form.choose(Kind.BOX)
    dialog.show()
    dialog.resize(1000, 640)
    shoot(dialog, "print")
    dialog.reject()


def other_screens(window: Window) -> None:
    screens = window.screens
    screens.go_to("codebreaker")
    breaker = screens.codebreaker
    while breaker.session.run.level < 4 or len(breaker.session.run.now.guesses) < 3:
        breaker.commands.suggest.trigger()
        wait(300)
        breaker.card.choose(0)
    shoot(window, "codebreaker")

    screens.go_to("algebra")
    algebra = screens.algebra
    algebra.go(1)
    algebra.first.field.setText("R U R' U'")
    shoot(window, "algebra")


def techniques(window: Window) -> None:
    """Show each technique's example at the page of its deciding count."""
    window.screens.go_to("techniques")
    screen = window.screens.techniques
    for number, rung in RUNGS.items():
        window.resize(1100, 720 if number in (6, 8) else 640)
        screen.go(number - 1)
        while screen.exercise is None:
            wait(50)
        points = [page.point for page in screen.exercise.answer.pages if isinstance(page, StepPage)]
        screen.turn_page(max(n for n, point in enumerate(points) if point == Point.REASON))
        wait(100)
        top = screen.board.mapTo(window, QPoint()).y() - 6
        shoot(window, rung.name, QRect(0, top, window.width(), window.height() - top))


def animation(window: Window) -> None:
    """Film a cube being turned, and then a deduction being made."""
    play, frames, times = window.screens.play, list[Image.Image](), list[int]()

    def film(count: int, milliseconds: int) -> None:
        for _ in range(count):
            picture = window.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
            frames.append(
                Image.frombytes(
                    "RGBX", window.size().toTuple(), bytes(picture.constBits())
                ).convert("RGB")
            )
            times.append(milliseconds)
            wait(1 if count > 1 else 0)

    window.resize(900, 560)
    window.opening.send_set("play", classic_set())
    play.options.choose_mode(ModeId.HANDS)
    play.commands.restart.trigger()
    wait()
    film(1, 700)
    for turn in (Turn.SPIN_LEFT, Turn.TIP_FORWARD):
        play.commands.turns[turn].trigger()
        film(8, 60)
        wait(400)
        film(1, 600)
    play.commands.restart.trigger()
    for step in range(2):
        play.commands.hint.trigger()
        for _ in range(4 * step):
            wait(500)
            film(1, 2600)
            play.commands.hint.trigger()
        wait(300)
        play.relay.send(Attempt.apply_hint)
    wait()
    film(1, 2000)
    first, *others = frames
    first.save(DOCS / "turn.gif", save_all=True, append_images=others, duration=times, loop=0)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication(["insanity", *QT_ARGUMENTS])
    prepare(app)
    for scenes in ((playing, designing, other_screens), (techniques,), (animation,)):
        with tempfile.TemporaryDirectory() as home:
            os.environ["INSANITY_HOME"] = home
            window = Window(app)
            window.appearance.choose("dark")
            window.showNormal()
            window.resize(1280, 800)
            for scene in scenes:
                scene(window)
            window.close()
            window.shut_down()


if __name__ == "__main__":
    main()
