"""What the card says when no hint is on it."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge, Ending, Origin
from insanity_gui.game.records import comparable, streak
from insanity_gui.storage.bundled import levels
from insanity_gui.storage.records import Records
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.wording import play as wording
from insanity_gui.wording import wins
from insanity_gui.wording.records import daily_result_to_share
from insanity_gui.wording.words import counted


@dataclass(frozen=True)
class AfterWin:
    """What the buttons under a win can do."""

    play_again: Callable[[], object]
    play: Callable[[Challenge], object]
    go_to_library: Callable[[], object]
    copy: Callable[[str], object]
    show_argument: Callable[[], object]
    play_another: Callable[[], object] | None  # after a generated puzzle


def guidance(attempt: Attempt, *, on_board: bool) -> Message | None:
    """A level has its own lesson in place of the tips."""
    puzzle, goal = attempt.game.puzzle, attempt.challenge.goal
    if attempt.impossible and not attempt.challenge.is_secret:
        return Message(
            "This set cannot be stacked",
            "Try it anyway. Hint says why, if it can, and Design finds the smallest obstacle.",
        )
    if attempt.challenge.text and attempt.challenge.origin == Origin.LEVEL:
        return None
    if on_board:
        return Message("The board", wording.board_tips(puzzle, goal), quiet=True)
    return Message(
        "How to play", f"{wording.tips(puzzle, goal)}\n\n{puzzle.credit}".strip(), quiet=True
    )


def milestones(attempt: Attempt, records: Records) -> list[Ending]:
    """Return what a win has completed."""
    if attempt.challenge.origin != Origin.LEVEL or attempt.effort.revealed:
        return []
    return levels().endings_after(attempt.challenge, records.medals_of)


def victory(attempt: Attempt, records: Records, actions: AfterWin, *, timed: bool) -> Message:
    challenge, result = attempt.challenge, attempt.result
    by_hand = not attempt.effort.used_board
    lines = [
        wins.achievement(result, by_hand=by_hand, timed=timed),
        wins.techniques(attempt.rungs_needed),
    ]
    recorded = records.results_of(challenge.id)
    # Levels differ too much for one to be another's record.
    rivals = recorded if challenge.origin == Origin.LEVEL else records.results()
    if recorded and (challenge.origin != Origin.LEVEL or len(recorded) > 1):
        lines.append(
            wins.personal_best(recorded[-1], comparable(recorded[-1], rivals), timed=timed)
        )
    first = Choice("Play again", actions.play_again)
    if following := challenge.next_in_pack:
        text = "Next level" if challenge.origin == Origin.LEVEL else "Next puzzle"
        first = Choice(text, partial(actions.play, following))
    elif recorded and recorded[0].daily:
        days = streak(records.results(), datetime.datetime.now())
        lines.append(f"Streak: {counted(days, 'day')}.")
        first = Choice(
            "Copy the result", partial(actions.copy, daily_result_to_share(recorded[0], days))
        )
    elif actions.play_another:
        first = Choice("Another like this", actions.play_another)
    why = [Choice("Why?", actions.show_argument)] if attempt.argument else []
    choices = [first, *why, Choice("Library", actions.go_to_library)]
    title = challenge.goal.win_title(attempt.game, shown=result.revealed)
    text = " ".join(filter(None, lines))
    if endings := milestones(attempt, records):
        title, text = endings[0].title, "\n\n".join([*(each.text for each in endings), text])
    return Message(title, text, "good", choices, medal=result.medal)
