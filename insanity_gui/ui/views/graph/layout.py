"""Lays out a multigraph so that loops, parallel edges and labels stay apart."""

import cmath
import itertools
import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from insanity_gui.algebra.crossings import order_with_fewest_crossings
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.sets import WILD, PuzzleSet

Edge = tuple[int, int]  # An edge is the nodes at its ends.
_HIT_PIXELS = 9  # The pointer must be this near to an edge.
_SAMPLES = 28
_LABEL_PLACES = (14, 12, 16, 10, 18, 8, 20, 7, 21, 9, 19, 11, 17)  # A label tries these samples.


@dataclass(frozen=True)
class Curve:
    """An edge as drawn. Its points are complex numbers, which makes the geometry short."""

    points: list[complex]  # They run from the edge's first node to its second.
    label: complex

    def distance(self, point: complex) -> float:
        middles = ((a + b) / 2 for a, b in zip(self.points, self.points[1:], strict=False))
        return min(abs(point - other) for other in (*self.points, *middles))


def edge_near(
    point: complex, curves: Mapping[CubePair, Curve], label_radius: float
) -> CubePair | None:
    """Find the edge whose label is at the point, or else the nearest line within reach."""
    to_labels = {edge: abs(curve.label - point) for edge, curve in curves.items()}
    if labelled := [edge for edge, distance in to_labels.items() if distance <= label_radius + 1]:
        return min(labelled, key=to_labels.__getitem__)
    to_lines = {edge: curve.distance(point) for edge, curve in curves.items()}
    near = [edge for edge, distance in to_lines.items() if distance < _HIT_PIXELS]
    return min(near, key=to_lines.__getitem__, default=None)


@lru_cache(maxsize=16)
def colour_ring(puzzle: PuzzleSet) -> dict[int, complex]:
    """Space the colours round the unit circle, in the order that has the fewest crossings."""
    nodes = puzzle.in_order(puzzle.face_counts) + ([WILD] if puzzle.count_of(WILD) else [])
    edges = [(cube[a], cube[b]) for cube in puzzle.pieces for a, b in puzzle.shape.pairs]
    nodes = order_with_fewest_crossings(nodes, edges)
    step = math.tau / len(nodes)
    first = -math.pi / 2
    if len(nodes) % 2 == 0:
        first -= step / 2
    radius = 1 if len(nodes) > 1 else 0  # A lone node goes in the middle.
    return {node: cmath.rect(radius, first + step * n) for n, node in enumerate(nodes)}


def lay_out(
    edges: Sequence[Edge], nodes: Mapping[int, complex], centre: complex, node_radius: float
) -> list[Curve]:
    bundles: defaultdict[Edge, list[int]] = defaultdict(list)
    for index, (a, b) in enumerate(edges):
        bundles[min(a, b), max(a, b)].append(index)
    lines: dict[int, list[complex]] = {}
    for (a, b), members in bundles.items():
        for rank, index in enumerate(members):
            offset = rank - (len(members) - 1) / 2
            if a == b:
                line = _loop(nodes[a], centre, node_radius, offset, len(members))
            else:
                line = _arc(nodes[a], nodes[b], offset * node_radius * min(1.5, 6 / len(members)))
            lines[index] = line if edges[index][0] == a else line[::-1]
    labels: list[complex] = []
    for index in range(len(edges)):
        others = [point for other, line in lines.items() if other != index for point in line[2:-2]]

        def clearance(point: complex, others: list[complex] = others) -> float:
            """Measure the free space, up to a cap, so that the middle wins if it is free."""
            near_edge = min((abs(point - other) for other in others), default=math.inf) * 1.6
            near_label = min((abs(point - other) for other in labels), default=math.inf)
            near_node = min(abs(point - node) for node in nodes.values()) - node_radius * 0.4
            return min(near_edge, near_label, near_node, node_radius * 1.6)

        labels.append(max((lines[index][place] for place in _LABEL_PLACES), key=clearance))
    return [Curve(lines[index], label) for index, label in enumerate(labels)]


def with_labels_apart(
    curves: Sequence[Curve], distance: float, nodes: Collection[complex], node_distance: float
) -> list[Curve]:
    """Move each label that touches another or a node to a free place, on its line if it can."""
    placed: list[Curve] = []
    for curve in curves:
        along = sorted(curve.points[4:-4], key=lambda point: abs(point - curve.label))
        around = (
            curve.label + cmath.rect(distance * ring / 2, math.tau * turn / 12)
            for ring in itertools.count(1)
            for turn in range(12)
        )
        free = (
            point
            for point in itertools.chain(along, around)
            if all(abs(point - other.label) >= distance for other in placed)
            and all(abs(point - node) >= node_distance for node in nodes)
        )
        placed.append(Curve(curve.points, next(free)))
    return placed


def _arc(start: complex, end: complex, bulge: float) -> list[complex]:
    across = (end - start) / (abs(end - start) or 1) * 1j * bulge
    shares = (step / _SAMPLES for step in range(_SAMPLES + 1))
    return [start + (end - start) * t + across * 4 * t * (1 - t) for t in shares]


def _loop(
    node: complex, centre: complex, radius: float, offset: float, count: int
) -> list[complex]:
    """Draw a petal that points away from the centre. Several at one node fan out."""
    outwards = cmath.phase(node - centre or -1j) + offset * min(1.4, 4.4 / count)
    angles = (math.pi * step / _SAMPLES for step in range(_SAMPLES + 1))
    width = {1: 2.3, 2: 1.6}.get(count, 1.4)
    petal = (
        complex(2.9 * math.sin(a), width * math.sin(2 * a) * math.sin(a) * 0.8) for a in angles
    )
    return [node + point * cmath.rect(radius, outwards) for point in petal]
