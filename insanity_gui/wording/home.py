"""The words on Home."""

from collections.abc import Sequence

from insanity_gui.game.challenge import Challenge, Origin
from insanity_gui.game.progress import Standing
from insanity_gui.game.recipes import Recipe
from insanity_gui.game.records import Kind
from insanity_gui.game.skills import RECENT, Skills
from insanity_gui.language import capital, tr, tr_plural
from insanity_gui.reasoning.grades import grade_of_cubes
from insanity_gui.wording import amounts
from insanity_gui.wording.ratings import technique_name
from insanity_gui.wording.records import kind_text
from insanity_gui.wording.words import isolated, title_of


def place_of(challenge: Challenge) -> str:
    """Say where a challenge belongs, as in "Level 24 · Two colours"."""
    if challenge.origin == Origin.LEVEL:
        number = challenge.puzzle.title.partition(".")[0]
        return tr("Level {number} · {chapter}", number=number, chapter=challenge.chapter)
    return isolated(challenge.chapter) if challenge.chapter else capital(challenge.goal.caption)


def name_of(challenge: Challenge) -> str:
    """Return the title to show, without a level's number."""
    title = title_of(challenge.puzzle.title)
    return title.partition(". ")[2] if challenge.origin == Origin.LEVEL else title


def today(weekday: str, recipe: Recipe, *, is_done: bool) -> str:
    if is_done:
        return tr("{Weekday} is done.", weekday=weekday)
    grade = recipe.aim.grade or grade_of_cubes(recipe.aim.rung or 1, recipe.size)
    size = recipe.size + recipe.goal.spare
    return f"{kind_text(Kind(recipe.goal, recipe.shape.name, size, grade))}."


def streak(days: int) -> str:
    return tr_plural("{n} day", "{n} days in a row", days) if days else ""


def practice(rung: int | None, skills: Skills) -> str:
    if rung is None:
        return tr("One technique at a time")
    latest = skills[rung][-RECENT:]
    return tr(
        "{Technique}: {unaided} of {tries} unaided",
        technique=technique_name(rung),
        unaided=sum(latest),
        tries=len(latest),
    )


def own_sets(count: int) -> str:
    return amounts.sets(count) if count else tr("Opened or designed")


def levels_won(found: Sequence[Standing]) -> str:
    won, proved = sum(bool(each.medal) for each in found), sum(each.is_proved for each in found)
    if not won:
        return tr("Choose any level.")
    return tr(
        "Levels won: {won} of {levels}. Proved: {proved}.",
        won=won,
        levels=len(found),
        proved=proved,
    )
