"""What marks and locks add to the board, and what can be done with them."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from insanity_gui.game.marking import directing_marks, matching_marks, next_mark
from insanity_gui.game.state import Game, Move
from insanity_gui.puzzle.notes import Mark, Notes, RuledOut
from insanity_gui.reasoning.colour_counts import ColourCounts, colour_counts
from insanity_gui.reasoning.counting import broken_count
from insanity_gui.reasoning.logic import logic_of, marks_of, notes_for
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.play.hints import JOB, Hints
from insanity_gui.ui.screens.play.session import Session
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.counts import counting_text
from insanity_gui.wording.words import piece_name

if TYPE_CHECKING:
    from insanity_gui.ui.screens.play.actions import PlayActions


def pencilled(scene: Scene, game: Game, hints: Hints) -> tuple[Scene, ColourCounts | None]:
    logic, notes, now = logic_of(game.puzzle), game.notes, game.position.orientations
    if supposing := hints.supposing:
        written = (notes_for(logic, supposing, piece, Notes()) for piece in range(len(now)))
        notes = Notes(tuple(note for each in written for note in each))
    if logic.cubes:
        counts = colour_counts(game.puzzle, notes, now)
        if supposing:
            own = colour_counts(game.puzzle, game.notes, now).implied
            scene = replace(
                scene,
                supposed=frozenset(p for p, mark in notes.marks.items() if own.get(p) != mark),
            )
            counts = counts if hints.breaks else counts.unflagged()  # or it would spoil the story
        scene = replace(scene, marks=notes.marks, implied=counts.implied, flagged=counts.flagged)
        return scene, counts
    remarks = {}
    for piece, options in enumerate(logic.state_of(notes, now)):
        if options != logic.start[piece] and piece not in notes.locked:
            way = "ruled out; " * (not options & logic.option_of(piece, now[piece]))
            remarks[piece] = f"{way}{options.bit_count()} of {logic.start[piece].bit_count()} left"
    return replace(scene, remarks=remarks), None


def remark(game: Game, actions: "PlayActions") -> Message | None:
    """Why the tally has a flag, or what to do now that a stage of marking is over."""
    if not (game.puzzle.shape.pairs and game.notes.written):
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
        return Message(
            "Every pair has its role", text, "", [Choice("Stack", actions.direct.trigger)]
        )
    if all(Mark.HIDDEN in marks_of(options) for options in state):
        text = (
            "Every cube has a hidden pair, and the counts agree. Once those pairs are at the top "
            "and bottom, only spins and swaps (F, L) are left. Get the front and back right first."
        )
        match = [Choice("Turn to match", actions.match.trigger)] * bool(matching_marks(game))
        return Message(
            "Now the sides", text, "", [*match, Choice("Just a turn", actions.next_turn.trigger)]
        )
    return None


def cycle_mark(session: Session, cube: int, pair: int, steps: int) -> None:
    session.stop_playback()
    session.make(next_mark(session.game, cube, pair, steps))


def rule_out(session: Session) -> None:
    """Rule out the way that the selected piece stands, or allow it again."""
    session.stop_playback()
    game, piece = session.game, session.selected
    row = game.puzzle.row(piece, game.position.orientations[piece])
    session.make(RuledOut(piece, row, on=(piece, row) not in game.notes.ruled_out))


def match_marks(session: Session, hints: Hints) -> None:
    session.stop_playback()
    if moves := matching_marks(session.game):
        session.make(*moves)
    else:
        hints.say(Message("Nothing to turn", "Every piece stands as its marks allow, or cannot."))


def direct_marks(session: Session, hints: Hints, jobs: Jobs) -> None:
    def found(moves: list[Move] | None) -> None:
        if moves is None:
            text = "The subgraphs are right, but the locked cubes point against each other."
            hints.say(Message("A lock is in the way", text, "bad"))
        else:
            session.make(*moves)

    session.stop_playback()
    jobs.start(JOB, partial(directing_marks, session.game), found)
