"""No text escapes translation, and none is cut off in a window of 900 by 520 with its frame."""

import os
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.packs import PackEntry
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import classic_set, levels
from insanity_gui.teaching.worksheets import Method, WorksheetOptions
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.sheets import print_jobs
from insanity_gui.ui.sheets.print_jobs import Kind, Order
from tests.languages import made_up
from tests.languages.watcher import Watcher
from tests.samples import level_named
from tests.ui.player import answering, paste

FROZEN = Path(__file__).parents[1] / "frozen"
ROOM = QSize(900, 490)
# Set LANGUAGES="es fr pt_BR" to try the others, and PICTURES to a folder to see each screen.
CODES = os.environ.get("LANGUAGES", f"{made_up.CODE} de").split()
# Names of keys, languages, formats and a star, a user's title, and pyqtgraph's unused menu.
UNTRANSLATED = (
    r"\b(Ctrl|Shift|Alt|Esc|Del|Enter|Return|Home|End|PgUp|PgDown|Backspace|Space|Tab)\b"
    r"|Week 2|Vega|PDF|SVG|PNG|TikZ|DOT|Export(\.\.\.)?$"
    r"|Deutsch|English|Brasil|Letter|[A-Z]{2}1-[A-Z0-9 ]+|\S*\.(insanity|pdf|svg|png|tex|dot)\S*"
)


class Tour:
    def __init__(self, player, watcher, code):
        self.player, self.window, self.watcher, self.code = player, player.window, watcher, code
        self.faults = set()
        self.window.resize(ROOM)
        self.window.user_data.answers.ask = lambda _: True
        display.reduced_motion = True

    def press(self, *keys):
        for key in keys:
            self.player.keys(key)
            self.look(key)

    def look(self, name):
        self.player.wait_for_jobs()
        top = QApplication.activeModalWidget() or self.window
        if top is not self.window:
            top.resize(ROOM.boundedTo(top.size()))
            top.activateWindow()
        self.player.qtbot.wait(2)
        self.watcher.look_at(top)
        place = f"{self.window.screens.current_name} {type(top).__name__} {name}"
        area = self.window.centralWidget()
        if top.size().boundedTo(ROOM) != top.size():
            self.faults.add(f"{place}: {top.width()} by {top.height()}")
        if area.horizontalScrollBar().maximum() or area.verticalScrollBar().maximum():
            self.faults.add(f"{place}: it scrolls")
        self._check_mnemonics(top)
        if folder := os.environ.get("PICTURES"):
            number = len(list(Path(folder).glob("*.png")))
            top.grab().save(f"{folder}/{self.code} {number:03} {place}.png")

    def _check_mnemonics(self, top):
        titles = [each for each in self.window.menuBar().actions() if each.isVisible()]
        widgets = [*top.findChildren(QAbstractButton), *top.findChildren(QLabel)]
        on_show = [
            w.text() for w in widgets if w.isVisible() and getattr(w, "buddy", bool)() is not None
        ]
        groups = [on_show + [each.text() for each in titles if top is self.window]]
        groups += [[each.text() for each in title.menu().actions()] for title in titles]
        for texts in groups:
            keys = {text: text.replace("&&", "").partition("&")[2][:1].lower() for text in texts}
            for key, count in Counter(keys.values()).items():
                if key and count > 1:
                    self.faults.add(f"One key: {[text for text in keys if keys[text] == key]}")

    def dialog(self, *keys):
        """Open a dialog with the first key, press the others in it, and close it."""
        self.press(*keys)
        self.close_dialog()

    def close_dialog(self):
        QApplication.activeModalWidget().reject()
        self.window.activateWindow()
        self.player.qtbot.waitUntil(self.window.isActiveWindow)

    def play(self, name, *keys):
        self.window.opening.play(level_named(name))
        self.look(name)
        self.press(*keys)

    def win(self):
        attempt = self.player.attempt
        route = attempt.challenge.goal.route(attempt.game, Budget())
        self.player.screen.relay.send(Attempt.make, *route.moves)
        self.look("won")


def play(tour):
    tour.press("N")
    tour.win()
    tour.play("Unfolded", "N", "Ctrl+Shift+H", "Esc")
    tour.play(levels().challenges[8].puzzle.title.partition(". ")[2], "H", "H")
    tour.play(
        "Instant Insanity",
        "H",
        "H",
        "H",
        "H",
        "H",
        "Return",
        "C",
        "Space",
        "Esc",
        "P",
        "1",
        "G",
        "H",
        "H",
        "M",
    )
    tour.dialog("F1")
    tour.win()
    for name in ("Even or not", "One too many", "Lock it"):
        tour.play(name, "H", "H", "H", "Return")
        tour.win()
    tour.dialog("Ctrl+G")
    tour.dialog("Shift+F1")
    tour.press("Ctrl+4", "Alt+2", "Alt+3", "Alt+4", "Alt+5", "Alt+6", "Esc", "Ctrl+D")
    tour.win()
    tour.press("Ctrl+4")


def design(tour):
    tour.press("Ctrl+2")
    tour.window.opening.send_set("design", classic_set())
    tour.press("Alt+4", "H", "Alt+2", "Alt+3", "Ctrl+K")
    tour.window.opening.send_set("design", classic_set().repainted({(2, 1): 0}))
    tour.press("Alt+4", "Alt+1")
    tour.dialog("F2")
    tour.dialog("Ctrl+R", "Return", *"RBGYRB", "Return")
    tour.press("Ctrl+4")
    tour.dialog("Ctrl+K")
    answering(tour.player, lambda _: (tour.look("import"), tour.close_dialog()))
    paste(tour.player, "1 2 3 4 1 2\n2 3 4 1 1 3\n4 4 1 2 3 3\n1 2 2 3 4 4")
    tour.press("Ctrl+1", "Ctrl+P")
    form = QApplication.activeModalWidget().form
    for row in range(form.kinds.count()):
        form.kinds.setCurrentRow(row)
        tour.look(f"kind {row}")
    tour.close_dialog()


def learn(tour):
    tour.press("Ctrl+3", "Return", *["Right"] * 8, "Ctrl+6", *["PgDown"] * 3)
    tour.press("Ctrl+7", *["PgDown"] * 6, "Ctrl+G", "H")
    tour.press("Ctrl+5", *"BRYGBR", "Return", "H", "N")
    tour.dialog("Ctrl+Shift+M")
    tour.window.opening.packs.open_class([FROZEN / "results-3.insanity-results"])
    tour.look("class")
    tour.close_dialog()


@pytest.mark.parametrize("visit", [play, design, learn])
@pytest.mark.parametrize("code", CODES)
def test_every_screen_and_dialog(speak, launch, monkeypatch, code, visit):
    speak(code)
    watcher = Watcher(monkeypatch)
    visit(tour := Tour(launch(), watcher, code))
    escaped = watcher.english(UNTRANSLATED) if code == made_up.CODE else {}
    assert len(watcher.texts) > 200
    assert not (faults := [*escaped.items(), *watcher.cut.items(), *sorted(tour.faults)]), (
        "\n".join(map(str, faults))
    )


@pytest.mark.parametrize("code", CODES)
def test_every_printed_page(speak, monkeypatch, code):
    speak(code)
    watcher = Watcher(monkeypatch)
    classic, impostor, prisms = (
        PackEntry(level.puzzle, level.goal)
        for level in map(level_named, ("Instant Insanity", "One too many", "Lock it"))
    )
    new_sets = WorksheetOptions(2, 4, "medium", 1, 1)
    orders = [
        *(
            Order(kind, [classic], with_code=True, is_solved=True)
            for kind in Kind
            if kind != Kind.CLASS
        ),
        *(Order(Kind.CLASS, new_sets=new_sets, method=method, size=20) for method in Method),
        *(Order(kind, [prisms]) for kind in (Kind.BOX, Kind.CARDS, Kind.REPORT)),
        *(Order(kind, [impostor], method=Method.DOMINOES) for kind in (Kind.BOX, Kind.PACK)),
        Order(Kind.REPORT, [PackEntry(classic.puzzle.repainted({(2, 1): 0}))]),
    ]
    for number, order in enumerate(orders):
        list(print_jobs.drawing(print_jobs.job_for(order)(Budget()), "letter", files := {}))
        for ending, data in files.items() if (folder := os.environ.get("PICTURES")) else ():
            if data.startswith(b"%PDF"):
                Path(folder, f"{code} {number} {order.kind}{ending}.pdf").write_bytes(data)
    escaped = watcher.english(UNTRANSLATED) if code == made_up.CODE else {}
    assert len(watcher.texts) > 200
    assert not (faults := [*escaped.items(), *watcher.cut.items()]), "\n".join(map(str, faults))
