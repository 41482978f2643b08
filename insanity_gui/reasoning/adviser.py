"""The next step from a player's own notes, and a whole argument made of such steps."""

import itertools
from collections.abc import Iterator, Sequence

from insanity_gui.puzzle.notes import Locked, Note, Notes, erasure
from insanity_gui.puzzle.sets import WILD, PuzzleSet, Row
from insanity_gui.reasoning.logic import Logic, notes_for
from insanity_gui.reasoning.orienting import orient_next
from insanity_gui.reasoning.reasoner import Reasoner
from insanity_gui.reasoning.steps import Link, Step, Technique
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.completions import Completions

_LONGEST_CHAIN = 12  # links; beyond that, a wrong note is just called wrong


class Adviser:
    def __init__(self, puzzle: PuzzleSet, budget: Budget) -> None:
        self.logic, self._budget = Logic(puzzle), budget
        self._completions = Completions(puzzle, budget, with_rows=True)
        self.solvable = self._completions.exist(self.logic.start)
        self._fixed: dict[int, Row] = {}
        self._reasoner = Reasoner(self.logic, self._completions, budget)

    def advise(self, notes: Notes, orientations: Sequence[int]) -> Step | None:
        """For a solvable set. None once every piece is locked."""
        if not self._can_win(notes, orientations):
            return self._mistake(notes, orientations)
        logic, state = self.logic, self.logic.state_of(notes, orientations)
        for piece in range(len(state)):
            if piece not in notes.locked and notes_for(logic, state, piece, notes):
                return Step(Technique.LAST_ROLE, state, state, (piece,))
        return orient_next(logic, state, self._fixed, orientations) or self._reasoner.next_step(
            state
        )

    def argument(self) -> Iterator[Step]:
        """Every step from nothing to the tower."""
        notes, orientations = Notes(), [0] * len(self.logic.start)
        while step := self.advise(notes, orientations):
            yield step
            if step.orientation is not None:
                orientations[step.pieces[0]] = step.orientation
            for note in notes_of(self.logic, step, notes):
                notes = notes.after(note)

    def _can_win(self, notes: Notes, orientations: Sequence[int]) -> bool:
        fixed = {p: self.logic.puzzle.row(p, orientations[p]) for p in sorted(notes.locked)}
        if fixed != self._fixed:
            self._fixed = fixed
            self._completions.fix(fixed)
            self._reasoner = Reasoner(self.logic, self._completions, self._budget)
        return self._completions.exist(self.logic.state_of(notes, orientations))

    def _mistake(self, notes: Notes, orientations: Sequence[int]) -> Step:
        """A note that is wrong by itself, or else the first that the earlier ones rule out."""
        written, clashes = notes.written, self._clashing_locks(notes, orientations)
        suspects: list[tuple[Note, ...]] = [
            *((Locked(piece),) for piece in clashes),
            *((Locked(link.piece), Locked(piece)) for piece, link in reversed(clashes.items())),
            *((note,) for note in written),
            *(written[: n + 1] for n in range(len(written))),
        ]
        blamed = next(each for each in suspects if not self._can_win(Notes(each), orientations))
        before, supposed = (
            self.logic.state_of(Notes(n), orientations) for n in (blamed[:-1], blamed)
        )
        wrong, chain = blamed[-1], tuple[Step, ...]()
        if all(supposed) and not clashes:
            refute = self._reasoner.refutation
            chain = refute(supposed) or refute(supposed, nested=True)
            chain = chain if _links(chain) <= _LONGEST_CHAIN else ()
        return Step(
            Technique.MISTAKE,
            before,
            before,
            (wrong.piece,),
            supposed=supposed,
            chain=chain,
            wrong=wrong,
            clash=clashes.get(wrong.piece),
        )

    def _clashing_locks(self, notes: Notes, orientations: Sequence[int]) -> dict[int, Link]:
        """Each locked piece that clashes with another, the oldest lock first."""
        locked = (note.piece for note in notes.written if isinstance(note, Locked))
        rows = {piece: self.logic.puzzle.row(piece, orientations[piece]) for piece in locked}
        return {
            piece: Link(other, side, colour)
            for piece, other in itertools.permutations(rows, 2)
            for side, colour in enumerate(rows[piece])
            if colour == rows[other][side] != WILD
        }


def _links(chain: Sequence[Step]) -> int:
    return sum(1 + _links(step.chain) for step in chain)


def notes_of(logic: Logic, step: Step, notes: Notes) -> list[Note]:
    """What taking a step writes down."""
    if step.wrong:
        return [erasure(step.wrong)]
    if step.orientation is not None:
        return [Locked(step.pieces[0])]
    return [note for piece in step.pieces for note in notes_for(logic, step.after, piece, notes)]
