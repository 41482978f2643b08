from insanity_gui.game.recipes import Recipe
from insanity_gui.game.records import Result
from insanity_gui.language import capital, tr
from insanity_gui.wording.ratings import technique_name
from insanity_gui.wording.records import result_line
from insanity_gui.wording.words import spelt


def short_name(recipe: Recipe) -> str:
    return capital(technique_name(recipe.aim.rung) if recipe.aim.rung else recipe.goal.keyword())


def about_day(recipe: Recipe, result: Result | None, *, is_past: bool) -> str:
    cubes = spelt(recipe.size + recipe.goal.spare)
    if recipe.aim.rung:
        what = tr(
            "{Number} cubes. The technique of the day: {technique}.",
            number=cubes,
            technique=technique_name(recipe.aim.rung),
        )
    else:
        what = tr("{Number} cubes. {Goal}.", number=cubes, goal=recipe.goal.title)
    if result:
        return f"{what}\n{capital(result_line(result))}."
    status = (
        tr("It can still be played, though not for the streak.") if is_past else tr("Not yet won.")
    )
    return f"{what}\n{status}"
