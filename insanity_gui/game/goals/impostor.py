"""There is one cube too many. Set it aside, and stack the rest.

The first cube that is aside is the *suspect*. The goal's state is the cubes ticked as genuine.
"""

import itertools
import random
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from insanity_gui.algebra.permutations import permute
from insanity_gui.design.aims import Aim
from insanity_gui.design.new_puzzles import new_puzzle
from insanity_gui.game.goal import Answer, Goal
from insanity_gui.game.hint_id import hint_id
from insanity_gui.game.hints import Hint, HintOptions, ImpossiblePage
from insanity_gui.game.marking import Claim, Conclusion, Finding, Marker
from insanity_gui.game.reasoned_hints import reasoned_hint
from insanity_gui.game.route import Route
from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.game.state import Game, GoalMove, Move, Placed
from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.errors import either
from insanity_gui.puzzle.notes import Locked, Marked, Notes
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.position import Check, check
from insanity_gui.puzzle.sets import Piece, PuzzleSet
from insanity_gui.puzzle.shapes import CUBE, Shape
from insanity_gui.reasoning.chains import refutation
from insanity_gui.reasoning.grades import Rating, grade_of_cubes
from insanity_gui.reasoning.ladder import Ladder
from insanity_gui.reasoning.options import doubles_and_twins, options_of
from insanity_gui.reasoning.pages import hint_pages
from insanity_gui.reasoning.rating import SEARCH, rate
from insanity_gui.reasoning.steps import Genuine, Impostor, Step
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to

_MOST_STARTS = 1000
# The cache returns the very same set again, so that the views redraw only what has changed.
leaving_out = lru_cache(maxsize=16)(PuzzleSet.leaving_out)


@dataclass(frozen=True)
class Ticked(GoalMove):
    """The player notes that a cube is genuine, and not the impostor."""

    piece: int
    on: bool = True


class ImpostorGoal(Goal):
    name, code = "impostor", 2
    keyword, task = tr_later("impostor", context="goal"), tr_later("find the impostor")
    promise = tr_later("It will have one cube more than that, and only one can be left out.")
    rule = tr_later(
        "One cube is an impostor. Set it aside, and stack the rest with no colour repeated."
    )
    tips = tr_later(
        "There is one cube too many.\nPress X to set one aside, or drag its number away.\n"
        "The board (M) counts the cubes that are left."
    )
    board_tips = tr_later(
        "Click a row to set that cube aside, and count the rest. If a count must break, that "
        "cube is genuine: a right click ticks it."
    )
    secret = True
    spare = 1

    def stacks_in(self, puzzle: PuzzleSet) -> list[PuzzleSet]:
        return [puzzle.without(cube) for cube in range(len(puzzle))]

    def after(self, game: Game, moves: Iterable[Move]) -> Game:
        """Make the moves, and wipe the notes if the suspect changes, since they rely on it."""
        for move in moves:
            suspect = suspect_of(game)
            is_uncounted = isinstance(move, Marked) and suspect is None
            if isinstance(move, Ticked):
                cubes = ticked(game) | {move.piece} if move.on else ticked(game) - {move.piece}
                game = replace(game, goal_state=tuple(sorted(cubes)) or None)
            elif not (
                is_uncounted or (isinstance(move, Marked | Locked) and move.piece == suspect)
            ):
                game = game.after([move])
            if suspect_of(game) != suspect:
                game = replace(game, notes=Notes())
        return game

    def win_remark(self, won: Game) -> str:
        return tr("Cube {number} was the impostor.", number=won.position.aside[0] + 1)

    def shown_up(self, won: Game) -> frozenset[PieceFace]:
        return frozenset(PieceFace(won.position.aside[0], face) for face in range(len(CUBE.faces)))

    def check(self, game: Game) -> Check:
        return check(game.puzzle, game.position, self.spare)

    def marker(self, game: Game, *, automatic: bool = False) -> Marker:
        return ImpostorMarker(game, automatic=automatic)

    def mistake(self, before: Game, after: Game, *, automatic: bool = False) -> str | None:
        """Prefix a mistake's id with the suspect, as only those under the impostor count."""
        found = super().mistake(before, after, automatic=automatic)
        return found and f"{after.position.aside[0]}-{found}"

    def count_mistakes(self, ids: Collection[str], won: Game) -> int:
        return sum(each.startswith(f"{suspect_of(won)}-") for each in ids)

    def next_hint(self, game: Game, budget: Budget, options: HintOptions) -> Hint | None:
        """Rule out each genuine cube, name the impostor, and then stack the rest."""
        answers, suspect = impostors(game.puzzle, budget), suspect_of(game)
        if not answers:
            return Hint((ImpossiblePage(None),))
        if suspect in answers:
            return reasoned_hint(without_suspect(game), budget, options)
        unticked = set(range(len(game.puzzle))) - ticked(game)
        if suspect is None and not unticked.intersection(answers):
            cube = answers[0]
            return _hint(game, Impostor(cube, ticked=True), [Ticked(cube, on=False)])
        genuine = sorted(unticked.difference(answers)) if suspect is None else [suspect]
        if not genuine:
            return _hint(game, Impostor(min(unticked)), [Placed(min(unticked), None)])
        reason = min((_why_genuine(game, cube, budget) for cube in genuine), key=_difficulty)
        return _hint(game, reason, clearing(game, reason.cube), _difficulty(reason)[0])

    def route(self, game: Game, budget: Budget) -> Route | None:
        routes = (route_to_win(game, budget, cube) for cube in game.position.order)
        return min(filter(None, routes), key=lambda route: route.turns, default=None)

    def rate(self, puzzle: PuzzleSet, budget: Budget) -> Rating | None:
        """Rate by the work of ruling out each genuine cube, and then of stacking them."""
        if not (answers := impostors(puzzle, budget)):
            return None
        cases = (
            rate(puzzle.without(cube), budget, unique=cube not in answers)
            for cube in range(len(puzzle))
        )
        rungs, work, _ = zip(*filter(None, cases), strict=True)
        return Rating(max(rungs), sum(work), grade_of_cubes(max(rungs), len(puzzle) - 1))

    def near_misses(self, puzzle: PuzzleSet, budget: Budget) -> int | None:
        return None

    def answer(self, puzzle: PuzzleSet, budget: Budget) -> Answer:
        if not (cubes := impostors(puzzle, budget)):
            reason = tr("Whichever cube is left out, the rest cannot be stacked.")
            return Answer(None, False, tr("No impostor"), reason, "")
        numbers, is_unique = either(str(cube + 1) for cube in cubes), len(cubes) == 1
        return Answer(
            puzzle.leaving_out(cubes[0]),
            is_unique,
            tr("Exactly one impostor") if is_unique else tr("Several impostors"),
            tr("The rest can be stacked without cube {number}.", number=numbers),
            tr("without cube {number}", number=numbers),
        )

    def generate(
        self, shape: Shape, size: int, aim: Aim, seed: int, budget: Budget
    ) -> PuzzleSet | None:
        """Make a set with one cube more than `size`, of which only one can be left out.

        An extra cube tends to have the commonest colours. So its rank by that is drawn first.
        It has as many doubles and twins as some genuine cube.
        """
        rng, rungs = random.Random(f"impostor {seed}"), aim.rungs(size)
        rank = rng.randrange(size + 1)
        for _ in range(_MOST_STARTS):
            genuine = new_puzzle(CUBE, size, aim, rng.getrandbits(32), budget)
            if genuine is None:
                return None
            alike = _cubes_by_look(size)[doubles_and_twins([rng.choice(genuine.pieces)])]
            for tried, extra in enumerate(rng.sample(alike, len(alike))):
                budget.report("generating", tried)
                cubes, place = list(genuine.pieces), rng.randrange(size + 1)
                cubes.insert(place, permute(extra, rng.choice(CUBE.solid.orientations)))
                puzzle = replace(genuine, pieces=tuple(cubes))
                if aim.faults(CUBE, cubes) or _rank_by_commonness(puzzle, place, rng) != rank:
                    continue
                others = [puzzle.without(cube) for cube in range(size + 1) if cube != place]
                if _all_fail(others, max(rungs), budget):
                    return puzzle
        return None


def _all_fail(stacks: list[PuzzleSet], highest: int, budget: Budget) -> bool:
    """Say whether every stack is impossible, as rungs up to `highest` can show."""
    if any(count_up_to(stack, 1, budget) for stack in stacks):
        return False
    ratings = (rate(stack, budget, unique=True, highest=highest) for stack in stacks)
    return all(rating and rating.rung <= highest for rating in ratings)


@cache
def _cubes_by_look(colours: int) -> dict[tuple[int, int], list[Piece]]:
    """Group every cube of so many colours by its numbers of doubles and of twins."""
    pairs = itertools.combinations_with_replacement(range(colours), 2)
    groups: dict[tuple[int, int], list[Piece]] = defaultdict(list)
    for cube in (sum(each, ()) for each in itertools.combinations_with_replacement(pairs, 3)):
        groups[doubles_and_twins([cube])].append(cube)
    return groups


def _rank_by_commonness(puzzle: PuzzleSet, cube: int, rng: random.Random) -> int:
    commonness = [sum(map(puzzle.face_counts.__getitem__, piece)) for piece in puzzle.pieces]
    return sorted(range(len(puzzle)), key=lambda each: (commonness[each], rng.random())).index(cube)


def impostors(puzzle: PuzzleSet, budget: Budget) -> list[int]:
    """Return each cube without which the others can be stacked."""
    return [cube for cube in range(len(puzzle)) if count_up_to(puzzle.without(cube), 1, budget)]


def ticked(game: Game) -> frozenset[int]:
    return frozenset(game.goal_state if isinstance(game.goal_state, tuple) else ())


def suspect_of(game: Game) -> int | None:
    return next(iter(game.position.aside), None)


def without_suspect(game: Game) -> Game:
    """Return the game with the suspect made blank, as the board counts it."""
    suspect = suspect_of(game)
    return game if suspect is None else replace(game, puzzle=leaving_out(game.puzzle, suspect))


def clearing(game: Game, cube: int) -> list[Move]:
    """Return the moves that note a cube as genuine, and put it back if it is aside."""
    return [*game.bringing_back(cube), Ticked(cube)]


class ImpostorMarker(Marker):
    """A marker that counts nothing until there is a suspect, which a click chooses."""

    def __init__(self, game: Game, *, automatic: bool = False) -> None:
        self._suspect = suspect_of(game)
        counting = self._suspect is not None
        super().__init__(without_suspect(game), automatic=automatic and counting)
        self.board = replace(self.board, counting=counting)
        self.ticked = ticked(game)

    def place(self, piece: int, candidate: int) -> list[Move]:
        if self._suspect is None:
            return [Ticked(piece, on=False), Placed(piece, None)]
        if piece == self._suspect:
            return list(self.game.bringing_back(piece))
        return super().place(piece, candidate)

    def cross_out(self, piece: int, candidate: int) -> list[Move]:
        if self._suspect is None:
            return [Ticked(piece, on=piece not in self.ticked)]
        if piece == self._suspect:
            return clearing(self.game, piece)
        return super().cross_out(piece, candidate)

    def _conclusion_from(self, step: Step) -> Conclusion:
        if self._suspect is None or self.game.notes.supposed:
            return super()._conclusion_from(step)
        moves, has_marks = clearing(self.game, self._suspect), bool(self.game.notes.written)
        if has_marks:
            text = tr("If your marks are right, the cube that is aside is genuine.")
        else:
            text = tr("So the cube that is aside is genuine.")
        claim = Claim(text, tr("Tick it and bring it back"))
        return Conclusion(step, Finding.FOR_THE_GOAL, moves, is_conditional=has_marks, claim=claim)


def _why_genuine(game: Game, cube: int, budget: Budget) -> Genuine:
    """Show that the rest cannot be stacked without a cube, by the lowest rungs that will do."""
    ladder = Ladder(leaving_out(game.puzzle, cube), budget)
    chains = (
        refutation(ladder, ladder.options.start, rung, choosing=True) for rung in range(1, SEARCH)
    )
    return Genuine(cube, next(filter(None, chains), ()))


def _difficulty(reason: Genuine) -> tuple[int, int]:
    return max((step.rung for step in reason.chain), default=SEARCH), len(reason.chain)


def _hint(game: Game, reason: Genuine | Impostor, moves: list[Move], rung: int = 0) -> Hint:
    options = options_of(leaving_out(game.puzzle, reason.cube))
    pages = hint_pages(options, Step(reason, options.start, options.start, rung), Notes())
    return Hint(pages, tuple(moves), reason.cube, hint_id(moves[-1]))


GOAL = IMPOSTOR = ImpostorGoal()
