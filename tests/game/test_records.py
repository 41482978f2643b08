import datetime
from dataclasses import replace

import pytest

from insanity_gui import PuzzleSet, solve
from insanity_gui.design.new_puzzles import daily_puzzle
from insanity_gui.game.records import Result, best, key_of, streak
from insanity_gui.puzzle.position import Position, check
from insanity_gui.reasoning.grade import grade
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.nearest import nearest_win
from insanity_gui.storage.bundled import historic_sets, levels
from tests.samples import CLASSIC, CLASSIC_FACES

TODAY = datetime.date(2026, 3, 2)
WIN = Result("key", "", datetime.datetime(2026, 3, 2, 12), 60, 9, 7, hints=0, revealed=False)


@pytest.mark.parametrize("level", levels(), ids=lambda level: str(level.number))
def test_a_level_is_solvable_unsolved_and_of_its_stated_grade(level):
    assert solve(level.puzzle).status == "solvable"
    assert not check(level.puzzle, Position.as_listed(len(level.puzzle))).won
    assert grade(level.puzzle, Budget()) == level.grade


def test_the_first_levels_take_the_turns_that_they_promise():
    puzzles = [level.puzzle for level in levels()[:6]]
    pars = [nearest_win(puzzle, [0] * len(puzzle), Budget()).turns for puzzle in puzzles]
    assert pars == [1, 1, 1, 2, 1, 2]


def test_no_two_levels_share_a_saved_game():
    assert len({key_of(level.puzzle) for level in levels()}) == len(levels()) == 36


def test_the_historic_sets_have_credit_and_only_the_last_is_impossible():
    *solvable, impossible = historic_sets()
    assert {solve(puzzle).status for puzzle in solvable} == {"solvable"}
    assert solve(impossible).status == "impossible"
    assert all(puzzle.title and puzzle.credit for puzzle in historic_sets())


def test_a_sets_key_depends_on_its_pieces_alone():
    renamed = PuzzleSet.from_colours([cube.replace("R", "X") for cube in CLASSIC_FACES])
    assert key_of(replace(renamed, title="Mine")) == key_of(CLASSIC) == "f9da9a4c21830ac1"
    assert key_of(CLASSIC.repainted({(0, 0): 1})) != key_of(CLASSIC)


def test_the_daily_puzzle_never_changes():
    week = [daily_puzzle(TODAY + datetime.timedelta(n), Budget()) for n in range(7)]
    assert [key_of(puzzle)[:6] for puzzle in week] == [
        "43e2a0",
        "6811bb",
        "1a10b7",
        "4ab90b",
        "110ea4",
        "1fd094",
        "6b58d0",
    ]
    assert {solve(puzzle).solutions for puzzle in week} == {1}


@pytest.mark.parametrize(
    ("days_ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)]
)
def test_streaks(days_ago, length):
    days = map(datetime.timedelta, days_ago)
    results = [replace(WIN, daily=TODAY - ago, finished=WIN.finished - ago) for ago in days]
    assert streak(results, TODAY) == length
    shown = [replace(result, revealed=True) for result in results]
    assert streak([*shown, *results], TODAY) == 0
    late = [replace(result, finished=WIN.finished + datetime.timedelta(1)) for result in results]
    assert streak(late, TODAY) == 0


def test_an_unaided_win_beats_a_quicker_one_and_turns_are_free():
    exploring = replace(WIN, turns=500, seconds=59)
    others = [WIN, replace(WIN, seconds=1, hints=1), replace(WIN, seconds=1, revealed=True)]
    assert best([*others, exploring], "key") is exploring
    assert best(others, "another") is None
