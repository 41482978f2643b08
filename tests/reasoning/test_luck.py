"""Luck and the table of four cubes, against figures that another program found."""

import json
import random
from dataclasses import replace

import pytest

from insanity_gui.data_files import resource
from insanity_gui.design import four_cubes
from insanity_gui.reasoning.grades import METHOD
from insanity_gui.reasoning.luck import Habit, is_too_lucky, luck, luck_by_habit
from insanity_gui.reasoning.rating import rate
from insanity_gui.solver.budget import Budget
from insanity_gui.wording.ratings import harder_than_text, luck_text
from tests.samples import CLASSIC, IMPOSSIBLE, level_named, planted


def cubes(text):
    return replace(CLASSIC, pieces=tuple(tuple(map(int, cube)) for cube in text.split()))


@pytest.mark.parametrize(
    ("puzzle", "chances"),
    [
        (CLASSIC, (1 / 6, 3 / 4, 0)),
        (cubes("000123 001233 021213 031223"), (1 / 6, 7 / 72, 1 / 9)),
        (IMPOSSIBLE, (0, 0, 0)),
    ],
)
def test_known_luck(puzzle, chances):
    found = luck_by_habit(puzzle, Budget())
    assert [found[habit] for habit in Habit] == pytest.approx(chances)


def test_sampling_agrees_with_the_exact_figure(monkeypatch):
    puzzle = level_named("Three at once").puzzle
    exact = luck(puzzle, Budget())
    monkeypatch.setattr("insanity_gui.reasoning.luck._MOST_CUBES_EXACTLY", 4)
    assert luck(puzzle, Budget()) == pytest.approx(exact, rel=0.25)


def test_prisms_and_large_sets_have_no_luck():
    assert luck(planted(5, 0, "prism4"), Budget()) is luck(planted(13, 0), Budget()) is None


def test_the_table_of_four_cubes_is_of_the_present_rating():
    table = json.loads(resource("four_cubes.json").read_bytes())
    assert (table["method"], sum(table["ratings"].values())) == (METHOD, 328_092)
    assert [len(four_cubes.hard_sets([rung])) for rung in (3, 4, 5, 7)] == [235, 272, 390, 51]
    for rung in (3, 4, 5, 7):
        for pieces in random.Random(0).sample(four_cubes.hard_sets([rung]), 10):
            puzzle = replace(CLASSIC, pieces=pieces)
            rating = rate(puzzle, Budget())
            assert rating.rung == rung and not is_too_lucky(luck(puzzle, Budget()), rating.grade, 4)


def test_the_classic_is_harder_than_99_percent():
    share = four_cubes.harder_than(CLASSIC, rate(CLASSIC, Budget()), Budget())
    assert round(share, 4) == 0.9904 and "than 99% of" in harder_than_text(share)
    assert (
        four_cubes.harder_than(IMPOSSIBLE, rate(IMPOSSIBLE, Budget(), unique=True), Budget())
        is None
    )


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0.75, "3 times in 4"),
        (0.26, "about 1 time in 4"),
        (0.03, "about 1 time in 33"),
        (1, "always"),
    ],
)
def test_luck_in_words(chance, words):
    assert words in luck_text(chance)
