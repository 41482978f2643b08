"""The lesson in which a turn is a permutation matrix, and a sequence is a product."""

from collections.abc import Collection
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from insanity_gui.algebra.permutations import permute
from insanity_gui.analysis.sequences import ONE_CUBE, RUBIK, Turnable, Word, shortest_form, word_of
from insanity_gui.formats.notation import read_turns
from insanity_gui.game.history import History
from insanity_gui.game.play import Game, turns_made
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.card import Card, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.stickers import look_of
from insanity_gui.ui.kit.widgets import column, row
from insanity_gui.ui.screens.learn.sequence_panel import SequencePanel
from insanity_gui.ui.screens.learn.staged import StagedScreen
from insanity_gui.wording import sequences as wording

JOB = "shortest form"
SINGLE, FACE_TURNS, COMPARE, RANK = range(len(wording.STAGES))
_USUAL_CUBE = PuzzleSet.from_colours(["GBORWY"]), 0


class AlgebraScreen(StagedScreen):
    shows_a_set = False
    gestures = (
        (
            "The matrix",
            (("Point at a row", "Follow that sticker. The cycles say the same in words"),),
        ),
    )

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(list(wording.STAGES))
        self._jobs, self._own = jobs, _USUAL_CUBE
        self._texts = ["x y", "R", "R U", "R"]  # each stage keeps its own
        self._sought: tuple[Turnable, Word] | None = None
        self._shortest = ""
        self.first, self.second = SequencePanel("Turns"), SequencePanel("Turns to compare")
        self.about, self.facts = Card(size=1.08), Card(size=1.08)
        self.second.field.setText("U R")
        for panel in (self.first, self.second):
            panel.changed.connect(self._refresh)
        left, right = column(self.first, self.second), column(self.about, self.facts)
        right.setStretch(0, 2)
        right.setStretch(1, 3)
        body = row(left, right, spacing=10)
        body.setStretch(0, 68)
        body.setStretch(1, 32)
        for widget in (self.first, self.second, self.about, self.facts):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.frame_stages(body)
        self.title.setText("Turn algebra")
        self.setFocusProxy(self.first)
        self.go(SINGLE)

    def show_own_turns(self, history: History[Game], piece: int) -> None:
        puzzle, start = history.now.puzzle, history.now.start.orientations[piece]
        stood = enumerate(permute(puzzle.pieces[piece], puzzle.shape.solid.orientations[start]))
        self._own = puzzle.repainted({(piece, slot): colour for slot, colour in stood}), piece
        self._texts[SINGLE] = " ".join(word_of(turns_made(history, piece)))
        self.go(SINGLE)

    def go(self, stage: int) -> None:
        self.stage = stage
        self.first.field.setText(self._texts[stage])
        self._refresh()

    def redraw(self) -> None:
        self._refresh()

    def _refresh(self) -> None:
        stage, (title, text) = self.stage, list(wording.STAGES.items())[self.stage]
        self._texts[stage] = self.first.field.text()
        own = stage == SINGLE and self._own is not _USUAL_CUBE
        self.subtitle.setText(
            f"The colours are those of your cube {self._own[1] + 1}, and the turns began as yours."
            if own
            else "A turn is a matrix, and a sequence of turns is a product."
        )
        self.show_stage(RANK)
        self.second.setVisible(stage == COMPARE)
        self.about.say(Message(f"{stage + 1}. {title}", text))
        cube = {SINGLE: ONE_CUBE, COMPARE: None}.get(stage, RUBIK)
        self.first.offer(cube or RUBIK)
        self.second.offer(RUBIK)
        try:
            self.facts.say(self._work_out(*read_turns(self._texts[stage], cube)))
        except SetError as error:
            self.facts.say(Message("Not understood", str(error), "bad"))
            self._show(self.first, cube or RUBIK, ())

    def _work_out(self, cube: Turnable, word: Word) -> Message:
        if self.stage == COMPARE:
            cube, other = read_turns(self.second.field.text(), cube if word else None)
            places = enumerate(zip(cube.product(word), cube.product(other), strict=True))
            differing = {place for place, (one, another) in places if one != another}
            for panel, turns in ((self.first, word), (self.second, other)):
                panel.offer(cube)
                self._show(panel, cube, turns, differing)
            return Message(*wording.comparison(cube, word, other), "" if differing else "good")
        ranks = self._show(self.first, cube, word)
        if ranks:
            return Message(*wording.rank_argument(*ranks))
        if self._sought != (cube, word):
            self._sought, self._shortest = (cube, word), "searching…"
            self._jobs.start(JOB, partial(shortest_form, cube, word), self._found)
        return Message("What it does", "\n".join(wording.facts(cube, word, self._shortest)))

    def _show(
        self, panel: SequencePanel, cube: Turnable, word: Word, differing: Collection[int] = ()
    ) -> list[int]:
        """At the last stage, it returns the ranks on show."""
        puzzle, piece = self._own if self.stage == SINGLE else _USUAL_CUBE
        looks = [look_of(puzzle, colour) for colour in puzzle.pieces[piece]]
        panel.show_turns(
            cube, cube.product(word), looks, differing if self.stage == COMPARE else None
        )
        return panel.show_colours(cube.product(word), looks) if self.stage == RANK else []

    def _found(self, shortest: Word | None) -> None:
        self._shortest = wording.shortest_text(shortest)
        self._refresh()
