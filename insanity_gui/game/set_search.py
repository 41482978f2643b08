"""A designer's searches: for sets that meet constraints, for the nearest, and for the hardest."""

import itertools
import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from insanity_gui.design.aims import Aim, grades_on_offer
from insanity_gui.design.generator import generate
from insanity_gui.design.identity import puzzle_identity
from insanity_gui.design.neighbours import neighbour
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.puzzle.palette import extended_palette
from insanity_gui.puzzle.position import Position, check
from insanity_gui.puzzle.sets import BLANK, WILD, PuzzleSet
from insanity_gui.reasoning.grades import EASY, FIENDISH, GRADES, Rating
from insanity_gui.reasoning.luck import is_too_lucky
from insanity_gui.solver.budget import Budget, Stopped

_PATIENCE = 250  # A climb starts afresh after this many changes without a gain.
_MOST_REPEATS = 300  # After this many repeats in a row, no different puzzle is thought left.
_WORK_KEPT = 0.8  # A climb may fall to this share of its best work, to get off a peak.


class Found(NamedTuple):
    puzzle: PuzzleSet
    rating: Rating | None
    shortfall: tuple[int, int]  # The pieces' faults, and the distance from the difficulty.
    luck: float | None = None
    is_too_lucky: bool = False

    @property
    def fits(self) -> bool:
        return not any(self.shortfall)

    @property
    def rank(self) -> tuple[int, ...]:
        """Return a sort key that puts sets nearer the constraints first, and then harder ones.

        Within a grade, a set that a guess beats too often comes after all the others.
        """
        rung, work, grade = self.rating or (0, 0, EASY)
        return *self.shortfall, -GRADES.index(grade), self.is_too_lucky, -rung, -work


@dataclass(frozen=True)
class SetSearch:
    """A search that fills the blank faces of `draft`. Some goals need all of them blank."""

    draft: PuzzleSet
    aim: Aim
    goal: Goal = STACK

    def first(self, seed: int, budget: Budget) -> PuzzleSet | None:
        if self.goal.fills_blanks:
            return generate(self.draft, seed, budget, self.aim)
        made = self.goal.generate(self.draft.shape, len(self.draft), self.aim, seed, budget)
        palette = extended_palette(self.draft.palette, len(self.draft))
        return made and replace(self.draft, palette=palette, pieces=made.pieces)

    def different(self, seed: int, budget: Budget) -> Iterator[PuzzleSet]:
        """Yield different puzzles until no more turn up, starting with the seed's own."""
        rng, seen, repeats = random.Random(seed), set[object](), 0
        while repeats < _MOST_REPEATS and (puzzle := self.first(seed, budget)):
            seed, repeats = rng.getrandbits(32), repeats + 1
            if (identity := puzzle_identity(puzzle)) not in seen:
                seen.add(identity)
                repeats = 0
                yield puzzle

    def nearest(self, seed: int, budget: Budget) -> Found | None:
        """Return the best set that climbing reaches within the budget, for when `first` fails."""
        best = None
        with suppress(Stopped):
            for found in self._climbs([Aim(wildcards=self.aim.wildcards)], seed, budget):
                best = min(best or found, found, key=_by_rank)
                if best.fits:
                    break
        return best

    def hardest(
        self, count: int, seed: int, budget: Budget, start: PuzzleSet | None = None
    ) -> Iterator[list[Found]]:
        """Yield the best different puzzles at each gain, until the budget raises `Stopped`."""
        aims = [self.aim]  # Hard starts all lead to a few peaks, so plain starts are used too.
        can_be_fiendish = FIENDISH in grades_on_offer(self.draft.shape, len(self.draft))
        if not self.aim.is_graded and self._is_plain and can_be_fiendish:
            aims.insert(0, replace(self.aim, grade=FIENDISH))
        best: dict[object, Found] = {}
        for found in self._climbs(aims, seed, budget, start):
            is_good = len(best) < count or found.rank < max(map(_by_rank, best.values()))
            if is_good and (identity := puzzle_identity(found.puzzle)) not in best:
                best[identity] = found
                best = dict(sorted(best.items(), key=lambda item: item[1].rank)[:count])
                yield list(best.values())

    @property
    def _is_plain(self) -> bool:
        """Return whether the generator can go straight to a grade."""
        is_blank = all(map(self.draft.is_left_out, range(len(self.draft))))
        is_free = self.aim.fewest_colours < len(self.draft) and not self.aim.wildcards
        return is_blank and is_free and self.draft.shape.has_pairs

    def _climbs(
        self, aims: Sequence[Aim], seed: int, budget: Budget, start: PuzzleSet | None = None
    ) -> Iterator[Found]:
        """Run one climb after another, making their starts to each of these aims in turn."""
        rng, part, tried = random.Random(seed), budget.part(), itertools.count()
        if start and not self._can_start_from(start, part):
            start = None
        searches = itertools.cycle(replace(self, aim=aim) for aim in aims)
        while start := start or next(searches).first(rng.getrandbits(32), part):
            for found in self._climb(start, rng, part):
                budget.report("generating", next(tried))
                yield found
            start = None

    def _can_start_from(self, puzzle: PuzzleSet, budget: Budget) -> bool:
        if puzzle.count_of(BLANK) or len(puzzle) != len(self.draft) + self.goal.spare:
            return False
        if puzzle.count_of(WILD) != self.aim.wildcards or not self.goal.suits(puzzle):
            return False
        return self.goal.answers(puzzle, budget) in (
            (0, 1) if self.goal.may_be_impossible else (1,)
        )

    def _climb(self, puzzle: PuzzleSet, rng: random.Random, budget: Budget) -> Iterator[Found]:
        """Yield every set rated on one climb. Each has as many answers as the first."""
        free = (self.draft if self.goal.fills_blanks else _blanked(puzzle)).faces_in(BLANK)
        answers, colours = self.goal.answers(puzzle, budget), len(puzzle.face_counts)
        yield (peak := self._rated(puzzle, budget))
        tries_without_gain = 0
        while tries_without_gain < _PATIENCE:
            tries_without_gain += 1
            changed = neighbour(puzzle, free, self.goal.spare, rng, budget)
            if changed == puzzle or len(changed.face_counts) != colours:
                continue
            if self.goal.answers(changed, budget) != answers or _starts_won(changed):
                continue
            yield (found := self._rated(changed, budget))
            if found.rank < peak.rank:
                peak, tries_without_gain = found, 0
            if found.rank <= (*peak.rank[:-1], peak.rank[-1] * _WORK_KEPT):
                puzzle = changed

    def _rated(self, puzzle: PuzzleSet, budget: Budget) -> Found:
        rating, shape = self.goal.rate(puzzle, budget), puzzle.shape
        distance = self.aim.distance_of(rating, shape, len(puzzle.face_counts)) if rating else 0
        luck = self.goal.luck(puzzle, budget) if rating and rating.grade != EASY else None
        too_lucky = bool(rating and is_too_lucky(luck, rating.grade, len(puzzle) - self.goal.spare))
        distance = distance or int(too_lucky and self.aim.is_graded)
        return Found(
            puzzle, rating, (self.aim.faults(shape, puzzle.pieces), distance), luck, too_lucky
        )


def _by_rank(found: Found) -> tuple[int, ...]:
    return found.rank


def _blanked(puzzle: PuzzleSet) -> PuzzleSet:
    return PuzzleSet.blank(puzzle.shape, len(puzzle))


def _starts_won(puzzle: PuzzleSet) -> bool:
    return check(puzzle, Position.as_listed(len(puzzle))).won
