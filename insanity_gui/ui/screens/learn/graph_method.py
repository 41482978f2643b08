"""Walks through the graph method on a cube set, in type that suits a projector."""

from collections import Counter
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QStackedLayout, QWidget

from insanity_gui.game.board import Board
from insanity_gui.puzzle.notes import Mark, Marked, Notes, candidate_of
from insanity_gui.puzzle.parts import CubePair, PieceFace
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.teaching.graph_method import (
    GraphFacts,
    Marks,
    directed,
    graph_facts,
    subgraphs_of,
)
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.card import Card, Choice, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import row
from insanity_gui.ui.kit.widgets import Label, Panel
from insanity_gui.ui.screens.learn.lesson_screen import LessonScreen
from insanity_gui.ui.screens.learn.paired_nets import PairedNets
from insanity_gui.ui.views.graph.graph_view import Arrangement, GraphView
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.stack_view import StackView
from insanity_gui.wording import graph_method as wording
from insanity_gui.wording.graph_method import (
    CUBES,
    DIRECTIONS,
    ONE_GRAPH,
    SEARCH,
    SMALL_GRAPHS,
    STAGES,
    SUBGRAPHS,
    TOWER,
)
from insanity_gui.wording.words import title_of

JOB = "lesson"
_CYCLE = (None, Mark.FRONT_BACK, Mark.LEFT_RIGHT)
_ARRANGEMENTS = {
    SMALL_GRAPHS: Arrangement.EACH_CUBE,
    ONE_GRAPH: Arrangement.WHOLE,
    SUBGRAPHS: Arrangement.WITH_SUBGRAPHS,
}


class GraphMethodScreen(LessonScreen):
    gestures = (
        (
            "The graph",
            (
                ("Click an edge", "Put it front-back, then left-right, then neither"),
                ("Up and Down, then 1, 2 or 3", "The same, for a cube's three edges"),
                ("Drag a colour", "Move it"),
                ("Space, then Alt+arrows", "The same, when the graph has the focus"),
            ),
        ),
    )

    def __init__(self, puzzle: PuzzleSet, jobs: Jobs) -> None:
        super().__init__(STAGES)
        self._jobs, self._puzzle = jobs, puzzle
        self._lit: frozenset[PieceFace] = frozenset()
        scene = Scene.as_listed(puzzle)
        self.nets, self.graph = PairedNets(scene, cell_width=310), GraphView(scene)
        self.graph.key = _CYCLE[1:]
        self.stack, self.card = StackView(scene, movable=False), Card(size=1.35)
        self.figures = [(Label("", 2.5, bold=True), Label("", 1.4, wrap=True)) for _ in range(4)]
        self.reveal = new_action(self, "&Show a subgraph", "H", self._reveal)
        self.classic = new_action(self, "The &classic set", "C", partial(self.open, puzzle))
        self._classic = puzzle
        for pair in range(3):
            new_action(self, "Mark", str(pair + 1), partial(self._cycle_selected, pair))
        for key, step in (("Up", -1), ("Down", 1)):
            new_action(self, "Select", key, partial(self._select_by, step))
        self.graph.pair_clicked.connect(self._cycle)
        for view in (self.graph, self.nets):
            view.lit.connect(self._light)
        self._lay_out()
        self.main_view = self.card.prose
        self.open(puzzle)

    @staticmethod
    def refusal(puzzle: PuzzleSet) -> str | None:
        """Why the lesson cannot take a set, if it cannot."""
        if not puzzle.shape.has_pairs or puzzle.count_of(BLANK):
            return "The graph method needs a finished set of cubes."
        return None

    @property
    def puzzle(self) -> PuzzleSet:
        return self._puzzle

    def show_set(self, puzzle: PuzzleSet) -> None:
        """A lesson that is already about this set keeps its place."""
        if puzzle != self._puzzle:
            self.open(puzzle)

    def open(self, puzzle: PuzzleSet) -> None:
        self._puzzle, self.stage, self._lit = puzzle, SEARCH, frozenset()
        self.lesson: GraphFacts | None = None
        self.marks: Marks = {}
        self._way_shown: int | None = None  # on show, once an impossible set has been given up
        self._selected: int | None = None
        self._jobs.start(JOB, partial(graph_facts, puzzle), self._prepared, seconds=10)
        self._refresh()

    def menus(self) -> Menus:
        return {"&Lesson": [*super().menus()["&Lesson"], [self.reveal, self.classic]]}

    def go(self, stage: int) -> None:
        self.stage, self._lit = stage, frozenset()
        if stage > SUBGRAPHS and not self._valid():
            self._reveal()
        self._refresh()

    def _lay_out(self) -> None:
        numbers = QWidget()
        grid = QGridLayout(numbers)
        grid.setHorizontalSpacing(24)
        grid.setColumnStretch(1, 1)
        for index, (figure, meaning) in enumerate(self.figures):
            grid.addWidget(figure, index, 0, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(meaning, index, 1)
        self._pages, stage = QStackedLayout(), Panel()
        stage.body.addLayout(self._pages)
        for page in (numbers, self.nets, self.graph):
            self._pages.addWidget(page)
        body = row(stage, self.stack, self.card, spacing=10)
        self._body = body
        for widget in (stage, self.card):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.frame_stages(body)

    def _prepared(self, lesson: GraphFacts) -> None:
        self.lesson = lesson
        self._refresh()

    def _light(self, faces: frozenset[PieceFace]) -> None:
        self._lit = faces
        self._refresh()

    def _select_by(self, step: int) -> None:
        self._selected = (
            0 if self._selected is None else (self._selected + step) % len(self._puzzle)
        )
        self._refresh()

    def _cycle_selected(self, pair: int) -> None:
        self._selected = self._selected or 0
        self._cycle(self._selected, pair, 1)

    def _cycle(self, cube: int, pair: int, steps: int) -> None:
        if self.stage == SUBGRAPHS:
            place = _CYCLE.index(self.marks.get(CubePair(cube, pair)))
            mark = _CYCLE[(place + steps) % len(_CYCLE)] if steps else None
            others = {edge: old for edge, old in self.marks.items() if edge != (cube, pair)}
            self.marks = others | {CubePair(cube, pair): mark} if mark else others
            self._way_shown = None
            self._refresh()

    def _reveal(self) -> None:
        if self.lesson and self.lesson.count.found:
            position = Position.showing(self._puzzle, self.lesson.count.found[0].tower)
            both = subgraphs_of(self._puzzle, position)
            first = {edge: mark for edge, mark in both.items() if mark == Mark.FRONT_BACK}
            # One at a time, so that a class can look for the second among the edges that are left.
            self.marks = (
                both if self.stage > SUBGRAPHS or first.items() <= self.marks.items() else first
            )
            self.solution_shown.emit(self._puzzle)
        elif self.lesson and self.lesson.count.exact:
            attempts = self.lesson.attempts or ({},)
            self._way_shown = (
                0 if self._way_shown is None else (self._way_shown + 1) % len(attempts)
            )
            self.marks = attempts[self._way_shown]
        self._refresh()

    def _clear(self) -> None:
        self.marks, self._way_shown = {}, None
        self._refresh()

    def _board(self) -> Board:
        marks = (
            Marked(cube, candidate_of(pair, min(mark.value)), True)
            for (cube, pair), mark in self.marks.items()
        )
        return Board(self._puzzle, Notes.of(*marks), (0,) * len(self._puzzle))

    def _doubled(self) -> frozenset[CubePair]:
        """The edges that share a subgraph with another of their cube's."""
        used = Counter((edge.piece, mark) for edge, mark in self.marks.items())
        return frozenset(edge for edge, mark in self.marks.items() if used[edge.piece, mark] > 1)

    def _valid(self) -> bool:
        complete = len(self.marks) == 2 * len(self._puzzle)
        return complete and self._board().is_finished and not self._doubled()

    def _scene(self) -> Scene:
        puzzle = self._puzzle
        scene = replace(Scene.as_listed(puzzle), lit=self._lit, selected=self._selected)
        if self.stage == SUBGRAPHS:
            found = self.lesson.diagnosis if self.lesson and self._way_shown is not None else None
            lit = self._lit or (
                found.faces if found and len(found.faces) < 6 * len(puzzle) else frozenset()
            )
            return replace(
                scene,
                marks=self.marks,
                flagged=self._board().flagged_pairs | self._doubled(),
                lit=lit,
            )
        if self.stage > SUBGRAPHS:
            return replace(
                scene,
                marks=self.marks,
                position=directed(puzzle, self.marks),
                won=True,
            )
        return scene

    def _refresh(self) -> None:
        stage, puzzle, scene = self.stage, self._puzzle, self._scene()
        solvable = bool(self.lesson and self.lesson.count.found)
        self.title.setText("The graph method")
        self.subtitle.setText(
            f"Worked on: {title_of(puzzle.title)}. The Library and Design can send any other here."
        )
        self.show_stage(TOWER if solvable else SUBGRAPHS)
        self.classic.setEnabled(puzzle != self._classic)
        self.reveal.setEnabled(stage == SUBGRAPHS and self.lesson is not None)
        for labels, texts in zip(self.figures, wording.figures(puzzle, self.lesson), strict=True):
            for label, text in zip(labels, texts, strict=True):
                label.setText(text)
        self.nets.show_scene(scene)
        self.graph.arrows = stage >= DIRECTIONS
        self.graph.show_scene(scene, _ARRANGEMENTS.get(stage, Arrangement.SUBGRAPHS))
        self.stack.show_scene(scene)
        self.stack.setVisible(stage == TOWER)
        self._pages.setCurrentIndex(min(stage, CUBES + 1))
        for index, share in enumerate((32, 36, 32) if stage == TOWER else (68, 0, 32)):
            self._body.setStretch(index, share)
        self.card.say(self._message(scene))

    def _message(self, scene: Scene) -> Message:
        title = f"{self.stage + 1}. {STAGES[self.stage]}"
        text = wording.stage_text(self._puzzle, self.stage)
        if self.stage != SUBGRAPHS:
            return Message(title, text)
        clear = Choice("Clear", self._clear)
        if self.lesson and self._way_shown is not None:
            another = [Choice("Another way", self._reveal)] if len(self.lesson.attempts) > 1 else []
            text = wording.dead_end(self._puzzle, self.lesson, self._way_shown)
            return Message(title, text, "bad", [*another, clear])
        if self._valid():
            return Message(
                title,
                f"{text}\n\nThese two work.",
                "good",
                [Choice("Go on", self.next.trigger), clear],
            )
        advice = (
            "The edges with a ! cannot all be right."
            if scene.flagged
            else f"Try it. {wording.TRY_IT}"
        )
        return Message(title, f"{text}\n\n{advice}", "", [Choice("Show me", self._reveal), clear])
