import datetime

import pytest

from insanity_gui.game.records import Result
from insanity_gui.wording.wins import medal_figure


@pytest.mark.parametrize(
    ("hints", "told", "said"),
    [
        (0, 0, "Gold: no hints or mistakes."),
        (2, 0, "Silver: 2 hints."),
        (3, 1, "Bronze: 2 hints, 1 turn given."),
    ],
)
def test_the_win_names_help_as_the_records_do(hints, told, said):
    result = Result("id", "", datetime.datetime.now(), 9, 5, None, hints, False, told)
    assert medal_figure(result, by_hand=False).spoken == said
