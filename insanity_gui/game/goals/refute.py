"""Stack the cubes, or prove that nobody can. Every mark is checked as it is made.

A mark that does not follow opens a supposition. So the marks outside all suppositions always keep
a win if there is one, and a count that they break is a proof that there is none.
"""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from insanity_gui.design.aims import Aim
from insanity_gui.design.neighbours import with_faces_exchanged
from insanity_gui.design.new_puzzles import new_puzzle
from insanity_gui.game.board import Board
from insanity_gui.game.goal import Goal
from insanity_gui.game.hint_id import hint_id
from insanity_gui.game.hints import Hint, HintOptions
from insanity_gui.game.marking import Claim, Conclusion, Finding, Marker
from insanity_gui.game.reasoned_hints import hint_without_verdict, marks_of
from insanity_gui.game.route import Route
from insanity_gui.game.state import Game, GoalMove, Move
from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.notes import Basis, Locked, Marked, Note, Notes, Supposition, erasure
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE, Shape
from insanity_gui.reasoning.grades import SUPPOSE, Rating
from insanity_gui.reasoning.ladder import Ladder
from insanity_gui.reasoning.options import (
    CubeOptions,
    Options,
    State,
    doubles_and_twins,
    narrowed,
    options_of,
)
from insanity_gui.reasoning.pages import Point, StepPage, hint_pages
from insanity_gui.reasoning.proof import after_failure, broken_step, follows
from insanity_gui.reasoning.rating import rate
from insanity_gui.reasoning.steps import Step, Supposed
from insanity_gui.reasoning.teams import Team
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to

_MOST_STARTS, _TRIES_PER_START = 200, 150
_LEAST_WORK = 3  # A count that breaks sooner would show at a glance that the set is impossible.
_REFUTED = True  # The goal's state is this once the notes have been accepted as a proof.


@dataclass(frozen=True)
class BrokenCountClaimed(GoalMove):
    team: Team


class RefuteGoal(Goal):
    name, code = "refute", 1
    keyword, task = tr_later("refute", context="goal"), tr_later("stack it or refute it")
    promise = tr_later("It will have one solution or none, and Play will not say which.")
    rule = tr_later("Stack the cubes so that no side repeats a colour, or prove that nobody can.")
    tips = tr_later(
        "This set may be impossible.\nA tower wins, and so does a proof: open the board (M), "
        "and make marks that follow from the counts until one breaks."
    )
    board_tips = tr_later(
        "This set may be impossible. Make marks that follow from the counts, until you have a "
        "tower or a count breaks. A mark that does not follow becomes a supposition."
    )
    supposing_tip = tr_later(
        "It is on trial. Follow it to a broken count or a tower, or take it back. If it fails, it "
        "counts as a mistake unless you pressed Suppose first."
    )
    secret = checks_marks = may_be_impossible = True

    def after(self, game: Game, moves: Iterable[Move]) -> Game:
        return _after_checked_moves(game, moves)

    def is_won(self, game: Game) -> bool:
        return is_refuted(game) or game.check.won

    def win_title(self, game: Game, *, shown: bool) -> str:
        if is_refuted(game):
            return tr("A proof") if shown else tr("Refuted!")
        return super().win_title(game, shown=shown)

    def win_remark(self, won: Game) -> str:
        return tr("So nobody can stack these cubes.") if is_refuted(won) else ""

    def page_of_proof(self, won: Game) -> StepPage | None:
        if not is_refuted(won):
            return None
        ladder = Ladder(won.puzzle, Budget())
        state = ladder.options.state_of(won.notes, won.position.orientations)
        steps = (step for rung in range(1, SUPPOSE) for step in ladder.steps(rung, state))
        pages = (
            page
            for step in steps
            if step.broken
            for page in hint_pages(ladder.options, step, won.notes)
        )
        return next((page for page in pages if page.point == Point.REASON), None)

    def marker(self, game: Game, *, automatic: bool = False) -> Marker:
        return ProofMarker(game)

    def mistake(self, before: Game, after: Game, *, automatic: bool = False) -> str | None:
        """Return an id for an unannounced guess, once a broken count shows that it was wrong."""
        failed = after.notes if self.marker(after).board.broken_count() else None
        learnt = set(after.notes.written).difference(before.notes.written)
        if any(isinstance(n, Marked) and n.basis == Basis.FAILED_SUPPOSITION for n in learnt):
            failed = before.notes
        if failed and (guess := failed.supposed) and guess.basis == Basis.UNANNOUNCED_GUESS:
            return hint_id(failed.written[: failed.written.index(guess) + 1])
        return None

    def next_hint(self, game: Game, budget: Budget, options: HintOptions) -> Hint | None:
        return hint_without_verdict(ProofMarker(game), budget, options, _written_out)

    def route(self, game: Game, budget: Budget) -> Route | None:
        if to_tower := super().route(game, budget):
            return to_tower
        moves: list[Move] = []
        while not is_refuted(game):
            hint = self.next_hint(game, budget, HintOptions())
            assert hint, "only a finished board has none"
            moves += hint.moves
            game = self.after(game, hint.moves)
        return Route(tuple(moves), shortest=False)

    def rate(self, puzzle: PuzzleSet, budget: Budget) -> Rating | None:
        return rate(puzzle, budget) or rate(puzzle, budget, unique=True)

    def generate(
        self, shape: Shape, size: int, aim: Aim, seed: int, budget: Budget
    ) -> PuzzleSet | None:
        """Make a set that is impossible half of the time.

        Such a set comes from exchanging faces, which keeps the number of each colour. It must
        keep its number of doubles and of twin pairs too, so that both kinds look the same.
        """
        rng, rungs = random.Random(f"refute {seed}"), aim.rungs(size)
        is_possible = rng.random() < 0.5
        for _ in range(_MOST_STARTS):
            puzzle = new_puzzle(CUBE, size, aim, rng.getrandbits(32), budget)
            if puzzle is None or is_possible:
                return puzzle
            look = doubles_and_twins(puzzle.pieces)
            for tried in range(_TRIES_PER_START):
                budget.report("generating", tried)
                changed = with_faces_exchanged(with_faces_exchanged(puzzle, rng), rng)
                if aim.faults(CUBE, changed.pieces) or doubles_and_twins(changed.pieces) != look:
                    continue
                if not count_up_to(changed, 1, budget):
                    rating = rate(changed, budget, unique=True, highest=max(rungs))
                    if rating and rating.rung in rungs and rating.work >= _LEAST_WORK:
                        return changed
        return None


def is_refuted(game: Game) -> bool:
    return game.goal_state == _REFUTED


def _after_checked_moves(game: Game, moves: Iterable[Move]) -> Game:
    for move in moves:
        if isinstance(move, BrokenCountClaimed):
            game = _after_claim(game, move.team)
        elif not isinstance(move, Note | Supposition):
            game = game.after([move])
        elif (notes := _Proof(game).after(move)) != game.notes:
            game = replace(game, notes=notes, goal_state=None)
    return game


class ProofMarker(Marker):
    def _conclusion_from(self, step: Step) -> Conclusion:
        notes = _without_empty_layers(self.game.notes)
        moves = self.writing([BrokenCountClaimed(step.team)])
        step = self._first_break(notes) or step
        if not notes.depth:
            text = tr("Every mark follows, so nobody can stack these cubes.")
            return Conclusion(
                step, Finding.FOR_THE_GOAL, moves, claim=Claim(text, tr("That is my proof"))
            )
        is_nested = any(notes.layers[1:-1])
        return Conclusion(
            step, Finding.FAILED_SUPPOSITION, moves, notes.supposed, is_conditional=is_nested
        )

    def _after(self, changes: Sequence[Move]) -> Board:
        return replace(self.board, notes=_after_checked_moves(self.game, changes).notes)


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
        if isinstance(change, Supposition):  # Keeping a supposition would assume it unproved.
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
        """Write down and check the marks that a lock implies, and then add the lock."""
        state = self.state_of(notes)
        option = self.options.option_of(lock.piece, self._orientations[lock.piece])
        if not state[lock.piece] & option:
            return notes
        for mark in self.options.marks_between(state, narrowed(state, lock.piece, option)):
            notes = self._marking(notes, mark)
        return notes.after(lock)


def _erasing(notes: Notes, note: Note) -> Notes:
    """Erase a note, and any supposition that may rest on it."""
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
    """End the innermost supposition or, outside any, the proof, if the team's count is broken."""
    proof, notes = _Proof(game), _without_empty_layers(game.notes)
    if not broken_step(proof.options, proof.state_of(notes), team):
        return game
    if notes.supposed is None:
        return replace(game, notes=notes, goal_state=_REFUTED)
    outer = _without_empty_layers(notes.after(Supposition.TAKE_BACK))
    before = proof.state_of(outer)
    after = after_failure(proof.options, before, notes.supposed)
    if not all(after):  # The supposition was known already, so its marks hold without it.
        return replace(game, notes=Notes((*outer.layers[:-1], outer.layers[-1] + notes.layers[-1])))
    for mark in proof.options.marks_between(before, after):
        outer = outer.after(replace(mark, basis=Basis.FAILED_SUPPOSITION))
    return replace(game, notes=outer)


def _written_out(options: Options, step: Step) -> list[Move]:
    """Return a step as a player would have to write it, with every mark of a supposition."""
    if step.broken:
        return [BrokenCountClaimed(step.team)]
    if isinstance(step.reason, Supposed):
        chain = (move for link in step.reason.chain for move in _written_out(options, link))
        return [Supposition.BEGIN, step.reason.mark, *chain]
    return marks_of(options, step)


GOAL = REFUTE = RefuteGoal()
