"""Minicard under a budget. This is the only module that knows python-sat."""

import threading
from collections.abc import Iterable, Sequence

from insanity_gui.solver.budget import Budget

# Effort is counted in propagations, which follow time closely and are repeatable.
QUICK_EFFORT = 20_000  # This much takes a few milliseconds.
_POLL_SECONDS = 0.004
_PADDING_CLAUSES = 4000


class Sat:
    def __init__(self, budget: Budget) -> None:
        from pysat.solvers import Minicard  # A late import keeps the start quick.

        self.budget = budget
        self._solver = Minicard()
        self._count = 0
        self._padded = False
        self.clause = self._solver.add_clause

    @property
    def effort_spent(self) -> int:
        return int(self._solver.accum_stats()["propagations"])

    def variables(self, count: int) -> range:
        self._count += count
        return range(self._count - count + 1, self._count + 1)

    def variable(self) -> int:
        return self.variables(1)[0]

    def alias(self, literal: int) -> int:
        """Return a new variable equal to the literal, so that a count can hold it twice."""
        twin = self.variable()
        self.clause([-literal, twin])
        self.clause([literal, -twin])
        return twin

    def at_most(self, literals: Sequence[int], bound: int) -> None:
        if bound < 0:
            self.clause([])
        elif bound < len(literals):
            self._solver.add_atmost(literals, bound)

    def at_least(self, literals: Sequence[int], bound: int) -> None:
        if bound == 1:
            self.clause(literals)
        elif bound > 1:
            self.at_most([-literal for literal in literals], len(literals) - bound)

    def one_of_three(self, a: int, b: int, c: int, unless: Sequence[int] = ()) -> None:
        self.clause([a, b, c, *unless])
        self._solver.add_atmost([a, b, c], 1)

    def prefer(self, literals: Iterable[int]) -> None:
        self._solver.set_phases(list(literals))

    def model(self) -> set[int]:
        """Return the literals that hold after a successful `solve`."""
        return set(self._solver.get_model())

    def core(self) -> set[int]:
        """Return the assumptions to blame after a failed `solve`."""
        return set(self._solver.get_core() or ())

    def solve(self, assumptions: Sequence[int] = (), effort: int | None = None) -> bool | None:
        """Decide the formula, or return None if `effort` is not enough. May raise `Stopped`."""
        self.budget.check()
        result = self._attempt(assumptions, min(QUICK_EFFORT, effort or QUICK_EFFORT))
        if result is not None or (effort and effort <= QUICK_EFFORT):
            return result
        self._pad()
        return self._attempt_in_thread(assumptions, effort or -1)

    def _attempt(self, assumptions: Sequence[int], effort: int) -> bool | None:
        self._solver.prop_budget(effort)
        # Only with expect_interrupt does Minicard let other threads run.
        result: bool | None = self._solver.solve_limited(assumptions, expect_interrupt=True)
        return result

    def _attempt_in_thread(self, assumptions: Sequence[int], effort: int) -> bool | None:
        """Search on another thread, so that this one can heed the budget and Ctrl+C."""
        results: list[bool | None] = [None]
        done = threading.Event()

        def search() -> None:
            try:
                results.append(self._attempt(assumptions, effort))
            finally:
                done.set()

        threading.Thread(target=search, name="minicard", daemon=True).start()
        try:
            while not done.wait(_POLL_SECONDS):
                self.budget.check()
        finally:
            self._solver.interrupt()
            done.wait()
            self._solver.clear_interrupt()
        return results[-1]

    def _pad(self) -> None:
        """Let Minicard remember more of what it learns.

        It keeps one learnt clause for every three given ones, and counting constraints are so
        compact that too few are kept for a hard search. Filler clauses raise that limit.
        """
        if not self._padded:
            self._padded = True
            filler = list(self.variables(2))
            for _ in range(_PADDING_CLAUSES // 200):
                self.budget.check()
                for _ in range(200):
                    self.clause(filler)
