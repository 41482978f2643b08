"""Analyses the draft in the background after every edit, and shows what it finds."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy

from insanity_gui.design.diagnosis import Diagnosis, diagnose, faces_of_pieces
from insanity_gui.design.recognition import recognise
from insanity_gui.design.repair import Repair, Repairs, find_repairs, safe_repaints
from insanity_gui.game.figures import Figures, figures_of
from insanity_gui.game.goal import Answer
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.language import tr, tr_plural
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.solver.answer import SolutionCount, count_solutions
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.historic import historic_puzzles
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.scrolling import ScrollingText
from insanity_gui.ui.kit.stickers import look_of
from insanity_gui.ui.kit.widgets import Button, Label, Panel, as_tooltip
from insanity_gui.ui.screens.design.obstacle_finder import ObstacleFinder
from insanity_gui.ui.views.swatches import swatch
from insanity_gui.wording import design as wording
from insanity_gui.wording.answers import progress_text
from insanity_gui.wording.ratings import rating_text
from insanity_gui.wording.recognition import recognition_text

JOB = "analysis"
MOST_SOLUTIONS = 100  # A hundred are enough to browse, and few enough to count after every edit.
_MOST_LISTED = 200
_COUNT_SECONDS, _DIAGNOSIS_SECONDS, _FIGURES_SECONDS = 20, 3, 4
_REPAINTS_SECONDS, _REPAIRS_SECONDS = 20, 5


class AnalysisPanel(Panel):
    """A panel whose stages run in turn as one job, so that an edit stops whichever is running."""

    changed = Signal()
    repair_chosen = Signal(object)

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(tr("Analysis"))
        self._jobs = jobs
        self.count: SolutionCount | None = None
        self.lit: frozenset[PieceFace] = frozenset()
        self.previewed: Repair | None = None
        self.repaints: Mapping[PieceFace, Sequence[int]] = {}  # Repaints keep one solution.
        self.wants_repaints = False
        self._goal = STACK
        self.verdict = Label("", 1.2, bold=True, wrap=True)
        self.reason = Label(wrap=True)
        self.recognition = Label(wrap=True)
        self.grade = Label(bold=True, wrap=True)
        self.figures = Label(wrap=True)
        self.browse = Button(compact=True)
        self.obstacle = ObstacleFinder(jobs)
        self.obstacle.changed.connect(self._light_obstacle)
        self.heading = Label(muted=True, wrap=True)
        self.repairs = QListWidget()
        self.repairs.setAccessibleName(tr("Repairs"))
        self.repairs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.repairs.setIconSize(QSize(26, 26))
        self.repairs.setMouseTracking(True)
        self.repairs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.repairs.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.repairs.itemEntered.connect(self._preview)
        self.repairs.currentItemChanged.connect(self._preview)
        self.repairs.itemClicked.connect(self._choose)
        self.repairs.installEventFilter(self)
        self.summary = Panel()
        for widget in (
            self.verdict,
            self.reason,
            self.recognition,
            self.grade,
            self.figures,
            self.browse,
            self.obstacle,
        ):
            self.summary.body.addWidget(widget)
        scroller = ScrollingText(self.summary)
        scroller.setAccessibleName(tr("Analysis"))
        scroller.setViewportMargins(2, 2, 2, 2)  # Keep clear of the ring that shows the focus.
        self.body.addWidget(scroller)
        self.body.addWidget(self.heading)
        self.body.addWidget(self.repairs, 1)

    def analyse(self, puzzle: PuzzleSet, goal: Goal, *, withheld: bool) -> None:
        self._jobs.cancel(JOB)
        self._goal, self.repaints = goal, {}
        self._puzzle = puzzle
        self.obstacle.offer_for(None)
        self.figures.hide()
        self.count = None
        self.lit = frozenset()
        self.previewed = None
        self.repairs.clear()
        self.repairs.setMinimumHeight(0)
        self.heading.clear()
        self.browse.hide()
        self.grade.hide()
        self.recognition.hide()
        if blanks := puzzle.count_of(BLANK):
            text = tr_plural(
                "{n} face to paint. Generate can fill the rest for you.",
                "{n} faces to paint. Generate can fill the rest for you.",
                blanks,
            )
            self._show_verdict(tr("Unfinished"), text)
            self.heading.setText(
                tr(
                    "Once every face is painted, this says whether the set can be stacked, how "
                    "hard it is, and which face to repaint if it has no solution or too many."
                )
            )
            return
        if withheld:
            self.browse.setText(tr("Analyse it anyway…"))
            self.browse.show()
            self._show_verdict(
                tr("Not analysed"), tr("That would spoil a puzzle that you have yet to win.")
            )
            return
        known = recognition_text(puzzle, recognise(puzzle, historic_puzzles()))
        self.recognition.setText(known or tr("Not one of the historic sets."))
        self.recognition.show()
        self._show_verdict(tr("Analysing…"), "")
        self._jobs.start(
            JOB,
            partial(_count_and_answer, puzzle, goal),
            partial(self._counted, puzzle),
            seconds=_COUNT_SECONDS,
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

    def _counted(self, puzzle: PuzzleSet, found: tuple[SolutionCount, Answer | None]) -> None:
        count, answer = found
        self.count = count
        unique = count.exact and len(count.found) == 1
        self.browse.setText(tr("Show the solution") if unique else tr("Show the solutions"))
        self.browse.setVisible(bool(count.found))
        if answer:
            self._show_verdict(answer.verdict, answer.reason, "good" if answer.is_unique else "bad")
            if answer.stacked:
                self._measure(puzzle, count, lambda _: None)
        elif count.status == "impossible":
            self._show_verdict(wording.verdict(count), tr("Looking for the reason…"), "bad")
            self.obstacle.offer_for(puzzle)
            self._jobs.start(
                JOB,
                partial(diagnose, puzzle),
                partial(self._diagnosed, puzzle),
                seconds=_DIAGNOSIS_SECONDS,
                undecided=partial(self._diagnosed, puzzle, None),
            )
        else:
            tone = "good" if unique else ""
            self._show_verdict(wording.verdict(count), wording.remark(puzzle, count), tone)
            if count.found:
                self._measure(
                    puzzle, count, self._map_repaints if unique else self._look_for_repairs
                )

    def _measure(
        self, puzzle: PuzzleSet, count: SolutionCount, then: Callable[[PuzzleSet], None]
    ) -> None:
        latest = [Figures()]

        def show(figures: Figures) -> None:
            latest[0] = figures
            self.figures.setText(wording.figures_text(figures))
            self.figures.setVisible(bool(self.figures.text()))
            if figures.rating:
                show_grade()

        def show_grade() -> None:
            self.grade.setText(rating_text(puzzle, latest[0].rating))
            self.grade.show()

        def ended() -> None:
            show_grade()
            then(puzzle)

        work = partial(figures_of, puzzle, self._goal, count)
        self._jobs.stream(JOB, work, show, ended, seconds=_FIGURES_SECONDS)

    def _map_repaints(self, puzzle: PuzzleSet) -> None:
        def mapped(repaints: Mapping[PieceFace, Sequence[int]]) -> None:
            self.repaints = repaints
            self.heading.setText(wording.repaints_text(repaints))
            self.changed.emit()

        if self.wants_repaints:
            self.heading.setText(tr("Trying every repaint…"))
            slow = partial(self.heading.setText, tr("There are too many repaints to try."))
            work = partial(safe_repaints, puzzle)
            self._jobs.start(JOB, work, mapped, seconds=_REPAINTS_SECONDS, undecided=slow)

    def _diagnosed(self, puzzle: PuzzleSet, diagnosis: Diagnosis | None) -> None:
        if not self.obstacle.best:
            self.lit = diagnosis.faces if diagnosis else frozenset()
            self._show_verdict(self.verdict.text(), wording.reason(puzzle, diagnosis), "bad")
        if self.count and self._goal.may_be_impossible:  # An impossible set is then a puzzle too.
            self._measure(puzzle, self.count, self._look_for_repairs)
        else:
            self._look_for_repairs(puzzle)

    def _light_obstacle(self) -> None:
        if self.obstacle.best:
            self.lit = faces_of_pieces(self._puzzle, self.obstacle.best.pieces)
            self.reason.clear()  # The reason would speak of faces that are no longer lit.
            self.changed.emit()

    def _look_for_repairs(self, puzzle: PuzzleSet) -> None:
        self.heading.setText(tr("Looking for repairs…"))
        work, done = partial(find_repairs, puzzle), partial(self._list_repairs, puzzle)
        self._jobs.start(JOB, work, done, seconds=_REPAIRS_SECONDS)

    def _list_repairs(self, puzzle: PuzzleSet, repairs: Repairs) -> None:
        solvable = bool(self.count and self.count.found)
        self.heading.setText(wording.repairs_heading(repairs, solvable=solvable))
        for repair in repairs.found[:_MOST_LISTED]:
            text = wording.repair_text(puzzle, repair)
            self.repairs.setMinimumHeight(self.fontMetrics().height() * 3)
            item = QListWidgetItem(swatch(look_of(puzzle, repair.colour)), text, self.repairs)
            item.setToolTip(as_tooltip(text))
            item.setData(Qt.ItemDataRole.UserRole, repair)

    def _preview(self, item: QListWidgetItem | None) -> None:
        self.previewed = item.data(Qt.ItemDataRole.UserRole) if item else None
        self.changed.emit()

    def _choose(self, item: QListWidgetItem) -> None:
        self.repair_chosen.emit(item.data(Qt.ItemDataRole.UserRole))


def _count_and_answer(
    puzzle: PuzzleSet, goal: Goal, budget: Budget
) -> tuple[SolutionCount, Answer | None]:
    return count_solutions(puzzle, MOST_SOLUTIONS, budget), goal.answer(puzzle, budget)
