import json

import pytest

from insanity_gui.design.markings import card_suits
from insanity_gui.design.real_puzzle import RealPuzzle
from insanity_gui.formats.saves.fields import DamagedSave, NewerSave
from insanity_gui.formats.saves.layout import StoredSteps
from insanity_gui.formats.saves.real_puzzles import REAL_PUZZLE_KEY, REAL_PUZZLES, write_step
from insanity_gui.game.history import History
from insanity_gui.puzzle.shapes import CUBE

BEGUN = RealPuzzle.begin(CUBE, 2, card_suits(), "Mine")


def test_a_real_puzzle_comes_back_with_its_history(start):
    history = History((BEGUN,))
    for face in range(6):
        history = history.then(history.now.with_face((0, face), face % 4))
    history = history.then(history.now.with_confirmed(0).with_slips_dismissed()).undone()
    start().saves(REAL_PUZZLES).save(REAL_PUZZLE_KEY, history)
    assert start().saves(REAL_PUZZLES).resume(REAL_PUZZLE_KEY) == history


@pytest.mark.parametrize(
    ("version", "change", "error"),
    [
        (2, {}, NewerSave),
        (None, {}, DamagedSave),
        (1, {"confirmed": [1]}, DamagedSave),  # its faces are still blank
        (1, {"confirmed": [3]}, DamagedSave),
        (1, {"set": "?"}, DamagedSave),
    ],
)
def test_a_bad_or_newer_save_is_not_read(version, change, error):
    steps = StoredSteps([json.dumps(write_step(None, BEGUN) | change)], 0)
    with pytest.raises(error):
        REAL_PUZZLES.read({"version": version}, steps)
