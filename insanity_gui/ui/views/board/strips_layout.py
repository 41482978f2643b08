"""Where everything on the board of strips is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from PySide6.QtCore import QPointF, QRectF

from insanity_gui.puzzle.shapes import Shape
from insanity_gui.puzzle.solid import Turn
from insanity_gui.ui.kit.layouts import square

MOST_COLOURS = 16
LEFT, RIGHT, OVER = BUTTONS = "←", "→", "⇅"
_LOWEST_LINE = 15  # A line of ways needs this many pixels.


@cache
def lines_of_ways(shape: Shape) -> list[list[int]]:
    """Group the orientations: those that spinning gives, and then those that are turned over."""
    left, lines = list(range(len(shape.configurations))), []
    while left:
        line = [left[0]]
        while (following := shape.solid.after(line[-1], [Turn.SPIN_RIGHT])) != line[0]:
            line.append(following)
        lines.append(line)
        left = [way for way in left if way not in line]
    return lines


@dataclass(frozen=True)
class StripsLayout:
    shape: Shape
    pieces: int
    colours: int
    width: float
    height: float
    line: float  # This is the height of a line of text.

    @property
    def _sides(self) -> int:
        return len(self.shape.sides)

    @property
    def _ways(self) -> list[list[int]]:
        return lines_of_ways(self.shape)

    @cached_property
    def _button(self) -> float:
        return min(self.line * 2.2, self.width / 22)

    @cached_property
    def side_width(self) -> float:
        """The width of a side's column. A way to stand gets a little over half as much."""
        free = self.width - self.line * 2.1 - self._button * 3.6
        across = free / (self._sides + 0.56 * len(self._ways[0]))
        return min(across, max(self.height / (self.pieces + 1.4) * 1.25, self.line * 3.4))

    @cached_property
    def _colours_across(self) -> int:
        return math.ceil(
            max(1, min(self.colours, MOST_COLOURS))
            / (1 if self.colours < 4 else 2 if self.colours < 9 else 3)
        )

    @cached_property
    def colour_size(self) -> float:
        return min((self.side_width - 8) / self._colours_across, self.line * 1.7)

    @cached_property
    def header_height(self) -> float:
        lines = math.ceil(min(self.colours, MOST_COLOURS) / self._colours_across)
        return max(self.line * 1.5 + lines * self.colour_size + 8, self.line * 2.8)

    @cached_property
    def row_height(self) -> float:
        even = (self.height - self.header_height) / self.pieces
        return max(min(even, self.side_width * 1.3), _LOWEST_LINE * max(2, len(self._ways)))

    @cached_property
    def tile(self) -> float:
        return math.floor(min(self.side_width - 8, self.row_height * 0.8))

    @cached_property
    def way_step(self) -> float:
        return min(self.side_width * 0.56, self.line * 2.8)

    @cached_property
    def _left(self) -> float:
        """Where the first side's column starts, so that the whole is centred."""
        whole = (
            self._sides * self.side_width + self._button * 3.6 + self.way_step * len(self._ways[0])
        )
        return (self.width - self.line * 2.1 - whole) / 2 + self.line * 2.1 + self._button * 1.1

    def _middle(self, piece: int) -> float:
        return (piece + 0.5) * self.row_height

    def column(self, side: int) -> QRectF:
        height = self.header_height + self.row_height * self.pieces
        return QRectF(self._left + side * self.side_width + 2, 0, self.side_width - 4, height)

    def colour_boxes(self, side: int, colours: Sequence[int]) -> dict[int, QRectF]:
        size, across = self.colour_size, self._colours_across
        left = self.column(side).center().x() - across * size / 2
        return {
            colour: QRectF(
                left + n % across * size, self.line * 1.5 + n // across * size, size - 1, size - 1
            )
            for n, colour in enumerate(colours)
        }

    def number(self, piece: int) -> QRectF:
        centre = QPointF(self._left - self._button * 1.1 - self.line, self._middle(piece))
        return square(centre, min(self.line * 2.1 - 10, self.row_height - 4))

    def face(self, piece: int, side: int) -> QRectF:
        return square(QPointF(self.column(side).center().x(), self._middle(piece)), self.tile)

    def strip(self, piece: int) -> QRectF:
        return self.face(piece, 0).united(self.face(piece, self._sides - 1))

    def buttons(self, piece: int) -> dict[str, QRectF]:
        right, size = self._left + self._sides * self.side_width, self._button
        across = self._left - size * 0.6, right + size * 0.6, right + size * 1.65
        shown = BUTTONS if len(self._ways) > 1 else BUTTONS[:2]
        return {
            button: square(QPointF(x, self._middle(piece)), min(size * 0.9, self.row_height - 4))
            for button, x in zip(shown, across, strict=False)
        }

    @cached_property
    def ways_heading(self) -> QRectF:
        left = self._left + self._sides * self.side_width + self._button * 2.4
        return QRectF(left, 0, self.way_step * len(self._ways[0]), self.header_height)

    def way(self, piece: int, orientation: int) -> QRectF:
        down = next(n for n, line in enumerate(self._ways) if orientation in line)
        height = min(self.way_step, (self.row_height - 2) / len(self._ways) * 0.9)
        x = self.ways_heading.left() + (self._ways[down].index(orientation) + 0.5) * self.way_step
        y = self._middle(piece) + (down - (len(self._ways) - 1) / 2) * height
        return square(QPointF(x, y), height * 0.8)
