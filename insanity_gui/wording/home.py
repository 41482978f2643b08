"""The words on Home."""

import datetime
from collections.abc import Sequence

from insanity_gui.game.challenge import Challenge, Origin
from insanity_gui.game.progress import Standing
from insanity_gui.game.recipes import Recipe
from insanity_gui.game.records import Kind
from insanity_gui.game.skills import RECENT, Skills
from insanity_gui.reasoning.grades import grade_of_cubes
from insanity_gui.wording.ratings import RUNG_NAMES
from insanity_gui.wording.records import kind_text
from insanity_gui.wording.words import counted, isolated


def place_of(challenge: Challenge) -> str:
    """Say where a challenge belongs, as in "Level 24 · Two colours"."""
    if challenge.origin == Origin.LEVEL:
        return f"Level {challenge.puzzle.title.partition('.')[0]} · {challenge.chapter}"
    return isolated(challenge.chapter) if challenge.chapter else challenge.goal.caption


def today(day: datetime.date, recipe: Recipe, *, is_done: bool) -> str:
    if is_done:
        return f"{day:%A} is done."
    grade = recipe.aim.grade or grade_of_cubes(recipe.aim.rung or 1, recipe.size)
    size = recipe.size + recipe.goal.spare
    return f"{kind_text(Kind(recipe.goal, recipe.shape.name, size, grade))}."


def streak(days: int) -> str:
    return f"{counted(days, 'day')} in a row" if days > 1 else "1 day" if days else ""


def practice(rung: int | None, skills: Skills) -> str:
    if rung is None:
        return "One technique at a time"
    latest = skills[rung][-RECENT:]
    return f"{RUNG_NAMES[rung]}: {sum(latest)} of {len(latest)} unaided"


def own_sets(count: int) -> str:
    return counted(count, "set") if count else "Opened or designed"


def levels_won(found: Sequence[Standing]) -> str:
    won, proved = sum(bool(each.medal) for each in found), sum(each.is_proved for each in found)
    return f"Levels won: {won} of {len(found)}. Proved: {proved}." if won else "Choose any level."
