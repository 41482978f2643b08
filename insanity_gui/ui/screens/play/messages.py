"""What the card says when no hint is on it."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.records import streak
from insanity_gui.storage.records import Records
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.wording import play as wording
from insanity_gui.wording.records import against_par, daily_result_to_share
from insanity_gui.wording.words import counted


@dataclass(frozen=True)
class AfterWin:
    """What the buttons under a win can do."""

    play_again: Callable[[], object]
    play: Callable[[Challenge], object]
    go_to_library: Callable[[], object]
    copy: Callable[[str], object]


def guidance(attempt: Attempt, *, on_board: bool) -> Message | None:
    """A level has its own lesson in place of the tips."""
    puzzle = attempt.game.puzzle
    if attempt.impossible:
        return Message("This set cannot be stacked", "Try it anyway, and Hint will say why.")
    if attempt.challenge.text:
        return None
    if on_board:
        return Message("The board", wording.board_tips(puzzle), quiet=True)
    return Message("How to play", f"{wording.tips(puzzle)}\n\n{puzzle.credit}".strip(), quiet=True)


def victory(attempt: Attempt, records: Records, actions: AfterWin, *, timed: bool) -> Message:
    challenge, effort = attempt.challenge, attempt.effort
    text = wording.result(against_par(attempt.game.turns, attempt.par), effort, timed=timed)
    first = Choice("Play again", actions.play_again)
    if following := challenge.next_in_pack:
        first = Choice("Next level", partial(actions.play, following))
    elif records.is_daily(challenge.id) and (wins := records.results_of(challenge.id)):
        days = streak(records.results(), datetime.datetime.now())
        text += f" Streak: {counted(days, 'day')}."
        first = Choice(
            "Copy the result", partial(actions.copy, daily_result_to_share(wins[0], days))
        )
    choices = [first, Choice("Library", actions.go_to_library)]
    return Message("A solution" if effort.revealed else "Solved!", text, "good", choices)
