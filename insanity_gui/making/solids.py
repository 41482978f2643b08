"""Makes the solids of a piece, in millimetres, with z upwards and the piece standing on z = 0."""

from collections.abc import Sequence

from manifold3d import CrossSection, JoinType, Manifold, OpType

from insanity_gui.making.dimensions import SYMBOL_DEPTH, TILE_THICKNESS, Dimensions
from insanity_gui.puzzle.geometry import Facet, Vector, added, scaled

# A symbol is closed outlines about the origin, for a face 100 wide, with y downwards.
Symbol = Sequence[Sequence[tuple[float, float]]]
_SYMBOL_SCALE = 1.15  # A tile has no rim of its own, so its symbol can be larger than a face's.
_OVERSHOOT = 1  # A cut starts this far outside, so that it leaves no skin.
_DOT_SHARE = 0.12


def body(measures: Dimensions) -> Manifold:
    """Return a bevelled piece with a recess in each face. A bare top has a dot, to know it by."""
    solid = measures.shape.solid
    cuts = [
        _on_facet(_slab(measures.recess(facet), measures.depth + _OVERSHOOT), facet, measures)
        for facet in solid.facets
    ]
    if not solid.hidden_slots:
        dot = CrossSection.circle(measures.size * _DOT_SHARE, 32).extrude(2 * SYMBOL_DEPTH)
        cuts.append(dot.translate((0, 0, measures.size - SYMBOL_DEPTH)))
    return Manifold.batch_boolean([_bevelled(measures), *cuts], OpType.Subtract)


def tile(measures: Dimensions, facet: Facet, symbol: Symbol) -> Manifold:
    """Return a tile that lies face up. Its symbol is sunk, since a hole could cut it in two."""
    size = measures.tile(facet)
    scale = min(size) / 100 * _SYMBOL_SCALE
    outlines = [[(x * scale, -y * scale) for x, y in outline] for outline in symbol]
    plain = _slab(size, TILE_THICKNESS)
    if not outlines:
        return plain
    cut = CrossSection.even_odd(outlines).extrude(SYMBOL_DEPTH + _OVERSHOOT)
    return plain - cut.translate((0, 0, TILE_THICKNESS - SYMBOL_DEPTH))


def inlay(measures: Dimensions, facet: Facet, symbol: Symbol) -> Manifold:
    """Return a tile in its place on the piece."""
    return _on_facet(tile(measures, facet, symbol), facet, measures)


def _slab(size: tuple[float, float], thickness: float) -> Manifold:
    return CrossSection.square(size, center=True).extrude(thickness)


def _bevelled(measures: Dimensions) -> Manifold:
    """Wrap a hull round the sides and the ends, each shrunk by the bevel."""
    solid, scale, bevel = measures.shape.solid, measures.scale, measures.bevel
    section = CrossSection.even_odd([[(x * scale, -z * scale) for x, z in solid.outline]])
    (end,) = section.offset(-bevel, JoinType.Miter, 10).to_polygons()
    points = [(float(x), float(y), z) for x, y in end for z in (0, measures.size)]
    for facet in (solid.facets[slot] for slot in solid.side_slots):
        for way in (-1, 1):
            reach = way * (facet.width * scale / 2 - bevel)
            x, y, _ = _upright(added(scaled(facet.centre, scale), facet.right, reach))
            points += [(x, y, bevel), (x, y, measures.size - bevel)]
    return Manifold.hull_points(points)


def _on_facet(flat: Manifold, facet: Facet, measures: Dimensions) -> Manifold:
    """Move a solid that lies on z = 0 to the floor of a face's recess, facing outwards."""
    floor = added(scaled(facet.centre, measures.scale), facet.normal, -measures.depth)
    origin = added(_upright(floor), (0, 0, measures.size / 2))
    columns = *map(_upright, (facet.right, facet.up, facet.normal)), origin
    return flat.transform([list(row) for row in zip(*columns, strict=True)])


def _upright(point: Vector) -> Vector:
    """Turn the game's axes, where y is up, into a printer's. Swapping two would mirror a piece."""
    x, y, z = point
    return x, -z, y
