"""The lesson in which a turn is a permutation matrix, and a sequence is a product."""

from collections.abc import Collection
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from insanity_gui.algebra.matrices import rank
from insanity_gui.algebra.permutations import permute
from insanity_gui.formats.notation import read_turns
from insanity_gui.game.history import History
from insanity_gui.game.state import Game, turns_made
from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.errors import NotationError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.teaching.turn_algebra import (
    ONE_CUBE,
    RUBIK,
    Turnable,
    Word,
    colour_matrices,
    shortest_form,
    word_of,
)
from insanity_gui.ui.kit.actions import Menus
from insanity_gui.ui.kit.card import Card, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import column, row
from insanity_gui.ui.kit.stickers import look_of
from insanity_gui.ui.screens.learn.lesson_screen import LessonScreen
from insanity_gui.ui.screens.learn.sequence_panel import SequencePanel
from insanity_gui.ui.screens.learn.turning_cube import TurningCube
from insanity_gui.wording import turn_algebra as wording
from insanity_gui.wording.words import sentences

JOB = "shortest form"
SINGLE, FACE_TURNS, COMPARE, RANK = range(len(wording.STAGES))
_USUAL_CUBE = PuzzleSet.from_colours(["GBORWY"]), 0


class AlgebraScreen(LessonScreen):
    shows_a_set = False

    def __init__(self, jobs: Jobs) -> None:
        super().__init__([title() for title in wording.STAGES])
        self.gestures = (
            (
                tr("The matrix"),
                (
                    (
                        tr("Point at a row"),
                        tr("Follow that sticker. The cycles say the same in words"),
                    ),
                ),
            ),
        )
        self._jobs, self._own = jobs, _USUAL_CUBE
        self._texts = ["x y", "R", "R U", "R"]  # Each stage keeps its own.
        self._sought: tuple[Turnable, Word] | None = None
        self._shortest: str | None = None
        self.first, self.second = (
            SequencePanel(tr_context("sequence", "Turns")),
            SequencePanel(tr("Turns to compare")),
        )
        self.about, self.facts = Card(size=1.08), Card(size=1.08)
        self._single = _USUAL_CUBE[0]
        self.turning = TurningCube(self, self._single)
        self.second.field.setText("U R")
        for panel in (self.first, self.second):
            panel.changed.connect(self._refresh)
        left, right = column(self.first, self.second), column(self.about, self.facts)
        right.setStretch(0, 1)
        right.setStretch(1, 1)
        self.first.add_picture(self.turning)
        body = row(left, right, spacing=10)
        body.setStretch(0, 68)
        body.setStretch(1, 32)
        for widget in (self.first, self.second, self.about, self.turning, self.facts):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.frame_stages(body)
        self.title.setText(tr("Turn algebra"))
        self.main_view = self.first.field
        self.go(SINGLE)

    def show_own_turns(self, history: History[Game], piece: int) -> None:
        puzzle, start = history.now.puzzle, history.now.start.orientations[piece]
        stood = enumerate(permute(puzzle.pieces[piece], puzzle.shape.solid.orientations[start]))
        self._own = puzzle.repainted({(piece, slot): colour for slot, colour in stood}), piece
        self._single = self._own[0].only([piece])
        self._texts[SINGLE] = " ".join(word_of(turns_made(history, piece)))
        self.go(SINGLE)

    def go(self, stage: int) -> None:
        self.stage = stage
        self.first.field.setText(self._texts[stage])
        self.first.field.setFocus()
        self._refresh()

    def menus(self) -> Menus:
        return {tr("&Lesson"): [*super().menus()[tr("&Lesson")], [self.turning.replay]]}

    def fit_to_window(self) -> None:
        super().fit_to_window()
        self.first.has_room = not self.is_compact
        self._refresh()

    def _refresh(self) -> None:
        stage, (title, text) = self.stage, list(wording.STAGES.items())[self.stage]
        self._texts[stage] = self.first.field.text()
        own = stage == SINGLE and self._own is not _USUAL_CUBE
        self.subtitle.setText(
            tr("From your turns of cube {number}, in its own colours.", number=self._own[1] + 1)
            if own
            else tr("A turn is a matrix, and a sequence of turns is a product.")
        )
        self.show_stage(RANK)
        self.second.setVisible(stage == COMPARE)
        self.turning.setVisible(stage == SINGLE)
        self.turning.replay.setEnabled(stage == SINGLE)
        self.about.say(Message(f"{stage + 1}. {title()}", text()))
        try:
            self.facts.say(self._compare() if stage == COMPARE else self._work_out())
        except NotationError as error:
            elsewhere = tr("The Rubik's cube is on the next page.") if stage == SINGLE else ""
            self.facts.say(Message(tr("Not understood"), sentences(str(error), elsewhere), "bad"))
            self.turning.show_turns(self._single, ())

    def _work_out(self) -> Message:
        cube, word = self._read(self.first, ONE_CUBE if self.stage == SINGLE else RUBIK)
        self._show(self.first, cube, word)
        if self.stage == SINGLE:
            self.turning.show_turns(self._single, word)
        if self.stage == RANK:
            return Message(*wording.rank_argument(*map(rank, colour_matrices(word))))
        if self._sought != (cube, word):
            self._sought, self._shortest = (cube, word), None
            self._jobs.start(JOB, partial(shortest_form, cube, word), self._found)
        text = "\n".join(wording.facts(cube, word, self._shortest or tr("searching…")))
        return Message(tr("What it does"), text, quiet=not self._shortest)

    def _compare(self) -> Message:
        (cube, word), (other_cube, other) = (self._read(p) for p in (self.first, self.second))
        cube, other_cube = cube if word else other_cube, other_cube if other else cube
        places = enumerate(zip(cube.product(word), other_cube.product(other), strict=False))
        differing = {n for n, (one, another) in places if one != another and cube is other_cube}
        self._show(self.first, cube, word, differing)
        self._show(self.second, other_cube, other, differing)
        if cube is not other_cube:
            if cube is RUBIK:
                # Translators: The first and the second are sequences of turns.
                text = tr("The first turns the Rubik's cube, and the second one cube. Change one.")
            else:
                text = tr("The first turns one cube, and the second the Rubik's cube. Change one.")
            return Message(tr("Two kinds of cube"), text)
        return Message(*wording.comparison(cube, word, other), "" if differing else "good")

    def _read(self, panel: SequencePanel, cube: Turnable | None = None) -> tuple[Turnable, Word]:
        """Read a panel's turns. Text that is not understood shows as no turn, not the last."""
        try:
            return read_turns(panel.field.text(), cube)
        except NotationError:
            self._show(panel, cube or RUBIK, ())
            raise

    def _show(
        self, panel: SequencePanel, cube: Turnable, word: Word, differing: Collection[int] = ()
    ) -> None:
        puzzle, piece = self._own if self.stage == SINGLE else _USUAL_CUBE
        looks = [look_of(puzzle, colour) for colour in puzzle.pieces[piece]]
        panel.offer(cube)
        panel.show_turns(cube, word, looks, differing if self.stage == COMPARE else None)
        if self.stage == RANK:
            panel.show_colours(colour_matrices(word), looks)

    def _found(self, shortest: Word | None) -> None:
        self._shortest = wording.shortest_text(shortest)
        self._refresh()
