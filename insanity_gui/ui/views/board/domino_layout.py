"""Where everything on the board is. It all grows with the space that there is."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from insanity_gui.puzzle.notes import FRONT_BACK, HIDDEN, LEFT_RIGHT, role_and_pair
from insanity_gui.puzzle.sets import PuzzleSet

COLUMNS = (HIDDEN, FRONT_BACK, LEFT_RIGHT)  # They run from the left.
_GAP = 8
_TILE_SHARE = 0.72  # A tile takes this share of the height of its line.
_SMALLEST_TILE, _SMALLEST_SOCKET = 15, 11


@dataclass(frozen=True)
class Geometry:
    puzzle: PuzzleSet
    width: float
    height: float
    line: float  # This is the height of a line of text.
    ways: int  # A cell has at most this many candidates.
    columns: tuple[int, ...] = COLUMNS

    @property
    def has_pairs(self) -> bool:
        return self.puzzle.shape.has_pairs

    @property
    def faces(self) -> int:
        """The number of faces on one candidate."""
        return 2 if self.has_pairs else len(self.puzzle.shape.sides)

    @property
    def margin(self) -> float:
        """The width of the column for the pieces' numbers."""
        return self.line * 2.3

    @cached_property
    def socket_size(self) -> float:
        return max(self.line * 1.15, min(self.width / 38, self.height / 19, 40))

    @cached_property
    def socket_lines(self) -> int:
        colours, width = len(self.puzzle.face_counts), self.heading(self.columns[0], 0).width()
        needed = colours * (2.35 if self.has_pairs else 1.15) * self.line * 1.05
        return min(3, max(1, math.ceil(needed / width)))

    @cached_property
    def header_height(self) -> float:
        lens = self.line * 1.35 if self.has_pairs else 4
        return self.line * 1.6 + self._sockets_height + lens

    @property
    def _sockets_height(self) -> float:
        return self.socket_size * (1.25 if self.socket_lines == 1 else self.socket_lines * 0.95) + 4

    def heading(self, place: int, height: float | None = None) -> QRectF:
        """Return the box above a role's column, or for one side of a prism."""
        count = len(self.columns) if self.has_pairs else self.faces
        step = (self.width - self.margin) / count
        index = self.columns.index(place) if self.has_pairs else place
        height = self.header_height if height is None else height
        return QRectF(self.margin + index * step, 0, step - _GAP, height)

    def sockets(self, place: int, counts: Mapping[int, int]) -> dict[int, list[QRectF]]:
        """Lay out each colour's sockets, shrunk to fit. Leave out those that still do not."""
        inset = self.line * 0.5 if self.has_pairs else 2  # This keeps the columns' sockets apart.
        area = self.heading(place).adjusted(inset, self.line * 1.6, -inset, 0)
        area.setHeight(self._sockets_height)
        size = self.socket_size
        while True:
            lines = list(_wrapped(counts, area.width() / size))
            if len(lines) * (size + 4) <= area.height() + 2 or size <= _SMALLEST_SOCKET:
                break
            size -= 1
        boxes: dict[int, list[QRectF]] = {}
        lines = lines[: int((area.height() + 2) / (size + 4))]
        top = area.center().y() - (len(lines) * (size + 4) - 4) / 2
        for number, (colours, units) in enumerate(lines):
            x, y = area.center().x() - units * size / 2, top + number * (size + 4)
            for colour in colours:
                boxes[colour] = [
                    QRectF(x + n * size, y, size - 1, size - 1) for n in range(counts[colour])
                ]
                x += (counts[colour] + _BETWEEN_COLOURS) * size
        return boxes

    @cached_property
    def _lines_in_cell(self) -> int:
        """The lines of candidates in a cell. A prism's many ways to stand may take several."""

        def tile_size(lines: int) -> float:
            tile_down = max(self._even_height / lines * _TILE_SHARE, _SMALLEST_TILE)
            return min(self._tile_across(lines), tile_down)

        return 1 if self.has_pairs else max(range(1, 5), key=tile_size)

    @property
    def _even_height(self) -> float:
        return (self.height - self.header_height) / len(self.puzzle)

    def _tile_across(self, lines: int) -> float:
        width = (
            self.heading(self.columns[0]).width()
            if self.has_pairs
            else self.width - self.margin - _GAP
        )
        return width / (math.ceil(self.ways / lines) * (self.faces + 0.5) + 0.1)

    @cached_property
    def row_height(self) -> float:
        lines = self._lines_in_cell
        roomy = self._tile_across(lines) * (3.7 if lines == 1 else 1.9 * lines)
        return max(min(self._even_height, roomy), (_SMALLEST_TILE + 8) * lines + 10)

    @cached_property
    def tile(self) -> float:
        lines = self._lines_in_cell
        return min(self._tile_across(lines), (self.row_height - 6) / lines * _TILE_SHARE)

    def row(self, index: int) -> QRectF:
        """Return a row's box, measured from the top of the first row, which scrolls."""
        return QRectF(
            0,
            index * self.row_height,
            self.width - _GAP,
            self.row_height - min(_GAP, self.row_height * 0.1),
        )

    def cell(self, index: int, candidate: int) -> QRectF:
        row = self.row(index)
        if not self.has_pairs:
            return row.adjusted(self.margin, 0, 0, 0)
        column = self.heading(role_and_pair(candidate)[0])
        return QRectF(column.left(), row.top(), column.width(), row.height())

    def slot(self, index: int, candidate: int) -> QRectF:
        cell, lines = self.cell(index, candidate), self._lines_in_cell
        across = math.ceil(self.ways / lines)
        down, along = divmod(candidate % 3 if self.has_pairs else candidate, across)
        width, height = cell.width() / across, cell.height() / lines
        return QRectF(cell.left() + along * width, cell.top() + down * height, width, height)

    def domino(self, index: int, candidate: int, *, placed: bool) -> QRectF:
        if not placed:
            return _centred(self.slot(index, candidate).center(), self.tile, self.faces)
        cell = self.cell(index, candidate)
        tile = min(cell.height() * 0.8, cell.width() / (self.faces + 2.2), self.tile * 2.2)
        box = _centred(cell.center(), tile, self.faces)
        if not self.has_pairs:  # Each tile goes under its side's sockets.
            box.setLeft(cell.left() - _GAP / 2)
            box.setRight(cell.right() + _GAP / 2)
        return box


_BETWEEN_COLOURS = 0.35  # The unit is the width of a socket.


def _wrapped(counts: Mapping[int, int], room: float) -> Iterator[tuple[list[int], float]]:
    """Break the colours into lines, and yield each line with its length in sockets."""
    colours: list[int] = []
    length = -_BETWEEN_COLOURS
    for colour, count in counts.items():
        if colours and length + _BETWEEN_COLOURS + count > room:
            yield colours, length
            colours, length = [], -_BETWEEN_COLOURS
        colours.append(colour)
        length += _BETWEEN_COLOURS + count
    if colours:
        yield colours, length


def _centred(centre: QPointF, tile: float, faces: int) -> QRectF:
    tile = math.floor(tile)
    return QRectF(
        round(centre.x() - tile * faces / 2), round(centre.y() - tile / 2), tile * faces, tile
    )
