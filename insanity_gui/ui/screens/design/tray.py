"""The tray of candidates: a table, and a plot of their ratings against their near misses."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy

from insanity_gui.design.generator import new_seed
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.game.set_search import SetSearch
from insanity_gui.game.tray import MOST_KEPT, KeptSet, measured, place_in
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.solver.budget import Budget
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import STRETCH, row
from insanity_gui.ui.kit.screen import Screen
from insanity_gui.ui.kit.table import Cell, Table
from insanity_gui.ui.kit.widgets import ActionButton, Label, Panel
from insanity_gui.ui.screens.design.session import DraftSession
from insanity_gui.wording.ratings import short_rating
from insanity_gui.wording.words import counted, isolated

if TYPE_CHECKING:
    from insanity_gui.ui.screens.design.tray_plot import TrayPlot

FILLING_JOB = "candidates"
_BATCH = 10
_FILLING_SECONDS, _MEASURING_SECONDS = 30, 3
_HEADINGS = ("No.", "Grade", "Near misses", "Set")


class TrayPanel(Panel):
    pack_wanted = Signal(object, object)

    def __init__(
        self, owner: Screen, session: DraftSession, jobs: Jobs, search: Callable[[], SetSearch]
    ) -> None:
        """Make the tray, with keys that work anywhere in `owner`, filled by `search`."""
        super().__init__()
        self._session, self._jobs, self._search = session, jobs, search
        self._owner, self._keeping = owner, itertools.count()
        self.table = Table("Candidates", sortable=True)
        self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._is_withheld = False
        self.plot: TrayPlot | None = None
        self.status = Label(
            "A click loads one. A grade is followed by the hardest technique that the set needs.",
            0.92,
            muted=True,
            wrap=True,
        )
        new = partial(new_action, owner)
        self.keep = new("&Keep as a candidate", "Ctrl+K", self._keep_draft)
        self.fill = new("Generate &ten candidates", "Ctrl+Shift+K", self._fill)
        self.remove = new("Re&move the candidate", "Shift+Del", self._remove)
        self.sort = new("&Sort by the next column", "Ctrl+T", self.table.sort_by_next_column)
        self.pack = new("Make a &pack of them…", "", self._offer_pack)
        new_action(self.table, "Load", ("Return", "Enter", "Space"), self._load_chosen)

        small = partial(ActionButton, compact=True)
        buttons = (
            small(self.fill, "Make ten"),
            small(self.remove, "Remove"),
            small(self.pack, "Pack…"),
        )
        self.body.addWidget(self.table, 1)
        self.body.addLayout(row(*buttons, STRETCH, spacing=4))
        self.body.addWidget(self.status)
        self.table.clicked.connect(lambda _: self._load_chosen())
        self.table.currentCellChanged.connect(lambda *_: self._follow_choice())
        session.tray_changed.connect(self._show_tray)
        session.edited.connect(self._follow_choice)
        self._show_tray()

    def showEvent(self, event: QShowEvent) -> None:
        if self.plot is None:
            from insanity_gui.ui.screens.design.tray_plot import TrayPlot  # pyqtgraph is slow.

            self.plot = TrayPlot()
            self.plot.chosen.connect(self._load)
            self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self.body.insertWidget(self.body.indexOf(self.table) + 1, self.plot, 1)
        self._follow_choice()

    def set_withheld(self, withheld: bool) -> None:
        """Forbid keeping a draft whose verdict is withheld, since its rating would tell."""
        self._is_withheld = withheld
        self.keep.setEnabled(not (withheld or self._session.puzzle.count_of(BLANK)))

    def _keep_draft(self) -> None:
        work = partial(measured, self._owner.settled_puzzle(), self._session.goal)
        self._jobs.start(
            f"keep {next(self._keeping)}", work, self._add_and_choose, seconds=_MEASURING_SECONDS
        )

    def _fill(self) -> None:
        work = partial(_new_sets, self._search(), self._session.tray)
        count = len(self._session.tray)

        def ended() -> None:
            self._say(f"Added {counted(max(0, len(self._session.tray) - count), 'new puzzle')}.")

        self._jobs.stream(FILLING_JOB, work, self._add, ended, seconds=_FILLING_SECONDS)
        self._say("Searching, with the generator's constraints…")

    def _add_and_choose(self, kept: KeptSet) -> None:
        self.table.choose(self._add(kept))

    def _add(self, kept: KeptSet) -> int | None:
        """Add a set unless the tray has it or is full, and return its place if it has one."""
        tray = self._session.tray
        if (place := place_in(tray, kept)) is not None:
            self._say(f"That is the same puzzle as candidate {place + 1}, perhaps in disguise.")
        elif len(tray) >= MOST_KEPT:
            self._jobs.cancel(FILLING_JOB)
            self._say(f"The tray holds {MOST_KEPT}, so remove one first.")
        else:
            place = len(tray)
            self._session.set_tray((*tray, kept))
            self._say(f"Kept as candidate {place + 1}.")
        return place

    def _remove(self) -> None:
        if (place := self.table.chosen) is not None:
            tray, row = self._session.tray, self.table.currentRow()
            self._session.set_tray(tray[:place] + tray[place + 1 :])
            self.table.setCurrentCell(min(row, len(tray) - 2), 0)
            self._say(f"Removed candidate {place + 1}.")

    def _load_chosen(self) -> None:
        if (place := self.table.chosen) is not None:
            self._load(place)

    def _load(self, place: int) -> None:
        self.table.choose(place)
        before = self._owner.settled_puzzle()
        self._session.load(self._session.tray[place])
        after = self._session.puzzle
        if (before.title, before.palette) != (after.title, after.palette[: len(before.palette)]):
            self._say(f"Candidate {place + 1} has a title or colours of its own. Undo goes back.")

    def _offer_pack(self) -> None:
        """Offer the candidates for a pack, in the table's order."""
        session = self._session
        kept = [session.tray[place] for place in self.table.order]
        entries = [
            PackEntry(
                replace(each.puzzle, palette=session.with_looks(each.puzzle).palette), each.goal
            )
            for each in kept
        ]
        self.pack_wanted.emit(entries, SharedPack("", tuple(entries)))

    def _say(self, text: str) -> None:
        self.status.setText(text)
        announce(self, text)

    def _show_tray(self) -> None:
        rows = [_cells(number, kept) for number, kept in enumerate(self._session.tray, 1)]
        self.table.show_rows(_HEADINGS, rows)
        self.table.choose(_place_of_draft(self._session.tray, self._session.puzzle))
        self._follow_choice()

    def _follow_choice(self) -> None:
        self.set_withheld(self._is_withheld)
        self.remove.setEnabled(self.table.chosen is not None)
        self.pack.setEnabled(bool(self._session.tray))
        if self.plot:
            self.plot.show_tray(self._session.tray, self.table.chosen)


def _place_of_draft(tray: Sequence[KeptSet], draft: PuzzleSet) -> int | None:
    return next((n for n, kept in enumerate(tray) if kept.puzzle.pieces == draft.pieces), None)


def _cells(number: int, kept: KeptSet) -> list[Cell]:
    puzzle, rating, misses = kept.puzzle, kept.rating, kept.near_misses
    about = [puzzle.title, counted(len(puzzle), puzzle.shape.noun), kept.goal.caption.lower()]
    return [
        Cell(str(number), number),
        Cell(short_rating(rating), rating[:2]) if rating else Cell("none", (0, 0)),
        Cell("–", -1) if misses is None else Cell(f"{misses:,}", misses),
        Cell(", ".join(map(isolated, filter(None, about)))),
    ]


def _new_sets(search: SetSearch, tray: Sequence[KeptSet], budget: Budget) -> Iterator[KeptSet]:
    sets = search.different(new_seed(), budget)
    unseen = (each for each in sets if place_in(tray, KeptSet(each, search.goal)) is None)
    for puzzle in itertools.islice(unseen, _BATCH):
        yield measured(puzzle, search.goal, budget.within(_MEASURING_SECONDS))
