"""The words on Home."""

import datetime

from insanity_gui.game.challenge import Challenge, Origin
from insanity_gui.game.recipes import Recipe
from insanity_gui.game.skills import RECENT, Skills
from insanity_gui.wording.daily import short_name
from insanity_gui.wording.ratings import RUNG_NAMES
from insanity_gui.wording.words import counted, isolated


def place_of(challenge: Challenge) -> str:
    """Say where a challenge belongs, as in "Level 24 · Two colours"."""
    if challenge.origin == Origin.LEVEL:
        return f"Level {challenge.puzzle.title.partition('.')[0]} · {challenge.chapter}"
    return isolated(challenge.chapter) if challenge.chapter else challenge.goal.caption


def today(day: datetime.date, recipe: Recipe, *, is_done: bool) -> str:
    return f"{day:%A} is done." if is_done else f"{day:%A}: {short_name(recipe).lower()}."


def streak(days: int) -> str:
    return f"{counted(days, 'day')} in a row" if days > 1 else "1 day" if days else ""


def practice(rung: int | None, skills: Skills) -> str:
    if rung is None:
        return "One technique at a time"
    latest = skills[rung][-RECENT:]
    return f"{RUNG_NAMES[rung]}: {sum(latest)} of {len(latest)} found"


def own_sets(count: int) -> str:
    return counted(count, "set") if count else "Opened or designed"
