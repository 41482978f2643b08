"""Deals positions in which one technique is the next step, and judges the player's move."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from insanity_gui.design.aims import Aim
from insanity_gui.game.arguments import argument_from
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.game.goals.refute import REFUTE, BrokenCountClaimed
from insanity_gui.game.hints import Hint
from insanity_gui.game.recipes import Recipe
from insanity_gui.game.state import Game, Move
from insanity_gui.reasoning.grades import SUPPOSE
from insanity_gui.reasoning.ladder import Ladder
from insanity_gui.solver.budget import Budget

# For each rung, this is the fewest cubes among which a set that needs it is quickly found.
_CUBES = {1: 4, 2: 4, 3: 5, 4: 4, 5: 4, 6: 6, 7: 4, 8: 6}


class Verdict(Enum):
    RIGHT = auto()
    NOT_SHOWN = auto()  # The technique does not justify the move, so it is not made.
    UNFINISHED = auto()


@dataclass(frozen=True)
class Exercise:
    rung: int
    game: Game  # No lower rung finds anything more in this position.
    answer: Hint

    @property
    def goal(self) -> Goal:
        """Return the goal whose rules the board follows. Supposing needs every mark checked."""
        return REFUTE if self.rung >= SUPPOSE else STACK

    def judge(self, game: Game, moves: Sequence[Move]) -> tuple[Game, Verdict]:
        after = self.goal.after(game, moves)
        if after.notes == game.notes:
            return after, Verdict.UNFINISHED
        if self.rung >= SUPPOSE:
            is_done = (
                any(isinstance(move, BrokenCountClaimed) for move in moves)
                and not after.notes.depth
            )
            return after, Verdict.RIGHT if is_done else Verdict.UNFINISHED
        return (after, Verdict.RIGHT) if self._shows(after) else (game, Verdict.NOT_SHOWN)

    def _shows(self, game: Game) -> bool:
        """Return whether the new notes remove options, and only ones the technique rules out."""
        ladder = Ladder(game.puzzle, Budget())
        before, after = (
            ladder.options.state_of(g.notes, g.position.orientations) for g in (self.game, game)
        )
        lost = [left & ~ladder.options.alike(cube, after[cube]) for cube, left in enumerate(before)]
        kept = ladder.round(self.rung, before) or before
        return any(lost) and not any(map(int.__and__, lost, kept))


def deal(rung: int, seed: int, budget: Budget) -> Exercise:
    rng = random.Random(seed)
    while True:
        if challenge := Recipe(_CUBES[rung], Aim(rung=rung)).make(rng.getrandbits(32), budget):
            for game, hint in argument_from(STACK, Game.begin(challenge.puzzle, rng), budget):
                if hint.rung == rung:
                    return Exercise(rung, game, hint)
