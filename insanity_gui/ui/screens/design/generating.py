"""The generator's controls, and its searches in the background."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from insanity_gui.design.draft import Draft
from insanity_gui.design.generator import new_seed
from insanity_gui.game.set_search import Found, SetSearch
from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.solver.budget import Budget, Progress
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import STRETCH, row
from insanity_gui.ui.kit.widgets import Button, Label, Panel
from insanity_gui.ui.screens.design.constraints import Constraints
from insanity_gui.ui.screens.design.session import DraftSession
from insanity_gui.wording import generator as wording
from insanity_gui.wording.answers import progress_text
from insanity_gui.wording.words import sentences

JOB = "generate"
SECONDS = 20.0
_NEAREST_SECONDS = 3.0

Result = TypeVar("Result")


class GeneratorPanel(Panel):
    def __init__(self, session: DraftSession, jobs: Jobs) -> None:
        super().__init__()
        self._session, self._jobs = session, jobs
        self._made: Draft | None = None  # A search has just made this edit.
        self.may_start_from_draft = True  # A climb reveals the rating of its first set.
        self._news = ""  # The news describes a climb's best set so far.
        self.constraints = form = Constraints()
        self.seed = QLineEdit(placeholderText=tr_context("seed", "random"))
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), self))
        # Translators: A seed is the number that a random set is made from.
        form.insertRow(form.rowCount() - 1, tr("Seed"), self.seed)
        # Translators: Room is tight for this button and the next.
        self.generate = Button(tr("Generate"), primary=True, compact=True)
        self.fill = Button(tr("Fill blanks"), compact=True)
        self.harder = Button(tr("Keep looking for harder"), compact=True)
        self.stop = Button(tr("Stop"), compact=True)
        self.status = Label("", 0.92, muted=True, wrap=True)
        self.body.addLayout(form)
        self.body.addLayout(row(self.generate, self.fill, self.stop, STRETCH, spacing=4))
        self.body.setSpacing(4)
        self.body.addWidget(self.harder)
        self.body.addWidget(self.status)
        self.body.addStretch()

        self.generate.clicked.connect(self.new_set)
        self.fill.clicked.connect(self.fill_blanks)
        self.harder.clicked.connect(self.look_for_harder)
        self.stop.clicked.connect(lambda: self._finish(sentences(tr("Stopped."), self._news)))
        form.goal_box.activated.connect(lambda: session.choose_goal(form.goal))
        session.edited.connect(self._follow_edit)
        self._follow_edit()

    def search_for_new(self) -> tuple[Draft, SetSearch]:
        """Blank the draft, but for its locked pieces if the goal can keep them."""
        form, draft = self.constraints, self._session.draft
        if not form.goal.fills_blanks:
            draft = replace(draft, locked=frozenset())
        draft = draft.resized(form.pieces.value())
        draft = draft.cleared(set(range(len(draft.puzzle))) - draft.locked)
        return draft, SetSearch(draft.puzzle, form.aim, form.goal)

    def new_set(self) -> None:
        self._make(*self.search_for_new())

    def fill_blanks(self) -> None:
        self._make(self._session.draft, SetSearch(self._session.puzzle, self.constraints.aim))

    def look_for_harder(self) -> None:
        draft, search = self.search_for_new()
        if len(draft.puzzle) > MOST_REASONED:
            self._finish(wording.too_large_to_rate())
        else:
            self._news = ""
            start = self._session.puzzle if self.may_start_from_draft else None
            climb = partial(search.hardest, 1, self._new_seed(), start=start)
            self._jobs.stream(
                JOB,
                climb,
                partial(self._gained, draft, search),
                lambda: self._finish(self._news or wording.NOTHING_FOUND()),
                progress=self._tell,
            )
            self._show(tr("Searching…"), running=True)

    def _new_seed(self) -> int:
        return int(self.seed.text() or new_seed())

    def _follow_edit(self) -> None:
        """End any search after an edit by hand, which the search's result would overwrite."""
        session = self._session
        if session.draft is not self._made:
            size = len(session.puzzle) - session.goal.spare
            self.constraints.follow(session.puzzle.shape, size, session.chosen_goal)
            self._finish(wording.idle(self.constraints.goal))
        self._made = None
        self.fill.setEnabled(session.puzzle.count_of(BLANK) > 0)

    def _make(self, draft: Draft, search: SetSearch) -> None:
        seed, self._news = self._new_seed(), ""
        found = partial(self._found, draft, search, seed)
        self._start(partial(search.first, seed), found, SECONDS, partial(found, None))

    def _found(self, draft: Draft, search: SetSearch, seed: int, puzzle: PuzzleSet | None) -> None:
        if puzzle:
            self._edit(draft, puzzle)
            self._finish(tr("Made from seed {seed}. Undo brings back the draft.", seed=seed))
        else:
            offer = partial(self._offer_nearest, draft, search)
            self._start(
                partial(search.nearest, seed), offer, _NEAREST_SECONDS, partial(offer, None)
            )

    def _offer_nearest(self, draft: Draft, search: SetSearch, found: Found | None) -> None:
        if found:
            self._edit(draft, found.puzzle)
        self._finish(wording.nearest(found, search.aim))

    def _gained(self, draft: Draft, search: SetSearch, best: list[Found]) -> None:
        self._edit(draft, best[0].puzzle)
        self._news = wording.best_so_far(best[0], search.aim)

    def _edit(self, draft: Draft, puzzle: PuzzleSet) -> None:
        now = self._session.puzzle
        self._made = replace(draft, puzzle=replace(puzzle, title=now.title, credit=now.credit))
        self._session.edit(self._made)

    def _start(
        self,
        work: Callable[[Budget], Result],
        done: Callable[[Result], object],
        seconds: float,
        undecided: Callable[[], object],
    ) -> None:
        self._jobs.start(JOB, work, done, seconds=seconds, undecided=undecided, progress=self._tell)
        self._show(self._news or tr("Searching…"), running=True)

    def _tell(self, progress: Progress) -> None:
        self.status.setText(f"{self._news}\n{progress_text(progress)}".strip())

    def _finish(self, text: str) -> None:
        if self.stop.isVisibleTo(self):
            announce(self, text)
        self._jobs.cancel(JOB)
        self._show(text, running=False)

    def _show(self, text: str, *, running: bool) -> None:
        self.status.setText(text)
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        changed = running != self.stop.isVisibleTo(self)
        for button in (self.generate, self.fill, self.harder):
            button.setVisible(not running)
        self.stop.setVisible(running)
        if had_focus and changed:
            (self.stop if running else self.generate).setFocus()
