"""The encoding for any shape: each piece shows one row, and no colour repeats on a side."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

from insanity_gui.puzzle.sets import WILD, PuzzleSet, Row, Tower
from insanity_gui.solver.model import Model, Option
from insanity_gui.solver.sat import Sat


class RowModel(Model):
    def __init__(self, puzzle: PuzzleSet, sat: Sat, *, switched: bool = False) -> None:
        self.sat = sat
        self._shape = shape = puzzle.shape
        self.switches = sat.variables(len(puzzle)) if switched else ()
        self.rows: list[dict[Row, int]] = []
        users: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for number, piece in enumerate(puzzle.pieces):
            sat.budget.check()
            rows = sorted(set(shape.rows(piece)))
            variables = list(sat.variables(len(rows)))
            self.rows.append(dict(zip(rows, variables, strict=True)))
            sat.clause([*variables, -self.switches[number]] if switched else variables)
            sat.at_most(variables, 1)
            for row, variable in zip(rows, variables, strict=True):
                for side, colour in enumerate(row):
                    if colour != WILD:
                        users[colour, side].append(variable)
        everywhere = set() if switched else _on_every_side(puzzle)
        for (colour, _), variables in users.items():
            sat.budget.check()
            sat.at_most(variables, 1)
            if colour in everywhere:
                sat.clause(variables)
        if not switched:
            self._count_each_side(puzzle, users.keys())

    @staticmethod
    def linked_to(puzzle: PuzzleSet, rows: "RowModel") -> "RowModel":
        """Return the rows as they are, since only cubes need a second model."""
        return rows

    def twin_key(self, piece: int) -> Hashable:
        return tuple(self.rows[piece])

    def options(self, piece: int) -> list[Option]:
        return [(row, (variable,)) for row, variable in self.rows[piece].items()]

    def looks(self, true: set[int], pieces: Iterable[int]) -> list[Row]:
        return [next(row for row, v in self.rows[piece].items() if v in true) for piece in pieces]

    def towers(self, looks: Sequence[Row]) -> Iterator[Tower]:
        yield tuple(looks)

    def images(self, looks: Sequence[Row]) -> Iterator[list[Row]]:
        return map(list, zip(*map(self._shape.symmetric_rows, looks), strict=True))

    def break_stack_symmetry(self, pivot: int) -> None:
        for row, variable in self.rows[pivot].items():
            if min(self._shape.symmetric_rows(row)) < row:
                self.sat.clause([-variable])

    def _count_each_side(self, puzzle: PuzzleSet, reachable: Iterable[tuple[int, int]]) -> None:
        """Fail at once if a side has too few colours, as where faces reach only some sides."""
        colours = Counter(side for _, side in reachable)
        for side in range(len(puzzle.shape.sides)):
            if colours[side] < len(puzzle):
                without_wildcard = sum(all(row[side] != WILD for row in rows) for rows in self.rows)
                if colours[side] < without_wildcard:
                    self.sat.clause([])


def _on_every_side(puzzle: PuzzleSet) -> set[int]:
    """Return the colours that counting alone puts on every side."""
    if puzzle.rule == "complete":
        return set(puzzle.face_counts)
    sides = len(puzzle.shape.sides)
    if sides == len(puzzle.shape.faces):
        return {colour for colour, count in puzzle.face_counts.items() if count >= sides}
    return set()
