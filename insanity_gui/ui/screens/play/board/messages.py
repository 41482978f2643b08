"""What the card says about the board when no hint is on it."""

from insanity_gui.game.board import Board
from insanity_gui.puzzle.notes import opposite
from insanity_gui.reasoning.teams import Team
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.screens.play.board_actions import BoardActions
from insanity_gui.wording import board as wording
from insanity_gui.wording.counts import count_facts
from insanity_gui.wording.marks import mark_clause
from insanity_gui.wording.sentences import Line, Style, say


def board_message(board: Board, lens: Team | None, actions: BoardActions) -> Message | None:
    """It goes by the counts alone, and so never says that a position is good unless it is."""
    puzzle, supposed = board.puzzle, board.notes.supposed
    if broken := board.broken_count(lens if puzzle.shape.has_pairs else None):
        lines = [Line(count_facts(puzzle, broken, board.state))]
        if supposed is None:
            return Message.with_tiles("A count is broken", puzzle, lines, "bad")
        learnt = say("So {clause}.", clause=mark_clause(puzzle, opposite(supposed)))
        text = "Take back and cross it out" if supposed.placed else "Take back and place it"
        choices = [
            Choice(text, actions.refute.trigger),
            Choice("Take back", actions.take_back.trigger),
        ]
        lines.append(Line(learnt, Style.CONCLUSION))
        return Message.with_tiles("The supposition fails", puzzle, lines, "trial", choices)
    if board.is_finished and puzzle.shape.has_pairs:
        return Message("Every pair has its role", wording.TURN_THEM_ROUND)
    if not board.notes.depth:
        return None
    title = "Supposing" if board.notes.depth == 1 else f"Supposing, {board.notes.depth} deep"
    if supposed is None:
        return Message(title, wording.START_SUPPOSING, "trial")
    line = say(
        "Suppose {clause}. {advice}", clause=mark_clause(puzzle, supposed), advice=wording.SUPPOSING
    )
    return Message.with_tiles(title, puzzle, [Line(line)], "trial")
