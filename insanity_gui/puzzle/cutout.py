"""A piece's net for scissors and glue. It is seen from outside, with y growing downwards."""

import itertools
from dataclasses import dataclass

from insanity_gui.puzzle.solid import Solid

Outline = tuple[complex, ...]  # The corners are x + yj, clockwise as seen.
_TAB_DEPTH = 0.2
_TAB_SLOPE = 1.25  # A tab with this slope fits between an octagon and the strip.


@dataclass(frozen=True)
class Cutout:
    faces: dict[int, Outline]
    ends: dict[str, Outline]  # Only a piece with a bare top and bottom has these.
    tabs: list[Outline]

    @property
    def outlines(self) -> list[Outline]:
        return [*self.tabs, *self.ends.values(), *self.faces.values()]


def cutout_of(solid: Solid) -> Cutout:
    """Lay out the net with both ends hinged to the front, and tabs on the ends and the seam."""
    faces: dict[int, Outline] = {}
    for cell in solid.net:
        corner = complex(cell.x, cell.y)
        down = cell.height * 1j
        faces[cell.slot] = corner, corner + cell.width, corner + cell.width + down, corner + down
    top_left, _, _, bottom_left = faces[solid.side_slots[0]]
    section = [complex(*point) - complex(*solid.outline[0]) for point in solid.outline]
    top = tuple(top_left + point for point in (section[1], section[0], *section[:1:-1]))
    bottom = tuple(bottom_left + point.conjugate() for point in section)
    _, seam_top, seam_bottom, _ = faces[solid.net[len(solid.side_slots) - 1].slot]
    edges = [edge for end in (top, bottom) for edge in itertools.pairwise((*end[1:], end[0]))]
    tabs = [_tab(*edge) for edge in (*edges, (seam_top, seam_bottom))]
    return Cutout(faces, {} if solid.hidden_slots else {"top": top, "bottom": bottom}, tabs)


def _tab(start: complex, end: complex) -> Outline:
    along = (end - start) / abs(end - start) * _TAB_DEPTH
    outwards = along * -1j  # Multiplying by -j makes a quarter turn.
    inset = along * _TAB_SLOPE
    return end, start, start + inset + outwards, end - inset + outwards
