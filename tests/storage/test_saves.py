"""Games, drafts and runs come back whole, and a step costs one small row."""

import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui.codebreaker.run import Run
from insanity_gui.design.draft import Draft
from insanity_gui.formats.saves import games
from insanity_gui.formats.saves.drafts import DRAFTS, SavedDraft
from insanity_gui.formats.saves.fields import DamagedSave, NewerSave
from insanity_gui.formats.saves.games import GAMES
from insanity_gui.formats.saves.layout import StoredSteps
from insanity_gui.formats.saves.runs import RUNS
from insanity_gui.game.attempt import SavedGame
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.effort import Effort
from insanity_gui.game.history import History
from insanity_gui.puzzle.shapes import SHAPE_NAMES
from tests.samples import planted, random_drafts, random_history
from tests.storage.disk import run_sql


def game(history):
    effort = Effort(1.5, 2, 1, revealed=True, hints_seen=frozenset(["a", "b"]))
    return SavedGame(Challenge.of(history.now.puzzle), history, {history.now.start: effort})


def run(guesses, rng):
    run = Run.free(rng)
    for _ in range(guesses):
        run = run.with_current(run.now.painted(tuple(rng.choices(range(4), k=6))).guessed())
    return run


@pytest.mark.parametrize("shape", SHAPE_NAMES)
def test_a_game_comes_back_whole_after_every_step(start, shape):
    saves, rng = start().games, random.Random(shape)
    history = random_history(planted(4, 0, shape), 0, rng)
    for _ in range(6):
        history = random_history(history, 10, rng).undone()
        saves.save("key", game(history))
        assert saves.peek("key") == game(history)
    assert start().games.peek("key") == game(history)


@pytest.mark.parametrize("seed", range(5))
def test_a_draft_comes_back_whole_after_every_kind_of_edit(start, seed):
    saves, rng = start().saves(DRAFTS), random.Random(seed)
    history = History((Draft(planted(4, seed)),))
    for _ in range(8):
        history = random_drafts(history, 15, rng).undone()
        saves.save("draft", saved := SavedDraft(history, planted(2, 0), "a.insanity"))
    assert start().saves(DRAFTS).peek("draft") == saved


def test_a_long_history_is_read_only_as_undo_reaches_it_and_can_branch_anywhere(start, monkeypatch):
    history, rng = random_history(planted(4, 0), 350, random.Random(0)), random.Random(1)
    start().games.save("key", game(history))
    read_steps, blocks = games.read_steps, []
    monkeypatch.setattr(games, "read_steps", lambda *a: blocks.append(a) or read_steps(*a))
    saves = start().games
    resumed = saves.resume("key").history
    assert (resumed.now, len(blocks)) == (history.now, 1)
    while resumed.index >= 200:
        resumed = resumed.undone()
    assert (resumed.now, len(blocks)) == (history.state(199), 2)
    for _ in range(2):
        saves.save("key", game(resumed := resumed.then(resumed.now.shuffled(rng))))
    assert start().games.peek("key").history.states == resumed.states


def test_a_shorter_run_leaves_nothing_of_the_one_before(start):
    saves, rng = start().saves(RUNS), random.Random(0)
    for guesses in (5, 2):
        saves.save("free", saved := run(guesses, rng))
        assert start().saves(RUNS).peek("free") == saved


def test_a_move_or_an_edit_adds_one_small_row_however_long_the_history(start):
    user_data, rng = start(), random.Random(0)
    drafts, history = user_data.saves(DRAFTS), History((Draft(planted(200, 0)),))
    played = random_history(planted(4, 0), 300, rng)
    for step in range(3):
        user_data.queue.flush()
        run_sql(user_data.database.path, "UPDATE steps SET change = 'old'")
        played = random_history(played, 1, rng)
        history = history.then(history.now.painted([(100, step)], -1))
        user_data.games.save("key", game(played))
        drafts.save("draft", SavedDraft(history, history.states[0].puzzle))
    user_data.queue.flush()
    rows = run_sql(user_data.database.path, "SELECT change FROM steps WHERE change != 'old'")
    assert [len(change) < 250 for (change,) in rows] == [True, True]


def test_two_windows_keep_both_lines_and_the_later_move_resumes(start):
    rng = random.Random(0)
    history = random_history(planted(4, 0), 5, rng)
    first = start().games
    first.save("key", game(history))
    second = start().games
    theirs = game(random_history(second.resume("key").history, 3, rng))
    second.save("key", theirs)
    assert not start().games.waiting_token("key")
    first.save("key", ours := game(random_history(history, 2, rng)))
    second.save("key", theirs := replace(theirs, efforts={}), is_move=False)
    third = start().games
    assert [third.resume("key"), third.resume("key", other=True)] == [ours, theirs]


SAVES = [
    (GAMES, game(random_history(planted(3, 0), 12, random.Random(1)))),
    (RUNS, run(2, random.Random(0))),
    (
        DRAFTS,
        SavedDraft(
            random_drafts(History((Draft(planted(3, 0)),)), 12, random.Random(1)), planted(2, 0)
        ),
    ),
]


@pytest.mark.parametrize(("layout", "value"), SAVES, ids=["game", "run", "draft"])
@given(data=st.data())
def test_a_changed_save_is_called_damaged_or_can_be_used(layout, value, data):
    def rows(value):
        if not layout.steps:
            return json.loads(json.dumps([layout.details(value), [], 0]))
        history = layout.steps.history(value)
        steps = [layout.steps.step(history, number) for number in range(len(history.entries))]
        return json.loads(json.dumps([layout.details(value), steps, history.index]))

    def read(details, steps, now):
        return layout.read(details, StoredSteps(list(map(json.dumps, steps)), now))

    document = rows(value)
    place = document[data.draw(st.sampled_from([0, 1] if document[1] else [0]))]
    while True:
        key = data.draw(st.sampled_from(list(place if type(place) is dict else range(len(place)))))
        if not (place[key] and type(place[key]) in (dict, list) and data.draw(st.integers(0, 4))):
            break
        place = place[key]
    place[key] = data.draw(st.sampled_from([None, -1, 0, 2, 99, 1.5, "", "top", [], {}, [[]]]))
    with suppress(DamagedSave, NewerSave):
        changed = read(*document)
        assert read(*rows(changed)) == changed
        for state in layout.steps.history(changed).states if layout.steps else ():
            assert state.puzzle.colours
