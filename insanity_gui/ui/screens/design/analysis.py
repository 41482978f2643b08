"""Analyses the draft in the background after every edit, and shows what it finds."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from insanity_gui.design.diagnosis import Diagnosis, diagnose
from insanity_gui.design.recognition import recognise
from insanity_gui.design.repair import Repair, Repairs, find_repairs
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.reasoning.grades import Rating
from insanity_gui.reasoning.rating import rate
from insanity_gui.solver.answer import SolutionCount, count_solutions
from insanity_gui.storage.historic import historic_puzzles
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.stickers import look_of
from insanity_gui.ui.kit.widgets import Button, Label, Panel, as_tooltip
from insanity_gui.ui.views.swatches import swatch
from insanity_gui.wording import design as wording
from insanity_gui.wording.answers import progress_text
from insanity_gui.wording.ratings import rating_text
from insanity_gui.wording.recognition import recognition_text
from insanity_gui.wording.words import counted

JOB = "analysis"
MOST_SOLUTIONS = 100  # enough to browse, and few enough to count after every edit
_MOST_LISTED = 200


class AnalysisPanel(Panel):
    """The stages run in turn as one kind of job, so an edit stops whichever is running."""

    changed = Signal()
    repair_chosen = Signal(object)

    def __init__(self, jobs: Jobs) -> None:
        super().__init__("Analysis")
        self._jobs = jobs
        self.count: SolutionCount | None = None
        self.lit: frozenset[PieceFace] = frozenset()
        self.previewed: Repair | None = None
        self.verdict = Label("", 1.2, bold=True, wrap=True)
        self.reason = Label(wrap=True)
        self.recognition = Label(wrap=True)
        self.grade = Label(bold=True, wrap=True)
        self.browse = Button(compact=True)
        self.heading = Label(muted=True, wrap=True)
        self.repairs = QListWidget()
        self.repairs.setAccessibleName("Repairs")
        self.repairs.setIconSize(QSize(26, 26))
        self.repairs.setMouseTracking(True)
        self.repairs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.repairs.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.repairs.itemEntered.connect(self._preview)
        self.repairs.currentItemChanged.connect(self._preview)
        self.repairs.itemClicked.connect(self._choose)
        self.repairs.installEventFilter(self)
        self.summary = Panel()
        for widget in (self.verdict, self.reason, self.recognition, self.grade, self.browse):
            self.summary.body.addWidget(widget)
        self.body.addWidget(self.summary)
        self.body.addWidget(self.heading)
        self.body.addWidget(self.repairs, 1)

    def analyse(self, puzzle: PuzzleSet) -> None:
        self._jobs.cancel(JOB)
        self.count = None
        self.lit = frozenset()
        self.previewed = None
        self.repairs.clear()
        self.heading.clear()
        self.browse.hide()
        self.grade.hide()
        self.recognition.hide()
        if blanks := puzzle.count_of(BLANK):
            text = f"{counted(blanks, 'face')} to paint. Generate can fill the rest for you."
            self._show_verdict("Unfinished", text)
            return
        self.recognition.setText(recognition_text(puzzle, recognise(puzzle, historic_puzzles())))
        self.recognition.setVisible(bool(self.recognition.text()))
        self._show_verdict("Analysing…", "")
        self._jobs.start(
            JOB,
            partial(count_solutions, puzzle, MOST_SOLUTIONS),
            partial(self._counted, puzzle),
            seconds=20,
            progress=lambda progress: self.reason.setText(progress_text(progress)),
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._preview(None)
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            chosen = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
            if chosen and (item := self.repairs.currentItem()):
                self._choose(item)
                return True
        return False

    def _show_verdict(self, verdict: str, reason: str, tone: str = "") -> None:
        self.verdict.setText(verdict)
        self.reason.setText(reason)
        self.summary.set_tone(tone)
        if self.count:
            announce(self, f"{verdict}. {reason} {self.recognition.text()}".strip())
        self.changed.emit()

    def _counted(self, puzzle: PuzzleSet, count: SolutionCount) -> None:
        self.count = count
        unique = count.exact and len(count.found) == 1
        self.browse.setText("Show the solution" if unique else "Show the solutions")
        self.browse.setVisible(bool(count.found))
        if count.status == "impossible":
            self._show_verdict(wording.verdict(count), "Looking for the reason…", "bad")
            self._jobs.start(
                JOB,
                partial(diagnose, puzzle),
                partial(self._diagnosed, puzzle),
                seconds=3,
                undecided=partial(self._diagnosed, puzzle, None),
            )
        else:
            tone = "good" if unique else ""
            self._show_verdict(wording.verdict(count), wording.remark(puzzle, count), tone)
            if count.found:
                graded = partial(self._graded, puzzle, len(count.found) > 1)
                self._jobs.start(
                    JOB, partial(rate, puzzle), graded, seconds=3, undecided=partial(graded, None)
                )

    def _graded(self, puzzle: PuzzleSet, several: bool, found: Rating | None) -> None:
        self.grade.setText(rating_text(puzzle, found))
        self.grade.show()
        if several:
            self._look_for_repairs(puzzle)

    def _diagnosed(self, puzzle: PuzzleSet, diagnosis: Diagnosis | None) -> None:
        self.lit = diagnosis.faces if diagnosis else frozenset()
        self._show_verdict(self.verdict.text(), wording.reason(puzzle, diagnosis), "bad")
        self._look_for_repairs(puzzle)

    def _look_for_repairs(self, puzzle: PuzzleSet) -> None:
        self.heading.setText("Looking for repairs…")
        self._jobs.start(
            JOB, partial(find_repairs, puzzle), partial(self._list_repairs, puzzle), seconds=5
        )

    def _list_repairs(self, puzzle: PuzzleSet, repairs: Repairs) -> None:
        solvable = bool(self.count and self.count.found)
        self.heading.setText(wording.repairs_heading(repairs, solvable=solvable))
        for repair in repairs.found[:_MOST_LISTED]:
            text = wording.repair_text(puzzle, repair)
            item = QListWidgetItem(swatch(look_of(puzzle, repair.colour)), text, self.repairs)
            item.setToolTip(as_tooltip(text))
            item.setData(Qt.ItemDataRole.UserRole, repair)

    def _preview(self, item: QListWidgetItem | None) -> None:
        self.previewed = item.data(Qt.ItemDataRole.UserRole) if item else None
        self.changed.emit()

    def _choose(self, item: QListWidgetItem) -> None:
        self.repair_chosen.emit(item.data(Qt.ItemDataRole.UserRole))
