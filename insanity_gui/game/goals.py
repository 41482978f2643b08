"""What ends a challenge. The screen and the attempt know a goal only by what is here.

The board, the solver and the reasoning are imported when first used, to keep them out of the start.
Whatever takes a budget may run on any thread.
"""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from insanity_gui.game.hints import Hint, HintOptions, hint_id
from insanity_gui.game.route import Route
from insanity_gui.game.state import Game, Move
from insanity_gui.puzzle.notes import Basis, Marked
from insanity_gui.puzzle.position import Check, check
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.puzzle.shapes import CUBE, Shape
from insanity_gui.reasoning.grades import MOST_REASONED, Rating
from insanity_gui.solver.budget import Budget

if TYPE_CHECKING:
    from insanity_gui.design.aims import Aim
    from insanity_gui.game.marking import Marker

MOST_FOR_OTHER_GOALS = 8  # cubes in the stack; with more, checking each mark would be felt


class Goal:
    """Stack all the pieces so that no side repeats a colour. The other goals vary this one."""

    name = "stack"  # as it is stored
    spare = 0  # how many pieces a win leaves out
    sizes = range(2, MOST_REASONED + 1)  # of the stacks that can be generated
    any_shape = True
    checks_marks = False  # if so, none is made automatically and no supposition can be kept
    needs_board = False  # it opens on the board, and the lesson on the graph would spoil it
    is_secret = False  # whether the set can be stacked is for the player to find out

    def suits(self, puzzle: PuzzleSet) -> bool:
        return True

    def after(self, game: Game, moves: Iterable[Move]) -> Game:
        """What the moves do."""
        return game.after(moves)

    def check(self, game: Game) -> Check:
        return game.check

    def is_won(self, game: Game) -> bool:
        return self.check(game).won

    def marker(self, game: Game, *, automatic: bool = False) -> "Marker":
        """The board, and what each action on it does."""
        from insanity_gui.game.marking import Marker

        return Marker(game, automatic=automatic)

    def mistake(self, before: Game, after: Game) -> str | None:
        """An id for the mistake that new notes have made, if any: a count broken in earnest."""
        if after.notes.depth or len(after.puzzle) > MOST_REASONED:
            return None
        if (
            self.marker(after).board.broken_count()
            and not self.marker(before).board.meant.broken_count()
        ):
            return hint_id(after.notes.written)
        return None

    def count_mistakes(self, ids: Collection[str], won: Game) -> int:
        return len(ids)

    def next_hint(self, game: Game, budget: Budget, options: HintOptions) -> Hint | None:
        """The next step of reasoning, or None where reasoning has nothing to offer."""
        from insanity_gui.game.reasoned_hints import reasoned_hint

        return reasoned_hint(game, budget, options)

    def route(self, game: Game, budget: Budget) -> Route | None:
        """The moves to the nearest win, or None if there is no win."""
        from insanity_gui.game.route_to_win import route_to_win

        return route_to_win(game, budget)

    def rate(self, puzzle: PuzzleSet, budget: Budget) -> Rating | None:
        from insanity_gui.reasoning.rating import rate

        return rate(puzzle, budget)

    def rungs_needed(self, puzzle: PuzzleSet, budget: Budget) -> tuple[int, ...]:
        """Return the techniques of the easiest way to win, lowest first."""
        from insanity_gui.reasoning.rating import rungs_needed

        rests = map(puzzle.without, range(len(puzzle))) if self.spare else [puzzle]
        return tuple(sorted({rung for rest in rests for rung in rungs_needed(rest, budget)}))

    def answers(self, puzzle: PuzzleSet, budget: Budget) -> int:
        """How many different towers win, up to two."""
        from insanity_gui.solver.search import count_up_to

        rests = map(puzzle.without, range(len(puzzle))) if self.spare else [puzzle]
        return min(2, sum(count_up_to(rest, 2, budget) for rest in rests))

    def generate(
        self, shape: Shape, size: int, aim: "Aim", seed: int, budget: Budget
    ) -> PuzzleSet | None:
        """A set whose winning stack has this size."""
        from insanity_gui.design.new_puzzles import new_puzzle

        return new_puzzle(shape, size, aim, seed, budget)


class _CubeGoal(Goal):
    """For a few cubes, with as many colours as a winning stack has cubes."""

    sizes = range(4, 7)
    any_shape = False
    needs_board = True

    def suits(self, puzzle: PuzzleSet) -> bool:
        size = len(puzzle) - self.spare
        is_plain = puzzle.shape == CUBE and not puzzle.count_of(WILD)
        return is_plain and len(puzzle.face_counts) == size <= MOST_FOR_OTHER_GOALS


class RefuteGoal(_CubeGoal):
    """Stack the cubes, or prove that nobody can."""

    name = "refute"
    checks_marks = True
    is_secret = True

    def after(self, game: Game, moves: Iterable[Move]) -> Game:
        from insanity_gui.game.refuting import after_checked_moves

        return after_checked_moves(game, moves)

    def is_won(self, game: Game) -> bool:
        return game.refuted or game.check.won

    def marker(self, game: Game, *, automatic: bool = False) -> "Marker":
        from insanity_gui.game.refuting import ProofMarker

        return ProofMarker(game)

    def mistake(self, before: Game, after: Game) -> str | None:
        """A mistake here is a mark that did not follow, once a count shows that it was wrong."""
        failed = after.notes if self.marker(after).board.broken_count() else None
        learnt = set(after.notes.written).difference(before.notes.written)
        if any(isinstance(n, Marked) and n.basis == Basis.FAILED_SUPPOSITION for n in learnt):
            failed = before.notes
        if failed and (guess := failed.supposed) and guess.basis == Basis.UNANNOUNCED_GUESS:
            return hint_id(failed.written[: failed.written.index(guess) + 1])
        return None

    def next_hint(self, game: Game, budget: Budget, options: HintOptions) -> Hint | None:
        from insanity_gui.game.refuting_hints import proof_hint

        return proof_hint(game, budget, options)

    def route(self, game: Game, budget: Budget) -> Route | None:
        from insanity_gui.game.refuting_hints import route_to_proof

        return super().route(game, budget) or route_to_proof(game, budget)

    def rate(self, puzzle: PuzzleSet, budget: Budget) -> Rating | None:
        from insanity_gui.reasoning.rating import rate

        return rate(puzzle, budget) or rate(puzzle, budget, unique=True)

    def generate(
        self, shape: Shape, size: int, aim: "Aim", seed: int, budget: Budget
    ) -> PuzzleSet | None:
        from insanity_gui.design.other_goals import set_to_stack_or_refute

        return set_to_stack_or_refute(size, aim, seed, budget)


class ImpostorGoal(_CubeGoal):
    """There is one cube too many. Set it aside, and stack the rest."""

    name = "impostor"
    spare = 1

    def after(self, game: Game, moves: Iterable[Move]) -> Game:
        from insanity_gui.game.impostor import after_moves

        return after_moves(game, moves)

    def check(self, game: Game) -> Check:
        return check(game.puzzle, game.position, self.spare)

    def marker(self, game: Game, *, automatic: bool = False) -> "Marker":
        from insanity_gui.game.impostor import ImpostorMarker

        return ImpostorMarker(game, automatic=automatic)

    def mistake(self, before: Game, after: Game) -> str | None:
        """The id starts with the suspect, since a broken count under a wrong one is progress."""
        found = super().mistake(before, after)
        return found and f"{after.position.aside[0]}-{found}"

    def count_mistakes(self, ids: Collection[str], won: Game) -> int:
        return sum(each.startswith(f"{won.position.aside[0]}-") for each in ids)

    def next_hint(self, game: Game, budget: Budget, options: HintOptions) -> Hint | None:
        from insanity_gui.game.impostor_hints import impostor_hint

        return impostor_hint(game, budget, options)

    def route(self, game: Game, budget: Budget) -> Route | None:
        from insanity_gui.game.route_to_win import route_to_win

        routes = (route_to_win(game, budget, cube) for cube in game.position.order)
        return min(filter(None, routes), key=lambda route: route.turns, default=None)

    def rate(self, puzzle: PuzzleSet, budget: Budget) -> Rating | None:
        from insanity_gui.reasoning.impostors import rate_with_impostor

        return rate_with_impostor(puzzle, budget)

    def generate(
        self, shape: Shape, size: int, aim: "Aim", seed: int, budget: Budget
    ) -> PuzzleSet | None:
        from insanity_gui.design.other_goals import set_with_impostor

        return set_with_impostor(size, aim, seed, budget)


STACK, REFUTE, IMPOSTOR = Goal(), RefuteGoal(), ImpostorGoal()
GOALS = {goal.name: goal for goal in (STACK, REFUTE, IMPOSTOR)}
