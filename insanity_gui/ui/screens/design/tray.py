"""The tray of candidates: a table of sets to compare, each with its tower and its figures."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QInputDialog, QSizePolicy

from insanity_gui.design.generator import new_seed
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.game.set_search import SetSearch
from insanity_gui.game.tray import MOST_KEPT, KeptSet, measured, place_in, unused_name
from insanity_gui.language import capital, format_number, tr, tr_context, tr_plural
from insanity_gui.puzzle.sets import BLANK, PuzzleSet, clean_title
from insanity_gui.solver.budget import Budget
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import CENTRED, STRETCH, row
from insanity_gui.ui.kit.screen import Screen
from insanity_gui.ui.kit.table import Cell, Table
from insanity_gui.ui.kit.widgets import ActionButton, Label, Panel
from insanity_gui.ui.screens.design.session import DraftSession
from insanity_gui.ui.views.tower_column import ROW_HEIGHT, TowerColumn
from insanity_gui.wording import amounts
from insanity_gui.wording.ratings import grade_name, short_luck, technique_title
from insanity_gui.wording.words import isolated, sentences

FILLING_JOB, _MEASURING_JOB = "candidates", "earlier candidates"
_BATCH = 10
_FILLING_SECONDS, _MEASURING_SECONDS = 30, 3


class TrayPanel(Panel):
    pack_wanted = Signal(object, object)

    def __init__(
        self, owner: Screen, session: DraftSession, jobs: Jobs, search: Callable[[], SetSearch]
    ) -> None:
        """Make the tray, with keys that work anywhere in `owner`, filled by `search`."""
        super().__init__()
        self._session, self._jobs, self._search = session, jobs, search
        self._owner, self._keeping = owner, itertools.count()
        self._is_withheld = False
        self.table = Table(tr("Candidates"), sortable=True, row_height=ROW_HEIGHT)
        self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        TowerColumn(self.table, self._set_in_row)
        empty = tr("Keep a set that you like, or make ten, and compare them here.")
        self._empty = Label(empty, muted=True, wrap=True)
        self._empty.setAlignment(CENTRED)
        self.status = Label("", 0.92, muted=True, wrap=True)
        new = partial(new_action, owner)
        self.keep = new(tr("&Keep as a candidate"), "Ctrl+K", self._keep_draft)
        self.fill = new(tr("Generate &ten candidates"), "Ctrl+Shift+K", self._fill)
        self.rename = new(tr("&Rename the candidate…"), "Shift+F2", self._ask_for_name)
        self.remove = new(tr("Re&move the candidate"), "Shift+Del", self._remove)
        self.sort = new(tr("&Sort by the next column"), "Ctrl+T", self.table.sort_by_next_column)
        self.pack = new(tr("Make a &pack of them…"), "", self._offer_pack)
        new_action(self.table, tr("Load"), ("Return", "Enter", "Space"), self._load_chosen)

        small = partial(ActionButton, compact=True, hides=True)
        buttons = (
            # Translators: Four buttons share this row, so room is tight.
            small(self.fill, tr("Make ten")),
            small(self.rename, tr("Rename")),
            small(self.remove, tr("Remove")),
            # Translators: This makes a pack of the candidates.
            small(self.pack, tr("Pack…")),
        )
        self.body.addWidget(self._empty, 1)
        self.body.addWidget(self.table, 1)
        self.body.addLayout(row(*buttons, STRETCH, spacing=4))
        self.body.addWidget(self.status)
        self.table.clicked.connect(lambda _: self._load_chosen())
        self.table.currentCellChanged.connect(lambda *_: self._follow_choice())
        session.tray_changed.connect(self._show_tray)
        session.edited.connect(self._follow_choice)
        self._show_tray()

    def showEvent(self, event: QShowEvent) -> None:
        """Name and measure the candidates that an earlier release kept."""
        if unnamed := [kept for kept in self._session.tray if not kept.name]:
            work = partial(_measured_again, unnamed)
            self._jobs.stream(_MEASURING_JOB, work, self._complete, lambda: None)

    def set_withheld(self, withheld: bool) -> None:
        """Forbid keeping a draft whose verdict is withheld, since its rating would tell."""
        self._is_withheld = withheld
        self.keep.setEnabled(not (withheld or self._session.puzzle.count_of(BLANK)))

    def _set_in_row(self, row_number: int) -> PuzzleSet:
        return self._session.with_looks(self._session.tray[self.table.order[row_number]].puzzle)

    def _keep_draft(self) -> None:
        work = partial(measured, self._owner.settled_puzzle(), self._session.goal)
        self._jobs.start(
            f"keep {next(self._keeping)}", work, self._add_and_choose, seconds=_MEASURING_SECONDS
        )

    def _fill(self) -> None:
        work = partial(_new_sets, self._search(), self._session.tray)
        count = len(self._session.tray)

        def ended() -> None:
            count_added = max(0, len(self._session.tray) - count)
            added = tr_plural("Added {n} new puzzle.", "Added {n} new puzzles.", count_added)
            self._say(
                sentences(added, tr("A click loads one. Luck is how often a good guess wins."))
            )

        self._jobs.stream(FILLING_JOB, work, self._add, ended, seconds=_FILLING_SECONDS)
        self._say(tr("Searching, with the generator's constraints…"))

    def _add_and_choose(self, kept: KeptSet) -> None:
        self.table.choose(self._add(kept))

    def _add(self, kept: KeptSet) -> int | None:
        """Add a set unless the tray has it or is full, and return its place if it has one."""
        tray = self._session.tray
        if (place := place_in(tray, kept)) is not None:
            name = isolated(tray[place].name)
            self._say(tr("That is the same puzzle as {name}, perhaps in disguise.", name=name))
        elif len(tray) >= MOST_KEPT:
            self._jobs.cancel(FILLING_JOB)
            self._say(tr("The tray holds {most}, so remove one first.", most=MOST_KEPT))
        else:
            place, name = len(tray), unused_name(tray)
            self._session.set_tray((*tray, replace(kept, name=name)))
            self._say(tr("Kept as {name}.", name=name))
        return place

    def _complete(self, again: KeptSet) -> None:
        tray = self._session.tray
        if (place := place_in(tray, again)) is not None:
            name = tray[place].name or unused_name(tray)
            self._replace(place, replace(tray[place], luck=again.luck, name=name))

    def _replace(self, place: int, *kept: KeptSet) -> None:
        tray = self._session.tray
        self._session.set_tray((*tray[:place], *kept, *tray[place + 1 :]))

    def _ask_for_name(self) -> None:
        if (place := self.table.chosen) is not None:
            kept = self._session.tray[place]
            name, _ = QInputDialog.getText(
                self, tr("Rename the candidate"), tr("Name"), text=kept.name
            )
            if name := clean_title(name):
                self._replace(place, replace(kept, name=name))
                self.table.choose(place)

    def _remove(self) -> None:
        if (place := self.table.chosen) is not None:
            name, row_number = isolated(self._session.tray[place].name), self.table.currentRow()
            self._replace(place)
            self.table.setCurrentCell(min(row_number, len(self._session.tray) - 1), 0)
            self._say(tr("Removed {name}.", name=name))

    def _load_chosen(self) -> None:
        if (place := self.table.chosen) is None:
            return
        before, kept = self._owner.settled_puzzle(), self._session.tray[place]
        self._session.load(kept)
        after, name = self._session.puzzle, isolated(kept.name)
        if (before.title, before.palette) != (after.title, after.palette[: len(before.palette)]):
            self._say(tr("{name} has a title or colours of its own. Undo goes back.", name=name))

    def _offer_pack(self) -> None:
        """Offer the candidates for a pack, in the table's order."""
        entries = []
        for kept in (self._session.tray[place] for place in self.table.order):
            palette = self._session.with_looks(kept.puzzle).palette
            puzzle = replace(kept.puzzle, palette=palette, title=kept.puzzle.title or kept.name)
            entries.append(PackEntry(puzzle, kept.goal))
        self.pack_wanted.emit(entries, SharedPack("", tuple(entries)))

    def _say(self, text: str) -> None:
        self.status.setText(text)
        announce(self, text)

    def _show_tray(self) -> None:
        tray = self._session.tray
        # Translators: These head narrow columns. A near miss is a stack that almost wins.
        headings = tr("Name"), tr_context("difficulty", "Grade"), tr("Luck"), tr("Near\nmisses")
        self.table.show_rows(headings, [_cells(place, kept) for place, kept in enumerate(tray)])
        self.table.choose(_place_of_draft(tray, self._session.puzzle))
        self.table.setVisible(bool(tray))
        self._empty.setVisible(not tray)
        self._follow_choice()

    def _follow_choice(self) -> None:
        self.set_withheld(self._is_withheld)
        for action in (self.rename, self.remove):
            action.setEnabled(self.table.chosen is not None)
        self.pack.setEnabled(bool(self._session.tray))
        self.table.viewport().update()  # The towers have the draft's colours.


def _place_of_draft(tray: Sequence[KeptSet], draft: PuzzleSet) -> int | None:
    return next((n for n, kept in enumerate(tray) if kept.puzzle.pieces == draft.pieces), None)


def _cells(place: int, kept: KeptSet) -> list[Cell]:
    puzzle, rating, misses = kept.puzzle, kept.rating, kept.near_misses
    about = (
        isolated(kept.name),
        amounts.pieces(puzzle.shape, len(puzzle)),
        capital(kept.goal.caption),
    )
    grade = (
        f"{capital(grade_name(rating.grade))}\n{technique_title(rating.rung)}" if rating else "–"
    )
    return [
        Cell("\n".join(filter(None, about)), place),
        Cell(grade, rating[:2] if rating else (0, 0)),
        Cell(short_luck(kept.luck), kept.luck or 0),
        Cell("–", -1) if misses is None else Cell(format_number(misses), misses),
    ]


def _new_sets(search: SetSearch, tray: Sequence[KeptSet], budget: Budget) -> Iterator[KeptSet]:
    sets = search.different(new_seed(), budget)
    unseen = (each for each in sets if place_in(tray, KeptSet(each, search.goal)) is None)
    for puzzle in itertools.islice(unseen, _BATCH):
        yield measured(puzzle, search.goal, budget.within(_MEASURING_SECONDS))


def _measured_again(tray: Sequence[KeptSet], budget: Budget) -> Iterator[KeptSet]:
    for kept in tray:
        budget.check()
        yield measured(kept.puzzle, kept.goal, budget.within(_MEASURING_SECONDS))
