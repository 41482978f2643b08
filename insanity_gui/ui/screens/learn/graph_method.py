"""Walks through the graph method on a cube set, in type that suits a projector."""

import random
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QStackedLayout, QWidget

from insanity_gui.design.aims import Aim
from insanity_gui.design.generator import new_seed
from insanity_gui.game.challenge import Aids, Challenge, ModeId
from insanity_gui.game.recipes import Recipe
from insanity_gui.game.state import Game
from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.parts import CubePair, PieceFace
from insanity_gui.puzzle.position import clashing_faces
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.reasoning.grades import EASY
from insanity_gui.storage.answers import Answers, Spoiler
from insanity_gui.teaching.graph_lesson import MARK_CYCLE, GraphLesson, Stage
from insanity_gui.teaching.graph_method import (
    MOST_DRAWN,
    GraphFacts,
    graph_facts,
)
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.card import Card, Choice, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import row
from insanity_gui.ui.kit.table import Table
from insanity_gui.ui.kit.theme import sized
from insanity_gui.ui.kit.widgets import Label, Panel
from insanity_gui.ui.screens.learn.lesson_screen import LessonScreen
from insanity_gui.ui.screens.learn.paired_nets import PairedNets
from insanity_gui.ui.screens.learn.tables import show_edges, show_sides
from insanity_gui.ui.views.graph.graph_view import Arrangement, GraphView
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.stack_view import StackView
from insanity_gui.wording import graph_method as wording
from insanity_gui.wording.words import isolated, title_of

JOB, _SECONDS = "lesson", 10
_ARRANGEMENTS: dict[int, Arrangement] = {
    Stage.SMALL_GRAPHS: Arrangement.EACH_CUBE,
    Stage.ONE_GRAPH: Arrangement.WHOLE,
    Stage.SUBGRAPHS: Arrangement.WITH_SUBGRAPHS,
}
_FIGURE_SIZES = (2.5, 1.4)
_TO_SHOW_THE_LEFT = 64  # Turning this many degrees from the usual view shows the left side.


class GraphMethodScreen(LessonScreen):
    def __init__(self, puzzle: PuzzleSet, answers: Answers, jobs: Jobs) -> None:
        super().__init__([title() for title in wording.STAGES])
        self.gestures = (
            (
                tr("The graph"),
                (
                    (tr("Click an edge"), tr("Put it front-back, then left-right, then neither")),
                    (tr("Up and Down, then 1, 2 or 3"), tr("The same, for a cube's three edges")),
                    (tr("Drag a colour"), tr("Move it")),
                    (tr("Space, then Alt+arrows"), tr("The same, when the graph has the focus")),
                ),
            ),
        )
        self._jobs, self.lesson = jobs, GraphLesson(puzzle)
        self._answers = answers
        self._facts: GraphFacts | None = None  # The lesson gets these only if they spoil nothing.
        self._lit: frozenset[PieceFace] = frozenset()
        self._selected: int | None = None
        scene = Scene.as_listed(puzzle)
        self.nets, self.graph = PairedNets(scene, cell_width=310), GraphView(scene)
        self.graph.key = MARK_CYCLE[1:]
        self.stack, self.card = StackView(scene, movable=False), Card(size=1.35)
        self.edges, self.sides = Table(tr("Each cube's pairs")), Table(tr("The sides of the tower"))
        self.edges.cellClicked.connect(self._click_cell)
        self.figures = [(Label(bold=True), Label(wrap=True)) for _ in range(4)]
        self.reveal = new_action(self, tr("&Show the next edge"), "H", self._show_more)
        self.classic = new_action(self, tr("The &classic set"), "C", partial(self.open, puzzle))
        self._classic = puzzle
        for pair in range(3):
            new_action(
                self, tr_context("verb", "Mark"), str(pair + 1), partial(self._cycle_selected, pair)
            )
        for key, step in (("Up", -1), ("Down", 1)):
            new_action(self, tr("Select"), key, partial(self._select_by, step))
        self.graph.pair_clicked.connect(self._cycle)
        for view in (self.graph, self.nets):
            view.lit.connect(self._light)
        self._lay_out()
        self.main_view = self.card.prose
        self.open(puzzle)

    @staticmethod
    def refusal(puzzle: PuzzleSet) -> str | None:
        """Return why the lesson cannot take a set, or None if it can."""
        if not puzzle.shape.has_pairs or puzzle.count_of(BLANK):
            return tr("The graph method needs a finished set of cubes.")
        return None

    @property
    def puzzle(self) -> PuzzleSet:
        return self.lesson.puzzle

    @property
    def view_to_export(self) -> QWidget:
        return self.graph if self.graph.isVisible() else self

    def show_set(self, puzzle: PuzzleSet) -> None:
        """Open a set, unless the lesson is already about it and so can keep its place."""
        if puzzle != self.puzzle:
            self.open(puzzle)

    def open(self, puzzle: PuzzleSet) -> None:
        self._selected, self._facts = None, None
        self._jobs.start(JOB, partial(graph_facts, puzzle), self._prepared, seconds=_SECONDS)
        self._change(GraphLesson(puzzle))

    def menus(self) -> Menus:
        return {tr("&Lesson"): [*super().menus()[tr("&Lesson")], [self.reveal, self.classic]]}

    def go(self, stage: int) -> None:
        self._change(self.lesson.at(stage))

    def step(self, step: int) -> None:
        if step > 0 and self.stage == Stage.SUBGRAPHS and not self.lesson.has_subgraphs:
            self._show_more()
        else:
            self._change(self.lesson.stepped(step))

    def follow_user_data(self) -> None:
        if self._facts and self.isVisible():
            self._prepared(self._facts)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.follow_user_data()

    def fit_to_window(self) -> None:
        super().fit_to_window()
        for labels in self.figures:
            for label, size in zip(labels, _FIGURE_SIZES, strict=True):
                scale = min(size * 1.5, self.text_scale(size))
                label.setFont(sized(self.font(), scale, bold=label.font().bold()))
        for table in (self.edges, self.sides):
            table.setFont(sized(self.font(), self.text_scale(1.1)))
            table.setIconSize(QSize(1, 1) * round(table.fontMetrics().height() * 1.3))
        self._show_views(self._scene())

    def _lay_out(self) -> None:
        self._numbers = QWidget()
        grid = QGridLayout(self._numbers)
        grid.setHorizontalSpacing(24)
        grid.setColumnStretch(1, 1)
        for index, (figure, meaning) in enumerate(self.figures):
            grid.addWidget(figure, index, 0, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(meaning, index, 1)
        self._pages, self._panel = QStackedLayout(), Panel()
        self._panel.body.addLayout(self._pages, 1)
        for page in (self._numbers, self.nets, self.graph, self.edges):
            self._pages.addWidget(page)
        self._panel.body.addWidget(self.sides, 1)
        self._body = row(self._panel, self.stack, self.card, spacing=10)
        for widget in (self._panel, self.card, self.sides, self.edges):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for table in (self.edges, self.sides):  # The lesson's own keys move in the tables.
            table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.frame_stages(self._body)

    def _prepared(self, facts: GraphFacts) -> None:
        self._facts = facts
        if self._answers.shows_verdict(self.puzzle):
            self._change(replace(self.lesson, facts=facts))
        elif self.lesson.facts:  # A pack opened meanwhile has made the verdict a secret.
            self._change(GraphLesson(self.puzzle))
        else:
            self._refresh()

    def _change(self, lesson: GraphLesson) -> None:
        if lesson.gives_answer and not self.lesson.gives_answer:
            allowed = self._answers.reveal(Spoiler.SOLUTION, lesson.puzzle)
            lesson = lesson if allowed else self.lesson
        before, self.lesson = self.lesson, lesson
        self.stage, self._lit = lesson.stage, frozenset()
        self._refresh()
        if lesson.stage != before.stage:
            self.stack.reset_view()
            self.stack.orbit(_TO_SHOW_THE_LEFT if lesson.stage == Stage.TOWER else 0, 0)

    def _try_one(self) -> None:
        """Deal an easy set of four cubes, which opens as a graph."""

        def play(challenge: Challenge | None) -> None:
            assert challenge, "such sets are common"
            self.challenge_chosen.emit(replace(challenge, aids=Aids(mode=ModeId.GRAPH)))

        self._jobs.start("one to try", partial(Recipe(4, Aim(EASY)).make, new_seed()), play)

    def _light(self, faces: frozenset[PieceFace]) -> None:
        self._lit = faces
        self._refresh()

    def _select_by(self, step: int) -> None:
        self._selected = 0 if self._selected is None else (self._selected + step) % len(self.puzzle)
        self._refresh()

    def _cycle_selected(self, pair: int) -> None:
        self._selected = self._selected or 0
        self._cycle(self._selected, pair, 1)

    def _click_cell(self, cube: int, column: int) -> None:
        self._selected = cube
        if column:
            self._cycle(cube, column - 1, 1)

    def _cycle(self, cube: int, pair: int, steps: int) -> None:
        if self.stage == Stage.SUBGRAPHS:
            self._change(self.lesson.with_mark_cycled(CubePair(cube, pair), steps))

    def _show_more(self) -> None:
        self._change(replace(self.lesson, facts=self._facts).with_more_shown())

    def _scene(self) -> Scene:
        lesson, puzzle = self.lesson, self.puzzle
        scene = replace(Scene.as_listed(puzzle), lit=self._lit, selected=self._selected)
        if self.stage == Stage.GOAL:
            start = Game.begin(puzzle, random.Random(0))  # A set may be listed as its solution.
            clashes = clashing_faces(puzzle, start.position, start.check)
            return replace(scene, position=start.position, clashes=clashes, selected=None)
        if self.stage < Stage.SUBGRAPHS:
            return scene
        scene = replace(scene, marks=lesson.marks)
        if self.stage == Stage.TOWER:
            cube, is_whole = lesson.cubes_stood - 1, lesson.cubes_stood == len(puzzle)
            return replace(scene, position=lesson.position, selected=cube, won=is_whole)
        if self.stage == Stage.DIRECTIONS:
            return replace(scene, position=lesson.position)
        if step := lesson.edge_step:
            return replace(
                scene, lit=self._lit or scene.faces_of(step.edge), selected=step.edge.piece
            )
        found = lesson.facts.diagnosis if lesson.facts and lesson.way_shown is not None else None
        blamed = found.faces if found and len(found.faces) < 6 * len(puzzle) else frozenset()
        return replace(scene, flagged=lesson.flagged, lit=self._lit or blamed)

    def _refresh(self) -> None:
        lesson, stage, puzzle, scene = self.lesson, self.stage, self.puzzle, self._scene()
        self.title.setText(tr("The graph method"))
        title = isolated(title_of(puzzle.title))
        # Translators: The title is of the set that the lesson uses as its example.
        self.subtitle.setText(
            tr("Worked on: {title}. Home and Design can send any other here.", title=title)
        )
        self.show_stage(lesson.last_stage)
        if stage == Stage.SUBGRAPHS and self._facts and not lesson.facts:
            self.next.setEnabled(True)  # Going on will ask before it reveals anything.
        if stage == Stage.TOWER:
            self.next.setEnabled(lesson.cubes_stood < len(puzzle))
        self.classic.setEnabled(puzzle != self._classic)
        self.reveal.setEnabled(stage == Stage.SUBGRAPHS and self._facts is not None)
        for labels, texts in zip(self.figures, wording.figures(puzzle, lesson.facts), strict=True):
            for label, text in zip(labels, texts, strict=True):
                label.setText(text)
        self._show_views(scene)
        self.card.say(self._message(scene))

    def _show_views(self, scene: Scene) -> None:
        stage, is_directed = self.stage, self.stage >= Stage.DIRECTIONS
        self.nets.show_scene(scene)
        self.graph.arrows = is_directed
        self.graph.show_scene(scene, _ARRANGEMENTS.get(stage, Arrangement.SUBGRAPHS))
        self.stack.show_scene(scene)
        page: QWidget = self._numbers if stage == Stage.SEARCH else self.nets
        if stage > Stage.CUBES:
            page = self.graph if len(self.puzzle) <= MOST_DRAWN else self.edges
        self._pages.setCurrentWidget(page)
        if page is self.edges:
            show_edges(self.edges, scene, directed=is_directed)
        if stage == Stage.TOWER:
            show_sides(self.sides, scene)
        self.sides.setVisible(stage == Stage.TOWER)
        self._panel.setVisible(stage != Stage.GOAL)
        self.stack.setVisible(stage in (Stage.GOAL, Stage.TOWER))
        for index, share in enumerate((37, 37, 26) if stage == Stage.TOWER else (68, 68, 32)):
            self._body.setStretch(index, share)

    def _message(self, scene: Scene) -> Message:
        lesson, puzzle = self.lesson, self.puzzle
        title = f"{self.stage + 1}. {wording.STAGES[self.stage]()}"
        text = wording.stage_text(puzzle, self.stage)
        if self.stage == Stage.TOWER:
            cube = lesson.cubes_stood - 1
            standing = wording.standing(puzzle, cube, scene.position.orientations[cube])
            try_one = [Choice(tr("Now try one"), self._try_one)] if scene.won else []
            return Message(title, f"{text}\n\n{standing}", "good" if scene.won else "", try_one)
        if self.stage != Stage.SUBGRAPHS:
            return Message(title, text)
        clear = Choice(tr("Clear"), lambda: self._change(self.lesson.cleared()))
        if lesson.facts and lesson.way_shown is not None:
            several = len(lesson.facts.attempts) > 1
            another = [Choice(tr("Another way"), self._show_more)] if several else []
            text = wording.dead_end(puzzle, lesson.facts, lesson.way_shown)
            return Message(title, text, "bad", [*another, clear])
        if step := lesson.edge_step:
            text = wording.edge_step(puzzle, step)
        if lesson.has_subgraphs:
            go_on = Choice(tr("Go on"), self.next.trigger)
            # Translators: The two are subgraphs.
            verdict = tr("These two work.")
            return Message(title, f"{text}\n\n{verdict}", "good", [go_on, clear])
        if step:
            return Message(title, text, "", [Choice(tr("Next edge"), self._show_more), clear])
        advice = (
            tr("The edges with a ! cannot all be right.")
            if scene.flagged
            else wording.try_it(puzzle)
        )
        return Message(
            title, f"{text}\n\n{advice}", "", [Choice(tr("Show me"), self._show_more), clear]
        )
