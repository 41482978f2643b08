"""The encoding for cubes, which is the graph method.

Colours are nodes and pairs are edges. Each pair gets a role, so that no colour has more than
two ends among the front-back pairs, or among the left-right pairs. Such a subgraph is made of
cycles and paths, and any way of directing them gives a tower. A *look* is a row whose pairs are
not yet directed: the lower colour of each is at the front or on the right.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence

from insanity_gui.puzzle.notes import FRONT_BACK, HIDDEN, LEFT_RIGHT, ROLES
from insanity_gui.puzzle.sets import WILD, PuzzleSet, Row, Tower
from insanity_gui.solver.model import Model, Option
from insanity_gui.solver.row_model import RowModel
from insanity_gui.solver.sat import Sat

Edge = tuple[int, int]

_MOST_REGIONS = 300
_MOST_SLACK = 12


def edges_of(puzzle: PuzzleSet) -> list[list[Edge]]:
    """Each cube's three pairs of colours, the lower colour first."""
    pairs = puzzle.shape.pairs
    return [
        [(p[a], p[b]) if p[a] <= p[b] else (p[b], p[a]) for a, b in pairs] for p in puzzle.pieces
    ]


class PairModel(Model):
    def __init__(self, puzzle: PuzzleSet, sat: Sat, *, switched: bool = False) -> None:
        self.sat = sat
        self._puzzle = puzzle
        self.edges = edges_of(puzzle)
        self.switches = sat.variables(len(puzzle)) if switched else ()
        self._first = sat.variables(9 * len(puzzle))[0]
        for cube in range(len(puzzle)):
            sat.budget.check()
            unless = (-self.switches[cube],) if switched else ()
            first = self.has_role(cube, 0, FRONT_BACK)
            for step in range(3):
                pair = first + 3 * step  # a pair has one role
                sat.one_of_three(pair, pair + 1, pair + 2, unless)
                role = first + step  # a role has one pair
                sat.one_of_three(role, role + 3, role + 6, unless)
        for role in (FRONT_BACK, LEFT_RIGHT) if switched else ROLES:
            variables = range(self._first + role, self._first + 9 * len(puzzle), 3)
            _count_ends(sat, self.edges, role, variables, all_present=not switched)

    @staticmethod
    def linked_to(puzzle: PuzzleSet, rows: RowModel) -> "PairModel":
        """Add a pair model, which does the real searching, and tie each row to its roles."""
        sat = rows.sat
        pairs = PairModel(puzzle, sat)
        for cube, variables in enumerate(rows.rows):
            sat.budget.check()
            for role in (FRONT_BACK, LEFT_RIGHT):
                role_variables: dict[tuple[int, ...], list[int]] = {}
                for pair, edge in enumerate(pairs.edges[cube]):
                    role_variables.setdefault(edge, []).append(pairs.has_role(cube, pair, role))
                for row, variable in variables.items():
                    sat.clause([-variable, *role_variables[tuple(sorted(row[role::2]))]])
            for (front, right, back, left), literals in pairs.options(cube):
                directed = {
                    variables[f, r, b, k]
                    for f, b in ((front, back), (back, front))
                    for r, k in ((right, left), (left, right))
                }
                sat.clause([*(-literal for literal in literals), *directed])
        return pairs

    def twin_key(self, piece: int) -> Hashable:
        return tuple(sorted(self.edges[piece]))

    def has_role(self, cube: int, pair: int, role: int) -> int:
        return self._first + 9 * cube + 3 * pair + role

    def options(self, piece: int) -> list[Option]:
        front_back = self.has_role(piece, 0, FRONT_BACK)
        left_right = self.has_role(piece, 0, LEFT_RIGHT)
        return [
            ((front, right, back, left), (front_back + 3 * across, left_right + 3 * along))
            for (across, (front, back)), (along, (right, left)) in itertools.permutations(
                enumerate(self.edges[piece]), 2
            )
        ]

    def pair_with(self, true: set[int], cube: int, role: int) -> int:
        first = self.has_role(cube, 0, role)
        return 0 if first in true else 1 if first + 3 in true else 2

    def looks(self, true: set[int], pieces: Iterable[int]) -> list[Row]:
        return [
            self._look(c, self.pair_with(true, c, FRONT_BACK), self.pair_with(true, c, LEFT_RIGHT))
            for c in pieces
        ]

    def towers(self, looks: Sequence[Row]) -> Iterator[Tower]:
        rows = [list(look) for look in looks]
        repeats = Counter(looks)
        free = []
        for side in (FRONT_BACK, LEFT_RIGHT):
            for chain in direct_chains(rows, side):
                look = looks[chain[0]]
                # Two cubes that look alike close their own chains, and reversing all of those
                # only swaps the two cubes. So one such chain stays as it is.
                if repeats[look] > 1 and (side == FRONT_BACK or look[0] == look[2]):
                    continue
                free.append((side, chain))
        yield tuple(map(tuple, rows))
        for step in range(1, 1 << len(free)):  # a Gray code: one chain is reversed at a time
            side, chain = free[(step & -step).bit_length() - 1]
            for cube in chain:
                _reverse(rows[cube], side)
            yield tuple(map(tuple, rows))

    def images(self, looks: Sequence[Row]) -> Iterator[list[Row]]:
        yield list(looks)
        yield [(right, front, left, back) for front, right, back, left in looks]

    def break_stack_symmetry(self, pivot: int) -> None:
        for (front, right, back, left), literals in self.options(pivot):
            if (front, back) > (right, left):
                self.sat.clause([-literal for literal in literals])

    def regions(self) -> Iterator[Sequence[int]]:
        """Fill one role at a time: that problem is far smaller, and settles nearly all the rest."""
        faces = Counter(itertools.chain(*self._puzzle.pieces))
        if _slack(faces, 4) > _MOST_SLACK:
            yield ()
            return
        one_role_sat = Sat(self.sat.budget)
        variables = one_role(one_role_sat, self.edges, HIDDEN)
        roles: Sequence[int] = (HIDDEN,)
        if set(faces.values()) == {6} and WILD not in faces:
            # All three roles obey the same counts, and one of them holds the first pair.
            roles = ROLES
            one_role_sat.clause([variables[0]])
        for _ in range(_MOST_REGIONS):
            if not one_role_sat.solve():
                return
            chosen = sorted(one_role_sat.model().intersection(variables))
            one_role_sat.clause([-variable for variable in chosen])
            for role in roles:
                yield [self.has_role(*divmod(variable - 1, 3), role) for variable in chosen]
        yield ()

    def _look(self, cube: int, across: int, along: int) -> Row:
        (front, back), (right, left) = self.edges[cube][across], self.edges[cube][along]
        return front, right, back, left


def one_role(sat: Sat, edges: Sequence[Sequence[Edge]], role: int) -> range:
    """Pose the choice of one role by itself. Returns a variable for each pair."""
    variables = sat.variables(3 * len(edges))
    for first in variables[::3]:
        sat.one_of_three(first, first + 1, first + 2)
    _count_ends(sat, edges, role, variables)
    return variables


def _slack(faces: Mapping[int, int], sides: int) -> int:
    """How many more faces the colours could show on this many sides than the cubes need."""
    room = sum(count if colour == WILD else min(count, sides) for colour, count in faces.items())
    return room - sides * sum(faces.values()) // 6


def _count_ends(
    sat: Sat,
    edges: Sequence[Sequence[Edge]],
    role: int,
    variables: Iterable[int],
    *,
    all_present: bool = True,
) -> None:
    """Bound each colour's ends among the pairs with this role, given a variable per pair.

    A colour shows at most twice in a direction, and at most four times outside the hidden pairs.
    With little slack it must come close to that too, and saying so is what makes search fast.
    """
    showing: defaultdict[int, list[int]] = defaultdict(list)
    sign = -1 if role == HIDDEN else 1  # a pair shows when it is not hidden
    sides = 4 if role == HIDDEN else 2
    for (a, b), variable in zip(itertools.chain(*edges), variables, strict=True):
        showing[a].append(sign * variable)
        showing[b].append(sign * (sat.alias(variable) if a == b else variable))
    slack = _slack({colour: len(ends) for colour, ends in showing.items()}, sides)
    near_tight = all_present and slack <= _MOST_SLACK
    wasted = [-literal for literal in showing.pop(WILD, ())]
    for ends in showing.values():
        sat.budget.check()
        room = min(len(ends), sides)
        if near_tight and slack > 0:
            unused = sat.variables(min(room, slack))
            for first, second in itertools.pairwise(unused):
                sat.clause([first, -second])
            ends += unused
            wasted += unused
        sat.at_most(ends, room)
        if near_tight:
            sat.at_least(ends, room)
    if near_tight:
        sat.at_most(wasted, slack)


def _reverse(row: list[int], side: int) -> None:
    row[side], row[side + 2] = row[side + 2], row[side]


def direct_chains(rows: list[list[int]], side: int) -> list[list[int]]:
    """Turn pairs round until this side and its opposite are free of clashes. Return the chains."""
    holders: defaultdict[int, list[int]] = defaultdict(list)
    waiting = {}
    for cube, row in enumerate(rows):
        if row[side] != row[side + 2]:
            waiting[cube] = True
            holders[row[side]].append(cube)
            holders[row[side + 2]].append(cube)
    holders[WILD] = []
    chains = []
    while waiting:
        chain = [waiting.popitem()[0]]
        for cube in chain:
            for end in (side, side + 2):
                colour = rows[cube][end]
                for other in holders[colour]:
                    if waiting.pop(other, False):
                        if rows[other][end] == colour:
                            _reverse(rows[other], side)
                        chain.append(other)
        chains.append(chain)
    return chains
