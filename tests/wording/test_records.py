"""What is said of a player's times."""

from dataclasses import replace

from insanity_gui.game.goals import STACK
from insanity_gui.game.records import Kind
from insanity_gui.wording.records import kind_row
from insanity_gui.wording.wins import time_figure
from tests.game.test_records import WIN


def test_only_unaided_wins_are_timed():
    wins = [replace(WIN, seconds=seconds) for seconds in (200, 90, 70, 80)]
    by_hints = replace(WIN, seconds=7, hints=2)
    row = kind_row(Kind(STACK, "cube", 4, "easy"), [*wins, by_hints])
    assert [text for text, _ in row[1:5]] == ["5", "1:10", "1:20", "3:20"]


def test_a_best_time_from_another_puzzle_says_so():
    slow = replace(WIN, seconds=100)
    assert time_figure(slow, [WIN], is_level=True).remark == "best: gold in 1:00"
    assert time_figure(slow, [WIN], is_level=False).remark == "best of its kind: gold, 1:00"
