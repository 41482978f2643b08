"""What a score needs from the background: par, and whether a set that was won is a daily puzzle."""

import datetime
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Origin
from insanity_gui.game.events import Event, Moved, Recorded
from insanity_gui.game.route import Route
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.records import Records
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.play.relay import AttemptRelay

PAR_JOB = "par"
_PAR_DELAY_MS = 400  # keeps the solver's import out of the first paint


class ScoringJobs(QObject):
    daily_found = Signal()

    def __init__(self, relay: AttemptRelay, records: Records, jobs: Jobs) -> None:
        super().__init__(relay)
        self._relay, self._records, self._jobs = relay, records, jobs
        self._par_timer = QTimer(self, interval=_PAR_DELAY_MS, singleShot=True)
        self._par_timer.timeout.connect(self._find_par)

    def begin(self) -> None:
        """Another attempt has been opened."""
        self._jobs.cancel(PAR_JOB)
        self._par_timer.start()

    def follow(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Recorded):
                self._find_par()
                self._check_for_daily(event.result.finished)
            elif isinstance(event, Moved) and event.before.start != event.after.start:
                self._par_timer.start()

    def _find_par(self) -> None:
        goal, game = self._relay.attempt.challenge.goal, self._relay.attempt.game
        if self._relay.attempt.needs_par:
            self._jobs.start(
                PAR_JOB,
                partial(goal.route, game.restarted()),
                partial(self._par_found, game.start),
                seconds=2,
                undecided=lambda: self._relay.send(Attempt.set_par, game.start, None),
            )

    def _par_found(self, start: Position, route: Route | None) -> None:
        par = route.turns if route and route.shortest else None
        self._relay.send(Attempt.set_par, start, par, impossible=route is None)

    def _check_for_daily(self, won: datetime.datetime) -> None:
        challenge = self._relay.attempt.challenge
        if challenge.origin == Origin.OWN and not self._records.is_daily(challenge.id):
            from insanity_gui.game.daily import day_of  # too slow for the start

            self._jobs.start(
                f"daily? {challenge.id}",  # so that winning another set does not cancel it
                partial(day_of, challenge.puzzle, won),
                partial(self._credit, challenge.puzzle),
            )

    def _credit(self, puzzle: PuzzleSet, day: datetime.date | None) -> None:
        if day:
            self._records.add_daily(day, puzzle)
            self.daily_found.emit()
