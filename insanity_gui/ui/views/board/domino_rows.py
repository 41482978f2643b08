"""Draws a cube's row of dominoes."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF

from insanity_gui.game.board import Status
from insanity_gui.puzzle.notes import Marked, candidate_of, role_and_pair
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.reasoning.focus import Candidate
from insanity_gui.ui.kit.layouts import square
from insanity_gui.ui.kit.stickers import look_of, paint_tile
from insanity_gui.ui.kit.theme import faded, mix
from insanity_gui.ui.views.board.brush import DARK, Brush
from insanity_gui.ui.views.board.domino_layout import DominoLayout
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.wording.board import OUT_OF_LINE, SET_ASIDE


class RowPainter:
    def __init__(self, brush: Brush, scene: BoardScene, layout: DominoLayout) -> None:
        self._brush, self._scene, self._layout = brush, scene, layout
        self._theme, self._board = brush.theme, scene.board

    def paint(self, cube: int, moving: Mapping[Candidate, QRectF], *, focused: bool) -> None:
        """Paint a row. `moving` has the dominoes that are changing size."""
        layout, row = self._layout, self._layout.row(cube)
        size = min(layout.line * 2.1 - 10, row.height())
        number = QRectF(2, row.center().y() - size / 2, size, size)
        self._brush.number(self._scene, cube, number, focused=focused)
        if self._board.puzzle.is_left_out(cube):
            box = row.adjusted(layout.margin + 3, 3, -3, -3)
            self._brush.ring(box, self._theme.line, dashed=True, out=0, roundness=0.1)
            self._brush.text(box, SET_ASIDE(), self._theme.muted)
            return
        for role in layout.columns:
            cell = [candidate_of(pair, role) for pair in range(3)]
            placed = [each for each in cell if self._board.status(cube, each) == Status.PLACED]
            self._paint_cell(cube, (placed or cell)[0], filled=bool(placed))
            for candidate in cell if layout.lists_pairs else placed or cell:
                box = layout.domino(cube, candidate, placed=bool(placed))
                if not (box := moving.get((cube, candidate), box)).isEmpty():
                    self._paint_candidate(cube, candidate, box)

    def _paint_cell(self, cube: int, candidate: int, *, filled: bool) -> None:
        theme, trial = self._theme, self._board.trial_depth(cube, candidate)
        fill = mix(theme.chosen, theme.trial, min(0.5, 0.16 * trial)) if filled else theme.card
        is_pointed_at = role_and_pair(candidate)[0] in self._scene.focus.places
        rim = faded(theme.hint, 0.55) if is_pointed_at else None
        self._brush.fill(self._layout.cell(cube, candidate), fill, 9, rim)

    def _paint_candidate(self, cube: int, candidate: int, box: QRectF) -> None:
        brush, theme, board, scene = self._brush, self._theme, self._board, self._scene
        status, trial = board.status(cube, candidate), board.trial_depth(cube, candidate)
        role, _ = role_and_pair(candidate)
        if status == Status.GONE and not self._layout.lists_pairs:
            brush.fill(
                square(box.center(), 5), faded(theme.trial if trial else theme.muted, 0.45), 3
            )
            return
        faces = scene.faces(cube, candidate)
        colours = [board.puzzle.pieces[cube][face] for face in faces]
        lens, is_out = scene.lens, status in (Status.CROSSED_OUT, Status.GONE)
        in_lens = not lens or bool(set(colours) & {*lens.colours, *lens.against})
        is_outcome = any(
            Marked(cube, candidate, way) in scene.focus.outcome for way in (True, False)
        )
        is_faint = status == Status.GONE or not (in_lens or is_outcome)
        brush.painter.setOpacity(0.3 if status == Status.CROSSED_OUT else 0.5 if is_faint else 1)
        self._paint_domino(cube, faces, box, shows=status == Status.PLACED and role != HIDDEN)
        brush.painter.setOpacity(1)
        if status == Status.CROSSED_OUT:
            brush.slash(box, theme.trial if trial else theme.text)
        if is_out:
            return
        if status == Status.PLACED:
            self._paint_beside_placed(cube, candidate, box, turns=len(set(colours)) > 1)
        brush.hint(scene, cube, candidate, box)
        is_counted = role in scene.focus.places or not scene.focus.places
        if lens and is_counted and (value := lens.value(colours)):
            radius = max(6.0, min(box.height() * 0.25, 14))
            room = (self._layout.row_height - box.height()) / 2
            below = box.bottom() + min(radius * 0.6, room - radius)
            brush.value(QPointF(box.center().x(), below), radius, value, signed=bool(lens.against))

    def _paint_domino(self, cube: int, faces: tuple[int, ...], box: QRectF, *, shows: bool) -> None:
        painter, scene, tile = self._brush.painter, self._scene, box.height()
        if painter.opacity() == 1:  # The body would turn a faded domino grey.
            self._brush.fill(box.adjusted(-1.5, -1.5, 1.5, 1.5), DARK, tile * 0.2)
        for index, face in enumerate(faces):
            look = look_of(self._board.puzzle, self._board.puzzle.pieces[cube][face])
            at = QRectF(box.left() + index * tile, box.top(), tile, tile)
            clash = shows and (cube, face) in scene.clashes
            paint_tile(painter, look, at, clash=clash, lit=(cube, face) in scene.lit)

    def _paint_beside_placed(self, cube: int, candidate: int, box: QRectF, *, turns: bool) -> None:
        """Put a ? beside a domino on trial, and on its other side what a click would do."""
        brush, theme, trial = self._brush, self._theme, self._board.trial_depth(cube, candidate)
        cell = self._layout.cell(cube, candidate)
        if trial or self._layout.lists_pairs:
            brush.ring(box, theme.trial if trial else theme.good, dashed=bool(trial))
        if self._layout.lists_pairs:
            return
        width = min(box.left() - cell.left() - 8, self._layout.line * 4.5)
        left = QRectF(box.left() - 6 - width, cell.top(), width, cell.height())
        right = QRectF(box.right() + 6, cell.top(), width, cell.height())
        if trial:
            brush.text(left, "?" if trial == 1 else f"?{trial}", theme.trial, 1.4, bold=True)
        if self._scene.is_out_of_line(cube):
            brush.text(right, OUT_OF_LINE(), theme.bad, 0.8)
        elif turns and role_and_pair(candidate)[0] != HIDDEN:
            brush.text(right.adjusted(0, 0, min(0, 28 - width), 0), "⇄", theme.muted, 1.25)
