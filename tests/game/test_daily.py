import datetime
from dataclasses import replace

from insanity_gui import PuzzleSet
from insanity_gui.game.challenge import Challenge, key_of
from insanity_gui.game.daily import daily_challenge, day_of
from insanity_gui.solver.budget import Budget
from tests.samples import CLASSIC, CLASSIC_FACES

MONDAY = datetime.date(2026, 3, 2)


def test_a_sets_key_depends_on_its_pieces_alone():
    renamed = PuzzleSet.from_colours([cube.replace("R", "X") for cube in CLASSIC_FACES])
    assert key_of(replace(renamed, title="Mine")) == key_of(CLASSIC) == "f9da9a4c21830ac1"
    assert key_of(CLASSIC.repainted({(0, 0): 1})) != key_of(CLASSIC)


def test_the_daily_puzzle_is_the_same_everywhere():
    week = [daily_challenge(MONDAY + datetime.timedelta(n), Budget()) for n in range(7)]
    keys = " ".join(key_of(day.puzzle)[:6] for day in week)
    assert keys == "7a38df e0afee 8cc3e7 8aea33 c5a613 f4e54d 3d8af9"
    assert [(day.goal.name, day.goal.rate(day.puzzle, Budget()).rung) for day in week] == [
        *(("stack", 1), ("stack", 2), ("impostor", 2), ("stack", 4)),
        *(("refute", 2), ("stack", 5), ("stack", 7)),
    ]


def test_a_daily_puzzle_is_known_by_its_pieces_and_not_by_its_title():
    daily = daily_challenge(MONDAY, Budget())
    midnight = datetime.datetime(2026, 3, 3)
    for hours, day in ((-12, MONDAY), (3, MONDAY), (5, None)):
        won = midnight + datetime.timedelta(hours=hours)
        assert day_of(Challenge.of(replace(daily.puzzle, title="")), won, Budget()) == day
        assert (
            day_of(Challenge.of(replace(CLASSIC, title=daily.puzzle.title)), won, Budget()) is None
        )
