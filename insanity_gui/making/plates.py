"""Lays the parts of a set out on a printer's bed, on as many plates as it takes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from manifold3d import Manifold

from insanity_gui.language import tr
from insanity_gui.making import solids
from insanity_gui.making.dimensions import BED, GAP, Dimensions
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.budget import Budget

MOST_PIECES = 50


class Part(NamedTuple):
    """A watertight solid in one filament."""

    solid: Manifold
    colour: int | None  # A body has none.


@dataclass(frozen=True)
class Item:
    """One thing on the bed: a loose tile, a body, or a body with its inlays."""

    parts: tuple[Part, ...]
    piece: int | None = None  # Only an inlaid piece is a certain one.

    @property
    def colour(self) -> int | None:
        return self.parts[0].colour

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Return the least x and y, and then the greatest."""
        left, near, _, right, far, _ = self.parts[0].solid.bounding_box()
        return left, near, right, far

    def moved_to(self, x: float, y: float) -> "Item":
        left, near, _, _ = self.bounds
        step = x - left, y - near, 0.0
        parts = (Part(part.solid.translate(step), part.colour) for part in self.parts)
        return replace(self, parts=tuple(parts))


Plate = list[Item]


def plates_of(
    puzzle: PuzzleSet, measures: Dimensions, symbols: Mapping[int, solids.Symbol], budget: Budget
) -> list[Plate]:
    """Make and lay out every part. Raise `PrintError` for a set or a size that cannot be made."""
    puzzle.require_painted()
    measures.check()
    if len(puzzle) > MOST_PIECES:
        raise PrintError(tr("A file for a 3D printer holds up to {most} pieces.", most=MOST_PIECES))
    body, facets = Part(solids.body(measures), None), puzzle.shape.solid.facets
    make = solids.inlay if measures.is_inlaid else solids.tile
    bodies, tiles = [], defaultdict(list)
    for number, piece in enumerate(puzzle.pieces):
        faces = []
        for facet, colour in zip(facets, piece, strict=True):
            budget.check()
            faces.append(Part(make(measures, facet, symbols[colour]), colour))
        if measures.is_inlaid:
            bodies.append(Item((body, *faces), number))
        else:
            bodies.append(Item((body,)))
            for face in faces:
                tiles[face.colour].append(Item((face,)))
    by_colour = (tiles[colour] for colour in colours_used(puzzle) if colour in tiles)
    return _laid_out([*bodies, *(each for group in by_colour for each in group)], budget)


def colours_used(puzzle: PuzzleSet) -> list[int]:
    """List the colours in the order of their filaments, with the wildcard last."""
    used = {colour for piece in puzzle.pieces for colour in piece}
    return [*puzzle.in_order(puzzle.face_counts), *(colour for colour in used if colour < 0)]


def _laid_out(items: Sequence[Item], budget: Budget) -> list[Plate]:
    """Fill rows from the front of the bed. Each colour starts a row of its own."""
    plates: list[Plate] = [[]]
    y = row_depth = 0.0
    for _, group in groupby(items, lambda item: item.colour):
        x = float(BED)
        for item in group:
            budget.check()
            left, near, right, far = item.bounds
            if x + right - left > BED - GAP:
                x, y, row_depth = GAP, y + row_depth + GAP, 0
            if y + far - near > BED - GAP:
                plates.append([])
                x = y = GAP
            plates[-1].append(item.moved_to(x, y))
            x, row_depth = x + right - left + GAP, max(row_depth, far - near)
    return plates
