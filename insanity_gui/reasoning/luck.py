"""How often a player wins who guesses where a rating would reason.

The player counts single colours until nothing more follows, then guesses, and so on to a finished
board or a broken count. A guess hides one pair or, once every hidden pair is settled, puts one
front-back. A set's *luck* is the chance of a win under the best of three habits of guessing.
"""

import itertools
import random
import statistics
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache

from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import EASY, FIENDISH, MEDIUM, MOST_REASONED
from insanity_gui.reasoning.ladder import Ladder
from insanity_gui.reasoning.options import (
    CubeOptions,
    State,
    intersection,
    narrowed,
    options_with,
    pairs_in,
)
from insanity_gui.solver.budget import Budget

FEWEST_WITH_A_LIMIT = 4  # Three cubes leave too few guesses to go wrong.
_MOST_CUBES_EXACTLY = 8
_SAMPLES = 40
_MOST_WINS = 400  # A set with more choices of roles that win has no luck computed.


class Habit(Enum):
    PLAIN = auto()  # Any guess is as likely as another.
    HIDE = auto()  # Hide a double while there is one to hide.
    SHOW = auto()  # On a cube that could hide a double, hide another pair first.


def luck(puzzle: PuzzleSet, budget: Budget) -> float | None:
    """Return the chance of a win by the best habit, or None where it is not computed."""
    by_habit = luck_by_habit(puzzle, budget)
    return max(by_habit.values()) if by_habit else None


def luck_by_habit(puzzle: PuzzleSet, budget: Budget) -> dict[Habit, float]:
    """Return each habit's chance. It is exact up to eight cubes, and sampled above that."""
    if not puzzle.shape.has_pairs or len(puzzle) > MOST_REASONED:
        return {}
    guesser = _Guesser(Ladder(puzzle, budget))
    if len(guesser.wins) > _MOST_WINS:
        return {}
    return {habit: round(guesser.chance(habit), 9) for habit in Habit}


def luck_limit(grade: str, cubes: int) -> float:
    """Return the most luck that a generated set of this grade and size may have."""
    if grade == EASY or cubes < FEWEST_WITH_A_LIMIT:
        return 1
    if grade == MEDIUM:
        return 1 / 2
    if cubes == FEWEST_WITH_A_LIMIT:
        return 1 / 2 if grade == FIENDISH else 1 / 3  # Only 20 fiendish sets are within 1/3.
    return 1 / 4


def is_too_lucky(chance: float | None, grade: str, cubes: int) -> bool:
    return chance is not None and chance > luck_limit(grade, cubes)


class _Guesser:
    """Follows only the guesses that leave a win, since the others add nothing to the chance."""

    def __init__(self, ladder: Ladder) -> None:
        assert isinstance(ladder.options, CubeOptions)
        self._options = ladder.options
        self._closed = cache(lambda state: ladder.close(state)[0])
        self.wins = list(itertools.islice(self._wins_within(self._options.start), _MOST_WINS + 1))

    def chance(self, habit: Habit) -> float:
        start = self._closed(self._options.start)
        if start is None or not self.wins:
            return 0
        if len(start) <= _MOST_CUBES_EXACTLY:
            return self._exact_chance(start, habit, {})
        rng = random.Random(0)
        return statistics.fmean(self._sampled_chance(start, habit, rng) for _ in range(_SAMPLES))

    def _exact_chance(self, state: State, habit: Habit, known: dict[State, float]) -> float:
        if state not in known:
            guesses = self._guesses(state, habit)
            chances = (self._exact_chance(after, habit, known) for after in self._right(guesses))
            known[state] = sum(chances) / len(guesses) if guesses else 1
        return known[state]

    def _sampled_chance(self, state: State, habit: Habit, rng: random.Random) -> float:
        """Follow one run of right guesses, and multiply the chances of each being right."""
        chance = 1.0
        while guesses := self._guesses(state, habit):
            if not (right := self._right(guesses)):
                return 0
            state, chance = rng.choice(right), chance * len(right) / len(guesses)
        return chance

    def _right(self, guesses: list[State]) -> list[State]:
        """Keep the guesses that leave a win, and count single colours after each."""
        right = (s for s in guesses if any(all(intersection(s, win)) for win in self.wins))
        return list(filter(None, map(self._closed, right)))

    def _guesses(self, state: State, habit: Habit) -> list[State]:
        """Return the state after each guess that the habit may make, or none if it is finished."""
        role = HIDDEN if self._open_pairs(state, HIDDEN) else FRONT_BACK
        choices = self._open_pairs(state, role)
        doubles = [(cube, pair) for cube, pair in choices if self._is_double(cube, pair)]
        if role == HIDDEN and doubles and habit != Habit.PLAIN:
            cubes = {cube for cube, _ in doubles}
            others = [each for each in choices if each[0] in cubes and each not in doubles]
            choices = doubles if habit == Habit.HIDE else others or choices
        return [narrowed(state, cube, options_with(pair, role)) for cube, pair in choices]

    def _open_pairs(self, state: State, role: int) -> list[tuple[int, int]]:
        """List each cube and pair that can take a role, on the cubes that still have a choice."""
        found: list[tuple[int, int]] = []
        for cube, left in enumerate(state):
            distinct = {self._options.pairs[cube][pair]: pair for pair in pairs_in(left, role)}
            if len(distinct) > 1:
                found += ((cube, pair) for pair in distinct.values())
        return found

    def _is_double(self, cube: int, pair: int) -> bool:
        first, second = self._options.pairs[cube][pair]
        return first == second

    def _wins_within(self, state: State) -> Iterator[State]:
        """Yield every choice of roles that wins, each with all the ways to place its twins."""
        if (closed := self._closed(state)) is None:
            return
        guesses = self._guesses(closed, Habit.PLAIN)
        if not guesses:
            yield tuple(itertools.starmap(self._options.alike, enumerate(closed)))
            return
        cube = next(cube for cube, left in enumerate(closed) if guesses[0][cube] != left)
        for guess in guesses:
            if guess[cube] != closed[cube]:
                yield from self._wins_within(guess)
