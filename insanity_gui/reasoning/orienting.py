"""The last part of an argument: from what is known of a piece to how it stands."""

from collections.abc import Mapping, Sequence

from insanity_gui.puzzle.sets import WILD, Row
from insanity_gui.reasoning.logic import Logic, State
from insanity_gui.reasoning.steps import Link, Step


def orient_next(
    logic: Logic, state: State, standing: Mapping[int, Row], orientations: Sequence[int]
) -> Step | None:
    """Stand a piece that has one option left. `standing` has the rows of those that are locked."""
    settled = logic.options.ready_to_orient(state)
    choices = {piece: _choices(logic, state, piece, orientations[piece]) for piece in settled}
    rows = {piece: logic.puzzle.row(piece, ways[0]) for piece, ways in choices.items()}
    steps = []
    for piece in (piece for piece in settled if piece not in standing):
        paths = tuple(_path(piece, role, rows, standing) for role in logic.options.directions)
        orientation = next(
            way
            for way in choices[piece]
            if all(logic.puzzle.row(piece, way)[p[-1].side] == p[-1].colour for p in paths if p)
        )
        technique = logic.options.orienting_technique
        steps.append(Step(technique, state, state, (piece,), orientation=orientation, paths=paths))
    return min(steps, key=_effort, default=None)


def _effort(step: Step) -> tuple[bool, int]:
    """Follow a chain that is begun before beginning another, and by the shortest way."""
    return not any(step.paths), max(map(len, step.paths), default=0)


def _choices(logic: Logic, state: State, piece: int, now: int) -> list[int]:
    """The orientations that take the piece's one option, the nearest first."""
    shape = logic.puzzle.shape
    ways = [
        o for o in range(len(shape.configurations)) if logic.option_of(piece, o) == state[piece]
    ]
    return (
        sorted(ways, key=lambda way: len(shape.solid.route(now, way))) if shape.playable else ways
    )


def _path(
    goal: int, role: int, rows: Mapping[int, Row], standing: Mapping[int, Row]
) -> tuple[Link, ...]:
    """From a cube that stands, colour by colour to the goal. Empty if no chain joins them."""
    queue: list[tuple[Link, ...]] = [
        (Link(piece, side, row[side]),)
        for piece, row in standing.items()
        for side in (role, role + 2)
    ]
    seen = set(standing)
    for path in queue:
        _, side, colour = path[-1]
        for piece, row in rows.items():
            ends = [row[role], row[role + 2]]
            if piece not in seen and colour != WILD and colour in ends:
                seen.add(piece)
                if piece == goal:
                    return (*path, Link(piece, (side + 2) % 4, colour))
                ends.remove(colour)  # that end faces the other way, so the next one faces this way
                queue.append((*path, Link(piece, side, ends[0])))
    return ()
