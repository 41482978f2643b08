"""Searches for hints in the background, and says how that is going."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.events import Blocked, Event, Moved
from insanity_gui.game.hints import Hint, HintOptions, ImpossiblePage, turn_hint
from insanity_gui.game.route import Route
from insanity_gui.puzzle.notes import Locked
from insanity_gui.solver.budget import Progress
from insanity_gui.storage.answers import Answers, Spoiler
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions

JOB = "hint"
ROUTE_SECONDS = 30.0
_REASONING_SECONDS = 5.0
_TIMES_LONGER = 10  # Each "Search longer" multiplies the time by this.


class Remark(Enum):
    """A message that the card shows in place of a hint."""

    THINKING = auto()
    SEARCHING = auto()
    UNDECIDED = auto()
    NO_HINT = auto()
    ASK_TO_SHOW = auto()
    RIGHT_MOVE = auto()
    LOCKED = auto()


class HintRequests(QObject):
    def __init__(
        self, relay: AttemptRelay, options: ViewOptions, answers: Answers, jobs: Jobs
    ) -> None:
        super().__init__(relay)
        self._relay, self._options, self._jobs = relay, options, jobs
        self._answers = answers
        self.remark: Remark | None = None
        self.progress, self.locked_piece = Progress("searching", 0, 0), 0  # Remarks quote these.
        self.go_on: Callable[[], object] = self.dismiss  # The remark's main button calls this.

    def hint(self) -> None:
        """Look for a hint with its reasons, or turn to the next page of the one on show."""
        attempt = self._relay.attempt
        if attempt.hint and attempt.hint.is_reasoned:
            self.turn_page(1)
        elif not (attempt.challenge.aids.reasoned_hints or attempt.game.notes.written):
            self.next_turn()
        elif not attempt.won:
            hidden_first = attempt.challenge.aids.hidden_first
            options = HintOptions(attempt.automatic, hidden_first, self._relay.hides_verdict)
            self.say(Remark.THINKING)
            self._jobs.start(
                JOB,
                partial(attempt.challenge.goal.next_hint, attempt.game, options=options),
                self._reasoned,
                seconds=_REASONING_SECONDS,
                undecided=partial(self._reasoned, None),
            )

    def turn_page(self, pages: int) -> None:
        self._relay.send(Attempt.turn_page, pages)

    def next_turn(self, *, in_place_of_reasoning: bool = False) -> None:
        def show(route: Route) -> None:
            game = self._relay.attempt.game
            self._show(turn_hint(game, route, in_place_of_reasoning=in_place_of_reasoning))

        self._with_route(show)

    def show_solution(self) -> None:
        self._jobs.cancel(JOB)
        self.go_on = self._show_solution
        self.say(Remark.ASK_TO_SHOW)

    def _show_solution(self) -> None:
        """Show the solution, first asking if that would spoil another guarded challenge."""
        challenge = self._relay.attempt.challenge
        if self._answers.may_help(Spoiler.SOLUTION, challenge):
            self._with_route(self._play_back)

    def _play_back(self, route: Route) -> None:
        self.remark = None
        self._relay.play_back(route)

    def dismiss(self) -> None:
        self._jobs.cancel(JOB)
        self.say(None)

    def say(self, remark: Remark | None) -> None:
        self.remark = remark
        self._relay.send(Attempt.dismiss_help)

    def begin(self) -> None:
        """Drop the search and the remark, which were about another position."""
        self._jobs.cancel(JOB)
        self.remark = None

    def follow(self, events: Sequence[Event]) -> None:
        attempt = self._relay.attempt
        for event in events:
            if isinstance(event, Moved):
                self.begin()
                if attempt.route and attempt.route.moves:
                    self.remark = Remark.RIGHT_MOVE
            elif isinstance(event, Blocked):
                self.go_on = partial(self._relay.send, Attempt.make, Locked(event.piece, on=False))
                self.remark, self.locked_piece = Remark.LOCKED, event.piece

    def _show(self, hint: Hint) -> None:
        self.remark = None
        spoiler = Spoiler.SOLUTION if isinstance(hint.pages[0], ImpossiblePage) else Spoiler.HINT
        if self._answers.may_help(spoiler, self._relay.attempt.challenge):
            self._relay.send(Attempt.show_hint, hint)
        else:
            self.dismiss()

    def _reasoned(self, hint: Hint | None) -> None:
        if hint:
            self._show(hint)
            if self._relay.attempt.hint and hint.is_reasoned:
                self._options.show_board()
        elif self._relay.hides_verdict:  # A turn would give the verdict away.
            self.say(Remark.NO_HINT)
        else:
            self.next_turn(in_place_of_reasoning=True)

    def _with_route(self, use: Callable[[Route], None], patience: int = 1) -> None:
        """Use the route that the player is following, so that its count comes true, or find one."""
        attempt = self._relay.attempt
        if attempt.won:
            return
        self._jobs.cancel(JOB)
        if attempt.route:
            use(attempt.route)
            return
        self._searching(Progress("searching", 0, 0))
        self._jobs.start(
            JOB,
            partial(attempt.challenge.goal.route, attempt.game),
            partial(self._route_found, use),
            seconds=ROUTE_SECONDS * patience,
            undecided=partial(self._undecided, use, patience),
            progress=self._searching,
        )

    def _searching(self, progress: Progress) -> None:
        self.progress = progress
        self.say(Remark.SEARCHING)

    def _route_found(self, use: Callable[[Route], None], route: Route | None) -> None:
        if route:
            use(route)
        else:
            self._show(turn_hint(self._relay.attempt.game, None))

    def _undecided(self, use: Callable[[Route], None], patience: int) -> None:
        self.go_on = partial(self._with_route, use, patience * _TIMES_LONGER)
        self.say(Remark.UNDECIDED)
