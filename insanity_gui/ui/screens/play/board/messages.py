"""What the card says about the board when no hint is on it."""

from functools import partial

from insanity_gui.game.goals import Goal
from insanity_gui.game.marking import Conclusion, Finding
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.screens.play.board.panel import BoardPanel
from insanity_gui.ui.screens.play.board_actions import BoardActions
from insanity_gui.wording import board as wording
from insanity_gui.wording import conclusions
from insanity_gui.wording.marks import mark_clause
from insanity_gui.wording.sentences import Line, say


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
    advice = goal.supposing_tip
    line = say("Suppose {clause}. {advice}", clause=mark_clause(puzzle, supposed), advice=advice)
    return Message.with_tiles(title, puzzle, [Line(line)], "trial")


def _broken_count(panel: BoardPanel, conclusion: Conclusion, actions: BoardActions) -> Message:
    puzzle, title = panel.marker.board.puzzle, conclusions.title(conclusion)
    lines = conclusions.lines(puzzle, conclusion)
    if conclusion.finding == Finding.WRONG_MARK:
        return Message.with_tiles(title, puzzle, lines, "bad")
    choices = [Choice(conclusions.button(conclusion), partial(panel.make, conclusion.moves))]
    if conclusion.supposed is None:
        return Message.with_tiles(title, puzzle, lines, "accent", choices)
    choices.append(Choice("Take back", actions.take_back.trigger))
    return Message.with_tiles(title, puzzle, lines, "trial", choices)
