"""A class's results for one pack: a chart of its puzzles, over a table of its students."""

from collections.abc import Callable

from PySide6.QtWidgets import QTableWidget, QWidget

from insanity_gui.formats.results_file import class_table
from insanity_gui.game.records import Medal
from insanity_gui.game.student_results import Work, stopping_puzzle
from insanity_gui.language import tr, tr_context
from insanity_gui.storage.answers import Answers, Spoiler
from insanity_gui.storage.class_results import ClassResults
from insanity_gui.ui.files.class_chart import ClassChart
from insanity_gui.ui.files.position_dialog import PositionDialog
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.card import Card, Message
from insanity_gui.ui.kit.dialog import Dialog
from insanity_gui.ui.kit.table import Cell, Table
from insanity_gui.ui.kit.theme import theme_of
from insanity_gui.ui.kit.widgets import fit_on_screen, show_dialog
from insanity_gui.wording import class_results as wording
from insanity_gui.wording.words import isolated, labelled, sentences, title_of

_FIRST_PUZZLE = 2  # The name and the number of wins come before it.


class ClassDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        results: ClassResults,
        answers: Answers,
        save: Callable[[str, str], bool],
    ) -> None:
        """Show the results. Exporting calls `save` with a file name and the CSV text."""
        self._save = save
        self._students, self._answers = list(results.students.values()), answers
        title = self._students[0].pack_title
        super().__init__(parent, tr("A class's results"), wording.class_summary(self._students))
        self.heading.setText(title)
        files = [(path.name, student) for path, student in results.students.items()]
        self.table = Table(tr("Results"), sortable=True)
        self.table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectItems)
        rows = [
            [
                Cell(student.name),
                Cell(
                    tr("{won} of {count}", won=student.won, count=len(student.works)), student.won
                ),
                *map(_cell, student.works),
                Cell(file_name),
            ]
            for file_name, student in files
        ]
        first = tr_context("student", "Name"), tr_context("puzzles won", "Won")
        self.table.show_rows([*first, *self._puzzle_headings(), tr("File")], rows)
        chart = ClassChart(self._students, theme_of(parent))
        chart.setMinimumHeight(self.fontMetrics().height() * 7)
        self.body.addWidget(chart, 1)
        self.body.addWidget(self.table, 3)
        self.left_out = Card()
        if results.left_out:
            lines = (
                labelled(isolated(path.name), cause) for path, cause in results.left_out.items()
            )
            self.left_out.say(Message(tr("Files that are left out"), "\n".join(lines), "bad"))
            self.body.addWidget(self.left_out, 1)
        self.open_position = self.add_button(tr("&Open the position"), primary=True)
        self.open_position.clicked.connect(self._show_position)
        self.add_button(tr("&Sort")).clicked.connect(self.table.sort_by_next_column)
        self.export = self.add_button(tr("&Export as CSV…"))
        # Translators: This is the name of a file, and {title} is a pack's.
        name = tr("{title} results", title=title)
        self.export.clicked.connect(lambda: self._export(name, class_table(files)))
        self.open_position.setDefault(True)  # Otherwise Enter would press Close.
        self.table.doubleClicked.connect(self._show_position)
        self.table.currentCellChanged.connect(self._follow_choice)
        self.table.setCurrentCell(0, _FIRST_PUZZLE + (stopping_puzzle(self._students) or 0))
        fit_on_screen(self, 1200, 680)

    def _puzzle_headings(self) -> list[str]:
        puzzles = zip(*(student.works for student in self._students), strict=True)
        stopping = stopping_puzzle(self._students)
        return [
            f"{'▲ ' * (index == stopping)}{wording.numbered(index, works[0].title)}\n"
            + wording.puzzle_summary(works)
            for index, works in enumerate(puzzles)
        ]

    @property
    def _chosen(self) -> Work | None:
        row, index = self.table.chosen, self.table.currentColumn() - _FIRST_PUZZLE
        works = () if row is None else self._students[row].works
        return works[index] if 0 <= index < len(works) else None

    def _export(self, name: str, table: str) -> None:
        if self._save(name, table):
            news = tr("The table is saved.")
            self.about.setText(sentences(wording.class_summary(self._students), news))
            announce(self, news)

    def _follow_choice(self) -> None:
        self.open_position.setEnabled(bool(self._chosen and self._chosen.position))

    def _show_position(self) -> None:
        """Show a position. Even an unfinished one may give its puzzle away."""
        work, row = self._chosen, self.table.chosen
        if work is None or work.position is None or row is None:
            return
        game, goal = work.position
        if self._answers.reveal(Spoiler.SOLUTION, game.puzzle, goal, asked_for=True):
            title = labelled(isolated(self._students[row].name), isolated(title_of(work.title)))
            about = wording.work_text(work).replace("\n", ". ")
            show_dialog(PositionDialog(self, title, about, work.position))


def _cell(work: Work) -> Cell:
    medal = Medal[work.win.medal.upper()] if work.win and work.win.medal else 0
    seconds = work.cost.seconds if work.cost else 0
    return Cell(wording.work_text(work), (work.status, medal, work.is_proved, -seconds))
