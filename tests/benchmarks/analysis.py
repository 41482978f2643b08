"""How soon the designer and the hints answer, beside one plain solve of the classic set.

Run: python -m tests.benchmarks.analysis
"""

import random
import statistics

from insanity_gui import PuzzleSet, solve
from insanity_gui.design.aims import Aim
from insanity_gui.design.diagnosis import diagnose
from insanity_gui.design.generator import generate
from insanity_gui.design.repair import find_repairs
from insanity_gui.game.hints import HintOptions
from insanity_gui.game.reasoned_hints import reasoned_hint
from insanity_gui.game.state import Game
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.reasoning.grades import GRADES
from insanity_gui.reasoning.rating import rate
from insanity_gui.solver.answer import count_solutions
from insanity_gui.solver.budget import Budget
from insanity_gui.teaching.worksheets import WorksheetOptions, make_class
from insanity_gui.wording.hints import why
from tests.benchmarks.solver import timed
from tests.samples import CLASSIC, balanced

SEEDS = range(9)


def make(count, seed, wanted=None):
    return generate(PuzzleSet.blank(CUBE, count), seed, Budget(), Aim(wanted))


def verdict(puzzle):
    """With its reason, if the set is impossible."""
    if not count_solutions(puzzle, 100, Budget()).found:
        diagnose(puzzle, Budget())


def hint(game):
    advice = reasoned_hint(game, Budget(), HintOptions())
    return advice and why(game.puzzle, advice.pages[-1].step) and advice


def hint_times(puzzle):
    game = Game.begin(puzzle, random.Random(0))
    while not game.check.won:
        milliseconds, advice = timed(hint, game)
        yield milliseconds
        if advice is None or not advice.moves:
            return
        game = game.after(advice.moves)


def main():
    unit = statistics.median(timed(solve, CLASSIC)[0] for _ in range(50))
    print(f"One solve of the classic set: {unit:.2f} ms\n")
    print("| Job | Runs | Median, ms | Slowest, ms | Slowest, in solves | Target, ms |")
    print("|---|---|---|---|---|---|")

    def report(job, times, target="none"):
        times = list(times)
        middle, worst = statistics.median(times), max(times)
        figures = f"{len(times)} | {middle:.1f} | {worst:.0f} | {worst / unit:,.0f}"
        print(f"| {job} | {figures} | {target} |")

    for count in (4, 12):
        made = [timed(make, count, seed) for seed in SEEDS]
        report(f"Generate {count} cubes", (time for time, _ in made), 1000)
        rng = random.Random(0)
        edits = [
            puzzle.repainted({(rng.randrange(count), rng.randrange(6)): rng.randrange(count)})
            for _, puzzle in made * 4
        ]
        report(
            f"An edit's verdict and reason, {count} cubes",
            (timed(verdict, e)[0] for e in edits),
            50,
        )
        report(f"Then its grade, {count} cubes", (timed(rate, e, Budget())[0] for e in edits))
        report(
            f"Then its repairs, {count} cubes", (timed(find_repairs, e, Budget())[0] for e in edits)
        )
    for wanted in GRADES:
        report(f"Generate 5 cubes, {wanted}", (timed(make, 5, s, wanted)[0] for s in SEEDS), 3000)
    sets = [make(count, seed, wanted) for count in (5, 6) for wanted in GRADES for seed in SEEDS]
    report("A hint, 4 to 6 cubes", (t for p in [CLASSIC, *sets] for t in hint_times(p)), 50)
    large = [make(12, seed, wanted) for wanted in GRADES for seed in range(2)]
    large += [balanced(12, seed, colours=colours) for colours in (13, 14, 16) for seed in range(2)]
    report("A hint, 12 cubes", (t for p in large for t in hint_times(p)), 1000)
    for name in GRADES:
        classes = (
            timed(make_class, WorksheetOptions(30, 5, name, seed), Budget())[0] for seed in range(2)
        )
        report(f"A class of 30 sets of 5 cubes, {name}", classes)
    ladder_table()


def ladder_table():
    """The share of sets with one solution, as the generator makes them, that each rung finishes."""
    sizes = (4, 5, 6, 8)
    rungs = {n: [rate(make(n, seed), Budget()).rung for seed in range(300)] for n in sizes}
    print("\n| Solved by rungs up to, % |", " | ".join(f"{n} cubes" for n in sizes), "|")
    for top in (1, 2, 4, 6, 7, 8):
        shares = (sum(rung <= top for rung in rungs[n]) / 3 for n in sizes)
        print(f"| {top} |", " | ".join(f"{share:.1f}" for share in shares), "|")


if __name__ == "__main__":
    main()
