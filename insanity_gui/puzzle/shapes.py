"""Shapes: the built-in ones, derived from their solids, and those given by configurations."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from insanity_gui.algebra.permutations import Permutation, permute, permuter
from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.geometry import Axis, Facet
from insanity_gui.puzzle.solid import Solid

PRISM_SIDES = range(3, 9)
SHAPE_NAMES = (
    "cube",
    *(f"prism{sides}{flip}" for flip in ("", "-flip") for sides in PRISM_SIDES),
    "brick",
)
CUSTOM = "custom"
MAX_FACES = 24
MAX_CONFIGURATIONS = 720
_NOT_PLAYABLE = tr_later(
    "This set's shape is only a list of configurations, so it cannot be drawn. It can still be "
    'solved with "insanity solve".'
)


@dataclass(frozen=True)
class Shape:
    """What the pieces of a set have in common.

    Public: `named`, `from_configurations`, `name`, `faces`, `sides`, `configurations` and
    `rotationally_symmetric`.
    """

    name: str
    faces: tuple[str, ...]
    sides: tuple[str, ...]
    configurations: tuple[tuple[int, ...], ...] = field(repr=False, hash=False)
    pairs: tuple[tuple[int, int], ...] = field(default=(), repr=False, compare=False)
    _solid: Solid | None = field(default=None, repr=False, compare=False)

    @staticmethod
    def named(name: str) -> "Shape":
        """Return a built-in shape: "cube", "prism3" to "prism8", those with "-flip", or "brick"."""
        if name not in SHAPE_NAMES:
            raise SetError(
                # Translators: The names of the shapes are typed, so keep them.
                tr(
                    "There is no shape called {name}. The shapes are cube, prism3 to prism8, "
                    "prism3-flip to prism8-flip, and brick.",
                    name=quoted(name),
                )
            )
        return _built_in(name)

    @staticmethod
    def from_configurations(
        configurations: Iterable[Sequence[int]], faces: int | None = None
    ) -> "Shape":
        """Make a shape for solving only. A configuration lists the face (from 0) on each side."""
        listed = [tuple(configuration) for configuration in configurations]
        if not listed or not listed[0]:
            raise SetError(tr("A shape needs at least one configuration, with at least one side."))
        if len(listed) > MAX_CONFIGURATIONS:
            raise SetError(
                tr("A shape can have at most {most} configurations.", most=MAX_CONFIGURATIONS)
            )
        for number, shown in enumerate(listed, 1):
            if not all(type(face) is int and 0 <= face < MAX_FACES for face in shown):
                raise SetError(
                    tr(
                        "Configuration {number} must hold face numbers from 0 to {most}.",
                        number=number,
                        most=MAX_FACES - 1,
                    )
                )
            if len(shown) != len(listed[0]):
                raise SetError(
                    tr("Configuration {number} has another length than the first.", number=number)
                )
            if len(set(shown)) != len(shown):
                raise SetError(
                    tr("Configuration {number} shows one face on two sides.", number=number)
                )
        needed = 1 + max(map(max, listed))
        if faces is not None and not needed <= faces <= MAX_FACES:
            raise SetError(
                tr(
                    "These configurations need {needed} to {most} faces, not {faces}.",
                    needed=needed,
                    most=MAX_FACES,
                    faces=faces,
                )
            )
        return Shape(
            CUSTOM,
            _numbered("face", faces or needed),
            _numbered("side", len(listed[0])),
            tuple(dict.fromkeys(listed)),
        )

    @property
    def rotationally_symmetric(self) -> bool:
        """Whether every cyclic shift of a configuration is a configuration too."""
        return (*range(1, len(self.sides)), 0) in self.symmetries

    @cached_property
    def symmetries(self) -> tuple[Permutation, ...]:
        """The rearrangements of the sides that every piece can follow, so the stack can too."""
        first = self.configurations[0]
        known = set(self.configurations)
        candidates = (
            tuple(first.index(face) for face in other)
            for other in self.configurations
            if set(other) == set(first)
        )
        return tuple(s for s in candidates if all(permute(c, s) in known for c in known))

    def rows(self, piece: Sequence[int]) -> list[tuple[int, ...]]:
        return [permuted(piece) for permuted in self._row_permuters]

    def symmetric_rows(self, row: Sequence[int]) -> list[tuple[int, ...]]:
        return [permuted(row) for permuted in self._symmetry_permuters]

    @cached_property
    def _row_permuters(self) -> list[Callable[[Sequence[int]], tuple[int, ...]]]:
        return [permuter(configuration) for configuration in self.configurations]

    @cached_property
    def _symmetry_permuters(self) -> list[Callable[[Sequence[int]], tuple[int, ...]]]:
        return [permuter(symmetry) for symmetry in self.symmetries]

    @property
    def playable(self) -> bool:
        return self._solid is not None

    def require_playable(self) -> None:
        if not self.playable:
            raise SetError(_NOT_PLAYABLE())

    @property
    def solid(self) -> Solid:
        if self._solid is None:
            raise SetError(_NOT_PLAYABLE())
        return self._solid

    @property
    def has_pairs(self) -> bool:
        """Whether a piece is three pairs of opposite faces, which only a cube is."""
        return bool(self.pairs)

    @property
    def noun(self) -> str:
        return "cube" if self.has_pairs else "piece"


def _numbered(word: str, count: int) -> tuple[str, ...]:
    return tuple(f"{word} {number}" for number in range(1, count + 1))


def _side_facets(outline: Sequence[tuple[float, float]], height: float) -> list[Facet]:
    facets = []
    for (x0, z0), (x1, z1) in zip(outline, [*outline[1:], outline[0]], strict=True):
        width = math.hypot(x1 - x0, z1 - z0)
        centre = ((x0 + x1) / 2, 0.0, (z0 + z1) / 2)
        right = ((x1 - x0) / width, 0.0, (z1 - z0) / width)
        facets.append(Facet(centre, right, (0.0, 1.0, 0.0), width, height))
    return facets


def _rectangle(width: float, depth: float) -> tuple[tuple[float, float], ...]:
    x, z = width / 2, depth / 2
    return (-x, z), (x, z), (x, -z), (-x, -z)


def _cube() -> Solid:
    outline = _rectangle(1, 1)
    front, right, back, left = _side_facets(outline, 1)
    top = Facet((0, 0.5, 0), (1, 0, 0), (0, 0, -1), 1, 1)
    bottom = Facet((0, -0.5, 0), (1, 0, 0), (0, 0, 1), 1, 1)
    facets = (front, back, left, right, top, bottom)
    return Solid(outline, 1, facets, (0, 3, 1, 2), dict.fromkeys(Axis, 90))


def _with_bare_ends(outline: tuple[tuple[float, float], ...], steps: dict[Axis, float]) -> Solid:
    height = 0.72
    facets = tuple(_side_facets(outline, height))
    return Solid(outline, height, facets, tuple(range(len(outline))), steps)


def _prism(sides: int, flips: bool) -> Solid:
    radius = 0.62 + 0.035 * sides
    angles = (math.tau * (corner - 0.5) / sides for corner in range(sides))
    outline = tuple((radius * math.sin(angle), radius * math.cos(angle)) for angle in angles)
    return _with_bare_ends(outline, {Axis.SPIN: 360 / sides} | ({Axis.ROLL: 180} if flips else {}))


@cache
def _built_in(name: str) -> Shape:
    pairs: tuple[tuple[int, int], ...] = ()
    if name == "cube":
        solid = _cube()
        pairs = ((0, 1), (2, 3), (4, 5))
    elif name == "brick":
        solid = _with_bare_ends(_rectangle(1.3, 0.78), dict.fromkeys(Axis, 180))
    else:
        solid = _prism(int(name.removeprefix("prism")[0]), flips=name.endswith("-flip"))
    faces = (
        ("front", "back", "left", "right", "top", "bottom")
        if pairs
        else _numbered("side", len(solid.facets))
    )
    configurations = tuple(permute(at, solid.side_slots) for at in solid.orientations)
    return Shape(name, faces, permute(faces, solid.side_slots), configurations, pairs, solid)


CUBE = Shape.named("cube")
