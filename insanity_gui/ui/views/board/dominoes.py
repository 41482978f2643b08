"""The board of dominoes, on which a placed domino grows to fill its cell."""

import math
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from insanity_gui.game.board import Status
from insanity_gui.language import tr
from insanity_gui.puzzle.notes import candidate_of
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.reasoning.focus import Candidate
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.kit.theme import faded
from insanity_gui.ui.kit.timing import Ticker
from insanity_gui.ui.views.board import unpacking
from insanity_gui.ui.views.board.brush import Brush
from insanity_gui.ui.views.board.domino_layout import DominoLayout
from insanity_gui.ui.views.board.domino_rows import RowPainter
from insanity_gui.ui.views.board.gauges import gauge_lines
from insanity_gui.ui.views.board.headings import colour_boxes, paint_headings
from insanity_gui.ui.views.board.rows import RowsView
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.board.view import COLUMNS, ColourAt

_GROWTH_PER_SECOND = 22  # A domino closes on its new size at this rate.


class DominoView(RowsView):
    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene, tr("The board"))
        self._moving: dict[Candidate, QRectF] = {}
        self._unpacked = unpacking.SECONDS  # The cubes have been coming apart for so many seconds.
        self._ticker = Ticker(self, self._advance)
        self.fit()

    def unpack(self) -> None:
        """Show the cubes coming apart into their pairs. A click works meanwhile."""
        if not display.reduced_motion:
            self._unpacked = 0
            self._ticker.wake()

    def show_scene(self, scene: BoardScene) -> None:
        before = self.scene
        super().show_scene(scene)
        if scene.board.state != before.board.state:
            self._unpacked = unpacking.SECONDS
            if scene.layout_key == before.layout_key and not display.reduced_motion:
                self._start_moving(before)

    def fit(self) -> None:
        puzzle, size = self.scene.board.puzzle, self.viewport().size()
        self._moving = {}
        self.places = DominoLayout(
            len(puzzle),
            len(puzzle.face_counts),
            size.width(),
            size.height(),
            self.line,
            COLUMNS if self.scene.shows_directions else COLUMNS[:1],
            gauge_lines(self.scene),
        )
        self.set_rows(self.places.header_height, self.places.row_height)

    def box_of(self, piece: int, candidate: int) -> QRectF:
        return self._box_in_rows(piece, candidate).translated(0, self.rows_top)

    def colour_boxes(self) -> dict[ColourAt, QRectF]:
        return colour_boxes(self.scene, self.places)

    def candidate_at(self, pixel: QPointF) -> Candidate | None:
        """Find the domino in the slot under the pointer, or the one that fills that cell."""
        if (cube := self.piece_at(pixel)) is None:
            return None
        in_rows, order = pixel - QPointF(0, self.rows_top), self.in_cursor_order(cube)
        for candidate in () if self.places.lists_pairs else order:
            is_placed = self.scene.board.status(cube, candidate) == Status.PLACED
            if is_placed and self.places.cell(cube, candidate).contains(in_rows):
                return cube, candidate
        return next(((cube, c) for c in order if self.places.slot(cube, c).contains(in_rows)), None)

    def paint(self, brush: Brush) -> None:
        scene, places, gauged, theme = self.scene, self.places, self.gauged, brush.theme
        shown = scene.shown_in_headings(), gauged
        self.paint_header(brush, shown, lambda own: paint_headings(own, scene, places, gauged))
        if self.pointed_colour and (box := self.colour_boxes().get(self.pointed_colour)):
            brush.ring(box, theme.text, dashed=True, out=5)
        self.paint_rows(brush, lambda cube: (self._moving_in(cube), gauged), self._paint_row)
        if places.lists_pairs:
            for cube in range(len(scene.board.puzzle)):
                if not scene.board.puzzle.is_left_out(cube):
                    unpacking.paint_cube(brush, scene, places, cube, self._unpacked)
        if self.hovered and (
            not scene.board.counting or scene.board.puzzle.is_left_out(self.hovered[0])
        ):
            row = places.row(self.hovered[0]).adjusted(places.margin, 0, 0, 0)
            brush.ring(row, faded(theme.focus, 0.7), out=0, roundness=0.1)
        elif self.hovered and not scene.is_hint:
            brush.ring(self._box_in_rows(*self.hovered), faded(theme.focus, 0.7), out=3)
        if cursor := self.shown_cursor:
            self._paint_cursor(brush, *cursor)

    def _paint_cursor(self, brush: Brush, cube: int, candidate: int) -> None:
        """Ring a domino or, with dashes, the placed one that covers it."""
        cell, covering = self.places.cell(cube, candidate), candidate
        for other in () if self.places.lists_pairs else self.in_cursor_order(cube):
            is_placed = self.scene.board.status(cube, other) == Status.PLACED
            if is_placed and self.places.cell(cube, other) == cell:
                covering = other
        box = self._box_in_rows(cube, covering) & cell.adjusted(6, -9, -6, 9)
        brush.ring(box, brush.theme.text, out=6, dashed=covering != candidate)

    def _paint_row(self, brush: Brush, cube: int) -> None:
        # The numbers on the dominoes follow a preview, as the gauges do.
        rows = RowPainter(brush, replace(self.scene, lens=self.gauged), self.places)
        rows.paint(cube, self._moving_in(cube), focused=self.hasFocus())

    def _moving_in(self, cube: int) -> dict[Candidate, QRectF]:
        """Return a row's dominoes that are changing size. One still on its cube has no size."""
        waiting = (pair for pair in range(3) if unpacking.share_unpacked(self._unpacked, pair) < 1)
        absent = {(cube, candidate_of(pair, HIDDEN)): QRectF() for pair in waiting}
        return {key: box for key, box in self._moving.items() if key[0] == cube} | absent

    def _box_in_rows(self, cube: int, candidate: int) -> QRectF:
        placed = self.scene.board.status(cube, candidate) == Status.PLACED
        return self.places.domino(cube, candidate, placed=placed)

    def _start_moving(self, before: BoardScene) -> None:
        board = self.scene.board
        for cube in (n for n, left in enumerate(board.state) if left != before.board.state[n]):
            for candidate in self.in_cursor_order(cube):
                was = before.board.status(cube, candidate) == Status.PLACED
                if was != (board.status(cube, candidate) == Status.PLACED):
                    box = self.places.domino(cube, candidate, placed=was)
                    self._moving.setdefault((cube, candidate), box)
        self._ticker.wake()

    def _advance(self, seconds: float) -> bool:
        share = 1 - math.exp(-seconds * _GROWTH_PER_SECOND)
        self._unpacked = min(unpacking.SECONDS, self._unpacked + seconds)
        for key, box in list(self._moving.items()):
            goal = self._box_in_rows(*key)
            corner = box.topLeft() + (goal.topLeft() - box.topLeft()) * share
            self._moving[key] = QRectF(corner, box.size() + (goal.size() - box.size()) * share)
            if (goal.topLeft() - corner).manhattanLength() < 0.6:
                del self._moving[key]
        self.viewport().update()
        return bool(self._moving) or self._unpacked < unpacking.SECONDS
