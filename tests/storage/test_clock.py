"""No order rests on the clock."""

import datetime
import time
from dataclasses import replace

import pytest

from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.game.records import Result, comparable
from insanity_gui.game.state import Turned
from insanity_gui.puzzle.solid import Turn
from insanity_gui.storage.bundled import levels
from tests.samples import CLASSIC, KNUTH, MUTANDO

NOON = datetime.datetime(2026, 3, 2, 12, tzinfo=datetime.UTC)
PACK = SharedPack("Homework", (PackEntry(CLASSIC),))
FIRST = Result(PACK.challenges[0].id, "", NOON, 300.0, 9, None, 2, False)


@pytest.mark.parametrize(
    "then", [NOON - datetime.timedelta(hours=1), NOON.replace(1970, 1, 1), NOON.replace(1969)]
)
def test_a_later_win_stays_later_when_the_clock_is_put_back(start, problems, then):
    records = start().records
    records.add(FIRST, CLASSIC)
    records.add(replace(FIRST, finished=then, hints=0), CLASSIC)
    records.set_par(FIRST.challenge, NOON, 5)
    records = start().records
    first, second = records.results()
    assert (first.finished, second.finished, problems) == (NOON, then, [])
    assert start().results_to_hand_in("Kim", PACK).works[0].cost.hints == 2
    assert comparable(second, records.results()) == [first]


def test_what_was_used_last_comes_first_when_the_clock_is_put_back(start, monkeypatch):
    user_data = start()
    user_data.open_attempt(levels().challenges[3])
    monkeypatch.setattr(time, "time_ns", lambda: 0)
    attempt = user_data.open_attempt(levels().challenges[5])
    user_data.save_attempt(attempt, attempt.make(Turned(0, (Turn.SPIN_LEFT,))))
    packs = [SharedPack("Pack", (PackEntry(puzzle),)) for puzzle in (CLASSIC, KNUTH, MUTANDO)]
    for pack in packs:
        user_data.packs.add(pack)
    later = start()
    assert later.last_attempt().challenge == attempt.challenge
    assert [pack.id for pack in later.packs.all()] == [pack.id for pack in reversed(packs)]
