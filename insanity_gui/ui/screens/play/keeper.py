"""Saves every move, gives each puzzle its own game, and records wins."""

import datetime
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from insanity_gui.formats.saves import SavedGame
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.game.history import History
from insanity_gui.game.records import Result, key_of
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.nearest import NearestWin, nearest_win
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.play.session import Session

JOB = "par"
_CLOCK_SAVE_MS = 3000
_PAR_DELAY_MS = 400  # keeps the solver's import out of the first paint


class Keeper(QObject):
    def __init__(self, session: Session, home: UserData, jobs: Jobs) -> None:
        super().__init__(session)
        self._session, self._home, self._jobs = session, home, jobs
        self._key, self._last = "", SavedGame(session.history)
        self._pars: dict[Position, int | None] = {}
        self._won: dict[Position, Result] = {}  # before their par was known
        self._par_timer = QTimer(self, interval=_PAR_DELAY_MS, singleShot=True)
        self._par_timer.timeout.connect(self._find_par)
        self.daily: datetime.date | None = None
        self.impossible = False
        session.moved.connect(self._moved)
        clock = QTimer(self, interval=_CLOCK_SAVE_MS)
        clock.timeout.connect(self.save)
        clock.start()

    @property
    def par(self) -> int | None:
        return self._pars.get(self._session.game.start)

    def results(self) -> list[Result]:
        return self._home.results()

    def open(
        self, puzzle: PuzzleSet, daily: datetime.date | None = None, *, other: bool = False
    ) -> None:
        self.save()
        saved = self._home.resume_game(puzzle, other=other)
        self._key, self._pars, self._won, self.impossible = key_of(puzzle), {}, {}, False
        self.daily = daily or (saved.daily if saved else None)
        self._jobs.cancel(JOB)
        self._home.settings.set_hidden(self._key, hidden=False)
        self._last = SavedGame(History(()))  # so that this becomes the latest game
        self._session.open(puzzle, saved)

    def save(self) -> None:
        now = SavedGame(self._session.history, self._session.costs, self.daily)
        moved = now.history is not self._last.history
        if self._key and (moved or now.costs != self._last.costs):
            self._last = now
            self._home.save_game(self._key, now, moved=moved)

    def _moved(self) -> None:
        game, tally = self._session.game, self._session.tally
        if game.check.won and not tally.recorded:
            tally.recorded = True
            self._record()
        elif game.start not in self._pars and not self._jobs.running(JOB):
            self._par_timer.start()
        self.save()

    def _record(self) -> None:
        game, cost = self._session.game, self._session.tally.cost
        result = Result(
            puzzle=self._key,
            title=game.puzzle.title,
            finished=datetime.datetime.now().astimezone(),
            seconds=cost.seconds,
            turns=game.turns,
            par=self.par,
            hints=cost.hints,
            revealed=cost.revealed,
            daily=self.daily,
            code=write_share_code(game.puzzle),
        )
        self._home.keep_result(result)
        if game.start not in self._pars:
            self._won[game.start] = result
            self._find_par()

    def _find_par(self) -> None:
        game = self._session.game
        if game.start not in self._pars:
            self._jobs.start(
                JOB,
                partial(nearest_win, game.puzzle, game.start.orientations),
                partial(self._found, game.start),
                seconds=2,
                undecided=partial(self._pars.__setitem__, game.start, None),
            )

    def _found(self, start: Position, win: NearestWin | None) -> None:
        self._pars[start], self.impossible = win.turns if win and win.proven else None, not win
        if result := self._won.pop(start, None):
            self._home.keep_result(replace(result, par=self._pars[start]))
        self._session.changed.emit()
