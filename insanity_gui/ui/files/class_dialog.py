"""A class's results for one pack, as a table."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from insanity_gui.formats.results_file import class_table
from insanity_gui.game.packs import Outcome
from insanity_gui.game.records import Medal
from insanity_gui.storage.class_results import ClassResults
from insanity_gui.ui.kit.card import Card, Message
from insanity_gui.ui.kit.table import Cell, Table
from insanity_gui.ui.kit.widgets import ElidedLabel, Label, fit_on_screen
from insanity_gui.wording.play import clock
from insanity_gui.wording.words import counted, isolated, listed


class ClassDialog(QDialog):
    def __init__(
        self, parent: QWidget, results: ClassResults, save: Callable[[str, str], object]
    ) -> None:
        """Show the results. Exporting calls `save` with a file name and the CSV text."""
        super().__init__(parent)
        self.setWindowTitle("A class's results")
        students = list(results.students.values())
        pack = students[0]
        self.table = Table("Results", sortable=True)
        self.table.show_rows(
            ["Name", "Won", *(f"{n}: {title}" for n, title in enumerate(pack.titles, 1)), "File"],
            [
                [
                    Cell(student.name),
                    Cell(f"{student.won} of {len(pack.titles)}", student.won),
                    *(_cell(win, n in student.shown) for n, win in enumerate(student.outcomes)),
                    Cell(path.name),
                ]
                for path, student in results.students.items()
            ],
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        roles = QDialogButtonBox.ButtonRole
        sort = buttons.addButton("&Sort", roles.ActionRole)
        sort.clicked.connect(self.table.sort_by_next_column)
        self.export = buttons.addButton("&Export as CSV…", roles.ActionRole)
        files = [(path.name, student) for path, student in results.students.items()]
        self.export.clicked.connect(lambda: save(f"{pack.pack_title} results", class_table(files)))
        buttons.rejected.connect(self.reject)

        layout = QVBoxLayout(self)
        layout.addWidget(ElidedLabel(pack.pack_title, 1.3, bold=True))
        about = (
            f"{counted(len(students), 'student')}. Each cell is a first win, as its file reports."
        )
        if twice := [name for name, n in Counter(each.name for each in students).items() if n > 1]:
            about += f" More than one file is from {listed(map(isolated, twice))}."
        layout.addWidget(Label(about, muted=True, wrap=True))
        layout.addWidget(self.table, 3)
        self.left_out = Card()
        if results.left_out:
            lines = (f"{isolated(path.name)}: {cause}" for path, cause in results.left_out.items())
            title = f"{counted(len(results.left_out), 'file')} left out"
            self.left_out.say(Message(title, "\n".join(lines), "bad"))
            layout.addWidget(self.left_out, 1)
        layout.addWidget(buttons)
        fit_on_screen(self, 1200, 600)


def _cell(win: Outcome | None, shown: bool) -> Cell:
    if win is None and not shown:
        return Cell("Not won", (-1, 0))
    if not (win and win.medal):
        return Cell("Solution shown", (0, 0))
    slips = [counted(n, noun) for n, noun in ((win.hints, "hint"), (win.mistakes, "mistake")) if n]
    text = ", ".join([win.medal.capitalize(), clock(win.seconds), *slips])
    return Cell(text, (Medal[win.medal.upper()], -win.seconds))
