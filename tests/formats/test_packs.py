"""Packs, results, and set files with pictures."""

import csv
import datetime
import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui import SetError, read_set, write_set
from insanity_gui.formats.pack_file import pack_in, write_pack
from insanity_gui.formats.results_file import class_table, results_in, write_results
from insanity_gui.formats.share_code import read_set_and_goal, write_share_code
from insanity_gui.game.goals import STACK
from insanity_gui.game.goals.impostor import IMPOSTOR
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.game.student_results import Cost, LastPosition, Status, StudentResults, Win, Work
from insanity_gui.puzzle.sets import clean_text, clean_title
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.class_results import read_class
from tests.samples import CLASSIC, random_history
from tests.strategies import small_sets

FROZEN = Path(__file__).parents[1] / "frozen"
PACK = (FROZEN / "pack-1.insanity-pack").read_text("utf-8")
RESULTS = (FROZEN / "results-1.insanity-results").read_text("utf-8")
LATEST_RESULTS = (FROZEN / "results-3.insanity-results").read_text("utf-8")
PICTURED = (FROZEN / "pictures-2.insanity").read_text("utf-8")
titles = st.text(max_size=30).map(lambda text: clean_text(clean_title(text)))
figures = st.integers(0, 10**6)
costs = st.builds(Cost, figures, figures, figures)


@st.composite
def works(draw):
    title, cost, status = draw(titles), draw(costs), draw(st.sampled_from(Status))
    if status in (Status.NOT_OPENED, Status.NOT_WON):
        return Work(title, Status.NOT_OPENED)
    game = random_history(draw(small_sets()), 12, random.Random(draw(figures))).now
    medal = "gold" if status == Status.WON else ""
    win = Win(draw(st.datetimes()), medal, draw(st.none() | figures))
    has_win = status == Status.WON or (status == Status.SHOWN and draw(st.booleans()))
    return Work(title, status, cost, win if has_win else None, LastPosition(game, STACK))


@given(
    titles.filter(bool),
    st.lists(st.tuples(small_sets(), titles, titles), min_size=1, max_size=3),
    st.booleans(),
    st.booleans(),
)
def test_a_pack_comes_back_as_it_was_written(title, sets, hints, secret):
    entries = tuple(
        PackEntry(replace(puzzle, title=name), STACK, note) for puzzle, name, note in sets
    )
    pack = SharedPack(title, entries, hints, secret)
    assert pack_in(write_pack(pack)) == pack
    assert read_set(write_pack(pack), number=len(entries)).puzzle == entries[-1].puzzle


@given(titles, titles, st.lists(works(), min_size=1, max_size=3))
def test_results_come_back_as_they_were_written(name, pack, done):
    results = StudentResults(name, "0123", pack, tuple(done))
    assert results_in(write_results(results)) == results


def test_the_frozen_pack_and_its_results_open_whole():
    pack, results = pack_in(PACK), results_in(RESULTS)
    assert (pack.title, pack.hints, pack.secret) == ("Homework שלום", False, True)
    assert [entry.goal for entry in pack.entries] == [STACK, REFUTE, IMPOSTOR]
    assert (pack.entries[0].puzzle.colours, pack.entries[0].note) == (
        CLASSIC.colours,
        "Count first.",
    )
    assert (results.name, results.pack_id, results.won) == ("=Student 1", pack.id, 1)
    first, second, _ = results.works
    assert (first.cost, first.win) == (
        (75, 0, 1),
        (datetime.datetime(2026, 3, 2, 10, 15), "silver", None),
    )
    assert (second.status, second.cost, second.win) == (Status.NOT_WON, None, None)


def test_the_frozen_goal_code_opens_whole():
    puzzle, goal = read_set_and_goal((FROZEN / "goal-1.code").read_text())
    assert (puzzle, goal) == pack_in(PACK).entries[2][:2]


def test_a_set_file_keeps_a_picture_and_a_code_leaves_it_out():
    puzzle = read_set(PICTURED).puzzle
    assert puzzle.palette[0].picture.startswith(b"\x89PNG") and puzzle.palette[1].symbol == "🐸"
    assert read_set(write_set(puzzle)).puzzle == puzzle
    shared = read_set(write_share_code(puzzle)).puzzle
    assert (shared.colours, shared.has_pictures) == (puzzle.colours, False)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"hints"', '"hint"', "unknown key"),
        ('"hints": false', '"hints": "false"', "hints"),
        ('"impostor"', '"refute"', "Challenge 3: The set does not suit"),
        ('"version": 1', '"version": 3', "newer"),
        ('"hints"', '"mode": "cards", "hints"', "mode must be one of"),
    ],
)
def test_a_pack_that_was_edited_wrongly_names_the_cause(old, new, cause):
    with pytest.raises(SetError, match=cause):
        pack_in(PACK.replace(old, new, 1))


@pytest.mark.parametrize(
    ("text", "read"),
    [(PACK, pack_in), (RESULTS, results_in), (LATEST_RESULTS, results_in), (PICTURED, read_set)],
    ids=["pack", "results", "latest results", "pictures"],
)
def test_fuzzing_gives_a_reading_or_the_one_error(text, read):
    rng, refused = random.Random(0), 0
    values = [None, True, -1, 10**30, 1.5, "", "\ud800", "x" * 999, [], [[]], {}, {"set": 1}]

    def spoilt(value):
        if not value or not isinstance(value, dict | list) or rng.random() < 0.1:
            return rng.choice(values)
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = spoilt(value[key])
        return value

    for _ in range(400):
        at = rng.randrange(len(text))
        for changed in (
            json.dumps(spoilt(json.loads(text))),
            text[:at] + text[at + rng.randint(1, 9) :],
        ):
            try:
                read(changed)
            except SetError:
                refused += 1
    assert 200 < refused < 800


def test_a_class_leaves_out_what_does_not_belong_and_its_names_stay_text(tmp_path):
    other = RESULTS.replace("=Student 1", "007")
    files = {
        "a": RESULTS.encode(),
        "b": other.replace("\n", "\r\n").encode("utf-16"),
        "copy": RESULTS.encode(),
        "other pack": other.replace(pack_in(PACK).id, "0").encode(),
        "pack": PACK.encode(),
        "cut": RESULTS.encode()[:200],
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    students, left_out = read_class([tmp_path / name for name in files], Budget())
    assert {path.name for path in left_out} == files.keys() - {"a", "b"}
    rows = list(
        csv.reader(class_table([(path.name, each) for path, each in students.items()]).splitlines())
    )
    assert [row[:4] for row in rows[1:]] == [
        ["'=Student 1", "1", "silver", "75"],
        ["'007", "1", "silver", "75"],
    ]


def test_results_of_version_2_say_what_was_shown_without_a_win():
    first, second = (
        results_in((FROZEN / f"results-{n}.insanity-results").read_text("utf-8")) for n in (1, 2)
    )
    assert [work.status for work in second.works[:2]] == [Status.WON, Status.SHOWN]
    assert first.works[0] == second.works[0]


def test_results_of_version_3_say_how_far_a_student_got_and_where_they_stood():
    won, started, unopened = results_in(LATEST_RESULTS).works
    assert (won.is_proved, won.position.goal.is_won(won.position.game)) == (True, True)
    assert (started.status, started.cost.hints, unopened.status) == (
        Status.STARTED,
        1,
        Status.NOT_OPENED,
    )
    assert started.position.game.notes.written and unopened.position is None
