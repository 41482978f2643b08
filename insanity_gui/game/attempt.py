"""Runs one go at a challenge, and alone owns its history, clock, help used and result.

Each command changes the attempt and returns the events that follow from it.
"""

import datetime
import random
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from insanity_gui.game.arguments import Analysis, Slide
from insanity_gui.game.bases import Bases
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.effort import Effort, Help, merged_efforts
from insanity_gui.game.events import (
    Blocked,
    Event,
    HintTaken,
    Moved,
    Recorded,
    SolutionSeen,
    Won,
)
from insanity_gui.game.hints import Hint, ImpossiblePage, Page
from insanity_gui.game.history import History
from insanity_gui.game.records import Result
from insanity_gui.game.route import Route
from insanity_gui.game.state import Game, Move, PieceMove, Placed, Turned
from insanity_gui.puzzle.notes import Marked
from insanity_gui.puzzle.position import Position
from insanity_gui.reasoning.grades import MOST_REASONED

if TYPE_CHECKING:
    from insanity_gui.game.marking import Marker
    from insanity_gui.game.review import Review
    from insanity_gui.reasoning.teams import Team


_MOST_SPINS = 100  # After this many tries, no start is thought to be left unplayed.


@dataclass(frozen=True)
class SavedGame:
    """All of an attempt that is kept between runs."""

    challenge: Challenge
    history: History[Game]
    efforts: Mapping[Position, Effort]  # Each start is scored by itself.


class Attempt:
    def __init__(
        self,
        challenge: Challenge,
        saved: SavedGame | None = None,
        *,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.challenge = challenge
        self._now = now
        self._rng = random.Random()
        self.history = (
            saved.history if saved else History((Game.begin(challenge.puzzle, self._rng),))
        )
        self.selected = self.game.position.order[0]
        self.hint: Hint | None = None
        self.page_number = 0
        self.route: Route | None = None  # The rest of the last route that a hint told.
        self.impossible = False  # The search for par has found no win.
        self.wants_automatic = True  # The player lets a full colour cross out what it rules out.
        self.lens: Team | None = None
        self.is_checked = False  # The player has asked to see the faults of this position.
        self.analysis = Analysis()
        self.review: Review | None = None  # It is of the present win, once worked out.
        self.slides: Sequence[Slide] = ()  # These are being gone through after a win.
        self.slide: int | None = None
        self._bases = Bases()
        self._efforts = dict(saved.efforts) if saved else {}
        self._in_view = False
        self._clock_read = now()
        self._elsewhere = Help()  # The next win counts this help, whatever its start.
        self._to_play_back: tuple[Move, ...] = ()
        self._pars: dict[Position, int | None] = {}  # Each start has its own par.

    @property
    def game(self) -> Game:
        return self.history.now

    @property
    def shown(self) -> Game:
        """Return the game to draw: the present one, or a step of the argument if one is shown."""
        return self.game if self.slide is None else self.slides[self.slide].game

    @property
    def won(self) -> bool:
        return self.challenge.goal.is_won(self.game)

    @property
    def effort(self) -> Effort:
        """Return what the present start has cost, up to this moment."""
        effort = self._efforts.get(self.game.start, Effort())
        if not self._clock_running:
            return effort
        return replace(effort, seconds=effort.seconds + self._now() - self._clock_read)

    @property
    def cost(self) -> Effort:
        """Return the effort to score a win by, adding outside help and abandoned starts."""
        if (effort := self.effort).recorded:
            return effort
        for earlier in self._given_up.values():
            _, effort = earlier.carried_into(effort)
        return effort.with_help(self._elsewhere)

    @property
    def _given_up(self) -> dict[Position, Effort]:
        efforts = self._efforts.items()
        return {start: e for start, e in efforts if start != self.game.start and not e.recorded}

    @property
    def _clock_running(self) -> bool:
        return self._in_view and not self.won

    @property
    def page(self) -> "Page | None":
        if self.slide is not None:
            return self.slides[self.slide].page
        return self.hint.pages[self.page_number] if self.hint else None

    @property
    def automatic(self) -> bool:
        return self.wants_automatic and self.challenge.aids.automatic

    def marker_of(self, game: Game) -> "Marker":
        """Return a game's board as this challenge shows it."""
        aids = self.challenge.aids
        automatic = self.automatic if self.slide is None else self.slides[self.slide].automatic
        marker = self.challenge.goal.marker(game, automatic=automatic)
        return marker.without_directions() if aids.hidden_first else marker

    @property
    def mistakes(self) -> int:
        """Return the mistakes that a win from here would have."""
        return self.challenge.goal.count_mistakes(self.cost.mistakes, self.game)

    @property
    def lesson(self) -> str:
        """Return the challenge's text. That of the first levels is true only of their own start."""
        is_own_start = self.game.start == Position.as_listed(len(self.game.puzzle))
        return self.challenge.text if is_own_start or self.challenge.aids.can_shuffle else ""

    @property
    def can_be_reviewed(self) -> bool:
        """Say whether this is the player's own win, with marks, of a set small enough to judge."""
        has_marks = any(isinstance(note, Marked) for note in self.game.notes.written)
        is_small = len(self.game.puzzle) <= MOST_REASONED
        return self.won and has_marks and is_small and not self.effort.revealed

    @property
    def playing_back(self) -> bool:
        return bool(self._to_play_back)

    @property
    def par(self) -> int | None:
        return None if self.effort.used_board else self._pars.get(self.game.start)

    @property
    def needs_par(self) -> bool:
        return self.game.start not in self._pars

    @property
    def saved(self) -> SavedGame:
        return SavedGame(
            self.challenge, self.history, self._efforts | {self.game.start: self.effort}
        )

    # Moves

    def make(self, *moves: Move, selecting: int | None = None) -> list[Event]:
        """Make the moves, as one step of the history. The last piece moved is then selected."""
        if self.slide is not None:  # The moves were meant for the argument's game.
            return self.dismiss_help()
        is_own = not (self.hint and self.hint.moves == moves)
        if any(isinstance(move, Marked) for move in moves):
            moves = self._bases.added_to(moves, self.marker_of(self.game).game)
        was_won, after = self.won, self.challenge.goal.after(self.game, moves)
        if after.notes != self.game.notes:
            self._charge_for_notes(after, is_own=is_own)
            if (marker := self.marker_of(after)).board.only_hidden and marker.board.is_finished:
                after = after.after(marker.turn_all_round())  # The hidden pairs were the task.
        events = self._go_to(self.history.then(after))
        if moves and isinstance(last := moves[-1], PieceMove):
            self.selected = last.piece
            if isinstance(last, Turned) and last.piece in self.game.notes.locked:
                self.hint = None
                events.append(Blocked(last.piece))
        if selecting is not None:
            self.selected = selecting
        if self.won and not was_won:
            events.append(Won())
        return events

    def toggle_aside(self) -> list[Event]:
        """Bring the selected piece back, or set it aside and select the next in the stack."""
        piece, stack = self.selected, self.game.position.stack
        if piece not in stack:
            return self.make(*self.game.bringing_back(piece))
        events = self.make(Placed(piece, None))
        if left := self.game.position.stack:
            self.selected = left[min(stack.index(piece), len(left) - 1)]
        return events

    def select(self, piece: int) -> list[Event]:
        self.selected = piece
        return []

    def set_lens(self, lens: "Team | None") -> list[Event]:
        self.lens = lens
        self._bases.see_team(lens)
        self._bases.see_board(self.marker_of(self.game), lens)
        return []

    def preview_team(self, team: "Team") -> None:
        """Note that the player has studied a team's gauges without putting it in the lens."""
        self._bases.see_team(team)

    def check(self) -> list[Event]:
        self.is_checked = True
        return []

    def undo(self) -> list[Event]:
        return self._go_to(self.history.undone())

    def redo(self) -> list[Event]:
        return self._go_to(self.history.redone())

    def restart(self) -> list[Event]:
        return self._go_to(self.history.then(self.game.restarted()))

    def shuffle(self) -> list[Event]:
        return self._go_to(self.history.then(self.game.shuffled(self._rng)))

    def play_again(self) -> list[Event]:
        """Go to a new start, which is scored afresh. An early level's needs no untaught turn."""
        if self.challenge.aids.can_shuffle:
            return self.shuffle()
        games = (self.game.spun(self._rng) for _ in range(_MOST_SPINS))
        new = (game for game in games if not game.check.won and game.start not in self._efforts)
        return self._go_to(self.history.then(next(new, self.game.restarted())))

    # Help

    def show_hint(self, hint: Hint) -> list[Event]:
        self._to_play_back = ()
        self.hint, self.page_number = hint, 0
        self.route = hint.route or self.route
        self._bases.see_hint(hint)
        if hint.piece is not None:
            self.selected = hint.piece
        before = self.effort
        self._set_effort(after := before.with_hint(hint))
        if isinstance(hint.pages[0], ImpossiblePage):
            return [SolutionSeen()]
        return [HintTaken(each) for each in after.hints_seen - before.hints_seen]

    def turn_page(self, pages: int) -> list[Event]:
        if self.hint and 0 <= self.page_number + pages < len(self.hint.pages):
            self.page_number += pages
        return []

    def apply_hint(self) -> list[Event]:
        return self.make(*self.hint.moves) if self.hint else []

    def dismiss_help(self) -> list[Event]:
        """Put the hint or argument away, and stop any playback of a solution."""
        self.hint, self._to_play_back, self.slide = None, (), None
        return []

    def set_analysis(self, analysis: Analysis) -> list[Event]:
        self.analysis = analysis
        return []

    def set_review(self, won: Game, review: "Review") -> list[Event]:
        self.review = review if won == self.game else self.review
        return []

    def show_slide(self, number: int, slides: Sequence[Slide] = ()) -> list[Event]:
        """Show one of these or the last slides after a win, or the win if there is none."""
        self.slides = slides or self.slides
        self.slide = number if self.won and 0 <= number < len(self.slides) else None
        return []

    def count_help(self, elsewhere: Help) -> list[Event]:
        self._elsewhere = elsewhere
        return []

    def play_back(self, route: Route) -> list[Event]:
        """Show the solution: make its first move, and leave the rest to `continue_playback`."""
        # A player who has already won from this start knows a solution, so it costs nothing.
        events: list[Event] = [] if self.effort.recorded else [SolutionSeen()]
        if events:
            self._elsewhere = self._elsewhere._replace(shown=True)
        self._set_effort(replace(self.effort, revealed=True))
        return events + self._play(self.history, route.moves)

    def continue_playback(self) -> list[Event]:
        """Play the solution's next move in place of the last step, so one undo takes all back."""
        return self._play(self.history.undone(), self._to_play_back) if self.playing_back else []

    # The clock and the score

    def set_clock_running(self, in_view: bool) -> None:
        """Note whether the game is in view. The clock runs while it is, until the game is won."""
        self._set_effort(self.effort)
        self._in_view = in_view

    def merge_efforts(self, efforts: Mapping[Position, Effort]) -> list[Event]:
        """Count the time and help that other windows have spent on this challenge."""
        self._set_effort(self.effort)
        self._efforts = merged_efforts(self._efforts, efforts)
        return []

    def set_par(self, start: Position, par: int | None, *, impossible: bool = False) -> list[Event]:
        self._pars[start], self.impossible = par, impossible
        return []

    def _charge_for_notes(self, after: Game, *, is_own: bool) -> None:
        effort = self.effort
        if any(isinstance(note, Marked) for note in after.notes.written):
            effort = replace(effort, used_board=True)
        if is_own and (
            mistake := self.challenge.goal.mistake(self.game, after, automatic=self.automatic)
        ):
            effort = replace(effort, mistakes=effort.mistakes | {mistake})
        self._set_effort(effort)

    def _set_effort(self, effort: Effort) -> None:
        self._efforts[self.game.start] = effort
        self._clock_read = self._now()

    def _play(self, history: History[Game], moves: tuple[Move, ...]) -> list[Event]:
        after = self.challenge.goal.after(self.game, moves[:1])
        events = self._go_to(history.then(after), played_back=True)
        self._to_play_back = moves[1:]
        if isinstance(moves[0], PieceMove):
            self.selected = moves[0].piece
        return events

    def _go_to(self, history: History[Game], *, played_back: bool = False) -> list[Event]:
        self._to_play_back, self.slide = (), None
        if history is self.history:
            return []
        self._set_effort(self.effort)
        before, self.history, self.hint = self.game, history, None
        self.review, self.is_checked = None, False
        if self.game.notes != before.notes:
            self._bases.see_board(self.marker_of(self.game), self.lens)
        self.route = self.route.following(before, self.game) if self.route else None
        events: list[Event] = [Moved(before, self.game)]
        if self.won and not self.effort.recorded:
            events.append(Recorded(self._record(), played_back))
            self._elsewhere = Help(shown=played_back and self._elsewhere.shown)
        return events

    def _record(self) -> Result:
        cost = self.cost
        for start, earlier in self._given_up.items():
            self._efforts[start], _ = earlier.carried_into(cost)
        self._set_effort(replace(cost, recorded=True))
        return self.result

    @property
    def result(self) -> Result:
        """Return the result of the game, which must be won."""
        effort = self.effort
        return Result(
            challenge=self.challenge.id,
            title=self.game.puzzle.title,
            finished=datetime.datetime.now().astimezone(),
            seconds=round(effort.seconds, 2),
            turns=self.game.turns,
            par=self.par,
            hints=effort.hints,
            revealed=effort.revealed,
            turns_told=effort.turns_told,
            mistakes=self.challenge.goal.count_mistakes(effort.mistakes, self.game),
        )
