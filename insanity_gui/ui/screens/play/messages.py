"""What the card says when no hint is on it."""

import datetime
from functools import partial

from PySide6.QtGui import QGuiApplication

from insanity_gui.game.records import streak
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.bundled import Level, levels
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.kit.screen import LIBRARY, PLAY, Screen
from insanity_gui.ui.screens.play.keeper import Keeper
from insanity_gui.ui.screens.play.session import Session
from insanity_gui.wording import play as wording
from insanity_gui.wording.records import against_par, daily_boast
from insanity_gui.wording.words import counted


def guidance(puzzle: PuzzleSet, level: Level | None, keeper: Keeper, *, thinking: bool) -> Message:
    if keeper.impossible:
        return Message("This set cannot be stacked", "Try it anyway, and Hint will say why.")
    if level:
        return Message(level.chapter, level.text)
    if thinking:
        return Message("Pencil marks", wording.thinking_tips(puzzle), quiet=True)
    return Message("How to play", f"{wording.tips(puzzle)}\n\n{puzzle.credit}".strip(), quiet=True)


def victory(
    screen: Screen, session: Session, keeper: Keeper, level: Level | None, *, timed: bool
) -> Message:
    game, tally, go = session.game, session.tally, screen.handed_over.emit
    text = wording.result(against_par(game.turns, keeper.par), tally, timed=timed)
    choices = [
        Choice("Play again", session.shuffle),
        Choice("Library", partial(go, LIBRARY, game.puzzle)),
    ]
    if level and level.number < len(levels()):
        choices[0] = Choice("Next level", partial(go, PLAY, levels()[level.number].puzzle))
    elif keeper.daily:
        results = keeper.results()
        days = streak(results, datetime.date.today())
        text += f" Streak: {counted(days, 'day')}."
        if first := next((result for result in results if result.daily == keeper.daily), None):
            copy = partial(_copy, screen, daily_boast(first, days))
            choices[0] = Choice("Copy the result", copy)
    return Message("A solution" if tally.revealed else "Solved!", text, "good", choices)


def _copy(screen: Screen, text: str) -> None:
    QGuiApplication.clipboard().setText(text)
    screen.told.emit(f"Copied: {text}")
