import pytest

from insanity_gui.game.effort import Effort
from insanity_gui.wording.play import result


@pytest.mark.parametrize(
    ("hints", "told", "ending"),
    [(0, 0, "without a hint."), (5, 5, "with 5 turns told."), (3, 1, "2 hints and 1 turn told.")],
)
def test_the_win_card_names_help_as_the_records_do(hints, told, ending):
    assert result("5 turns", Effort(hints=hints, turns_told=told), timed=False).endswith(ending)
