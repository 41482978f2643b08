"""Defines what a goal decides, with the rules for stacking as defaults. See `goals` for each.

The board, the solver and the reasoning are imported when first used, to keep them out of the start.
Any method that takes a budget may run on any thread.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, NamedTuple

from insanity_gui.language import Translatable, capital, tr, tr_later
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.puzzle.shapes import CUBE, Shape
from insanity_gui.reasoning.grades import MOST_REASONED, Rating
from insanity_gui.solver.budget import Budget

if TYPE_CHECKING:  # Reading a set needs its goal, but none of these.
    from insanity_gui.design.aims import Aim
    from insanity_gui.game.hints import Hint, HintOptions
    from insanity_gui.game.marking import Marker
    from insanity_gui.game.route import Route
    from insanity_gui.game.state import Game, Move
    from insanity_gui.puzzle.position import Check
    from insanity_gui.reasoning.pages import StepPage

_MOST_CUBES = 8  # Checking each mark would be noticeably slow in a taller stack.


class Answer(NamedTuple):
    """The fact that a goal has the player find besides the tower."""

    stacked: PuzzleSet | None  # The pieces of a win, with any other left blank.
    is_unique: bool
    verdict: str
    reason: str
    summary: str  # An answer key prints this.


class Goal(ABC):
    name: str  # Saves store this name, and the goal's module has it too.
    code: int  # Share codes store this byte, and lists of goals are sorted by it.
    keyword: Translatable  # One word names it where there is little room.
    task: Translatable  # As in "find the impostor".
    promise: Translatable  # The promise says what is true of a generated puzzle.
    # Without these three, the words for the set's shape are used.
    rule: Translatable | None = None
    tips: Translatable | None = None
    board_tips: Translatable | None = None
    supposing_tip = tr_later("Follow it until a count breaks, or until it wins.")
    secret = False  # If so, the player must find out something besides the tower.

    spare = 0  # A win leaves out this many pieces.
    sizes = range(4, 7)  # Stacks of these sizes can be generated.
    any_shape = False
    fills_blanks = False  # If so, the generator can keep painted faces and add wildcards.
    opens_on_board = True
    checks_marks = False  # If so, no mark is automatic and no supposition can be kept.
    may_be_impossible = False  # If so, a set that cannot be stacked can be won too.

    @property
    def title(self) -> str:
        return capital(self.task())

    @property
    def caption(self) -> str:
        """Return the task as part of a list of facts, or "" for the plain goal."""
        return self.task()

    def challenge_id(self, key: str) -> str:
        return f"{self.name}-{key}"

    def suits(self, puzzle: PuzzleSet) -> bool:
        """Return whether a set is a few cubes, with a colour for each cube of a winning stack."""
        size = len(puzzle) - self.spare
        is_plain = puzzle.shape == CUBE and not puzzle.count_of(WILD)
        return is_plain and len(puzzle.face_counts) == size <= _MOST_CUBES

    def among_impossible_sets(self, puzzle: PuzzleSet) -> Goal:
        """Return the goal that a set is played for where some sets cannot be stacked."""
        return self

    def stacks_in(self, puzzle: PuzzleSet) -> list[PuzzleSet]:
        """Return each choice of pieces that a win might stack."""
        return [puzzle]

    def win_title(self, game: Game, *, shown: bool) -> str:
        return tr("A solution") if shown else tr("Solved!")

    def win_remark(self, won: Game) -> str:
        """Say what a win has found, besides a tower."""
        return ""

    def shown_up(self, won: Game) -> frozenset[PieceFace]:
        """Return the faces that the page of a win lights."""
        return frozenset()

    def page_of_proof(self, won: Game) -> StepPage | None:
        """Return the broken count that has won, if it was not a tower."""
        return None

    def after(self, game: Game, moves: Iterable[Move]) -> Game:
        return game.after(moves)

    def check(self, game: Game) -> Check:
        return game.check

    def is_won(self, game: Game) -> bool:
        return self.check(game).won

    def marker(self, game: Game, *, automatic: bool = False) -> Marker:
        """Return the board, with what each action on it does."""
        from insanity_gui.game.marking import Marker

        return Marker(game, automatic=automatic)

    def mistake(self, before: Game, after: Game, *, automatic: bool = False) -> str | None:
        """Return an id for the new notes' mistake, if they break a count outside a supposition."""
        if after.notes.depth or len(after.puzzle) > MOST_REASONED:
            return None
        earlier = self.marker(before, automatic=automatic)
        return self.marker(after, automatic=automatic).mistake_since(earlier)

    def count_mistakes(self, ids: Collection[str], won: Game) -> int:
        return len(ids)

    def next_hint(self, game: Game, budget: Budget, options: HintOptions) -> Hint | None:
        """Return the next step of reasoning, or None where reasoning has nothing to offer."""
        from insanity_gui.game.reasoned_hints import hint_without_verdict, marks_of, reasoned_hint

        if options.hides_verdict:
            return hint_without_verdict(self.marker(game), budget, options, marks_of)
        return reasoned_hint(game, budget, options)

    def route(self, game: Game, budget: Budget) -> Route | None:
        """Return the moves to the nearest win, or None if there is no win."""
        from insanity_gui.game.route_to_win import route_to_win

        return route_to_win(game, budget)

    def rate(self, puzzle: PuzzleSet, budget: Budget) -> Rating | None:
        from insanity_gui.reasoning.rating import rate

        return rate(puzzle, budget)

    def luck(self, puzzle: PuzzleSet, budget: Budget) -> float | None:
        """Return the chance that guesses stack the right pieces, if that can be done."""
        from insanity_gui.reasoning.luck import luck

        return max(
            filter(None, (luck(each, budget) for each in self.stacks_in(puzzle))), default=None
        )

    def rungs_needed(self, puzzle: PuzzleSet, budget: Budget) -> tuple[int, ...]:
        """Return the techniques of the easiest way to win, lowest first."""
        from insanity_gui.reasoning.rating import rungs_needed

        needs = (rungs_needed(pieces, budget) for pieces in self.stacks_in(puzzle))
        return tuple(sorted(set().union(*needs)))

    def near_misses(self, puzzle: PuzzleSet, budget: Budget) -> int | None:
        from insanity_gui.design.near_misses import near_misses

        return near_misses(puzzle, budget)

    def answer(self, puzzle: PuzzleSet, budget: Budget) -> Answer | None:
        """Return what there is to find besides a tower of all the pieces, if anything."""
        return None

    def answers(self, puzzle: PuzzleSet, budget: Budget) -> int:
        """Count how many different towers win, up to two."""
        from insanity_gui.solver.search import count_up_to

        return min(2, sum(count_up_to(pieces, 2, budget) for pieces in self.stacks_in(puzzle)))

    @abstractmethod
    def generate(
        self, shape: Shape, size: int, aim: Aim, seed: int, budget: Budget
    ) -> PuzzleSet | None:
        """Make a set whose winning stack has this size."""
