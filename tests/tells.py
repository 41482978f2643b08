"""Habits that a sharp player might try, each scored by how often it names the right answer."""

import statistics
from collections import Counter

from insanity_gui.game.goals.impostor import impostors
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.reasoning.ladder import Ladder, completed
from insanity_gui.reasoning.options import options_of, pairs_in
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import solutions


def cubes_with_answers(sets):
    """Yield each cube's set, its pairs, and the colours of the pair that the solution hides."""
    for puzzle in sets:
        ladder = Ladder(puzzle, Budget())
        won = completed(ladder, ladder.options.start)
        for pairs, left in zip(ladder.options.pairs, won, strict=True):
            yield puzzle, pairs, pairs[pairs_in(left, HIDDEN)[0]]


def doubles_hidden(sets):
    hidden = [
        (pair == answer) / pairs.count(pair)
        for _, pairs, answer in cubes_with_answers(sets)
        for pair in pairs
        if pair[0] == pair[1]
    ]
    return statistics.fmean(hidden) if hidden else None


def twins_hidden(sets):
    """Return how often a cube with twin pairs hides one of them, which by chance is 2 in 3."""
    hidden = [
        pairs.count(answer) == 2
        for _, pairs, answer in cubes_with_answers(sets)
        if len(set(pairs)) == 2
    ]
    return statistics.fmean(hidden) if len(hidden) >= 10 else None


def hit_rate(scores, is_right):
    """Return the chance of being right by picking any of those with the highest score."""
    return statistics.fmean(
        right for score, right in zip(scores, is_right, strict=True) if score == max(scores)
    )


def commonest_hidden(sets):
    return statistics.fmean(
        hit_rate(
            [sum(puzzle.face_counts[colour] for colour in pair) for pair in pairs],
            [pair == answer for pair in pairs],
        )
        for puzzle, pairs, answer in cubes_with_answers(sets)
    )


def hidden_by_place(sets):
    """Return how often each of a row's dominoes is hidden. The third is, as the cube starts."""
    cubes = list(cubes_with_answers(sets))
    return [
        statistics.fmean((pairs[n] == answer) / pairs.count(answer) for _, pairs, answer in cubes)
        for n in range(3)
    ]


def right_as_listed(sets):
    """Return how often a prism starts right against the first, divided by the chance of that."""
    right = chance = 0
    for puzzle in sets:
        tower = next(solutions(puzzle, Budget())).tower
        turned = list(zip(*map(puzzle.shape.symmetric_rows, tower), strict=True))
        rows = next(rows for rows in turned if rows[0] == puzzle.row(0, 0))
        for piece in range(1, len(puzzle)):
            right += rows[piece] == puzzle.row(piece, 0)
            chance += 1 / len(set(puzzle.shape.rows(puzzle.pieces[piece])))
    return right / chance


def _doubles(pairs):
    return sum(first == second for first, second in pairs)


def _repeated_pairs(puzzle, pairs):
    everywhere = Counter(pair for cube in options_of(puzzle).pairs for pair in cube)
    return sum(everywhere[pair] for pair in pairs)


CUBE_FEATURES = {
    "place": lambda puzzle, cube, pairs: cube,
    "doubles": lambda puzzle, cube, pairs: _doubles(pairs),
    "twins": lambda puzzle, cube, pairs: -len(set(pairs)),
    "colours": lambda puzzle, cube, pairs: len(set(puzzle.pieces[cube])),
    "common colours": lambda puzzle, cube, pairs: sum(
        puzzle.face_counts[colour] for colour in puzzle.pieces[cube]
    ),
    "common pairs": lambda puzzle, cube, pairs: _repeated_pairs(puzzle, pairs),
}


def impostor_named(sets):
    """By feature, return how often the cube with the most, or the least, of it is the impostor."""
    answers = [impostors(puzzle, Budget())[0] for puzzle in sets]

    def rate(feature, sign):
        return statistics.fmean(
            hit_rate(
                [sign * feature(puzzle, *each) for each in enumerate(options_of(puzzle).pairs)],
                [cube == answer for cube in range(len(puzzle))],
            )
            for puzzle, answer in zip(sets, answers, strict=True)
        )

    return {name: max(rate(each, 1), rate(each, -1)) for name, each in CUBE_FEATURES.items()}


def verdict_named(possible, impossible):
    """By feature, return how often the best threshold on its total tells the two kinds apart."""

    def totals(feature, sets):
        return [sum(feature(p, *each) for each in enumerate(options_of(p).pairs)) for p in sets]

    rates = {}
    for name, feature in CUBE_FEATURES.items():
        yes, no = totals(feature, possible), totals(feature, impossible)
        gaps = (
            statistics.fmean(n <= limit for n in yes) - statistics.fmean(n <= limit for n in no)
            for limit in {*yes, *no}
        )
        rates[name] = 0.5 + max(map(abs, gaps)) / 2
    return rates
