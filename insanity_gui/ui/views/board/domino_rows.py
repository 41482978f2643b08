"""Draws the board's rows: the pieces' numbers, the cells and the dominoes."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from insanity_gui.game.board import Status
from insanity_gui.puzzle.notes import HIDDEN, Marked, role_and_pair
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.kit.stickers import look_of, paint_tile
from insanity_gui.ui.kit.theme import Theme, faded, mix, sized
from insanity_gui.ui.views.board.geometry import Geometry
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.wording.board import SET_ASIDE

_BODY = QColor("#0b0d1a")


class RowPainter:
    def __init__(
        self, painter: QPainter, scene: BoardScene, geometry: Geometry, theme: Theme, font: QFont
    ) -> None:
        self._painter, self._scene, self._geometry = painter, scene, geometry
        self._theme, self._font, self._board = theme, font, scene.board
        self._outcome = {(mark.piece, mark.candidate): mark for mark in scene.focus.outcome}

    def paint(self, piece: int, moving: dict[tuple[int, int], QRectF], *, focused: bool) -> None:
        """Paint a piece's row. `moving` has the dominoes that are changing size."""
        self._paint_number(piece, focused=focused)
        if self._board.puzzle.is_left_out(piece):
            self._paint_left_out(piece)
            return
        cells = [range(len(self._board.options.candidates(piece)))]
        if self._geometry.has_pairs:
            cells = [cells[0][3 * role : 3 * role + 3] for role in self._geometry.columns]
        for cell in cells:
            placed = [each for each in cell if self._board.status(piece, each) == Status.PLACED]
            self._paint_cell(piece, (placed or cell)[0], filled=bool(placed))
            for candidate in placed or cell:
                box = self._geometry.domino(piece, candidate, placed=bool(placed))
                self._paint_candidate(piece, candidate, moving.get((piece, candidate), box))

    def ring(
        self, box: QRectF, colour: QColor | str, *, dashed: bool = False, out: float = 4
    ) -> None:
        pen = round_pen(colour, max(2.0, box.height() / 18))
        if dashed:
            pen.setDashPattern([2.5, 2])
        self._painter.setPen(pen)
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        radius = box.height() * 0.2 + out / 2
        self._painter.drawRoundedRect(box.adjusted(-out, -out, out, out), radius, radius)

    def _paint_number(self, piece: int, *, focused: bool) -> None:
        painter, theme, row = self._painter, self._theme, self._geometry.row(piece)
        size = min(self._geometry.margin - 10, row.height())
        box = QRectF(2, row.center().y() - size / 2, size, size)
        chosen = piece == self._scene.selected
        if chosen:
            painter.setPen(round_pen(theme.focus, 1.5))
            painter.setBrush(QColor(theme.focus if focused else theme.chosen))
            painter.drawRoundedRect(box, 8, 8)
        painter.setFont(sized(self._font, 1.25 if piece < 99 else 0.9, bold=True))
        painter.setPen(QColor(theme.panel if chosen and focused else theme.muted))
        painter.drawText(box, CENTRED, str(piece + 1))
        if piece in self._board.notes.locked:
            self._paint_padlock(box.bottomRight() + QPointF(0, -2))

        elif piece in self._scene.ticked:
            painter.setPen(round_pen(theme.good, 3))
            tick = (QPointF(-7, -1), QPointF(-3, 4), QPointF(5, -7))
            painter.drawPolyline([box.bottomRight() + point for point in tick])

    def _paint_left_out(self, piece: int) -> None:
        box = self._geometry.row(piece).adjusted(self._geometry.margin + 3, 3, -3, -3)
        self.ring(box, self._theme.line, dashed=True, out=0)
        self._painter.setFont(self._font)
        self._painter.setPen(QColor(self._theme.muted))
        self._painter.drawText(box, CENTRED, SET_ASIDE)

    def _paint_padlock(self, centre: QPointF) -> None:
        painter = self._painter
        painter.setPen(round_pen(self._theme.text, 1.6))
        painter.setBrush(QColor(self._theme.panel))
        painter.drawRoundedRect(QRectF(centre.x() - 3, centre.y() - 9, 6, 10), 3, 3)
        painter.setBrush(QColor(self._theme.text))
        painter.drawRect(QRectF(centre.x() - 4.5, centre.y() - 3, 9, 6))

    def _paint_cell(self, piece: int, candidate: int, *, filled: bool) -> None:
        theme, cell = self._theme, self._geometry.cell(piece, candidate)
        fill = QColor(theme.chosen if filled else theme.card)
        if filled and self._board.trial_depth(piece, candidate):
            fill = mix(
                fill, theme.trial, min(0.5, 0.16 * self._board.trial_depth(piece, candidate))
            )
        pointed_at = (
            self._geometry.has_pairs and role_and_pair(candidate)[0] in self._scene.focus.places
        )
        self._painter.setPen(
            round_pen(faded(theme.hint, 0.55), 1.5) if pointed_at else Qt.PenStyle.NoPen
        )
        self._painter.setBrush(fill)
        self._painter.drawRoundedRect(cell, 9, 9)

    def _paint_candidate(self, piece: int, candidate: int, box: QRectF) -> None:
        painter, theme, board = self._painter, self._theme, self._board
        status, trial = board.status(piece, candidate), board.trial_depth(piece, candidate)
        if status == Status.GONE:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(theme.trial if trial else theme.muted, 0.45))
            painter.drawEllipse(box.center(), 2.5, 2.5)
            return
        faces = self._scene.faces(piece, candidate)
        colours = [board.puzzle.pieces[piece][face] for face in faces]
        lens = self._scene.lens
        in_lens = not lens or set(colours) & {*lens.colours, *lens.against}
        outside_lens = not in_lens and (piece, candidate) not in self._outcome
        painter.setOpacity(0.28 if status == Status.CROSSED_OUT else 0.5 if outside_lens else 1)
        shows = status == Status.PLACED and not (
            self._geometry.has_pairs and role_and_pair(candidate)[0] == HIDDEN
        )
        self._paint_domino(piece, faces, box, shows=shows)
        painter.setOpacity(1)
        if status == Status.CROSSED_OUT:
            self._paint_slash(box, theme.trial if trial else theme.text)
            return
        if status == Status.PLACED:
            self._paint_beside_placed(piece, candidate, box, colours, trial=trial)
        elif not self._geometry.has_pairs:
            self._paint_if_standing(piece, candidate, box)
        self._paint_hint(self._outcome.get((piece, candidate)), (piece, candidate), box)
        if lens:
            self._paint_value(box, lens.value(colours), signed=bool(lens.against))

    def _paint_domino(
        self, piece: int, faces: tuple[int, ...], box: QRectF, *, shows: bool
    ) -> None:
        painter, scene, tile = self._painter, self._scene, box.height()
        painter.setPen(Qt.PenStyle.NoPen)
        # The body would turn a faded domino grey.
        painter.setBrush(_BODY if painter.opacity() == 1 else Qt.BrushStyle.NoBrush)
        ends = (box.width() / len(faces) - tile) / 2 - 1.5  # A placed prism's tiles are spread out.
        painter.drawRoundedRect(box.adjusted(ends, -1.5, -ends, 1.5), tile * 0.2, tile * 0.2)
        for index, face in enumerate(faces):
            look = look_of(self._board.puzzle, self._board.puzzle.pieces[piece][face])
            centre = box.left() + (index + 0.5) * box.width() / len(faces)
            at = QRectF(centre - tile / 2, box.top(), tile, tile)
            clash = shows and (piece, face) in scene.clashes
            paint_tile(painter, look, at, clash=clash, lit=(piece, face) in scene.lit)

    def _paint_if_standing(self, piece: int, candidate: int, box: QRectF) -> None:
        if self._board.options.option_of(piece, self._board.orientations[piece]) == 1 << candidate:
            tip, size = QPointF(box.left() - 2, box.center().y()), min(7.0, box.height() / 4)
            self._painter.setPen(Qt.PenStyle.NoPen)
            self._painter.setBrush(QColor(self._theme.text))
            self._painter.drawPolygon(
                [tip, tip + QPointF(-size, -size), tip + QPointF(-size, size)]
            )

    def _paint_slash(self, box: QRectF, colour: QColor | str, *, dashed: bool = False) -> None:
        pen = round_pen(colour, max(2.0, box.height() / 14))
        if dashed:
            self._painter.setPen(round_pen(_BODY, pen.widthF() + 3))
            self._painter.drawLine(box.bottomLeft(), box.topRight())
        self._painter.setPen(pen)
        self._painter.drawLine(box.bottomLeft(), box.topRight())

    def _paint_beside_placed(
        self, piece: int, candidate: int, box: QRectF, colours: list[int], *, trial: int
    ) -> None:
        """Put a ? beside a domino on trial, and on its other side what a click would do."""
        painter, theme, cell = self._painter, self._theme, self._geometry.cell(piece, candidate)
        if not self._geometry.has_pairs:  # The domino spans the cell, and its ends are free.
            end = (box.width() / len(colours) - box.height()) / 2
            box = box.adjusted(end, 0, -end, 0)
        left = QRectF(cell.left(), cell.top(), box.left() - cell.left() - 10, cell.height())
        right = QRectF(box.right() + 10, cell.top(), cell.right() - box.right() - 12, cell.height())
        middle = Qt.AlignmentFlag.AlignVCenter
        if trial:
            self.ring(box, theme.trial, dashed=True)
            painter.setFont(sized(self._font, 1.4, bold=True))
            painter.drawText(
                left, middle | Qt.AlignmentFlag.AlignRight, "?" if trial == 1 else f"?{trial}"
            )
        if self._scene.is_out_of_line(piece):
            painter.setFont(sized(self._font, 0.8))
            painter.setPen(QColor(theme.bad))
            painter.drawText(right, middle | Qt.TextFlag.TextWordWrap, "out of line")
        elif (
            self._geometry.has_pairs
            and role_and_pair(candidate)[0] != HIDDEN
            and len(set(colours)) > 1
        ):
            painter.setFont(sized(self._font, 1.25))
            painter.setPen(QColor(theme.muted))
            painter.drawText(right, middle, "⇄")

    def _paint_hint(self, outcome: Marked | None, key: tuple[int, int], box: QRectF) -> None:
        """Put two rings on what is to be placed, a slash on what is to go, a ring on evidence."""
        theme, focus = self._theme, self._scene.focus
        if outcome and outcome.placed:
            self.ring(box, theme.good)
            self.ring(box, theme.good, out=7)
        elif outcome:
            self.ring(box, theme.bad, dashed=True)
            self._paint_slash(box, "#ffb4a8", dashed=True)
        elif key in focus.evidence:
            self.ring(box, theme.bad if focus.broken else theme.hint)

    def _paint_value(self, box: QRectF, value: int, *, signed: bool) -> None:
        """Show a domino's value in the lens: on a diamond if it is mixed, else on a disc."""
        painter, theme = self._painter, self._theme
        mixed = value == 1 and not signed
        radius = max(6.0, min(box.height() * 0.24, 13)) * (1 if value else 0.85)
        room = (self._geometry.row_height - box.height()) / 2
        centre = QPointF(box.center().x(), box.bottom() + min(radius * 0.45, room - radius))
        painter.setOpacity(1 if value else 0.6)
        painter.setPen(round_pen(theme.panel if mixed else theme.muted, 1.2))
        painter.setBrush(QColor(theme.text if mixed else theme.panel))
        if mixed:
            corners = ((1.3, 0), (0, 1.3), (-1.3, 0), (0, -1.3))
            painter.drawPolygon([centre + QPointF(x, y) * radius for x, y in corners])
        else:
            painter.drawEllipse(centre, radius * (1.25 if signed and value else 1), radius)
        font = sized(self._font, 1, bold=True)
        font.setPixelSize(round(radius * 1.4))
        painter.setFont(font)
        painter.setPen(QColor(theme.panel if mixed else theme.text))
        text = f"{value:+}".replace("-", "−") if signed and value else str(value)
        painter.drawText(QRectF(centre.x() - 30, centre.y() - 30, 60, 60), CENTRED, text)
        painter.setOpacity(1)
