"""Makes the daily puzzle, and recognises it."""

import datetime
from dataclasses import replace

from insanity_gui.design.aims import Aim
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.goals.impostor import IMPOSTOR
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.game.recipes import Recipe
from insanity_gui.game.records import open_days
from insanity_gui.reasoning.grades import MEDIUM, SUPPOSE
from insanity_gui.solver.budget import Budget

# The week starts on Monday.
WEEK = (
    Recipe(4, Aim(rung=1)),
    Recipe(5, Aim(rung=2)),
    Recipe(4, Aim(MEDIUM), IMPOSTOR),
    Recipe(4, Aim(rung=4)),
    Recipe(4, Aim(MEDIUM), REFUTE),
    Recipe(5, Aim(rung=5)),
    Recipe(5, Aim(rung=SUPPOSE)),
)


def daily_challenge(day: datetime.date, budget: Budget) -> Challenge:
    """Make a day's puzzle from the date alone, so that everyone gets the same one."""
    seed, title = int(day.strftime("%Y%m%d")), f"Daily, {day.isoformat()}"
    challenge = WEEK[day.weekday()].make(seed, budget, title)
    assert challenge, "such sets are common, and the generator starts afresh hundreds of times"
    return challenge


def day_of(challenge: Challenge, won: datetime.datetime, budget: Budget) -> datetime.date | None:
    """Return the day whose puzzle a challenge is, if a win at that time counts for it.

    A set may have come as a share code or a file, so it is known by its pieces.
    """
    for day in open_days(won):
        recipe = WEEK[day.weekday()]
        could_be = replace(Recipe.like(challenge, None), aim=recipe.aim) == recipe
        if could_be and daily_challenge(day, budget).id == challenge.id:
            return day
    return None
