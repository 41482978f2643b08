"""What the three boards share: the pointer, the keyboard's cursors, and what a reader is told.

A subclass says where everything is, and paints it.
"""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QFontMetrics,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QToolTip

from insanity_gui.game.board import Status
from insanity_gui.puzzle.notes import candidate_of
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN, LEFT_RIGHT
from insanity_gui.reasoning.focus import Candidate, faces_of
from insanity_gui.reasoning.teams import Team
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.kit.pictures import Pictures
from insanity_gui.ui.kit.scrolling import make_transparent
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.kit.widgets import as_tooltip
from insanity_gui.ui.views.board.brush import Brush
from insanity_gui.ui.views.board.scene import BoardScene, toggled
from insanity_gui.wording import board as wording

COLUMNS = (HIDDEN, FRONT_BACK, LEFT_RIGHT)  # The roles run so from the left, and in the keys.
LONG_PRESS_MS = 450
_STUDY_MS = 1200
_DRAG_PIXELS = 14

ColourAt = tuple[int, int]  # This is a place, and a colour's tile there.


class BoardView(QAbstractScrollArea):
    placed = Signal(int, int)  # This and `crossed` give a piece and a candidate.
    crossed = Signal(int, int)
    selected = Signal(int)
    turned = Signal(int, object)  # The signal gives a piece and a tuple of turns.
    lens_chosen = Signal(object)
    team_studied = Signal(object)  # Its preview has been on show for a while.
    lit = Signal(object)  # The signal gives the faces under the pointer.

    def __init__(self, scene: BoardScene, name: str) -> None:
        super().__init__()
        make_transparent(self)
        name_view(self, name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(420, 160)
        self.viewport().setMouseTracking(True)
        self.scene = scene
        self.pictures = Pictures()
        self.column = 0  # The keyboard's cursor is on this candidate of the selected piece.
        self.hovered: Candidate | None = None
        self.pointed_colour: ColourAt | None = None  # The pointer or the keyboard is on this.
        self._is_choosing_colours = False  # Tab and Space work on the colours.
        self._previews_against = self._cursor_shown = False
        self._lit: frozenset[PieceFace] = frozenset()
        self._pressed: Candidate | None = None
        self._just_placed: Candidate | None = None
        self._dragged_from = 0.0  # The last press was this far down the rows.
        self._long_press = QTimer(self, singleShot=True, interval=LONG_PRESS_MS)
        self._long_press.timeout.connect(self._cross_pressed)
        self._studying = QTimer(self, singleShot=True, interval=_STUDY_MS)
        self._studying.timeout.connect(self._note_studied_team)

    def _note_studied_team(self) -> None:
        if self.gauged:
            self.team_studied.emit(self.gauged)

    # What a subclass supplies

    def fit(self) -> None:
        """Lay the board out for its size and its scene."""
        raise NotImplementedError

    def paint(self, brush: Brush) -> None:
        raise NotImplementedError

    def box_of(self, piece: int, candidate: int) -> QRectF:
        """Return where a candidate is now, in the viewport."""
        raise NotImplementedError

    def colour_boxes(self) -> dict[ColourAt, QRectF]:
        raise NotImplementedError

    def candidate_at(self, pixel: QPointF) -> Candidate | None:
        raise NotImplementedError

    def press_elsewhere(self, pixel: QPointF) -> None:
        """React to a press that is on no candidate and no colour."""

    def scroll_to(self, piece: int) -> None:
        """Bring a piece into view."""

    def in_cursor_order(self, piece: int) -> list[int]:
        roles = COLUMNS if self.scene.shows_directions else COLUMNS[:1]
        return [candidate_of(pair, role) for role in roles for pair in range(3)]

    # The scene and the cursors

    @property
    def at_cursor(self) -> Candidate:
        order = self.in_cursor_order(self.scene.selected)
        return self.scene.selected, order[min(self.column, len(order) - 1)]

    @property
    def shown_cursor(self) -> Candidate | None:
        """The candidate that the keyboard is on, while that should show."""
        shows = self._cursor_shown and self.hasFocus() and not self._is_choosing_colours
        return self.at_cursor if shows else None

    @property
    def gauged(self) -> Team | None:
        """The team that the gauges show: the lens's, and any colour that is pointed at."""
        scene = self.scene
        if self.pointed_colour and scene.has_lens and not scene.focus.team:
            colour = self.pointed_colour[1]
            if not (scene.lens and colour in (*scene.lens.colours, *scene.lens.against)):
                return toggled(
                    scene.board.puzzle, scene.lens, colour, against=self._previews_against
                )
        return scene.lens

    def show_scene(self, scene: BoardScene) -> None:
        before, self.scene = self.scene, scene
        if scene.layout_key != before.layout_key:
            if scene.board.puzzle != before.board.puzzle:
                self.hovered = self._pressed = self.pointed_colour = None
                self._is_choosing_colours = self._cursor_shown = False
            self.fit()
        if scene.selected != before.selected:
            self.scroll_to(scene.selected)
        self._refresh()

    def move_cursor(self, steps: int) -> None:
        if self._is_choosing_colours:
            self._move_among_colours(steps)
        else:
            self.put_cursor((self.column + steps) % len(self.in_cursor_order(self.scene.selected)))

    def put_cursor(self, column: int) -> None:
        self.column, self._cursor_shown = column, True
        self.stop_choosing_colours()

    def choose_colours(self) -> None:
        """Put the keyboard on the first colour."""
        self.setFocus()
        self.pointed_colour = next(iter(self._colours_for_keys()), None)
        self._is_choosing_colours = self.pointed_colour is not None
        self._refresh()

    def stop_choosing_colours(self) -> bool:
        """Return the keyboard to the candidates, and say whether it had been on the colours."""
        was_choosing = self._is_choosing_colours
        self._is_choosing_colours, self.pointed_colour = False, None
        self._refresh()
        return was_choosing

    def activate(self, *, second_button: bool = False) -> None:
        """Act as a click, or a right click, on whatever the keyboard is on."""
        if self._is_choosing_colours and self.pointed_colour:
            self._toggle(self.pointed_colour[1], against=second_button)
        else:
            (self.crossed if second_button else self.placed).emit(*self.at_cursor)

    def _colours_for_keys(self) -> list[ColourAt]:
        """List the colours once for a lens, which is the same in every place, or else by side."""
        spots = list(self.colour_boxes())
        has_pairs = self.scene.board.puzzle.shape.has_pairs
        return [spot for spot in spots if spot[0] == spots[0][0]] if has_pairs else spots

    def _move_among_colours(self, steps: int) -> None:
        spots = self._colours_for_keys()
        if self.pointed_colour in spots:
            self.pointed_colour = spots[(spots.index(self.pointed_colour) + steps) % len(spots)]
        self._refresh()

    def _toggle(self, colour: int, *, against: bool) -> None:
        if (puzzle := self.scene.board.puzzle).shape.has_pairs:
            self.lens_chosen.emit(toggled(puzzle, self.scene.lens, colour, against=against))

    def _refresh(self) -> None:
        scene = self.scene
        if self._is_choosing_colours and self.pointed_colour:
            self._studying.start()
            text = wording.colour_text(scene.told, *self.pointed_colour, self.gauged)
        else:
            text = wording.cursor_text(scene.told, *self.at_cursor)
        describe(self, text)
        self.viewport().update()

    # Events

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            self.paint(Brush(painter, theme_of(self), self.text_font))

    @property
    def text_font(self) -> QFont:
        """The widget's font, which grows on a large board so that the words keep up."""
        return sized(self.font(), max(1.0, min(self.width() / 1000, self.height() / 600, 1.4)))

    @property
    def line(self) -> int:
        return QFontMetrics(self.text_font).height()

    @property
    def style_key(self) -> object:
        """All that a kept picture depends on, besides the scene."""
        looks = display.looks(self.scene.board.puzzle.palette)
        return self.viewport().size(), theme_of(self), self.text_font, looks, self.scene.layout_key

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show the cursor on arriving by Tab, so that the focus can be seen."""
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._cursor_shown = True
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.stop_choosing_colours()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Make Tab go round the colours while they are being chosen. Esc ends that."""
        if self._is_choosing_colours:
            self._move_among_colours(1 if forwards else -1)
            return True
        return super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        with_shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.key() == Qt.Key.Key_Space and with_shift:
            self.activate(second_button=True)
        elif event.key() == Qt.Key.Key_Shift:
            self._previews_against = True
            self._refresh()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Shift:
            self._previews_against = False
            self._refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._cursor_shown, self._is_choosing_colours, self._just_placed = False, False, None
        at, is_left = event.position(), event.button() == Qt.MouseButton.LeftButton
        if spot := self._colour_at(at):
            with_shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._toggle(spot[1], against=with_shift or not is_left)
        elif found := self.candidate_at(at):
            self._pressed = found
            if is_left:
                self._long_press.start()
            elif event.button() == Qt.MouseButton.RightButton:
                self._cross_pressed()
        elif is_left:
            self.press_elsewhere(at)
        self._dragged_from = at.y() + self.verticalScrollBar().value()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a second click on what the first has placed, or it would undo or turn it."""
        if not self._just_placed or self.candidate_at(event.position()) != self._just_placed:
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, is_left = self._pressed, event.button() == Qt.MouseButton.LeftButton
        self.cancel_press()
        if pressed and is_left and pressed == self.candidate_at(event.position()):
            is_new = self.scene.board.status(*pressed) != Status.PLACED
            self._just_placed = pressed if is_new else None
            self.placed.emit(*pressed)

    def cancel_press(self) -> None:
        self._pressed = None
        self._long_press.stop()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        bar, scrolled = self.verticalScrollBar(), round(self._dragged_from - event.position().y())
        is_far = abs(scrolled - bar.value()) > _DRAG_PIXELS
        if event.buttons() and bar.maximum() and (is_far or not self._pressed):
            self.cancel_press()
            bar.setValue(scrolled)
        self._previews_against = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        spot = self._colour_at(event.position())
        found = None if spot else self.candidate_at(event.position())
        shape = Qt.CursorShape.PointingHandCursor if found or spot else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)
        self._hover(found, spot)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(None, None)
        elif isinstance(event, QHelpEvent):
            spot = self._colour_at(QPointF(event.pos()))
            text = wording.colour_tip(self.scene.told, *spot) if spot else ""
            QToolTip.showText(event.globalPos(), as_tooltip(text), self)
            return True
        return super().viewportEvent(event)

    def _colour_at(self, pixel: QPointF) -> ColourAt | None:
        """Find a colour's tile. The gaps count too, so that a preview does not flicker."""
        boxes = self.colour_boxes().items()
        return next(
            (spot for spot, box in boxes if box.adjusted(-3, -3, 3, 3).contains(pixel)), None
        )

    def _hover(self, found: Candidate | None, spot: ColourAt | None) -> None:
        board, faces = self.scene.board, frozenset[PieceFace]()
        if spot:
            faces = board.puzzle.faces_in(spot[1])
        elif found and board.puzzle.shape.has_pairs:
            faces = faces_of(board.options, *found)
        if self._is_choosing_colours and not spot:
            spot = self.pointed_colour
        if (found, spot) != (self.hovered, self.pointed_colour):
            self.hovered, self.pointed_colour = found, spot
            if spot:
                self._studying.start()
            self.viewport().update()
        if faces != self._lit:
            self._lit = faces
            self.lit.emit(faces)

    def _cross_pressed(self) -> None:
        pressed = self._pressed
        self.cancel_press()
        if pressed:
            self.crossed.emit(*pressed)
