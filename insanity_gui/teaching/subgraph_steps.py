"""Finds a solution's two subgraphs an edge at a time, with why each other edge is passed over."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.roles import FRONT_BACK, LEFT_RIGHT
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.reasoning.options import narrowed, options_of, options_with
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.completions import Completions
from insanity_gui.solver.pair_counts import edges_of

Chosen = dict[int, int]  # It maps a cube to its pair in the subgraph so far.


class Why(Enum):
    USED = auto()  # The edge is in the other subgraph.
    TWIN = auto()  # It has the chosen edge's colours.
    THIRD_END = auto()  # It would give the colour a third end.
    COLOUR_SHORT = auto()  # The colour could no longer get two ends.
    CUBE_STUCK = auto()  # With the edges that it forces, the cube would have none that fits.
    DEAD_END = auto()  # Only a search shows that it fails.
    WORKS_TOO = auto()


class PassedOver(NamedTuple):
    pair: int
    why: Why
    about: int = 0  # This is the colour or the cube that the reason names.


class EdgeStep(NamedTuple):
    edge: CubePair
    role: int
    others: tuple[PassedOver, ...]


def edge_steps(
    puzzle: PuzzleSet, subgraphs: Mapping[CubePair, Mark], budget: Budget
) -> Iterator[EdgeStep]:
    """Yield the edges, front-back first, always from the cube with the fewest that fit."""
    completions, state = Completions(puzzle, budget), options_of(puzzle).start
    used: Chosen = {}
    for role in (FRONT_BACK, LEFT_RIGHT):
        wanted = {cube: pair for (cube, pair), mark in subgraphs.items() if mark == Mark.of(role)}
        subgraph = _Subgraph(puzzle, used)
        chosen: Chosen = {}
        while len(chosen) < len(puzzle):
            cube = subgraph.next_cube(chosen)
            others = []
            for pair in sorted({0, 1, 2} - {wanted[cube]}):
                if used.get(cube) != pair and subgraph.are_twins(cube, pair, wanted[cube]):
                    others.append(PassedOver(pair, Why.TWIN))
                elif fault := subgraph.fault(chosen, cube, pair):
                    others.append(fault)
                else:
                    works = completions.exist(narrowed(state, cube, options_with(pair, role)))
                    others.append(PassedOver(pair, Why.WORKS_TOO if works else Why.DEAD_END))
            chosen[cube] = wanted[cube]
            state = narrowed(state, cube, options_with(wanted[cube], role))
            yield EdgeStep(CubePair(cube, wanted[cube]), role, tuple(others))
        used = chosen


class _Subgraph:
    """What can be seen by counting the ends in one subgraph."""

    def __init__(self, puzzle: PuzzleSet, used: Chosen) -> None:
        self._edges, self._used = edges_of(puzzle), used
        self._needing_two = list(puzzle.face_counts) if puzzle.needs_every_colour else []

    def are_twins(self, cube: int, pair: int, other: int) -> bool:
        return self._edges[cube][pair] == self._edges[cube][other]

    def next_cube(self, chosen: Chosen) -> int:
        return min(
            self._open(chosen),
            key=lambda cube: sum(not self.fault(chosen, cube, pair) for pair in range(3)),
        )

    def fault(self, chosen: Chosen, cube: int, pair: int) -> PassedOver | None:
        if self._used.get(cube) == pair:
            return PassedOver(pair, Why.USED)
        chosen = chosen | {cube: pair}
        if (colour := self._overfull(chosen)) is not None:
            return PassedOver(pair, Why.THIRD_END, colour)
        if (colour := self._short(chosen)) is not None:
            return PassedOver(pair, Why.COLOUR_SHORT, colour)
        if (stuck := self._stuck(chosen)) is not None:
            return PassedOver(pair, Why.CUBE_STUCK, stuck)
        return None

    def _open(self, chosen: Chosen) -> list[int]:
        return [cube for cube in range(len(self._edges)) if cube not in chosen]

    def _ends(self, chosen: Chosen) -> Counter[int]:
        return Counter(end for cube, pair in chosen.items() for end in self._edges[cube][pair])

    def _overfull(self, chosen: Chosen) -> int | None:
        return next((c for c, ends in self._ends(chosen).items() if ends > 2 and c != WILD), None)

    def _fitting(self, chosen: Chosen, cube: int) -> list[int]:
        free = (pair for pair in range(3) if pair != self._used.get(cube))
        return [pair for pair in free if self._overfull(chosen | {cube: pair}) is None]

    def _short(self, chosen: Chosen) -> int | None:
        most = self._ends(chosen)
        for cube in self._open(chosen):
            best: Counter[int] = Counter()
            for pair in self._fitting(chosen, cube):
                best |= Counter(self._edges[cube][pair])
            most += best
        return next((colour for colour in self._needing_two if most[colour] < 2), None)

    def _stuck(self, chosen: Chosen) -> int | None:
        while fitting := {cube: self._fitting(chosen, cube) for cube in self._open(chosen)}:
            cube = min(fitting, key=lambda cube: len(fitting[cube]))
            if len(fitting[cube]) != 1:
                return None if fitting[cube] else cube
            chosen = chosen | {cube: fitting[cube][0]}
        return None
