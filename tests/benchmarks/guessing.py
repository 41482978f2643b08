"""How well generated sets resist guessing, and what it costs to make them.

Run: python -m tests.benchmarks.guessing [grades | habits | impostors | verdicts | prisms]
"""

import itertools
import statistics
import sys
import time

from insanity_gui import PuzzleSet, Shape, solve
from insanity_gui.design.aims import Aim
from insanity_gui.game.goals import STACK
from insanity_gui.game.goals.impostor import IMPOSTOR
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.game.set_search import SetSearch
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.reasoning.grades import GRADES
from insanity_gui.reasoning.luck import luck
from insanity_gui.solver.budget import Budget
from tests import tells


def made(count, size, grade, goal=STACK, shape=CUBE):
    return [goal.generate(shape, size, Aim(grade), seed, Budget()) for seed in range(count)]


def percent(share):
    return "–" if share is None else f"{share:.0%}"


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def grades():
    row("Cubes", "Grade", "Doubles hidden", "Mean luck", "Median, ms", "30 different, s")
    for size, grade in itertools.product(range(4, 9), GRADES):
        search, sets, times = SetSearch(PuzzleSet.blank(CUBE, size), Aim(grade)), [], []
        start = time.perf_counter()
        for puzzle in itertools.islice(search.different(0, Budget()), 30):
            sets.append(puzzle)
            times.append(time.perf_counter() - start - sum(times))
        mean_luck = statistics.fmean(luck(puzzle, Budget()) for puzzle in sets)
        figures = f"{mean_luck:.2f}", f"{statistics.median(times) * 1000:.0f}", f"{sum(times):.1f}"
        row(size, grade, percent(tells.doubles_hidden(sets)), *figures)


def habits():
    row("Sets", "Doubles", "A twin", "Commonest colours", "First, second and third domino")
    for size, grade in ((4, None), (6, None), (4, "easy"), (4, "medium"), (4, "hard"), (5, "hard")):
        sets = made(200, size, grade)
        shares = (tells.doubles_hidden, tells.twins_hidden, tells.commonest_hidden)
        places = ", ".join(map(percent, tells.hidden_by_place(sets)))
        row(f"{size}, {grade or 'any'}", *(percent(share(sets)) for share in shares), places)


def impostors():
    row("Impostor named by", "Chance", *tells.CUBE_FEATURES)
    for size, grade in ((4, "easy"), (4, "medium"), (5, "hard")):
        rates = tells.impostor_named(made(60, size, grade, IMPOSTOR))
        row(f"{size}, {grade}", percent(1 / (size + 1)), *map(percent, rates.values()))


def verdicts():
    row("Verdict named by", "Impossible", *tells.CUBE_FEATURES)
    for size, grade in ((4, "easy"), (4, "medium"), (4, "hard"), (5, "medium")):
        sets = made(200, size, grade, REFUTE)
        impossible = [puzzle for puzzle in sets if solve(puzzle).status == "impossible"]
        rates = tells.verdict_named([each for each in sets if each not in impossible], impossible)
        row(f"{size}, {grade}", percent(len(impossible) / len(sets)), *map(percent, rates.values()))


def prisms():
    row("Prisms", "Right at the start, against chance")
    for name, size in (("prism3", 5), ("prism4", 5), ("prism4-flip", 5), ("prism6-flip", 6)):
        sets = made(150, size, None, shape=Shape.named(name))
        row(f"{size} of {name}", f"{tells.right_as_listed(sets):.2f}")


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (grades, habits, impostors, verdicts, prisms)}
    for name in sys.argv[1:] or jobs:
        jobs[name]()
        print()
