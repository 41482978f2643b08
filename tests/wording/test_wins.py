import datetime

import pytest

from insanity_gui.game.records import Result
from insanity_gui.wording.wins import achievement


@pytest.mark.parametrize(
    ("hints", "told", "said"),
    [
        (0, 0, "Gold medal: no hints and no mistakes."),
        (2, 0, "Silver medal: 2 hints."),
        (3, 1, "Bronze medal: 2 hints and 1 turn told."),
    ],
)
def test_the_win_card_names_help_as_the_records_do(hints, told, said):
    result = Result("id", "", datetime.datetime.now(), 9, 5, None, hints, False, told)
    assert achievement(result, by_hand=False, timed=False) == said
