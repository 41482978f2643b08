"""A box with a lid to tuck in at each end, as flat parts to cut out. Lengths are in millimetres.

The pieces lie end to end along it. Its panels go front, side, back, side, from left to right.
"""

import bisect
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from insanity_gui.language import tr
from insanity_gui.puzzle.cutout import Outline
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.puzzle.shapes import Shape

SMALLEST, LARGEST = 10, 100
SLACK = 2.5  # This leaves room for the card and the leaflet, wrapped round the pieces.
FRONT, BACK = 0, 2
_GLUE_FLAP, _LONGEST_TUCK, _TAPER = 9, 13, 2
_MOST_ABREAST = 3


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def outline(self) -> Outline:
        corner, across, down = complex(self.left, self.top), self.width, self.height * 1j
        return corner, corner + across, corner + across + down, corner + down


class Blank(NamedTuple):
    """One piece of card, with its top left corner at the origin."""

    panels: dict[int, Area]
    lids: list[Area]
    flaps: list[Outline]  # The first and last corners of a flap are the ends of its fold.
    glue_flap: Outline
    width: float
    height: float


@dataclass(frozen=True)
class Box:
    width: float  # The three lengths are those of the inside.
    depth: float
    length: float
    in_halves: bool = False  # A box that is too large for one page is glued from two blanks.

    @property
    def blanks(self) -> list[Blank]:
        return [
            self._blank(panels) for panels in ([(0, 1), (2, 3)] if self.in_halves else [range(4)])
        ]

    def _blank(self, numbers: "range | tuple[int, ...]") -> Blank:
        tuck, dust = min(_LONGEST_TUCK, self.length / 2), min(self.depth, self.width * 0.45)
        above, below = (self.depth + tuck if each in numbers else dust for each in (FRONT, BACK))
        panels, lids, flaps, x, bottom = {}, [], [], 0.0, above + self.length
        for number in numbers:
            panels[number] = Area(x, above, self.depth if number % 2 else self.width, self.length)
            right = x + panels[number].width
            if number == FRONT:
                lids.append(Area(x, tuck, self.width, self.depth))
                flaps.append(_flap(complex(x, tuck), complex(right, tuck), tuck))
            elif number == BACK:
                lids.append(Area(x, bottom, self.width, self.depth))
                end = bottom + self.depth
                flaps.append(_flap(complex(right, end), complex(x, end), tuck))
            else:
                flaps.append(_flap(complex(x, above), complex(right, above), dust))
                flaps.append(_flap(complex(right, bottom), complex(x, bottom), dust))
            x = right
        glue_flap = _flap(complex(x, above), complex(x, bottom), _GLUE_FLAP)
        return Blank(panels, lids, flaps, glue_flap, x + _GLUE_FLAP, bottom + below)


def _flap(start: complex, end: complex, reach: float) -> Outline:
    """Return a tapered flap on the left of the way from `start` to `end`."""
    along = (end - start) / abs(end - start)
    outwards = along * -1j * reach  # Multiplying by -j makes a quarter turn.
    return start, start + along * _TAPER + outwards, end - along * _TAPER + outwards, end


def box_for(shape: Shape, count: int, size: float, page: tuple[float, float]) -> Box:
    """Return the best box that can be cut from such pages. Raise `PrintError` if none can."""
    if SMALLEST <= size <= LARGEST and (box := next(_fitting(shape, count, size, page), None)):
        return box
    if (largest := largest_size(shape, count, page)) < SMALLEST:
        raise PrintError(tr("A box for so many pieces does not fit on this paper."))
    raise PrintError(
        tr(
            "On this paper, the box can be for pieces {smallest} to {largest} mm high.",
            smallest=SMALLEST,
            largest=largest,
        )
    )


def largest_size(shape: Shape, count: int, page: tuple[float, float]) -> int:
    sizes = range(SMALLEST, LARGEST + 1)

    def is_too_large(size: int) -> bool:
        return not any(_fitting(shape, count, size, page))

    fitting = bisect.bisect_left(sizes, True, key=is_too_large)
    return sizes[fitting - 1] if fitting else 0


def _fitting(shape: Shape, count: int, size: float, page: tuple[float, float]) -> Iterator[Box]:
    """Yield the boxes that fit: first those with no empty place, and those with one row."""
    scale = size / shape.solid.height
    width, depth = (
        scale * (max(axis) - min(axis)) for axis in zip(*shape.solid.outline, strict=True)
    )
    grids = [(across, up) for across in range(1, _MOST_ABREAST + 1) for up in range(1, across + 1)]
    for across, up in sorted(grids, key=lambda grid: -count % math.prod(grid)):
        along = math.ceil(count / (across * up))
        for in_halves in (False, True):
            box = Box(across * width + SLACK, up * depth + SLACK, along * size + SLACK, in_halves)
            if all(each.width <= page[0] and each.height <= page[1] for each in box.blanks):
                yield box
