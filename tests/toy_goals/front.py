"""A goal that the source knows nothing of: spin the cubes until the front repeats no colour."""

import itertools
from dataclasses import replace

from insanity_gui.game.goal import Goal
from insanity_gui.game.hints import turn_hint
from insanity_gui.game.route import Route
from insanity_gui.game.state import Turned
from insanity_gui.language import tr_later
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.solid import Turn


class FrontGoal(Goal):
    name, code = "front", 200
    keyword, task = tr_later("front"), tr_later("mend the front")
    promise = rule = tr_later("Only the front counts.")
    opens_on_board = False

    def after(self, game, moves):
        """Its state is the cubes that were turned, in order."""
        turned = tuple(move.piece for move in moves if isinstance(move, Turned))
        return replace(game.after(moves), goal_state=(game.goal_state or ()) + turned or None)

    def is_won(self, game):
        return not game.check.sides[0].clashing

    def win_title(self, game, *, shown):
        return f"Mended in {len(game.goal_state)}"

    def route(self, game, budget):
        for spins in sorted(itertools.product(range(4), repeat=len(game.puzzle)), key=sum):
            moves = [Turned(n, (Turn.SPIN_LEFT,)) for n, k in enumerate(spins) for _ in range(k)]
            if self.is_won(game.after(moves)):
                return Route(tuple(moves), shortest=False)
        return None

    def next_hint(self, game, budget, options):
        return turn_hint(game, self.route(game, budget))

    def generate(self, shape, size, aim, seed, budget):
        return PuzzleSet.from_colours(["RRBGYY"] * 2 + ["RYBGRB", "RBGYRB"])


GOAL = FrontGoal()
