"""The last part of an argument: from what is known of the pieces to how they stand."""

from collections.abc import Collection, Iterator, Sequence

from insanity_gui.puzzle.roles import DIRECTIONS, FRONT_BACK, LEFT_RIGHT
from insanity_gui.puzzle.sets import WILD
from insanity_gui.reasoning.options import CubeOptions, Options, State
from insanity_gui.reasoning.steps import Stand, Step, WayRound

# Each direction has a side that is named first (the front, the left) and one opposite.
SIDES_OF = {FRONT_BACK: (0, 2), LEFT_RIGHT: (3, 1)}
Chain = list[tuple[int, int, int]]  # Each link is a cube, its near colour and its far colour.


def orienting_steps(
    options: Options, state: State, orientations: Sequence[int], locked: Collection[int] = ()
) -> Iterator[Step]:
    """Stand the pieces of a finished state, in a step for each direction of cubes or else one."""
    now = tuple(
        nearest_way(options, piece, left, orientations[piece]) for piece, left in enumerate(state)
    )
    if not isinstance(options, CubeOptions):
        yield Step(Stand(), state, state, orientations=now)
        return
    for direction in DIRECTIONS:
        near, far = SIDES_OF[direction]
        rows = [options.puzzle.row(cube, way) for cube, way in enumerate(now)]
        ends = {cube: (row[near], row[far]) for cube, row in enumerate(rows)}
        chains = [_agreeing(chain, ends, locked) for chain in _chains(ends)]
        turned = {cube for chain in chains for cube, first, _ in chain if first != ends[cube][0]}
        now = tuple(
            turned_round(options, way, direction) if cube in turned else way
            for cube, way in enumerate(now)
        )
        named = tuple(tuple((cube, first) for cube, first, _ in chain) for chain in chains)
        yield Step(WayRound(direction, named), state, state, orientations=now)


def nearest_way(options: Options, piece: int, left: int, now: int) -> int:
    """Return the orientation that takes one of these options in the fewest turns from `now`."""
    shape = options.puzzle.shape
    allowed = options.alike(piece, left)
    ways = [o for o in range(len(shape.configurations)) if options.option_of(piece, o) & allowed]
    return min(ways, key=lambda way: len(shape.solid.route(now, way)) if shape.playable else 0)


def turned_round(options: Options, orientation: int, direction: int) -> int:
    """Swap the two faces of one direction in a cube's orientation, and keep the other."""
    configurations = options.puzzle.shape.configurations
    faces, (near, far) = list(configurations[orientation]), SIDES_OF[direction]
    faces[near], faces[far] = faces[far], faces[near]
    return configurations.index(tuple(faces))


def _chains(ends: dict[int, tuple[int, int]]) -> Iterator[Chain]:
    """Link the cubes so that each has at the near side what the last has at the far one."""
    left = {cube: pair for cube, pair in ends.items() if pair[0] != pair[1]}  # Skip the loops.
    while left:
        cube = min(left)
        chain = [(cube, *left.pop(cube))]
        for _ in range(2):  # Go onwards, and then back from the start if it is no cycle.
            while link := _next_link(chain[-1][2], left):
                chain.append(link)
            chain = _reversed(chain)
        yield chain


def _next_link(colour: int, left: dict[int, tuple[int, int]]) -> tuple[int, int, int] | None:
    for cube, pair in left.items():
        if colour in pair and colour != WILD:
            del left[cube]
            return cube, colour, pair[1] if pair[0] == colour else pair[0]
    return None


def _reversed(chain: Chain) -> Chain:
    return [(cube, far, near) for cube, near, far in reversed(chain)]


def _agreeing(chain: Chain, ends: dict[int, tuple[int, int]], locked: Collection[int]) -> Chain:
    """Point a chain so that it keeps the locked cubes as they are, and then turns the fewest."""

    def turns(way: Chain) -> tuple[int, int]:
        turned = [cube for cube, near, _ in way if near != ends[cube][0]]
        return sum(cube in locked for cube in turned), len(turned)

    return min(chain, _reversed(chain), key=turns)
