"""Saves every move, gives each puzzle its own game, and records wins."""

import datetime
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from insanity_gui.formats.saves import SavedGame
from insanity_gui.game.records import Result, key_of
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.nearest import nearest_win
from insanity_gui.storage.home import Home
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.play.session import Session

_CLOCK_SAVE_MS = 3000
_PAR_DELAY_MS = 400  # keeps the solver's import out of the first paint


class Keeper(QObject):
    def __init__(self, session: Session, home: Home, jobs: Jobs) -> None:
        super().__init__(session)
        self._session, self._home, self._jobs = session, home, jobs
        self._key, self._last = "", SavedGame(session.history)
        self._pars: dict[Position, int | None] = {}
        self._par_timer = QTimer(self, interval=_PAR_DELAY_MS, singleShot=True)
        self._par_timer.timeout.connect(self._find_par)
        self.daily: datetime.date | None = None
        self.result: Result | None = None  # of the latest win
        session.moved.connect(self._moved)
        clock = QTimer(self, interval=_CLOCK_SAVE_MS)
        clock.timeout.connect(self.save)
        clock.start()

    @property
    def par(self) -> int | None:
        return self._pars.get(self._session.game.start)

    def open(
        self, puzzle: PuzzleSet, daily: datetime.date | None = None, *, other: bool = False
    ) -> None:
        self.save()
        saved = self._home.resume_game(puzzle, other=other)
        self._key, self._pars, self.result = key_of(puzzle), {}, None
        self.daily = daily or (saved.daily if saved else None)
        self._jobs.cancel("par")
        self._session.open(puzzle, saved)

    def save(self) -> None:
        now = SavedGame(self._session.history, self._session.costs, self.daily)
        changed = now.history is not self._last.history or now.costs != self._last.costs
        if self._key and changed:
            self._last = now
            self._home.save_game(self._key, now)

    def _moved(self) -> None:
        game, tally = self._session.game, self._session.tally
        if game.check.won and not tally.recorded:
            tally.recorded = True
            self._record()
        elif game.start not in self._pars and not (
            self._par_timer.isActive() or self._jobs.running("par")
        ):
            self._par_timer.start()
        self.save()

    def _find_par(self) -> None:
        game = self._session.game
        self._jobs.start(
            "par",
            partial(_par, game.puzzle, game.start),
            partial(self._pars.__setitem__, game.start),
            seconds=2,
            undecided=partial(self._pars.__setitem__, game.start, None),
        )

    def _record(self) -> None:
        game, cost = self._session.game, self._session.tally.cost
        now = datetime.datetime.now().astimezone().replace(microsecond=0)
        result = Result(
            self._key,
            game.puzzle.title,
            now,
            cost.seconds,
            game.turns,
            self.par,
            cost.hints,
            cost.revealed,
            self.daily,
        )

        def keep(par: int | None) -> None:
            self._home.add_result(replace(result, par=par))
            if self._session.game.puzzle is game.puzzle:
                self._pars[game.start], self.result = par, replace(result, par=par)
                self._session.changed.emit()

        if game.start in self._pars:
            keep(self.par)
        else:  # won before par was known
            self._jobs.start(
                f"record {id(result)}",
                partial(_par, game.puzzle, game.start),
                keep,
                seconds=1,
                undecided=partial(keep, None),
            )


def _par(puzzle: PuzzleSet, start: Position, budget: Budget) -> int | None:
    win = nearest_win(puzzle, start.orientations, budget)
    return win.turns if win and win.proven else None
