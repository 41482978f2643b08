"""The measures of a printed piece and its tiles, in millimetres."""

import math
from dataclasses import dataclass

from insanity_gui.language import format_number, tr
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.puzzle.geometry import Facet
from insanity_gui.puzzle.shapes import Shape

BED, GAP = 200, 3  # An ordinary bed is at least this wide and deep. Parts lie this far apart.
USUAL_CLEARANCE, MOST_CLEARANCE = 0.15, 0.5
# These are whole numbers of layers of 0.2 mm.
TILE_THICKNESS, SYMBOL_DEPTH, ROOM_FOR_GLUE = 1.2, 0.6, 0.2
_THINNEST_WALL = 0.8  # This is two passes of an ordinary nozzle.
_NARROWEST_RECESS = 8  # A smaller tile could not show its symbol.
_RIM_SHARE, _BEVEL_SHARE = 0.12, 0.04
_LARGEST = 100


@dataclass(frozen=True)
class Dimensions:
    shape: Shape
    size: float  # This is a piece's height.
    clearance: float = USUAL_CLEARANCE  # A loose tile leaves this gap on each side.
    is_inlaid: bool = False

    @property
    def scale(self) -> float:
        """Return the millimetres to one unit of the shape's solid."""
        return self.size / self.shape.solid.height

    @property
    def bevel(self) -> float:
        return self.size * _BEVEL_SHARE

    @property
    def depth(self) -> float:
        """Return the depth of a recess. A loose tile lies below the surface, even with glue."""
        return TILE_THICKNESS + (0 if self.is_inlaid else ROOM_FOR_GLUE)

    @property
    def rim(self) -> float:
        """Return the border round a recess, which keeps two recesses apart at a sharp corner."""
        half_corner = math.pi / 2 - math.pi / max(len(self.shape.solid.outline), 3)
        clear_of_next = self.depth / math.tan(min(half_corner, math.pi / 4)) + _THINNEST_WALL
        return max(self.size * _RIM_SHARE, clear_of_next)

    def recess(self, facet: Facet) -> tuple[float, float]:
        return facet.width * self.scale - 2 * self.rim, facet.height * self.scale - 2 * self.rim

    def tile(self, facet: Facet) -> tuple[float, float]:
        width, height = self.recess(facet)
        gaps = 0 if self.is_inlaid else 2 * self.clearance
        return width - gaps, height - gaps

    def check(self) -> None:
        """Raise `PrintError` if such pieces cannot be made."""
        smallest, largest = size_range(self.shape)
        if not smallest <= self.size <= largest:
            raise PrintError(
                tr(
                    "A 3D printer can make these pieces {smallest} to {largest} mm high.",
                    smallest=smallest,
                    largest=largest,
                )
            )
        if not 0 <= self.clearance <= MOST_CLEARANCE:
            raise PrintError(
                tr("The clearance can be 0 to {most} mm.", most=format_number(MOST_CLEARANCE))
            )


def size_range(shape: Shape) -> tuple[int, int]:
    """Return the heights between which the tiles are large enough and a piece fits the bed."""

    def can_be_made(size: int) -> bool:
        measures = Dimensions(shape, size)
        narrowest = min(min(measures.recess(facet)) for facet in shape.solid.facets)
        widest = 2 * max(math.hypot(*corner) for corner in shape.solid.outline) * measures.scale
        return narrowest >= _NARROWEST_RECESS and widest <= BED - 2 * GAP

    sizes = list(filter(can_be_made, range(1, _LARGEST + 1)))
    return sizes[0], sizes[-1]
