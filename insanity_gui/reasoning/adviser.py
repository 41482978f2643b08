"""The next step from a player's own notes, and a whole argument made of such steps."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from insanity_gui.puzzle.notes import Locked, Marked, Note, Notes
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning import choices
from insanity_gui.reasoning.chains import refutation, shortest_supposition
from insanity_gui.reasoning.ladder import LAST_WITHOUT_SUPPOSING, TOP, Ladder
from insanity_gui.reasoning.options import State, narrowed, open_options
from insanity_gui.reasoning.orienting import orienting_steps
from insanity_gui.reasoning.rating import Rater
from insanity_gui.reasoning.steps import AtLimit, Clashes, Evidence, Mistake, Step, Supposed
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.completions import Completions

_LONGEST_CHAIN = 8  # A wrong note that takes more steps to refute is just called wrong.
_STEPS_COMPARED = 5
_CHOICES_COMPARED = 12
_MOST_PIECES_FOR_LOOKAHEAD = 8


class Adviser:
    """Gives steps, asking the solver only whether notes are right and whether a choice is free."""

    def __init__(
        self,
        puzzle: PuzzleSet,
        budget: Budget,
        *,
        with_locks: bool = False,
        hidden_first: bool = False,
    ) -> None:
        """Prepare for a set. `hidden_first` counts the hidden faces before any direction."""
        self._hidden_first = hidden_first
        self._ladder = Ladder(puzzle, budget)
        self.options = self._ladder.options
        self._completions = Completions(puzzle, budget, with_rows=with_locks)
        self._with_locks = with_locks
        self.solvable = self._completions.exist(self.options.start)

    def advise(self, notes: Notes, orientations: Sequence[int]) -> Step | None:
        """Return the next step in a solvable set, or None once every piece stands as it should."""
        if not self.can_win(notes, orientations):
            return self._mistake(notes, orientations)
        state = self.options.state_of(notes, orientations)
        if step := self._next_step(state):
            return step
        steps = orienting_steps(self.options, state, orientations, notes.locked)
        return next((step for step in steps if step.orientations != tuple(orientations)), None)

    def argument(self) -> Iterator[Step]:
        state = self.options.start
        while step := self._next_step(state):
            yield step
            state = step.after
        yield from orienting_steps(self.options, state, [0] * len(state))

    def _next_step(self, state: State) -> Step | None:
        if self.options.is_finished(state):
            return choices.between_twins(self.options, state)
        step = (
            self._counting_step(state)
            or self._free_choice(state)
            or self._harder_step(state)
            or self._by_search(state)
        )
        # Which of two twins goes where is not worth a step of its own.
        after = (
            left & -left if left != old and self.options.is_settled(piece, left) else left
            for piece, (old, left) in enumerate(zip(state, step.after, strict=True))
        )
        return replace(step, after=tuple(after))

    def _counting_step(self, state: State) -> Step | None:
        """Pick, among the counts that settle most, the one that leaves the least counting."""
        steps = self._ladder.steps(1, state)
        if self._hidden_first:
            steps = list(filter(_counts_hidden_faces, steps)) or steps
        steps = sorted(steps, key=_size_left)[:_STEPS_COMPARED]
        if len(steps) < 2 or len(state) > _MOST_PIECES_FOR_LOOKAHEAD:
            return steps[0] if steps else None
        return min(steps, key=self._counting_steps_after)

    def _counting_steps_after(self, step: Step) -> int:
        (counting,), count = self._ladder.techniques(1), 0
        while following := min(counting.steps(step.after), key=_size_left, default=None):
            step, count = following, count + 1
        return count

    def _free_choice(self, state: State) -> Step | None:
        steps = list(choices.by_symmetry(self.options, state))
        if self._with_locks:  # A locked piece does not turn with the stack.
            steps = [step for step in steps if self._completions.exist(step.after)]
        if steps:
            return self._easiest_to_finish(steps)
        found = choices.either_way(self.options, state, self._completions)
        compared = itertools.islice(found, _CHOICES_COMPARED)
        return min(compared, key=self._ladder.left_after_counting, default=None)

    def _harder_step(self, state: State) -> Step | None:
        steps = self._ladder.simplest_steps(state, TOP, lowest=2)
        if steps and isinstance(steps[0].reason, Supposed):
            return shortest_supposition(self._ladder, steps)
        return self._easiest_to_finish(steps) if steps else None

    def _easiest_to_finish(self, steps: list[Step]) -> Step:
        steps = sorted(steps, key=self._ladder.left_after_counting)[:_CHOICES_COMPARED]
        if len(steps) == 1 or not self.options.puzzle.shape.has_pairs:
            return steps[0]
        rater = Rater(self._ladder, unique=True, highest=LAST_WITHOUT_SUPPOSING)
        return min(steps, key=lambda step: rater.rounds(step.after))

    def _by_search(self, state: State) -> Step:
        """Cross out the wrong candidate whose loss settles most, for when no technique applies."""
        steps = []
        for piece, candidate in self.options.open_candidates(state):
            having = self.options.alike(
                piece, state[piece] & self.options.candidates(piece)[candidate]
            )
            if not self._completions.exist(narrowed(state, piece, having)):
                reason = Supposed(Marked(piece, candidate, True))
                steps.append(Step(reason, state, narrowed(state, piece, ~having)))
        return min(steps, key=self._ladder.left_after_counting)

    def can_win(self, notes: Notes, orientations: Sequence[int]) -> bool:
        """Say whether a win keeps all these notes. Later searches keep their locks too."""
        if self._with_locks:
            puzzle = self.options.puzzle
            self._completions.fix({n: puzzle.row(n, orientations[n]) for n in notes.locked})
        return self._completions.exist(self.options.state_of(notes, orientations))

    def _mistake(self, notes: Notes, orientations: Sequence[int]) -> Step:
        """Blame a note that is wrong by itself, or else the first that earlier ones rule out."""
        written = notes.written
        suspects: list[tuple[Note, ...]] = [
            *((note,) for note in notes.layers[0]),
            *(written[: n + 1] for n in range(len(written))),
        ]
        *earlier, wrong = next(s for s in suspects if not self.can_win(Notes.of(*s), orientations))
        alone = not earlier
        if alone:  # The right notes before it make the reason shorter.
            earlier = self._right_notes(written[: written.index(wrong)], orientations)
        before = self.options.state_of(Notes.of(*earlier), orientations)
        supposed = self.options.state_of(Notes.of(*earlier, wrong), orientations)
        chain = self._why_wrong(supposed) if all(supposed) else ()
        if isinstance(wrong, Marked) and any(layer[:1] == (wrong,) for layer in notes.layers[1:]):
            after = narrowed(before, wrong.piece, ~self.options.allowed_by(wrong))
            return Step(Supposed(wrong, chain), before, after)
        evidence = Evidence.CHAIN if chain else self._evidence_without_chain(supposed)
        return Step(Mistake(wrong, evidence, chain, alone), before, before)

    def _evidence_without_chain(self, supposed: State) -> Evidence:
        if not all(supposed):
            return Evidence.SAME_PIECE
        self._completions.fix({})  # The state alone keeps a locked cube's roles, not its way round.
        return Evidence.OTHER_LOCKS if self._completions.exist(supposed) else Evidence.SEARCH

    def _right_notes(self, notes: Sequence[Note], orientations: Sequence[int]) -> list[Note]:
        kept: list[Note] = []
        for note in notes:
            if not isinstance(note, Locked) and self.can_win(Notes.of(*kept, note), orientations):
                kept.append(note)
        return kept

    def _why_wrong(self, state: State) -> tuple[Step, ...]:
        chain = refutation(self._ladder, state, 1)
        chain = chain or refutation(self._ladder, state, LAST_WITHOUT_SUPPOSING)
        return chain if len(chain) <= _LONGEST_CHAIN else ()


def _counts_hidden_faces(step: Step) -> bool:
    return isinstance(step.reason, AtLimit) and step.reason.count.place == HIDDEN


def _size_left(step: Step) -> tuple[int, bool]:
    """Rank a step by the options left, and put a placed piece's clashes before a count."""
    return open_options(step.after), not isinstance(step.reason, Clashes)
