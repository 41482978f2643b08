"""Computes in the background what a score needs: grade, par, argument and kinds of wins."""

import datetime
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from insanity_gui.formats.saves.fields import DamagedSave
from insanity_gui.formats.saves.games import read_game_set
from insanity_gui.game.arguments import Analysis, argument_from
from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge, goal_of
from insanity_gui.game.events import Event, Moved, Recorded
from insanity_gui.game.goals import Goal
from insanity_gui.game.ratings import Rated, rated
from insanity_gui.game.route import Route
from insanity_gui.game.state import Game
from insanity_gui.puzzle.position import Position
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.pending_scores import PendingScore, ScoreTask
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.views.grading import Grading

if TYPE_CHECKING:
    from insanity_gui.game.review import Review

REVIEW_JOB = "review"
PAR_JOB, PENDING_JOB, ARGUMENT_JOB, KINDS_JOB = "par", "pending score", "argument", "kinds"
_DELAY_MS = 400  # The delay keeps the solver's import out of the first paint.
_PAR_SECONDS, _ARGUMENT_SECONDS = 2, 10
_KINDS_AT_A_TIME = 100


class ScoringJobs(QObject):
    records_changed = Signal()

    def __init__(self, relay: AttemptRelay, user_data: UserData, jobs: Jobs) -> None:
        super().__init__(relay)
        self._relay, self._jobs = relay, jobs
        self._records, self._pending = user_data.records, user_data.pending_scores
        self._ratings, self._skills = user_data.ratings, user_data.skills
        self.grading = Grading(user_data.ratings, jobs, "grade in play", self)
        self.grading.graded.connect(self.records_changed)
        self._timer = QTimer(self, interval=_DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._start_jobs)

    def begin(self) -> None:
        """Cancel the last attempt's jobs, and schedule those of the new one."""
        self._jobs.cancel(PAR_JOB)
        self._jobs.cancel(ARGUMENT_JOB)
        self._jobs.cancel(REVIEW_JOB)
        self._timer.start()

    def follow(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Recorded):
                self._start_jobs()
            elif isinstance(event, Moved) and event.before.start != event.after.start:
                self._timer.start()
            elif isinstance(event, Moved):
                self._find_argument()

    def _start_jobs(self) -> None:
        self._find_par()
        self._find_argument()
        self.grading.ask_for(self._relay.attempt.challenge)
        self._find_kinds()
        self._start_pending()
        self._records.results()  # Read them now, so that Home and the win need not wait.

    def _find_par(self) -> None:
        goal, game = self._relay.attempt.challenge.goal, self._relay.attempt.game
        if self._relay.attempt.needs_par:
            self._jobs.start(
                PAR_JOB,
                partial(goal.route, game.restarted()),
                partial(self._par_found, game.start),
                seconds=_PAR_SECONDS,
                undecided=lambda: self._relay.send(Attempt.set_par, game.start, None),
            )

    def _par_found(self, start: Position, route: Route | None) -> None:
        self._relay.send(Attempt.set_par, start, _par_of(route), impossible=route is None)

    def _find_argument(self) -> None:
        """Work out a won game's review and argument. The first levels have no argument."""
        attempt = self._relay.attempt
        if attempt.can_be_reviewed and not attempt.review:
            self._jobs.start(
                REVIEW_JOB,
                partial(
                    _review_with_steps, attempt.challenge.goal, attempt.game, attempt.automatic
                ),
                partial(self._reviewed, attempt.game),
            )
        has_argument = attempt.challenge.aids.reasoned_hints
        if attempt.won and has_argument and not attempt.analysis.argument:
            self._jobs.start(
                ARGUMENT_JOB,
                partial(_analysis_of, attempt.challenge, attempt.game.restarted()),
                lambda found: self._relay.send(Attempt.set_analysis, found),
                seconds=_ARGUMENT_SECONDS,
            )

    def _reviewed(self, won: Game, review: "Review") -> None:
        self._relay.send(Attempt.set_review, won, review)

    def _find_kinds(self) -> None:
        if not self._jobs.running(KINDS_JOB) and (
            codes := self._records.unrated_sets(_KINDS_AT_A_TIME)
        ):
            self._jobs.start(KINDS_JOB, partial(_kinds_of, codes), self._store_kinds)

    def _store_kinds(self, kinds: dict[str, Rated]) -> None:
        for challenge, found in kinds.items():
            self._ratings.set(challenge, found)
        self.records_changed.emit()
        if kinds:
            self._find_kinds()

    def _start_pending(self) -> None:
        """Start the next task that a recorded win still needs, even from an earlier run."""
        score = next(iter(self._pending), None)
        if score is None or self._jobs.running(PENDING_JOB):
            return
        if score.task == ScoreTask.PAR:
            self._jobs.start(
                PENDING_JOB,
                partial(score.challenge.goal.route, score.game.restarted()),
                partial(self._store_par, score),
                seconds=_PAR_SECONDS,
                undecided=partial(self._finish, score),
            )
        elif score.task == ScoreTask.REVIEW:
            from insanity_gui.game.review import review_of  # The import is slow.

            self._jobs.start(
                PENDING_JOB,
                partial(review_of, score.challenge.goal, score.game),
                partial(self._store_review, score),
                undecided=partial(self._finish, score),
            )
        else:
            from insanity_gui.game.daily import day_of  # The import is slow.

            self._jobs.start(
                PENDING_JOB,
                partial(day_of, score.challenge, score.finished),
                partial(self._store_day, score),
                undecided=partial(self._finish, score),
            )

    def _store_par(self, score: PendingScore, route: Route | None) -> None:
        self._records.set_par(score.challenge.id, score.finished, _par_of(route))
        self._finish(score)

    def _store_review(self, score: PendingScore, review: "Review") -> None:
        self._records.set_guesses(score.challenge.id, score.finished, len(review.guesses))
        self._skills.add(review.tries, score.finished)
        self._finish(score)

    def _store_day(self, score: PendingScore, day: datetime.date | None) -> None:
        if day:
            self._records.add_daily(day, score.challenge)
        self._finish(score)

    def _finish(self, score: PendingScore) -> None:
        self._pending.remove(score)
        self.records_changed.emit()
        if score not in self._pending:  # A damaged row may stay, and must not be tried for ever.
            self._start_pending()


def _analysis_of(challenge: Challenge, start: Game, budget: Budget) -> Analysis:
    from insanity_gui.design.four_cubes import harder_than  # The import is slow.

    goal, puzzle = challenge.goal, challenge.puzzle
    argument = argument_from(goal, start, budget, hidden_first=challenge.aids.hidden_first)
    if not argument:
        return Analysis()
    share = harder_than(puzzle, goal.rate(puzzle, budget), budget)
    return Analysis(argument, goal.rungs_needed(puzzle, budget), share)


def _review_with_steps(goal: Goal, won: Game, automatic: bool, budget: Budget) -> "Review":
    from insanity_gui.game.review import review_of, with_slides  # The import is slow.

    return with_slides(review_of(goal, won, budget), goal, won, budget, automatic=automatic)


def _kinds_of(codes: dict[str, object], budget: Budget) -> dict[str, Rated]:
    kinds = {}
    for key, code in codes.items():
        with suppress(DamagedSave):  # The damage is reported when the results are read.
            kinds[key] = rated(Challenge(key, read_game_set(code), goal_of(key)), budget)
    return kinds


def _par_of(route: Route | None) -> int | None:
    return route.turns if route and route.shortest else None
