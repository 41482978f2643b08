import datetime
from dataclasses import replace

import pytest

from insanity_gui.game.records import Medal, Result, best, streak

NOON = datetime.datetime(2026, 3, 2, 12)
WIN = Result("key", "", NOON, 60, 9, 7, hints=0, revealed=False)


def daily_win(days_ago, hours_late=0):
    noon = NOON - datetime.timedelta(days_ago)
    return replace(WIN, daily=noon.date(), finished=noon + datetime.timedelta(hours=hours_late))


@pytest.mark.parametrize(
    ("days_ago", "length"), [([], 0), ([0], 1), ([2, 1], 2), ([3, 1, 0], 2), ([3, 2], 0)]
)
def test_streaks(days_ago, length):
    results = [daily_win(ago) for ago in days_ago]
    assert streak(results, NOON) == length
    shown = [replace(result, revealed=True) for result in results]
    assert streak([*shown, *results], NOON) == 0
    assert streak([daily_win(ago, 24) for ago in days_ago], NOON) == 0


@pytest.mark.parametrize(("hours_late", "length"), [(11.9, 2), (15.99, 2), (16, 0)])
def test_a_daily_puzzle_can_be_finished_until_four_the_next_morning(hours_late, length):
    assert streak([daily_win(2), daily_win(1, hours_late)], NOON) == length


@pytest.mark.parametrize(("hour", "length"), [(0, 1), (3, 1), (4, 0)])
def test_the_streak_stands_while_yesterdays_puzzle_can_still_be_finished(hour, length):
    assert streak([daily_win(2)], NOON.replace(hour=hour)) == length


def test_the_grace_goes_by_the_clock_where_the_game_was_won():
    zone = datetime.timezone(datetime.timedelta(hours=-8))
    won = replace(daily_win(1), finished=datetime.datetime(2026, 3, 2, 3, 30, tzinfo=zone))
    assert streak([won], NOON) == 1


def test_less_help_beats_less_time_and_turns_are_free():
    best_first = [
        replace(WIN, turns=500, seconds=59),
        WIN,
        replace(WIN, seconds=1, hints=1),
        replace(WIN, seconds=900, hints=18),
        replace(WIN, seconds=5, hints=7, turns_told=7),
        replace(WIN, seconds=1, revealed=True),
    ]
    for place, result in enumerate(best_first):
        assert best(reversed(best_first[place:])) is result
    assert best([]) is None


@pytest.mark.parametrize(
    ("cost", "medal"),
    [
        ({}, Medal.GOLD),
        ({"mistakes": 1}, Medal.SILVER),
        ({"hints": 2, "mistakes": 1}, Medal.SILVER),
        ({"hints": 2, "mistakes": 2}, Medal.BRONZE),
        ({"hints": 1, "turns_told": 1}, Medal.BRONZE),
        ({"revealed": True}, None),
    ],
)
def test_a_medal_goes_by_help_and_mistakes(cost, medal):
    clean = Result("a", "A", datetime.datetime(2026, 3, 2), 60, 9, None, 0, revealed=False)
    assert replace(clean, **cost).medal == medal
