"""Answers "is there still a solution, given these choices?", many times over for one set."""

from collections.abc import Mapping, Sequence

from insanity_gui.puzzle.sets import PuzzleSet, Row
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.row_model import RowModel
from insanity_gui.solver.sat import Sat
from insanity_gui.solver.search import fails_by_counting, model_class

OpenOptions = tuple[int, ...]  # A piece has a bit for each option, in the model's order.


class Completions:
    """A solver for partial choices: of roles for a cube, and of rows for any other piece."""

    def __init__(self, puzzle: PuzzleSet, budget: Budget, *, with_rows: bool = False) -> None:
        """Build the model. `fix` needs `with_rows`, which makes cubes slower to search."""
        self._sat = sat = Sat(budget)
        self._pieces = [piece for piece in range(len(puzzle)) if not puzzle.is_left_out(piece)]
        puzzle = puzzle.only(self._pieces)
        if with_rows:
            self._rows = RowModel(puzzle, sat)
            model = model_class(puzzle.shape).linked_to(puzzle, self._rows)
        else:
            model = model_class(puzzle.shape)(puzzle, sat)
        if fails_by_counting(puzzle, budget):
            sat.clause([])
        self._variables = [
            [self._variable_for(literals) for _, literals in model.options(piece)]
            for piece in range(len(puzzle))
        ]
        self._fixed: list[int] = []
        self._known_solutions: list[OpenOptions] = []

    def fix(self, rows: Mapping[int, Row]) -> None:
        """Make these pieces show these rows in every later search."""
        self._fixed = [self._rows.rows[n][rows[p]] for n, p in enumerate(self._pieces) if p in rows]
        self._known_solutions.clear()

    def exist(self, options: OpenOptions) -> bool:
        options = tuple(options[piece] for piece in self._pieces)
        if any(all(map(int.__and__, known, options)) for known in self._known_solutions):
            return True
        barred = [
            -variable
            for variables, allowed in zip(self._variables, options, strict=True)
            for index, variable in enumerate(variables)
            if not allowed >> index & 1
        ]
        if not self._sat.solve([*self._fixed, *barred]):
            return False
        true = self._sat.model()
        self._known_solutions.append(
            tuple(
                sum(1 << i for i, v in enumerate(piece) if v in true) for piece in self._variables
            )
        )
        return True

    def _variable_for(self, literals: Sequence[int]) -> int:
        if len(literals) == 1:
            return literals[0]
        variable = self._sat.variable()
        self._sat.clause([variable, *(-literal for literal in literals)])
        for literal in literals:
            self._sat.clause([-variable, literal])
        return variable
