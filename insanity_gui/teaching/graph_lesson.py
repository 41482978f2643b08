"""Where a class is in the lesson on the graph method, and the edges that it has marked."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import IntEnum

from insanity_gui.game.board import Board
from insanity_gui.puzzle.notes import Mark, Marked, Notes, candidate_of
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.teaching.graph_method import GraphFacts, Marks, directed, subgraphs_of
from insanity_gui.teaching.subgraph_steps import EdgeStep

MARK_CYCLE = (None, Mark.FRONT_BACK, Mark.LEFT_RIGHT)


class Stage(IntEnum):
    GOAL, SEARCH, CUBES, SMALL_GRAPHS, ONE_GRAPH, SUBGRAPHS, DIRECTIONS, TOWER = range(8)


@dataclass(frozen=True)
class GraphLesson:
    puzzle: PuzzleSet
    facts: GraphFacts | None = None  # It is None until they have been worked out.
    stage: int = Stage.GOAL
    marks: Marks = field(default_factory=dict)
    edges_shown: int = 0  # The marks are this many of `facts.steps`.
    way_shown: int | None = None  # This one of `facts.attempts` is shown for an impossible set.
    cubes_stood: int = 0
    gave_answer: bool = False  # The marks are the lesson's own, and not the class's.

    @property
    def is_solvable(self) -> bool:
        return bool(self.facts and self.facts.count.found)

    @property
    def last_stage(self) -> int:
        return Stage.TOWER if self.is_solvable or self.has_subgraphs else Stage.SUBGRAPHS

    @property
    def gives_answer(self) -> bool:
        """Whether some of a solution is on show, or the reason that there is none."""
        return self.gave_answer or self.way_shown is not None

    @property
    def edge_step(self) -> EdgeStep | None:
        return self.facts.steps[self.edges_shown - 1] if self.facts and self.edges_shown else None

    @property
    def flagged(self) -> frozenset[CubePair]:
        """The edges that break a count, or share a subgraph with another of their cube's."""
        used = Counter((edge.piece, mark) for edge, mark in self.marks.items())
        doubled = (edge for edge, mark in self.marks.items() if used[edge.piece, mark] > 1)
        return self._board().flagged_pairs | frozenset(doubled)

    @property
    def has_subgraphs(self) -> bool:
        complete = len(self.marks) == 2 * len(self.puzzle)
        return complete and self._board().is_finished and not self.flagged

    @property
    def position(self) -> Position:
        """The tower of the directed subgraphs, with the cubes that are not yet stood aside."""
        position, cubes = directed(self.puzzle, self.marks), tuple(range(len(self.puzzle)))
        stood = self.cubes_stood if self.stage == Stage.TOWER else len(cubes)
        return replace(position, stack=cubes[:stood], aside=cubes[stood:])

    def at(self, stage: int) -> "GraphLesson":
        lesson = replace(self, stage=stage, cubes_stood=1)
        if stage > Stage.SUBGRAPHS and not self.has_subgraphs:
            return lesson._with_answer()
        return lesson

    def stepped(self, step: int) -> "GraphLesson":
        """Go on or back by an edge or a cube where a stage has those, and else by a stage."""
        if self.stage == Stage.TOWER and self.cubes_stood + step >= 1:
            return replace(self, cubes_stood=min(len(self.puzzle), self.cubes_stood + step))
        if self.stage == Stage.SUBGRAPHS:
            if step > 0 and not self.has_subgraphs:
                return self.with_more_shown()
            if step < 0 and self.edges_shown:
                return self._with_edges(self.edges_shown - 1)
        return self.at(self.stage + step)

    def with_more_shown(self) -> "GraphLesson":
        """Show the answer's next edge, or an impossible set's next way to fill a subgraph."""
        if not self.facts or self.facts.count.status == "undecided":
            return self
        if self.facts.steps:
            return self._with_edges(min(self.edges_shown + 1, len(self.facts.steps)))
        if self.is_solvable:
            return self._with_answer()
        attempts = self.facts.attempts or ({},)
        way = 0 if self.way_shown is None else (self.way_shown + 1) % len(attempts)
        return replace(self, marks=attempts[way], way_shown=way)

    def with_mark_cycled(self, edge: CubePair, steps: int) -> "GraphLesson":
        """Move an edge's mark along `MARK_CYCLE`, or take it off if `steps` is 0."""
        place = MARK_CYCLE.index(self.marks.get(edge))
        mark = MARK_CYCLE[(place + steps) % len(MARK_CYCLE)] if steps else None
        others = {other: old for other, old in self.marks.items() if other != edge}
        return replace(self.cleared(), marks=others | {edge: mark} if mark else others)

    def cleared(self) -> "GraphLesson":
        return replace(self, marks={}, edges_shown=0, way_shown=None, gave_answer=False)

    def _with_edges(self, count: int) -> "GraphLesson":
        steps = self.facts.steps[:count] if self.facts else ()
        marks = {step.edge: Mark.of(step.role) for step in steps}
        return replace(self, marks=marks, edges_shown=count, gave_answer=True)

    def _with_answer(self) -> "GraphLesson":
        assert self.facts
        position = Position.showing(self.puzzle, self.facts.count.found[0].tower)
        marks = subgraphs_of(self.puzzle, position)
        return replace(self, marks=marks, edges_shown=len(self.facts.steps), gave_answer=True)

    def _board(self) -> Board:
        marks = (
            Marked(cube, candidate_of(pair, min(mark.value)), True)
            for (cube, pair), mark in self.marks.items()
        )
        return Board(self.puzzle, Notes.of(*marks), (0,) * len(self.puzzle))
