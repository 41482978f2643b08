"""The board for prisms and bricks: each piece is a strip, beside marks for its ways to stand."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent

from insanity_gui.game.board import Status
from insanity_gui.language import tr
from insanity_gui.puzzle.sets import Row
from insanity_gui.puzzle.solid import Turn
from insanity_gui.reasoning.focus import Candidate
from insanity_gui.ui.kit.layouts import square
from insanity_gui.ui.kit.stickers import look_of, paint_tile
from insanity_gui.ui.kit.theme import faded
from insanity_gui.ui.views.board.brush import Brush
from insanity_gui.ui.views.board.rows import RowsView
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.board.strips_layout import (
    LEFT,
    MOST_COLOURS,
    OVER,
    RIGHT,
    StripsLayout,
    lines_of_ways,
)
from insanity_gui.ui.views.board.view import ColourAt
from insanity_gui.wording import board as wording

_SLIDES = {LEFT: Turn.SPIN_LEFT, RIGHT: Turn.SPIN_RIGHT}


class StripsView(RowsView):
    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene, tr("The strips"))
        self._held: tuple[int, float] | None = None  # A piece's strip was pressed at this x.
        self._slid = 0.0
        self.fit()

    def fit(self) -> None:
        puzzle, size = self.scene.board.puzzle, self.viewport().size()
        counts, line = (len(puzzle), len(puzzle.face_counts)), self.line
        self.places = StripsLayout(puzzle.shape, *counts, size.width(), size.height(), line)
        self.set_rows(self.places.header_height, self.places.row_height)

    def in_cursor_order(self, piece: int) -> list[int]:
        return list(self._ways(piece))

    def box_of(self, piece: int, candidate: int) -> QRectF:
        return self.places.way(piece, self._ways(piece)[candidate]).translated(0, self.rows_top)

    def colour_boxes(self) -> dict[ColourAt, QRectF]:
        return {
            (side, colour): box
            for side in self.scene.board.places
            for colour, box in self.places.colour_boxes(
                side, self.scene.colours_at(side, MOST_COLOURS)
            ).items()
        }

    def candidate_at(self, pixel: QPointF) -> Candidate | None:
        """Find the way under the pointer. A strip stands for the way that its piece stands now."""
        if (piece := self.piece_at(pixel)) is None:
            return None
        if self.places.strip(piece).contains(pixel - QPointF(0, self.rows_top)):
            return piece, self._standing(piece)
        near = (
            c
            for c in self._ways(piece)
            if self.box_of(piece, c).adjusted(-2, -1, 2, 1).contains(pixel)
        )
        return next(((piece, candidate) for candidate in near), None)

    def press_elsewhere(self, pixel: QPointF) -> None:
        if (piece := self.piece_at(pixel)) is None:
            return
        self.selected.emit(piece)
        solid = self.scene.board.puzzle.shape.solid
        for button, box in self.places.buttons(piece).items():
            if box.contains(pixel - QPointF(0, self.rows_top)):
                over = (turn for turn in solid.turns if turn not in _SLIDES.values())
                self.turned.emit(piece, (next(over) if button == OVER else _SLIDES[button],))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        at, piece = event.position() - QPointF(0, self.rows_top), self.piece_at(event.position())
        is_left = event.button() == Qt.MouseButton.LeftButton
        if is_left and piece is not None and self.places.strip(piece).contains(at):
            self._held = piece, at.x()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Let a strip follow a sideways drag."""
        travel = event.position().x() - self._held[1] if self._held else 0
        if self._slid or abs(travel) > self.places.tile / 3:
            self.cancel_press()
            self._slid = travel or 0.1
            self.viewport().update()
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, shape = self._held, self.scene.board.puzzle.shape
        sides_per_turn = len(shape.sides) / len(lines_of_ways(shape)[0])
        steps = round(self._slid / self.places.side_width / sides_per_turn)
        self._held, self._slid = None, 0
        super().mouseReleaseEvent(event)
        if held and steps:
            self.turned.emit(held[0], (_SLIDES[RIGHT if steps > 0 else LEFT],) * abs(steps))
        self.viewport().update()

    def _ways(self, piece: int) -> dict[int, int]:
        """Map each candidate, in the order of the marks, to the first orientation that has it."""
        board, ways = self.scene.board, dict[int, int]()
        for line in lines_of_ways(board.puzzle.shape):
            for way in line:
                ways.setdefault(board.options.option_of(piece, way).bit_length() - 1, way)
        return ways

    def _standing(self, piece: int) -> int:
        board = self.scene.board
        return board.options.option_of(piece, board.orientations[piece]).bit_length() - 1

    def _previewed(self, piece: int) -> int:
        """Return the way that a strip shows: one that is pointed to, or that a hint is about."""
        scene = self.scene
        about = {c for n, c in scene.focus.evidence if n == piece}
        about = about or {m.candidate for m in scene.focus.outcome if m.piece == piece and m.placed}
        if scene.is_hint and scene.board.is_decided(piece, 0):
            about = {scene.board.state[piece].bit_length() - 1}
        for pointed in (self.hovered, self.shown_cursor):
            if pointed and pointed[0] == piece:
                return pointed[1]
        return about.pop() if len(about) == 1 else self._standing(piece)

    def _row_of(self, piece: int, candidate: int) -> Row:
        return self.scene.board.puzzle.row(piece, self._ways(piece)[candidate])

    def paint(self, brush: Brush) -> None:
        scene, theme = self.scene, brush.theme
        for side in scene.board.places:
            is_pointed_at = side in scene.focus.places
            brush.fill(
                self.places.column(side), theme.card, 8, theme.hint if is_pointed_at else None
            )
        self.paint_header(
            brush, (scene.shown_in_headings(), self.pointed_colour), self._paint_header
        )
        full = frozenset(spot for spot, tally in scene.board.tallies.items() if tally.placed)

        def depends_on(piece: int) -> object:
            slid = self._slid if self._held and self._held[0] == piece else 0
            taken = full.intersection(
                enumerate(self._row_of(piece, shown := self._previewed(piece)))
            )
            return shown, slid, taken, self.pointed_colour

        self.paint_rows(brush, depends_on, self._paint_row)
        if cursor := self.shown_cursor:
            brush.ring(self.box_of(*cursor).translated(0, -self.rows_top), theme.text, out=4)

    def _paint_header(self, brush: Brush) -> None:
        scene, theme, places = self.scene, brush.theme, self.places
        for side in scene.board.places:
            title = QRectF(
                places.column(side).topLeft(),
                places.column(side).topRight() + QPointF(0, places.line * 1.5),
            )
            brush.text(
                title,
                wording.short_column_title(scene.board.puzzle, side),
                theme.text,
                0.95,
                bold=True,
            )
        for spot, box in self.colour_boxes().items():
            tally = scene.board.tallies[spot]
            is_counted = scene.focus.team and spot == (
                *scene.focus.places,
                *scene.focus.team.colours,
            )
            brush.painter.setOpacity(
                1 if tally.placed or is_counted or spot == self.pointed_colour else 0.35
            )
            paint_tile(brush.painter, look_of(scene.board.puzzle, spot[1]), box)
            brush.painter.setOpacity(1)
            if tally.placed:
                brush.line(box.bottomLeft(), box.bottomRight(), theme.text, 2)
            if is_counted or spot == self.pointed_colour:
                brush.ring(box, theme.hint, out=1)
            brush.colour_state(scene, spot[1], box, is_broken=tally.broken)
        heading = places.ways_heading.adjusted(-places.line, 0, places.line / 2, 0)
        brush.text(heading, wording.WAYS_TO_STAND(), theme.text, 0.95, bold=True)

    def _paint_row(self, brush: Brush, piece: int) -> None:
        scene, theme, places = self.scene, brush.theme, self.places
        brush.number(scene, piece, places.number(piece), focused=self.hasFocus())
        ways = places.ways_heading
        behind = QRectF(
            ways.left() - 2, piece * places.row_height + 1, ways.width() + 4, places.row_height - 2
        )
        brush.fill(behind.adjusted(0, 1, 0, -1), theme.card, 8)
        for button, box in places.buttons(piece).items():
            brush.fill(box, theme.card, box.height() / 2, theme.line)
            brush.figure(box.center(), button, theme.text, box.height() * 0.6)
        bringing = self._bringing(piece)
        brush.painter.setOpacity(0.35 if self.pointed_colour and not bringing else 1)
        self._paint_strip(brush, piece)
        brush.painter.setOpacity(1)
        lines = lines_of_ways(scene.board.puzzle.shape)
        for candidate, way in self._ways(piece).items():
            number = next(line.index(way) for line in lines if way in line) + 1
            self._paint_way(brush, (piece, candidate), places.way(piece, way), number)
            if candidate in bringing:
                brush.ring(places.way(piece, way), theme.hint, out=2, roundness=0.5)

    def _bringing(self, piece: int) -> list[int]:
        """List the ways still open that would bring the colour that is pointed at to its side."""
        if not self.pointed_colour:
            return []
        (side, colour), left = self.pointed_colour, self.scene.board.state[piece]
        return [
            c for c in self._ways(piece) if left >> c & 1 and self._row_of(piece, c)[side] == colour
        ]

    def _paint_strip(self, brush: Brush, piece: int) -> None:
        scene, board, places, theme = self.scene, self.scene.board, self.places, brush.theme
        shown, strip = self._previewed(piece), places.strip(piece)
        is_placed, row = board.status(piece, shown) == Status.PLACED, self._row_of(piece, shown)
        slid, whole = (
            self._slid if self._held and self._held[0] == piece else 0,
            len(row) * places.side_width,
        )
        own = board.puzzle.row(piece, self._ways(piece)[board.state[piece].bit_length() - 1])
        brush.painter.save()
        if slid:
            brush.painter.setClipRect(strip)
        for side, colour in enumerate(row):
            is_own = board.is_decided(piece, side) and own[side] == colour
            clash = (
                colour >= 0 and scene.shows_faults and board.tallies[side, colour].placed > is_own
            )
            for shift in (slid % whole, slid % whole - whole) if slid else (0,):
                box = places.face(piece, side).translated(shift, 0)
                paint_tile(brush.painter, look_of(board.puzzle, colour), box, clash=clash)
        brush.painter.restore()
        if is_placed:
            trial = board.trial_depth(piece, shown)
            brush.ring(
                strip,
                theme.trial if trial else theme.good,
                dashed=bool(trial),
                out=3,
                roundness=0.15,
            )
        elif shown != self._standing(piece):
            brush.ring(strip, faded(theme.text, 0.6), dashed=True, out=3, roundness=0.15)

    def _paint_way(self, brush: Brush, way: Candidate, box: QRectF, number: int) -> None:
        theme, board = brush.theme, self.scene.board
        status, trial, radius = board.status(*way), board.trial_depth(*way), box.height() / 2
        if way[1] == self._standing(way[0]):
            brush.ring(box, theme.focus, out=2, roundness=0.5)
        if status == Status.GONE:
            brush.fill(
                square(box.center(), 5), faded(theme.trial if trial else theme.muted, 0.45), 3
            )
        elif status == Status.PLACED:
            brush.fill(box, theme.trial if trial else theme.good, radius)
            brush.figure(box.center(), "?" if trial else "✓", theme.panel, radius * 1.3)
        else:
            is_open = status == Status.OPEN
            brush.fill(
                box,
                theme.chosen if is_open else theme.panel,
                radius,
                theme.muted if is_open else theme.line,
            )
            brush.figure(
                box.center(), str(number), theme.text if is_open else theme.muted, radius * 1.15
            )
            if not is_open:
                brush.slash(box, theme.trial if trial else theme.text)
        brush.hint(self.scene, *way, box, 0.5)
