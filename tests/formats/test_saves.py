import json
import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui.formats.save_fields import DamagedSave, NewerSave
from insanity_gui.formats.saves import GameWriter, SavedGame, read_game
from insanity_gui.game.effort import Cost
from insanity_gui.puzzle.shapes import SHAPE_NAMES
from tests.samples import planted, random_history


@pytest.mark.parametrize("shape", SHAPE_NAMES)
def test_a_game_comes_back_whole_after_every_step(shape):
    write, rng = GameWriter(), random.Random(shape)
    history = random_history(planted(4, 0, shape), 0, rng)
    for _ in range(12):
        history = random_history(history, 5, rng).undone()
        saved = SavedGame(history, ((history.now.start, Cost(1.5, 2, revealed=True)),))
        assert read_game(write(saved)) == saved


@given(st.data())
def test_a_changed_save_is_refused_or_playable(data):
    history = random_history(planted(3, 0), 12, random.Random(1))
    place = document = json.loads(GameWriter()(SavedGame(history, ((history.now.start, Cost()),))))
    while True:
        key = data.draw(st.sampled_from(list(place if type(place) is dict else range(len(place)))))
        if not (place[key] and type(place[key]) in (dict, list) and data.draw(st.integers(0, 4))):
            break
        place = place[key]
    place[key] = data.draw(st.sampled_from([None, -1, 0, 2, 99, 1.5, "", "top", [], {}, [[]]]))
    with suppress(DamagedSave, NewerSave):
        saved = read_game(json.dumps(document).encode())
        assert {len(game.check.sides) for game in saved.history.states} == {4}
        assert read_game(GameWriter()(saved)) == saved
