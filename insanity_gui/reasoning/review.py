"""Goes through the marks of a win, and says on what ground each one stood.

It keeps what the player could know: their marks so far, and all that counting single colours and
each mark's own teams add to them. So a player who skips easy steps is not taken for a guesser.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from insanity_gui.puzzle.notes import Basis, Marked, Note, Notes
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning import choices
from insanity_gui.reasoning.grades import SUPPOSE
from insanity_gui.reasoning.ladder import TOP, Ladder
from insanity_gui.reasoning.options import CubeOptions, State, intersection, narrowed
from insanity_gui.reasoning.proof import Ground, counts_of, follows, ground_of, has_no_win
from insanity_gui.reasoning.teams import Team
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.completions import Completions


class ReviewedMark(NamedTuple):
    mark: Marked
    ground: Ground
    rung: int  # It used this technique or, for a guess or a hint, this one was the next step.
    before: Notes  # The board stood so when the mark was made.
    is_written: bool  # Otherwise the player only turned the piece that way.


def review(
    puzzle: PuzzleSet,
    notes: Notes,
    orientations: Sequence[int],
    budget: Budget,
    *,
    is_stacked: bool,
    were_checked: bool,
) -> list[ReviewedMark]:
    """Judge each mark. If the pieces are stacked, judge too what was left to turning by hand.

    Marks that `were_checked` in play have been accepted by any count, and are not then denied.
    """
    reviewer = _Reviewer(Ladder(puzzle, budget), orientations, were_checked=were_checked)
    reviewed = [each for note in notes.written for each in reviewer.note(note)]
    return [*reviewed, *(reviewer.unwritten_guesses() if is_stacked else ())]


class _Reviewer:
    def __init__(self, ladder: Ladder, orientations: Sequence[int], *, were_checked: bool) -> None:
        self._were_checked = were_checked
        self._ladder, self._options, self._orientations = ladder, ladder.options, orientations
        self._notes = Notes()
        self._written = self._options.start
        self._known: State | None = ladder.close(self._written)[0]  # None once a count is broken.

    @cached_property
    def _completions(self) -> Completions:
        return Completions(self._ladder.puzzle, self._ladder.budget)

    def note(self, note: Note) -> Iterator[ReviewedMark]:
        """Judge a mark, or each mark that a lock implies. Pass over those that say nothing new."""
        marks = [note] if isinstance(note, Marked) else self._marks_to_stand(note.piece)
        for mark in marks:
            left = self._written[mark.piece]
            if left & ~self._kept(mark) and left & self._options.allowed_by(mark):
                yield self._take(mark, is_written=True)
            else:
                self._write(mark)

    def unwritten_guesses(self) -> Iterator[ReviewedMark]:
        """Finish the board as the pieces stand, taking first whatever has a ground."""
        while (known := self._known) and not self._options.is_finished(known):
            marks = [
                mark
                for piece in range(len(known))
                for mark in self._marks_to_stand(piece)
                if known[piece] & ~self._kept(mark)
            ]
            if not marks:  # The notes disagree with the stack, which was turned by hand.
                return
            free = (m for m in marks if ground_of(self._options, known, m.piece, self._kept(m)))
            taken = self._take(next(free, marks[0]), is_written=False)
            if taken.ground == Ground.GUESS:
                yield taken

    def _marks_to_stand(self, piece: int) -> list[Marked]:
        option = self._options.option_of(piece, self._orientations[piece])
        wanted = narrowed(self._written, piece, self._options.alike(piece, option))
        return self._options.marks_between(self._written, wanted) if wanted[piece] else []

    def _kept(self, mark: Marked) -> int:
        allowed = self._written[mark.piece] & self._options.allowed_by(mark)
        return self._options.alike(mark.piece, allowed)

    def _take(self, mark: Marked, *, is_written: bool) -> ReviewedMark:
        reviewed = ReviewedMark(mark, *self._judge(mark), self._notes, is_written)
        if self._known:
            after = narrowed(self._known, mark.piece, self._kept(mark))
            self._known = self._ladder.close(after)[0] if all(after) else None
        self._write(mark)
        return reviewed

    def _write(self, mark: Marked) -> None:
        after = narrowed(self._written, mark.piece, self._options.allowed_by(mark))
        if all(after):
            self._written, self._notes = after, self._notes.after(mark)

    def _judge(self, mark: Marked) -> tuple[Ground, int]:
        """Return a mark's ground and rung, and add to what is known all that its ground shows."""
        known, piece, kept = self._known, mark.piece, self._kept(mark)
        if known is None or not known[piece] & ~kept:
            return (Ground.HINT if mark.basis == Basis.HINT else Ground.FOLLOWED), 1
        if mark.basis in (Basis.HINT, Basis.FAILED_SUPPOSITION):
            next_rung, has_failed = self._next_rung(known), self._learn_failure(known, piece, kept)
            if mark.basis == Basis.HINT:
                return Ground.HINT, next_rung
            if has_failed:
                return Ground.FOLLOWED, max(SUPPOSE, next_rung)
        is_free = ground_of(self._options, known, piece, kept)
        rung = 0
        for team in reversed(mark.teams):
            if self._known and not rung:
                rung = self._learn_from_team(self._known, Team(*team), piece, kept)
        if self._known is None:
            return Ground.FOLLOWED, rung
        if ground := is_free or ground_of(self._options, self._known, piece, kept):
            return ground, 0 if is_free else rung
        if self._is_either_way(piece, kept):
            return Ground.FREE_CHOICE, 0
        is_accepted = self._were_checked and follows(self._options, [known, self._written], mark)
        return Ground.FOLLOWED if is_accepted else Ground.GUESS, self._next_rung(known)

    def _learn_failure(self, known: State, piece: int, kept: int) -> bool:
        """Check that what was crossed out fails. If so, it fails in the other direction too."""
        options = self._options
        if not has_no_win(self._ladder, narrowed(known, piece, ~kept)):
            return False
        if isinstance(options, CubeOptions) and options.is_symmetric(known):
            after = intersection(known, options.mirrored(narrowed(known, piece, kept)))
            self._known = after if all(after) else None
        return True

    def _learn_from_team(self, known: State, team: Team, piece: int, kept: int) -> int:
        """Count a team as far as it goes. Return the rung that gave the mark, or 0 if none did."""
        counts, used, found = counts_of(self._options, team), 0, 0
        while True:
            afters = ((rung, technique.round(known)) for rung, technique in counts)
            rung, after = next((each for each in afters if each[1] != known), (0, known))
            if not rung:
                return found
            used, self._known = max(used, rung), after and self._ladder.close(after)[0]
            if self._known is None:
                return found or used
            known = self._known
            found = found or (used if ground_of(self._options, known, piece, kept) else 0)

    def _is_either_way(self, piece: int, kept: int) -> bool:
        """Say whether the mark chose between wins, in a set that has several."""
        assert self._known
        steps = choices.either_way(self._options, self._known, self._completions)
        return any(ground_of(self._options, step.after, piece, kept) for step in steps)

    def _next_rung(self, known: State) -> int:
        """Return the lowest rung that has a step, after the free choice if nothing else has."""
        chosen = (self._ladder.close(s.after)[0] for s in choices.by_symmetry(self._options, known))
        states = [known, *filter(None, chosen)]
        if any(map(self._options.is_finished, states)):
            return 1
        rungs = range(2, TOP)
        return next((r for r in rungs if any(self._ladder.round(r, s) != s for s in states)), TOP)
