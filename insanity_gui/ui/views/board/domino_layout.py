"""Where everything on the board of dominoes is. It all grows with the space that there is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from insanity_gui.puzzle.notes import role_and_pair

_GAP = 8
_TILE_SHARE = 0.66  # A tile takes this share of the height of its row.
_LOWEST_ROW = 27
_SMALLEST_COLOUR = 12
_COUNT_WIDTH = 21  # A count such as "0/3" needs this many pixels, with a gap.
_UPRIGHT_COUNT_HEIGHT = 21


@dataclass(frozen=True)
class DominoLayout:
    cubes: int
    colours: int
    width: float
    height: float
    line: float  # This is the height of a line of text.
    columns: tuple[int, ...]
    gauge_lines: float

    @property
    def lists_pairs(self) -> bool:
        """Whether there is one column, which has room for each cube's picture and all its pairs."""
        return len(self.columns) == 1

    @property
    def margin(self) -> float:
        """The width for the cubes' numbers, and for their pictures if they have any."""
        return self.line * 2.1 + (self.width * 0.2 if self.lists_pairs else 0)

    @cached_property
    def _column_step(self) -> float:
        return (self.width - self.margin) / len(self.columns)

    @cached_property
    def colour_size(self) -> float:
        across = (self._column_step - _GAP) / max(1, self.colours) / 1.2
        down = self.height / (self.cubes + 4) * 0.62
        return math.floor(max(_SMALLEST_COLOUR, min(across, down, self.line * 3.6)))

    @property
    def pip_height(self) -> float:
        """The room under a colour for its count, which stands upright if colours are close."""
        if self._colour_step < _COUNT_WIDTH:
            return _UPRIGHT_COUNT_HEIGHT
        return max(9.0, min(self.colour_size * 0.34, 17))

    @property
    def _colour_step(self) -> float:
        shown = min(self.colours, self.most_colours)
        return min(self.colour_size * 1.45, (self._column_step - _GAP) / max(1, shown))

    @cached_property
    def header_height(self) -> float:
        return self.line * (1.45 + self.gauge_lines) + self.colour_size + self.pip_height + 11

    def heading(self, role: int) -> QRectF:
        left = self.margin + self.columns.index(role) * self._column_step
        return QRectF(left, 0, self._column_step - _GAP, self.header_height)

    @property
    def most_colours(self) -> int:
        return int((self._column_step - _GAP) / (self.colour_size * 1.1))

    def colour_boxes(self, role: int, colours: Sequence[int]) -> dict[int, QRectF]:
        heading, size = self.heading(role), self.colour_size
        step = min(size * 1.45, heading.width() / max(1, len(colours)))
        left = heading.center().x() - (step * (len(colours) - 1) + size) / 2
        return {
            colour: QRectF(round(left + index * step), round(self.line * 1.45), size, size)
            for index, colour in enumerate(colours)
        }

    def pips_under(self, tile: QRectF) -> QRectF:
        step = self._colour_step
        return QRectF(
            tile.center().x() - step / 2 + 1, tile.bottom() + 4, step - 2, self.pip_height
        )

    def gauge(self, role: int) -> QRectF:
        top = self.header_height - self.line * self.gauge_lines - 4
        return self.heading(role).adjusted(4, top, -4, -4)

    @cached_property
    def _tile_across(self) -> float:
        return (self._column_step - _GAP) / 7.6

    @cached_property
    def row_height(self) -> float:
        even = (self.height - self.header_height) / self.cubes
        return max(min(even, self._tile_across * 3.4), _LOWEST_ROW)

    @cached_property
    def tile(self) -> float:
        return min(self._tile_across, self.row_height * _TILE_SHARE - 2)

    def row(self, cube: int) -> QRectF:
        """Return a row's box, measured from the top of the first row, which scrolls."""
        height = self.row_height - min(_GAP, self.row_height * 0.1)
        return QRectF(0, cube * self.row_height, self.width - _GAP, height)

    def cell(self, cube: int, candidate: int) -> QRectF:
        row, column = self.row(cube), self.heading(role_and_pair(candidate)[0])
        return QRectF(column.left(), row.top(), column.width(), row.height())

    def slot(self, cube: int, candidate: int) -> QRectF:
        cell = self.cell(cube, candidate)
        left = cell.left() + role_and_pair(candidate)[1] * cell.width() / 3
        return QRectF(left, cell.top(), cell.width() / 3, cell.height())

    def domino(self, cube: int, candidate: int, *, placed: bool) -> QRectF:
        """Return a domino's box. A placed one has its cell to itself, unless pairs are listed."""
        if self.lists_pairs or not placed:
            return _centred(self.slot(cube, candidate).center(), self.tile)
        cell = self.cell(cube, candidate)
        return _centred(
            cell.center(), min(cell.height() * 0.8, cell.width() / 4.2, self.tile * 2.2)
        )


def _centred(centre: QPointF, tile: float) -> QRectF:
    tile = math.floor(tile)
    return QRectF(round(centre.x() - tile), round(centre.y() - tile / 2), 2 * tile, tile)
