"""What marks and locks add to the scene, and what can be done with them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.marking import directing_marks, matching_marks, next_mark
from insanity_gui.game.state import Game, Move
from insanity_gui.puzzle.notes import Mark, Notes, RuledOut
from insanity_gui.reasoning.colour_counts import ColourCounts, colour_counts
from insanity_gui.reasoning.counting import broken_count
from insanity_gui.reasoning.logic import logic_of, marks_of, notes_for
from insanity_gui.reasoning.pages import StepPage
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.play.hint_requests import JOB, HintRequests
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.counts import counting_text
from insanity_gui.wording.words import piece_name

Action = Callable[[], object]


def with_marks(
    scene: Scene, game: Game, page: StepPage | None
) -> tuple[Scene, ColourCounts | None]:
    logic, notes, now = logic_of(game.puzzle), game.notes, game.position.orientations
    supposing = page.supposing if page else None
    if supposing:
        written = (notes_for(logic, supposing, piece, Notes()) for piece in range(len(now)))
        notes = Notes(tuple(note for each in written for note in each))
    if game.puzzle.shape.has_pairs:
        counts = colour_counts(game.puzzle, notes, now)
        if page and supposing:
            own = colour_counts(game.puzzle, game.notes, now).implied
            scene = replace(
                scene,
                supposed=frozenset(p for p, mark in notes.marks.items() if own.get(p) != mark),
            )
            counts = counts if page.breaks else counts.unflagged()  # or it would spoil the story
        scene = replace(scene, marks=notes.marks, implied=counts.implied, flagged=counts.flagged)
        return scene, counts
    remarks = {}
    for piece, options in enumerate(logic.state_of(notes, now)):
        if options != logic.start[piece] and piece not in notes.locked:
            way = "" if options & logic.option_of(piece, now[piece]) else "ruled out; "
            remarks[piece] = f"{way}{options.bit_count()} of {logic.start[piece].bit_count()} left"
    return replace(scene, remarks=remarks), None


def remark(game: Game, *, direct: Action, match: Action, next_turn: Action) -> Message | None:
    """Why the tally has a flag, or what to do now that a stage of marking is over."""
    if not (game.puzzle.shape.has_pairs and game.notes.written):
        return None
    logic = logic_of(game.puzzle)
    state = logic.state_of(game.notes, game.position.orientations)
    if not all(state):
        name = piece_name(game.puzzle, state.index(0))
        text = f"A cube has one pair in each role, and the notes on {name} do not allow that."
        return Message("These marks disagree", text, "bad")
    if step := broken_count(logic, state):
        return Message("A count is broken", counting_text(logic, step), "bad")
    if all(options.bit_count() == 1 for options in state):
        text = "Only which way round each one goes is left. Spin and swap, or have it done."
        return Message("Every pair has its role", text, "", [Choice("Stack", direct)])
    if all(Mark.HIDDEN in marks_of(options) for options in state):
        text = (
            "Every cube has a hidden pair, and the counts agree. Once those pairs are at the top "
            "and bottom, only spins and swaps (F, L) are left. Get the front and back right first."
        )
        matching = [Choice("Turn to match", match)] if matching_marks(game) else []
        return Message("Now the sides", text, "", [*matching, Choice("Just a turn", next_turn)])
    return None


def cycle_mark(relay: AttemptRelay, cube: int, pair: int, steps: int) -> None:
    relay.send(Attempt.make, next_mark(relay.attempt.game, cube, pair, steps))


def rule_out(relay: AttemptRelay) -> None:
    """Rule out the way that the selected piece stands, or allow it again."""
    game, piece = relay.attempt.game, relay.attempt.selected
    row = game.puzzle.row(piece, game.position.orientations[piece])
    relay.send(Attempt.make, RuledOut(piece, row, on=(piece, row) not in game.notes.ruled_out))


def match_marks(relay: AttemptRelay, hints: HintRequests) -> None:
    if moves := matching_marks(relay.attempt.game):
        relay.send(Attempt.make, *moves)
    else:
        hints.say(Message("Nothing to turn", "Every piece stands as its marks allow, or cannot."))


def direct_marks(relay: AttemptRelay, hints: HintRequests, jobs: Jobs) -> None:
    def found(moves: list[Move] | None) -> None:
        if moves is None:
            text = "The subgraphs are right, but the locked cubes point against each other."
            hints.say(Message("A lock is in the way", text, "bad"))
        else:
            relay.send(Attempt.make, *moves)

    hints.dismiss()
    jobs.start(JOB, partial(directing_marks, relay.attempt.game), found)
