"""What the card says about the board when no hint is on it."""

from functools import partial

from insanity_gui.game.goals import Goal
from insanity_gui.game.marking import Conclusion, Finding
from insanity_gui.puzzle.notes import opposite
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.screens.play.board.panel import BoardPanel
from insanity_gui.ui.screens.play.board_actions import BoardActions
from insanity_gui.wording import board as wording
from insanity_gui.wording.goals import GOAL_WORDS
from insanity_gui.wording.hints import why
from insanity_gui.wording.marks import mark_clause
from insanity_gui.wording.sentences import Line, Style, say


def board_message(panel: BoardPanel, goal: Goal, actions: BoardActions) -> Message | None:
    """It goes by the counts alone, and so never says that a position is good unless it is."""
    board = panel.marker.board
    puzzle, supposed = board.puzzle, board.notes.supposed
    if conclusion := panel.marker.conclusion(panel.lens):
        return _broken_count(panel, conclusion, actions)
    if board.is_finished and board.only_hidden:
        finish = Choice("Do the rest for me", actions.turn_round.trigger)
        return Message("Every hidden pair is found", wording.SPIN_THEM, "good", [finish])
    if board.is_finished and puzzle.shape.has_pairs:
        finish = Choice("Do it for me", actions.turn_round.trigger)
        return Message("Every pair has its role", wording.TURN_THEM_ROUND, "", [finish])
    if not board.notes.depth:
        return None
    title = "Supposing" if board.notes.depth == 1 else f"Supposing, {board.notes.depth} deep"
    if supposed is None:
        return Message(title, wording.START_SUPPOSING, "trial")
    advice = GOAL_WORDS[goal.name].supposing
    line = say("Suppose {clause}. {advice}", clause=mark_clause(puzzle, supposed), advice=advice)
    return Message.with_tiles(title, puzzle, [Line(line)], "trial")


def _broken_count(panel: BoardPanel, conclusion: Conclusion, actions: BoardActions) -> Message:
    board, act = panel.marker.board, partial(panel.make, conclusion.moves)
    puzzle, supposed = board.puzzle, board.notes.supposed
    title, tone, lines = "A count is broken", "accent", why(puzzle, conclusion.step)
    match conclusion.finding:
        case Finding.WRONG_MARK:
            return Message.with_tiles(title, puzzle, lines, "bad")
        case Finding.IMPOSSIBLE:
            learnt = say("Every mark follows, so nobody can stack these cubes.")
            choices = [Choice("That is my proof", act)]
        case Finding.GENUINE:
            lead = "If your marks are right," if board.notes.written else "So"
            learnt = say(f"{lead} the cube that is aside is genuine.")
            choices = [Choice("Tick it and bring it back", act)]
        case Finding.FAILED_SUPPOSITION:
            title, tone = "The supposition fails", "trial"
            learnt = (
                say("So {clause}.", clause=mark_clause(puzzle, opposite(supposed)))
                if supposed
                else say("")
            )
            text = (
                "Take back and place it"
                if supposed and not supposed.placed
                else "Take back and cross it out"
            )
            choices = [Choice(text, act), Choice("Take back", actions.take_back.trigger)]
    return Message.with_tiles(
        title, puzzle, [*lines, Line(learnt, Style.CONCLUSION)], tone, choices
    )
