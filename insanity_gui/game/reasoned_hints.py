"""Makes hints that teach the next step of reasoning from the player's marks and locks."""

from collections.abc import Callable
from dataclasses import replace

from insanity_gui.design.diagnosis import diagnose, diagnose_by_counting
from insanity_gui.game.hint_id import hint_id
from insanity_gui.game.hints import Hint, HintOptions, ImpossiblePage
from insanity_gui.game.marking import Marker, standing
from insanity_gui.game.state import Game, Move
from insanity_gui.puzzle.notes import Basis, Note, Notes, Supposition, erasure, opposite
from insanity_gui.reasoning.adviser import Adviser
from insanity_gui.reasoning.chains import step_towards_either_end
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.reasoning.ladder import Ladder
from insanity_gui.reasoning.options import Options
from insanity_gui.reasoning.pages import hint_pages
from insanity_gui.reasoning.steps import Mistake, Step, Supposed, Trying
from insanity_gui.solver.budget import Budget, Stopped


def reasoned_hint(game: Game, budget: Budget, options: HintOptions) -> Hint | None:
    """Return the next step, or why there is no win, or None if reasoning offers nothing."""
    if len(game.puzzle) > MOST_REASONED:
        counted = diagnose_by_counting(game.puzzle)
        return Hint((ImpossiblePage(counted, counted.faces),)) if counted else None
    quick = budget.within(options.patience)
    marker, notes, now = (
        Marker(game, automatic=options.automatic),
        game.notes,
        game.position.orientations,
    )
    try:
        adviser = Adviser(
            game.puzzle, quick, with_locks=bool(notes.locked), hidden_first=options.hidden_first
        )
        if adviser.solvable and adviser.can_win(notes, now):
            for mark in adviser.options.marks_between(marker.board.noted_state, marker.board.state):
                notes = notes.after(replace(mark, basis=Basis.AUTOMATIC))
        step = adviser.advise(notes, now) if adviser.solvable else None
    except Stopped:
        budget.check()
        return None
    if not adviser.solvable:
        diagnosis = diagnose(game.puzzle, budget)
        return Hint((ImpossiblePage(diagnosis, diagnosis.faces),))
    if step is None:
        return None
    changes = _changes(adviser.options, step, notes)
    moves = standing(game, step.orientations) if step.orientations else marker.writing(changes)
    pages = hint_pages(adviser.options, step, _starting_notes(adviser.options, step, notes, now))
    # The turns are left out of the id, since turning a piece by hand does not make a hint new.
    identity = hint_id(game.notes.written, changes, getattr(step.reason, "direction", None))
    return Hint(pages, tuple(moves), None, identity)


def hint_without_verdict(
    marker: Marker,
    budget: Budget,
    options: HintOptions,
    write: Callable[[Options, Step], list[Move]],
) -> Hint | None:
    """Return a step towards a tower or a broken count, which does not tell which lies ahead."""
    game = marker.game
    if len(game.puzzle) > MOST_REASONED:
        return None
    if marker.board.is_finished:  # A tower is in sight, so there is nothing left to give away.
        return reasoned_hint(game, budget, HintOptions(patience=options.patience))
    ladder = Ladder(game.puzzle, budget)
    step = step_towards_either_end(ladder, marker.board.noted_state)
    changes = write(ladder.options, step)
    if game.notes.depth and game.notes.supposed is None:
        changes.insert(0, Supposition.TAKE_BACK)
    pages = hint_pages(ladder.options, step, game.notes)
    return Hint(pages, tuple(marker.writing(changes)), None, hint_id(game.notes.written, changes))


def marks_of(options: Options, step: Step) -> list[Move]:
    if isinstance(step.reason, Trying):
        return [Supposition.BEGIN, step.reason.mark]
    return list(options.marks_between(step.before, step.after))


def _changes(options: Options, step: Step, notes: Notes) -> list[Note | Supposition]:
    """Return the notes that taking a step writes or erases."""
    if isinstance(step.reason, Mistake):
        return [erasure(step.reason.note)]
    if isinstance(step.reason, Supposed) and step.reason.mark in notes.written:
        depth = next(n for n, layer in enumerate(notes.layers) if step.reason.mark in layer)
        ending: list[Note | Supposition] = [Supposition.TAKE_BACK] * (len(notes.layers) - depth)
        return [*ending, opposite(step.reason.mark)]
    return list(options.marks_between(step.before, step.after))


def _starting_notes(options: Options, step: Step, notes: Notes, now: tuple[int, ...]) -> Notes:
    """Return the notes that a step starts from: the player's, unless it sets some aside."""
    if options.state_of(notes, now) == step.before:
        return notes
    return Notes.of(*options.marks_between(options.start, step.before))
