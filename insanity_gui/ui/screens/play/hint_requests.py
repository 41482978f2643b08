"""Searches for hints in the background, and says how that is going."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.events import Blocked, Event, Moved
from insanity_gui.game.hints import Hint, HintOptions, turn_hint
from insanity_gui.game.route import Route
from insanity_gui.puzzle.notes import Locked
from insanity_gui.solver.budget import Progress
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.wording import play as wording
from insanity_gui.wording.answers import progress_text
from insanity_gui.wording.words import capital, piece_name

JOB = "hint"
ROUTE_SECONDS = 30.0
_REASONING_SECONDS = 5.0


class HintRequests(QObject):
    def __init__(self, relay: AttemptRelay, options: ViewOptions, jobs: Jobs) -> None:
        super().__init__(relay)
        self._relay, self._options, self._jobs = relay, options, jobs
        self.remark: Message | None = None  # on the card in place of a hint

    def hint(self) -> None:
        """A hint with its reasons, or its next page."""
        attempt = self._relay.attempt
        if attempt.hint and attempt.hint.is_reasoned:
            self.turn_page(1)
        elif not (attempt.challenge.aids.reasoned_hints or attempt.game.notes.written):
            self.next_turn()
        elif not attempt.won:
            options = HintOptions(self._options.automatic, attempt.challenge.aids.hidden_first)
            self.say(Message("Thinking…", "", quiet=True))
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
        """It asks first, with its button away from where "Do it" is."""
        play_back = partial(self._with_route, self._play_back)
        choices = [Choice("Keep playing", self.dismiss), Choice("Show it", play_back, default=True)]
        self._jobs.cancel(JOB)
        self.say(Message("Show the solution?", wording.ASK_TO_SHOW, "accent", choices))

    def _play_back(self, route: Route) -> None:
        self.remark = None
        self._relay.play_back(route)

    def dismiss(self) -> None:
        self._jobs.cancel(JOB)
        self.say(None)

    def say(self, remark: Message | None) -> None:
        self.remark = remark
        self._relay.send(Attempt.dismiss_help)

    def begin(self) -> None:
        """Another attempt has been opened."""
        self._jobs.cancel(JOB)
        self.remark = None

    def follow(self, events: Sequence[Event]) -> None:
        attempt = self._relay.attempt
        for event in events:
            if isinstance(event, Moved):
                self.begin()
                if attempt.route and attempt.route.moves:
                    choices = [Choice("Do it", None), Choice("Next turn", self.next_turn)]
                    title = wording.distance(attempt.route)
                    self.remark = Message(title, wording.RIGHT_MOVE, "", choices)
            elif isinstance(event, Blocked):
                name = capital(piece_name(attempt.game.puzzle, event.piece))
                unlock = partial(self._relay.send, Attempt.make, Locked(event.piece, on=False))
                choices = [Choice("Unlock", unlock)]
                self.remark = Message(f"{name} is locked", wording.LOCKED, "", choices)

    def _show(self, hint: Hint) -> None:
        self.remark = None
        self._relay.send(Attempt.show_hint, hint)

    def _reasoned(self, hint: Hint | None) -> None:
        if hint:
            self._show(hint)
            if hint.is_reasoned:
                self._options.think()
        elif self._relay.attempt.challenge.goal.may_be_impossible:  # a turn would give it away
            self.say(Message("Undecided", wording.NO_HINT))
        else:
            self.next_turn(in_place_of_reasoning=True)

    def _with_route(self, use: Callable[[Route], None], patience: int = 1) -> None:
        """The route that the player is following is kept, so that its count comes true."""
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
        text = f"{progress_text(progress)}\n{wording.PLAY_ON}"
        choices = [Choice("Stop", self.dismiss)]
        self.say(Message("Looking for the nearest win", text, "", choices, quiet=True))

    def _route_found(self, use: Callable[[Route], None], route: Route | None) -> None:
        if route:
            use(route)
        else:
            self._show(turn_hint(self._relay.attempt.game, None))

    def _undecided(self, use: Callable[[Route], None], patience: int) -> None:
        longer = Choice("Search longer", partial(self._with_route, use, patience * 10))
        self.say(Message("Undecided", wording.UNDECIDED, "", [longer]))
