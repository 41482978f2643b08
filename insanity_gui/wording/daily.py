from insanity_gui.game.recipes import Recipe
from insanity_gui.game.records import Result
from insanity_gui.wording.ratings import RUNG_NAMES
from insanity_gui.wording.records import result_line
from insanity_gui.wording.words import capital, spelt


def short_name(recipe: Recipe) -> str:
    return RUNG_NAMES[recipe.aim.rung] if recipe.aim.rung else capital(recipe.goal.name)


def about_day(recipe: Recipe, result: Result | None, *, is_past: bool) -> str:
    cubes = capital(spelt(recipe.size + recipe.goal.spare))
    what = f"The technique of the day: {short_name(recipe).lower()}"
    if not recipe.aim.rung:
        what = recipe.goal.title
    status = "It can still be played, though not for the streak." if is_past else "Not yet won."
    return f"{cubes} cubes. {what}.\n{capital(result_line(result)) + '.' if result else status}"
