"""The encoding for cubes, which is the graph method.

Colours are nodes and pairs are edges. Each pair gets a role, so that no colour has more than
two ends among the front-back pairs, or among the left-right pairs. Such a subgraph is made of
cycles and paths, and any way of directing them gives a tower. A *look* is a row whose pairs are
not yet directed: the lower colour of each is at the front or on the right.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN, LEFT_RIGHT, ROLES
from insanity_gui.puzzle.sets import WILD, PuzzleSet, Row, Tower
from insanity_gui.solver.model import Model, Option
from insanity_gui.solver.pair_counts import count_ends, edges_of
from insanity_gui.solver.row_model import RowModel
from insanity_gui.solver.sat import Sat
from insanity_gui.solver.single_roles import single_roles


class PairModel(Model):
    def __init__(self, puzzle: PuzzleSet, sat: Sat, *, switched: bool = False) -> None:
        self.sat = sat
        self.edges = edges_of(puzzle)
        self.switches = sat.variables(len(puzzle)) if switched else ()
        self._first = sat.variables(9 * len(puzzle))[0]
        for cube in range(len(puzzle)):
            sat.budget.check()
            first = self.has_role(cube, 0, FRONT_BACK)
            for pair in range(first, first + 9, 3):  # A pair has one role.
                sat.one_of_three(pair, pair + 1, pair + 2)
            for role in ROLES:  # A role has one pair.
                pairs = first + role, first + role + 3, first + role + 6
                if not switched:
                    sat.one_of_three(*pairs)
                elif role != HIDDEN:  # A cube that is switched off may hide all three.
                    sat.one_of_three(*pairs, [-self.switches[cube]])
                else:
                    sat.clause(pairs)
                    for one, other in itertools.combinations(pairs, 2):
                        sat.clause([-self.switches[cube], -one, -other])
        for role in ROLES:
            variables = range(self._first + role, self._first + 9 * len(puzzle), 3)
            count_ends(sat, self.edges, role, variables, all_present=not switched)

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
        for step in range(1, 1 << len(free)):  # A Gray code reverses one chain at a time.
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
        for role, filling in single_roles(self.edges, self.sat.budget):
            yield [self.has_role(cube, pair, role) for cube, pair in enumerate(filling)]

    def _look(self, cube: int, across: int, along: int) -> Row:
        (front, back), (right, left) = self.edges[cube][across], self.edges[cube][along]
        return front, right, back, left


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
