"""The moves of a game that can be won by a proof. Every mark is checked as it is made.

A mark that does not follow opens a supposition. So the marks outside all suppositions always keep
a win if there is one, and a count that they break is a proof that there is none.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from insanity_gui.game.board import Board
from insanity_gui.game.marking import Conclusion, Finding, Marker
from insanity_gui.game.state import BrokenCountClaimed, Game, Move
from insanity_gui.puzzle.notes import Basis, Locked, Marked, Note, Notes, Supposition, erasure
from insanity_gui.reasoning.options import CubeOptions, State, narrowed, options_of
from insanity_gui.reasoning.proof import after_failure, broken_step, follows
from insanity_gui.reasoning.steps import Step
from insanity_gui.reasoning.teams import Team


def after_checked_moves(game: Game, moves: Iterable[Move]) -> Game:
    for move in moves:
        if isinstance(move, BrokenCountClaimed):
            game = _after_claim(game, move.team)
        elif not isinstance(move, Note | Supposition):
            game = game.after([move])
        elif (notes := _Proof(game).after(move)) != game.notes:
            game = replace(game, notes=notes, refuted=False)
    return game


class ProofMarker(Marker):
    def _conclusion_from(self, step: Step) -> Conclusion:
        notes = _without_empty_layers(self.game.notes)
        finding = Finding.FAILED_SUPPOSITION if notes.depth else Finding.IMPOSSIBLE
        moves = self.writing([BrokenCountClaimed(step.team)])
        is_nested = any(notes.layers[1:-1])
        return Conclusion(step, finding, moves, notes.supposed, is_conditional=is_nested)

    def _after(self, changes: Sequence[Move]) -> Board:
        return replace(self.board, notes=after_checked_moves(self.game, changes).notes)


class _Proof:
    """A game's notes, and what each change to them does."""

    def __init__(self, game: Game) -> None:
        options = options_of(game.puzzle)
        assert isinstance(options, CubeOptions)
        self.options, self._notes = options, game.notes
        self._orientations = game.position.orientations

    def state_of(self, notes: Notes) -> State:
        return self.options.state_of(notes, self._orientations)

    def after(self, change: Note | Supposition) -> Notes:
        notes = self._notes
        if isinstance(change, Supposition):  # to keep one would be to assume it
            return notes if change == Supposition.KEEP else notes.after(change)
        if change in notes.written:
            return notes
        notes = _erasing(notes, change)
        if change == erasure(change):
            return notes
        return (
            self._locking(notes, change)
            if isinstance(change, Locked)
            else self._marking(notes, change)
        )

    def _marking(self, notes: Notes, mark: Marked) -> Notes:
        earlier = range(len(notes.written) + 1)
        states = [self.state_of(Notes.of(*notes.written[:count])) for count in earlier]
        if not states[-1][mark.piece] & self.options.allowed_by(mark):
            return notes
        is_announced = notes.depth and notes.supposed is None
        if not (is_announced or follows(self.options, states, mark)):
            notes = notes.after(Supposition.BEGIN)
            mark = replace(mark, basis=Basis.UNANNOUNCED_GUESS)
        return notes.after(mark)

    def _locking(self, notes: Notes, lock: Locked) -> Notes:
        """A lock says where a cube's pairs go, so that is first written down and checked."""
        state = self.state_of(notes)
        option = self.options.option_of(lock.piece, self._orientations[lock.piece])
        if not state[lock.piece] & option:
            return notes
        for mark in self.options.marks_between(state, narrowed(state, lock.piece, option)):
            notes = self._marking(notes, mark)
        return notes.after(lock)


def _erasing(notes: Notes, note: Note) -> Notes:
    """Any supposition that may rest on the note goes with it."""
    for depth, layer in enumerate(notes.layers):
        if erasure(note) in map(erasure, layer):
            notes = Notes(notes.layers[: depth + 1])
            if notes.supposed and erasure(notes.supposed) == erasure(note):
                return notes.after(Supposition.TAKE_BACK)
            return notes.after(erasure(note))
    return notes


def _without_empty_layers(notes: Notes) -> Notes:
    while notes.depth and notes.supposed is None:
        notes = notes.after(Supposition.TAKE_BACK)
    return notes


def _after_claim(game: Game, team: Team) -> Game:
    """A broken count ends the innermost supposition or, outside any, the proof."""
    proof, notes = _Proof(game), _without_empty_layers(game.notes)
    if not broken_step(proof.options, proof.state_of(notes), team):
        return game
    if notes.supposed is None:
        return replace(game, notes=notes, refuted=True)
    outer = _without_empty_layers(notes.after(Supposition.TAKE_BACK))
    before = proof.state_of(outer)
    after = after_failure(proof.options, before, notes.supposed)
    if not all(after):  # it supposed what was known already, so its marks hold without it
        return replace(game, notes=Notes((*outer.layers[:-1], outer.layers[-1] + notes.layers[-1])))
    for mark in proof.options.marks_between(before, after):
        outer = outer.after(replace(mark, basis=Basis.FAILED_SUPPOSITION))
    return replace(game, notes=outer)
