"""Tracks what the player has been told of each puzzle, however it was disguised or reached.

Whatever is about to show an answer comes here first. The player is asked if that would spoil a
puzzle which they have yet to win, and what they are told goes into their results.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from insanity_gui.design.identity import puzzle_identity
from insanity_gui.game.challenge import Challenge, Origin, key_of
from insanity_gui.game.effort import Help, tells_a_turn
from insanity_gui.game.events import Event, HintTaken, Recorded, SolutionSeen
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.game.packs import pack_id_in
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.storage.bundled import bundled_with_puzzle
from insanity_gui.storage.database import Database, replacement
from insanity_gui.storage.own_sets import OwnSets
from insanity_gui.storage.packs import Packs
from insanity_gui.storage.records import Records


class Spoiler(Enum):
    """The kinds of answer that can be told. The values are stored."""

    HINT = "hint"  # A hint spoils only a pack that has no hints.
    VERDICT = "verdict"  # A verdict says if the set can be stacked, or names the impostor.
    SOLUTION = "solution"


class Question(NamedTuple):
    spoiler: Spoiler
    challenge: Challenge  # This challenge would be spoilt. Of several, a pack's is chosen.


class Answers:
    def __init__(self, database: Database, records: Records, packs: Packs, own: OwnSets) -> None:
        self._database, self._records, self._packs, self._own_sets = database, records, packs, own
        # These are by identity: secret sets that a screen has met, and the stacks within them.
        self._met: dict[str, Challenge] = {}
        self.ask: Callable[[Question], bool] = lambda _: False  # The window sets `ask` and `told`.
        self.told: Callable[[bool], object] = lambda _: None  # True means that a medal is lost.

    def reveal(
        self, spoiler: Spoiler, puzzle: PuzzleSet, goal: Goal = STACK, *, asked_for: bool = False
    ) -> bool:
        """Ask any question that is due, and note the answer as told. Return whether to show it."""
        allowed = self.may_reveal(spoiler, [puzzle], goal, asked_for=asked_for)
        if allowed:
            self.tell(spoiler, [puzzle])
        return allowed

    def may_reveal(
        self,
        spoiler: Spoiler,
        puzzles: Iterable[PuzzleSet],
        goal: Goal = STACK,
        *,
        asked_for: bool = False,
    ) -> bool:
        """Ask any question that is due, but leave it to the caller to `tell` the answer.

        An answer that the player has `asked_for` needs a question only for a pack or a secret.
        """
        for puzzle in puzzles:
            for challenge in self.spoilt_by(spoiler, puzzle, goal):
                if not asked_for or challenge.is_guarded:
                    return self.ask(Question(spoiler, challenge))
        return True

    def may_help(self, spoiler: Spoiler, playing: Challenge) -> bool:
        """Ask before help in one challenge spoils another that is in a pack, or has a secret."""
        for challenge in self.spoilt_by(spoiler, playing.puzzle):
            if challenge.id != playing.id and challenge.is_guarded:
                return self.ask(Question(spoiler, challenge))
        return True

    def tell(self, spoiler: Spoiler, puzzles: Sequence[PuzzleSet]) -> None:
        new = [each for each in puzzles if self._items(each).get(spoiler.value, True)]
        costs_a_medal = any(
            self._challenges_of(each) and spoiler == Spoiler.SOLUTION for each in new
        )
        for puzzle in new:
            self._store(puzzle, spoiler.value)
        if new:
            self.told(costs_a_medal)

    def shows_verdict(self, puzzle: PuzzleSet, goal: Goal = STACK, *, own: bool = False) -> bool:
        """Return whether a screen may give a verdict unasked. If it is a secret, it is noted.

        A set is the player's `own` if they have just designed it for this goal.
        """
        if self.spoilt_by(Spoiler.VERDICT, puzzle, STACK if own else goal):
            if goal.secret:  # It must stay a secret if its goal is changed, or a cube is deleted.
                for stack in (puzzle, *goal.stacks_in(puzzle)):
                    self._met[puzzle_identity(stack)] = Challenge.of(puzzle, goal)
            return False
        challenges = [] if puzzle.count_of(BLANK) else self._challenges_of(puzzle, goal)
        if any(each.secret and self._is_to_win(each) for each in challenges):
            self.tell(Spoiler.VERDICT, [puzzle])
        return True

    def is_unwon_secret(self, puzzle: PuzzleSet, goal: Goal = STACK) -> bool:
        """Return whether a verdict would cost a medal, even one in the player's own pack."""
        challenges = [] if puzzle.count_of(BLANK) else self._challenges_of(puzzle, goal)
        if not any(each.secret for each in challenges) or any(map(self._is_won, challenges)):
            return False
        return not _knows_verdict(self._items(puzzle))

    def hides_verdict(self, challenge: Challenge) -> bool:
        """Return whether a challenge's hints and cards must not say if it can be stacked."""
        if challenge.goal.may_be_impossible or not challenge.aids.verdict:
            return True
        is_public = challenge.origin in (Origin.LEVEL, Origin.HISTORIC) or challenge.goal.secret
        return not is_public and bool(self.spoilt_by(Spoiler.VERDICT, challenge.puzzle))

    def is_secret_of_a_pack(self, puzzle: PuzzleSet) -> bool:
        """Return whether a pack leaves it to the player to find out if this can be stacked."""
        spoilt = self.spoilt_by(Spoiler.VERDICT, puzzle)
        return any(each.origin == Origin.PACK and each.secret for each in spoilt)

    def spoilt_by(self, spoiler: Spoiler, puzzle: PuzzleSet, goal: Goal = STACK) -> list[Challenge]:
        """Return the challenges, not yet won, to which this would be news. Packs come first."""
        if puzzle.count_of(BLANK):
            return []
        challenges, told = self._challenges_of(puzzle, goal), self._items(puzzle)
        is_known = not all(map(self._is_to_win, challenges))
        # Putting a puzzle in a pack of one's own tells nobody its secret. Only a win does that.
        unwon_own_sets = []
        if is_known and not any(map(self._is_won, challenges)):
            unwon_own_sets = self._own_sets.with_puzzle(self._identity(puzzle))
        return [
            each
            for each in challenges
            if self._is_to_win(each)
            and (each.origin != Origin.PACK or self._packs.of(each.id))
            and (
                each.origin == Origin.PACK
                or (each.secret and (each.origin == Origin.LEVEL or each in unwon_own_sets))
                or not is_known
            )
            and _is_news(spoiler, each, told)
        ]

    def to_play(self, challenge: Challenge) -> Challenge:
        """Return the challenge or, if it copies one with a secret or no hints, the original."""
        if challenge.origin != Origin.OWN:
            return challenge
        puzzle = challenge.puzzle
        guarded = self.spoilt_by(Spoiler.VERDICT, puzzle) + self.spoilt_by(Spoiler.HINT, puzzle)
        copies = (
            each
            for each in guarded
            if key_of(each.puzzle) == key_of(puzzle)
            and (each.origin == Origin.PACK or not challenge.secret)
        )
        return next(copies, challenge)

    def help_for(self, challenge: Challenge) -> Help:
        """Return the help from elsewhere that a challenge's next win is to count.

        Help counts against the puzzle's next win. All of it counts against a first win in a pack.
        """
        told, is_first = self._items(challenge.puzzle), not self._is_won(challenge)
        counts_all = is_first and challenge.origin == Origin.PACK
        due = [item for item, counted in told.items() if counts_all or not counted]
        hints = [item.split() for item in due if item.startswith(Spoiler.HINT.value)]
        others = [hint for _, source, hint in hints if source != challenge.id]
        knows_secret = is_first and bool(challenge.secret) and _knows_verdict(told)
        shown = knows_secret or Spoiler.SOLUTION.value in due
        return Help(len(others), sum(map(tells_a_turn, others)), shown)

    def follow(self, challenge: Challenge, event: Event) -> None:
        """Note the help that an attempt has given, and what its win has counted."""
        puzzle = challenge.puzzle
        if isinstance(event, HintTaken):
            self._store(puzzle, f"{Spoiler.HINT.value} {challenge.id} {event.hint}")
        elif isinstance(event, SolutionSeen):
            self._store(puzzle, Spoiler.SOLUTION.value)
        elif isinstance(event, Recorded):
            for key, item, counted in self._rows(puzzle):
                if not (counted or (event.played_back and item == Spoiler.SOLUTION.value)):
                    self._database.change(replacement("told", key, item, 1))

    def _challenges_of(self, puzzle: PuzzleSet, goal: Goal = STACK) -> list[Challenge]:
        """Return a puzzle's known challenges. A set that comes with a secret is one in itself."""
        met = self._met.get(puzzle_identity(puzzle))
        puzzle, goal = (met.puzzle, met.goal) if met else (puzzle, goal)
        identity = puzzle_identity(puzzle)
        return [
            *self._packs.with_puzzle(identity),
            *bundled_with_puzzle(puzzle),
            *self._own_sets.with_puzzle(identity),
            *([Challenge.of(puzzle, goal)] if goal.secret else []),
        ]

    def _is_to_win(self, challenge: Challenge) -> bool:
        return not (self._packs.is_own(pack_id_in(challenge.id)) or self._is_won(challenge))

    def _identity(self, puzzle: PuzzleSet) -> str:
        met = self._met.get(puzzle_identity(puzzle))
        return puzzle_identity(met.puzzle if met else puzzle)

    def _is_won(self, challenge: Challenge) -> bool:
        return self._records.is_won(challenge.id)

    def _items(self, puzzle: PuzzleSet) -> dict[str, bool]:
        """Return what has been told, each with whether a win has counted it."""
        return {item: bool(counted) for _, item, counted in self._rows(puzzle)}

    def _rows(self, puzzle: PuzzleSet) -> list[tuple[str, str, int]]:
        """Return what was told of a puzzle, found by its identity or by its version 3 key."""
        sql = "SELECT puzzle, item, counted FROM told WHERE puzzle IN (?, ?) ORDER BY counted DESC"
        return self._database.query(sql, self._identity(puzzle), key_of(puzzle))

    def _store(self, puzzle: PuzzleSet, item: str) -> None:
        self._database.change(replacement("told", self._identity(puzzle), item, 0))


def _knows_verdict(told: dict[str, bool]) -> bool:
    return Spoiler.VERDICT.value in told or Spoiler.SOLUTION.value in told


def _is_news(spoiler: Spoiler, challenge: Challenge, told: dict[str, bool]) -> bool:
    if spoiler == Spoiler.HINT:
        return not challenge.aids.hints and all(told.values())  # Only old help has been counted.
    if challenge.secret:
        return not _knows_verdict(told)
    return spoiler == Spoiler.SOLUTION and spoiler.value not in told
