"""A piece's body and turns, and the orientations that follow from them.

A *slot* is a place that a face can be in, such as "the front". Slots and faces share their
numbers: in the first orientation, face `i` is in slot `i`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from insanity_gui.algebra.permutations import Permutation, permute, shortest_words
from insanity_gui.puzzle.geometry import Axis, Facet, Vector, dot, rotated


class Turn(Enum):
    """The smallest rotation of one piece: an axis and a right-handed sign."""

    SPIN_LEFT = (Axis.SPIN, -1)
    SPIN_RIGHT = (Axis.SPIN, 1)
    TIP_FORWARD = (Axis.TIP, 1)
    TIP_BACK = (Axis.TIP, -1)
    ROLL_LEFT = (Axis.ROLL, 1)
    ROLL_RIGHT = (Axis.ROLL, -1)

    def __init__(self, axis: Axis, sign: int) -> None:
        self.axis = axis
        self.sign = sign


class NetCell(NamedTuple):
    """Where a slot lies in the unfolded net, seen from outside, with y growing downwards."""

    slot: int
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True, eq=False)
class Solid:
    """An upright prism. `outline` is its section as (x, z), from the front's left corner on."""

    outline: tuple[tuple[float, float], ...]
    height: float
    facets: tuple[Facet, ...]
    side_slots: tuple[int, ...]
    steps: Mapping[Axis, float]  # Each axis of the piece has the degrees of one turn.

    @cached_property
    def vertices(self) -> tuple[Vector, ...]:
        half = self.height / 2
        return tuple((x, y, z) for y in (half, -half) for x, z in self.outline)

    @cached_property
    def hidden_slots(self) -> tuple[int, ...]:
        """The slots of the top and the bottom, if those are coloured."""
        return tuple(slot for slot in range(len(self.facets)) if slot not in self.side_slots)

    @cached_property
    def turns(self) -> dict[Turn, Permutation]:
        return {turn: self._permutation(turn) for turn in Turn if turn.axis in self.steps}

    @cached_property
    def orientations(self) -> tuple[Permutation, ...]:
        """The face in each slot, for each way to stand."""
        return tuple(self._routes_from_first)

    def degrees(self, turn: Turn) -> float:
        return turn.sign * self.steps[turn.axis]

    def after(self, orientation: int, turns: Iterable[Turn]) -> int:
        faces = self.orientations[orientation]
        for turn in turns:
            faces = permute(faces, self.turns[turn])
        return self._orientation_numbers[faces]

    def route(self, start: int, goal: int) -> tuple[Turn, ...]:
        """Return a shortest list of turns from one orientation to another."""
        slot_of = self.orientations[start].index
        return self._routes_from_first[tuple(slot_of(face) for face in self.orientations[goal])]

    def route_to_front(self, slot: int) -> tuple[Turn, ...] | None:
        """Return the fewest turns that bring a slot's face to the front, if any do."""
        front = self.side_slots[0]
        return next(
            (word for faces, word in self._routes_from_first.items() if faces[front] == slot), None
        )

    @cached_property
    def net(self) -> tuple[NetCell, ...]:
        """The sides in a strip. With a top and a bottom it is a cross, centred on the front."""
        sides, caps = self.side_slots, self.hidden_slots
        strip = (sides[-1], *sides[:-1]) if caps else sides
        y = self.facets[caps[0]].height if caps else 0.0
        cells = []
        x = 0.0
        for slot in strip:
            cells.append(NetCell(slot, x, y, self.facets[slot].width, self.height))
            x += self.facets[slot].width
        for slot, cap_y in zip(caps, (0.0, y + self.height), strict=False):
            cap = self.facets[slot]
            cells.append(NetCell(slot, cells[1].x, cap_y, cap.width, cap.height))
        return tuple(cells)

    @cached_property
    def _routes_from_first(self) -> dict[Permutation, tuple[Turn, ...]]:
        turns = list(self.turns)
        words = shortest_words(list(self.turns.values()))
        return {faces: permute(turns, word) for faces, word in words.items()}

    @cached_property
    def _orientation_numbers(self) -> dict[Permutation, int]:
        return {faces: number for number, faces in enumerate(self.orientations)}

    def _permutation(self, turn: Turn) -> Permutation:
        normals = [facet.normal for facet in self.facets]
        sources = (rotated(normal, turn.axis.value, -self.degrees(turn)) for normal in normals)
        return tuple(
            next(slot for slot, normal in enumerate(normals) if dot(normal, source) > 0.999)
            for source in sources
        )
