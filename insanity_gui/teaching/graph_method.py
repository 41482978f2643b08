"""The facts that the graph method needs for one cube set."""

import itertools
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from insanity_gui.design.diagnosis import Diagnosis, diagnose
from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.roles import FRONT_BACK, LEFT_RIGHT
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.answer import DEFAULT_LIMIT, SolutionCount, count_solutions
from insanity_gui.solver.budget import Budget, Stopped
from insanity_gui.solver.directions import fillings
from insanity_gui.solver.pair_model import direct_chains
from insanity_gui.solver.positions import winning_positions
from insanity_gui.teaching.subgraph_steps import EdgeStep, edge_steps

Marks = Mapping[CubePair, Mark]
MOST_DRAWN = 16  # A graph of more cubes is too dense to read.
_MOST_ATTEMPTS = 50


@dataclass(frozen=True)
class GraphFacts:
    count: SolutionCount
    wins: int | None = None  # These are winning positions, if they could be counted.
    diagnosis: Diagnosis | None = None
    attempts: tuple[Marks, ...] = ()  # An impossible set may have valid single subgraphs.
    steps: tuple[EdgeStep, ...] = ()  # They lead to the first solution, if the graph is drawn.


def graph_facts(puzzle: PuzzleSet, budget: Budget) -> GraphFacts:
    count = count_solutions(puzzle, DEFAULT_LIMIT, budget)
    facts = GraphFacts(count)
    with suppress(Stopped):
        if count.status == "impossible":
            return GraphFacts(count, 0, diagnose(puzzle, budget), single_subgraphs(puzzle, budget))
        if count.found and len(puzzle) <= MOST_DRAWN:
            subgraphs = subgraphs_of(puzzle, Position.showing(puzzle, count.found[0].tower))
            facts = replace(facts, steps=tuple(edge_steps(puzzle, subgraphs, budget)))
        if count.exact:
            facts = replace(facts, wins=winning_positions(puzzle, count.found, budget))
    return facts


def single_subgraphs(puzzle: PuzzleSet, budget: Budget) -> tuple[Marks, ...]:
    ways = itertools.islice(fillings(puzzle, budget), _MOST_ATTEMPTS)
    return tuple({CubePair(*edge): Mark.FRONT_BACK for edge in enumerate(way)} for way in ways)


def subgraphs_of(puzzle: PuzzleSet, position: Position) -> Marks:
    shown = (puzzle.shape.configurations[orientation] for orientation in position.orientations)
    return {
        CubePair(cube, faces[role] // 2): Mark.of(role)
        for cube, faces in enumerate(shown)
        for role in (FRONT_BACK, LEFT_RIGHT)
    }


def directed(puzzle: PuzzleSet, subgraphs: Marks) -> Position:
    pair_of = {(cube, mark): pair for (cube, pair), mark in subgraphs.items()}
    pairs = puzzle.shape.pairs
    front_back = [pairs[pair_of[cube, Mark.FRONT_BACK]] for cube in range(len(puzzle))]
    left_right = [pairs[pair_of[cube, Mark.LEFT_RIGHT]] for cube in range(len(puzzle))]
    rows = [
        [colours[front], colours[right], colours[back], colours[left]]
        for colours, (front, back), (right, left) in zip(
            puzzle.pieces, front_back, left_right, strict=True
        )
    ]
    for role in (FRONT_BACK, LEFT_RIGHT):
        direct_chains(rows, role)
    orientations = (
        next(
            way
            for way, shown in enumerate(puzzle.shape.configurations)
            if list(puzzle.row(cube, way)) == row
            and {shown[0], shown[2]} == set(front_back[cube])
            and shown[1] in left_right[cube]
        )
        for cube, row in enumerate(rows)
    )
    return Position(tuple(orientations), tuple(range(len(puzzle))))
