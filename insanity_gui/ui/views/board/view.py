"""The board: turns the pointer into intents, and lets dominoes grow and shrink."""

import math
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QToolTip

from insanity_gui.game.board import Status
from insanity_gui.puzzle.notes import candidate_of
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.reasoning.pages import Candidate, faces_of
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.kit.pictures import Pictures
from insanity_gui.ui.kit.scrolling import make_transparent
from insanity_gui.ui.kit.theme import faded, theme_of
from insanity_gui.ui.kit.timing import Ticker
from insanity_gui.ui.kit.widgets import as_tooltip
from insanity_gui.ui.views.board.geometry import COLUMNS, Geometry
from insanity_gui.ui.views.board.painter import RowPainter
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.board.sockets import paint_headings, socket_boxes
from insanity_gui.wording import board as wording

LONG_PRESS_MS = 450
_DRAG_PIXELS = 14
_GROWTH_PER_SECOND = 22  # A domino closes on its new size at this rate.
_OVERHANG = 8  # Rings and badges may stick out of their row by this many pixels.


class BoardView(QAbstractScrollArea):
    placed = Signal(int, int)  # This and `crossed` give a piece and a candidate.
    crossed = Signal(int, int)
    selected = Signal(int)
    colour_clicked = Signal(int, bool)  # The signal gives a colour, and whether it counts against.
    lit = Signal(object)  # The signal gives the faces under the pointer.

    def __init__(self, scene: BoardScene) -> None:
        super().__init__()
        make_transparent(self)
        name_view(self, "The board")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(420, 160)
        self.viewport().setMouseTracking(True)
        self.scene = scene
        self._column = 0  # The keyboard's cursor is here.
        self._cursor_shown = False
        self._hovered: Candidate | None = None
        self._lit: frozenset[PieceFace] = frozenset()
        self._pressed: Candidate | None = None
        self._dragged_from = 0.0  # The last press was this far down the rows.
        self._just_placed: Candidate | None = None
        self._moving: dict[Candidate, QRectF] = {}
        self._pictures, self._socket_pictures = Pictures(), Pictures()
        self._ticker = Ticker(self, self._advance)
        self._long_press = QTimer(self, singleShot=True, interval=LONG_PRESS_MS)
        self._long_press.timeout.connect(self._cross_pressed)
        self._fit()

    @property
    def at_cursor(self) -> Candidate:
        piece = self.scene.selected
        order = self._left_to_right(piece)
        return piece, order[min(self._column, len(order) - 1)]

    def show_scene(self, scene: BoardScene) -> None:
        before, self.scene = self.scene, scene
        if scene.board.puzzle is not before.board.puzzle or _columns(scene) != self.places.columns:
            self._moving, self._hovered, self._pressed = {}, None, None
            self._column, self._cursor_shown = 0, False
            self._fit()
        elif scene.board.state != before.board.state and not display.reduced_motion:
            self._start_moving(before)
        if scene.selected != before.selected:
            self._scroll_to(scene.selected)
        ticked = "Ticked as genuine. " if scene.selected in scene.ticked else ""
        describe(self, ticked + wording.cursor_text(scene.board, *self.at_cursor, scene.lens))
        self.viewport().update()

    def move_cursor(self, steps: int) -> None:
        self.put_cursor((self._column + steps) % len(self._left_to_right(self.scene.selected)))

    def put_cursor(self, column: int) -> None:
        self._column, self._cursor_shown = column, True
        self.show_scene(self.scene)

    def box_of(self, piece: int, candidate: int) -> QRectF:
        """Return where a domino is now, in the viewport."""
        placed = self.scene.board.status(piece, candidate) == Status.PLACED
        return self.places.domino(piece, candidate, placed=placed).translated(0, self._rows_top)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, theme, places = self.scene, theme_of(self), self.places
        with QPainter(self.viewport()) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            style = places, theme, self.font(), display.looks(scene.board.puzzle.palette)
            header = QRectF(0, 0, places.width, places.header_height)
            draw = partial(
                paint_headings,
                scene=scene,
                geometry=places,
                theme=theme,
                font=self.font(),
                pictures=self._socket_pictures,
            )
            self._pictures.paint(
                painter, "headings", (style, scene.shown_in_headings()), header, draw
            )
            painter.setClipRect(QRectF(0, places.header_height - 3, self.width(), self.height()))
            painter.translate(0, self._rows_top)
            first = int(self.verticalScrollBar().value() / places.row_height)
            last = first + math.ceil(self.height() / places.row_height) + 1
            for piece in range(first, min(last, len(scene.board.puzzle))):
                moving = {key: box for key, box in self._moving.items() if key[0] == piece}
                shown = style, scene.shown_in_row(piece), moving, self.hasFocus()
                area = places.row(piece).adjusted(0, -_OVERHANG, _OVERHANG, _OVERHANG)
                self._pictures.paint(painter, piece, shown, area, partial(self._paint_row, piece))
            rows = RowPainter(painter, scene, places, theme, self.font())
            if self._hovered and self._is_whole_row(self._hovered[0]):
                rows.ring(
                    places.row(self._hovered[0]).adjusted(places.margin, 0, 0, 0),
                    faded(theme.focus, 0.7),
                    out=0,
                )
            elif self._hovered and not scene.is_hint and self.places.has_pairs:
                rows.ring(self._box_in_rows(*self._hovered), faded(theme.focus, 0.7), out=3)
            if self._cursor_shown and self.hasFocus():
                within = places.cell(*self.at_cursor).adjusted(6, -9, -6, 9)
                rows.ring(self._box_in_rows(*self.at_cursor) & within, theme.text, out=6)

    def _is_whole_row(self, piece: int) -> bool:
        """Say whether a click there is about the cube, and not about one of its dominoes."""
        return not self.scene.board.counting or self.scene.board.puzzle.is_left_out(piece)

    def _paint_row(self, piece: int, painter: QPainter) -> None:
        rows = RowPainter(painter, self.scene, self.places, theme_of(self), self.font())
        rows.paint(piece, self._moving, focused=self.hasFocus())

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show the cursor on arriving by Tab, so that the focus can be seen."""
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._cursor_shown = True
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._moving = {}
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._cursor_shown, self._just_placed = False, None
        is_left = event.button() == Qt.MouseButton.LeftButton
        if found := self._candidate_at(event.position()):
            self._pressed = found
            if is_left:
                self._long_press.start()
            elif event.button() == Qt.MouseButton.RightButton:
                self._cross_pressed()
        elif socket := self._socket_at(event.position()):
            self.colour_clicked.emit(socket[1], not is_left)
        elif (piece := self._piece_at(event.position())) is not None:
            self.selected.emit(piece)
        self._dragged_from = event.position().y() + self.verticalScrollBar().value()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a second click on what the first has placed, or it would undo or turn it."""
        if not self._just_placed or self._candidate_at(event.position()) != self._just_placed:
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        self._long_press.stop()
        if (
            pressed
            and pressed == self._candidate_at(event.position())
            and event.button() == Qt.MouseButton.LeftButton
        ):
            is_new = self.scene.board.status(*pressed) != Status.PLACED
            self._just_placed = pressed if is_new else None
            self.placed.emit(*pressed)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        bar, scrolled = self.verticalScrollBar(), round(self._dragged_from - event.position().y())
        is_far = abs(scrolled - bar.value()) > _DRAG_PIXELS
        if event.buttons() and bar.maximum() and (is_far or not self._pressed):
            self._pressed = None
            bar.setValue(scrolled)
        board, found = self.scene.board, self._candidate_at(event.position())
        faces: frozenset[PieceFace] = frozenset()
        if found and board.puzzle.shape.has_pairs:
            faces = faces_of(board.options, *found)
        elif socket := self._socket_at(event.position()):
            faces = board.puzzle.faces_in(socket[1])
        shape = Qt.CursorShape.PointingHandCursor if found or faces else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)
        self._hover(found, faces)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(None, frozenset())
        elif isinstance(event, QHelpEvent):
            board, socket = self.scene.board, self._socket_at(QPointF(event.pos()))
            text = wording.socket_text(board.puzzle, board.tallies[socket]) if socket else ""
            QToolTip.showText(event.globalPos(), as_tooltip(text), self)
            return True
        return super().viewportEvent(event)

    def _hover(self, found: Candidate | None, faces: frozenset[PieceFace]) -> None:
        if found != self._hovered:
            self._hovered = found
            self.viewport().update()
        if faces != self._lit:
            self._lit = faces
            self.lit.emit(faces)

    def _cross_pressed(self) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed:
            self.crossed.emit(*pressed)

    @property
    def _rows_top(self) -> float:
        return round(self.places.header_height) - self.verticalScrollBar().value()

    def _left_to_right(self, piece: int) -> list[int]:
        if self.places.has_pairs:
            return [candidate_of(pair, role) for role in self.places.columns for pair in range(3)]
        return list(range(len(self.scene.board.options.candidates(piece))))

    def _placed_beside(self, piece: int, candidate: int) -> int:
        """Return the candidate that fills this one's cell, or else this one."""
        cell = self.places.cell(piece, candidate)
        for other in self._left_to_right(piece):
            if (
                self.scene.board.status(piece, other) == Status.PLACED
                and self.places.cell(piece, other) == cell
            ):
                return other
        return candidate

    def _box_in_rows(self, piece: int, candidate: int) -> QRectF:
        return self.box_of(piece, candidate).translated(0, -self._rows_top)

    def _piece_at(self, pixel: QPointF) -> int | None:
        piece = int((pixel.y() - self._rows_top) / self.places.row_height)
        in_rows = pixel.y() >= self.places.header_height and piece < len(self.scene.board.puzzle)
        return piece if in_rows else None

    def _candidate_at(self, pixel: QPointF) -> Candidate | None:
        if (piece := self._piece_at(pixel)) is None:
            return None
        for candidate in self._left_to_right(piece):
            if self.places.slot(piece, candidate).contains(pixel - QPointF(0, self._rows_top)):
                return piece, self._placed_beside(piece, candidate)
        return None

    def _socket_at(self, pixel: QPointF) -> tuple[int, int] | None:
        board = self.scene.board
        for place in (
            p for p in board.places if board.counting and self.places.heading(p).contains(pixel)
        ):
            for colour, boxes in socket_boxes(board, self.places, place).items():
                if boxes[0].united(boxes[-1]).contains(pixel):
                    return place, colour
        return None

    def _fit(self) -> None:
        board, size = self.scene.board, self.viewport().size()
        ways = 3 if board.puzzle.shape.has_pairs else max(map(int.bit_length, board.options.start))
        self.places = Geometry(
            board.puzzle,
            size.width(),
            size.height(),
            self.fontMetrics().height(),
            ways,
            _columns(self.scene),
        )
        needed = self.places.header_height + self.places.row_height * len(board.puzzle)
        self.verticalScrollBar().setRange(0, max(0, int(needed - size.height())))
        self.verticalScrollBar().setPageStep(size.height())
        self.verticalScrollBar().setSingleStep(round(self.places.row_height / 3))

    def _scroll_to(self, piece: int) -> None:
        bar, row = self.verticalScrollBar(), self.places.row(piece)
        lowest = row.bottom() + self.places.header_height - self.viewport().height()
        bar.setValue(round(min(max(bar.value(), lowest), row.top())))

    def _start_moving(self, before: BoardScene) -> None:
        board = self.scene.board
        for piece in (n for n, left in enumerate(board.state) if left != before.board.state[n]):
            for candidate in self._left_to_right(piece):
                was = before.board.status(piece, candidate) == Status.PLACED
                if was != (board.status(piece, candidate) == Status.PLACED):
                    box = self.places.domino(piece, candidate, placed=was)
                    self._moving.setdefault((piece, candidate), box)
        self._ticker.wake()

    def _advance(self, seconds: float) -> bool:
        share = 1 - math.exp(-seconds * _GROWTH_PER_SECOND)
        for key, box in list(self._moving.items()):
            goal = self._box_in_rows(*key)
            corner = box.topLeft() + (goal.topLeft() - box.topLeft()) * share
            self._moving[key] = QRectF(corner, box.size() + (goal.size() - box.size()) * share)
            if (goal.topLeft() - corner).manhattanLength() < 0.6:
                del self._moving[key]
        self.viewport().update()
        return bool(self._moving)


def _columns(scene: BoardScene) -> tuple[int, ...]:
    """Return the roles to show. A board that is not counting just lists each cube's pairs."""
    return COLUMNS[:1] if scene.board.only_hidden or not scene.board.counting else COLUMNS
