"""The saves of version 1 are imported whole, once, and left as they are."""

import datetime
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from insanity_gui.formats.saves.drafts import DRAFTS
from insanity_gui.formats.saves.runs import RUNS
from insanity_gui.game.records import best, streak
from insanity_gui.storage.bundled import historic_sets
from tests.storage.disk import contents, run_sql

FROZEN = Path(__file__).parents[1] / "frozen"
CLASSIC = historic_sets()[0]


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(FROZEN / "home-1", tmp_path / "home")


def classic_file(home):
    return next((home / "games").glob(f"{CLASSIC.id}.*"))


def copy_with(path, name, **changes):
    path.with_name(name).write_text(json.dumps(json.loads(path.read_text()) | changes))


def counts(user_data):
    tables = ("saves", "steps", "results", "dailies")
    return [user_data.database.query(f"SELECT count(*) FROM {table}")[0][0] for table in tables]


def test_it_happens_once_and_the_old_files_stay_as_they_are(start, home, problems):
    before = contents(home)
    first = start()
    assert counts(first) == [5, 17, 1, 1]
    assert len(first.saves(DRAFTS).peek("draft").history.states) == 4
    assert first.saves(RUNS).peek("8b511ffa324fb054").nudges == 2
    attempt = first.last_attempt()
    first.save_attempt(attempt, attempt.shuffle())
    second = start()
    assert (second.last_attempt().history, counts(second)) == (attempt.history, [5, 17, 1, 1])
    assert contents(home).items() > before.items()
    assert not problems


def test_a_second_windows_game_is_kept_beside_the_first(start, home):
    copy_with(classic_file(home), f"{CLASSIC.id}.00000000.json", moved=5, now=2)
    user_data = start()
    assert user_data.open_attempt(CLASSIC).history.index == 7
    assert user_data.open_attempt(CLASSIC, other=True).history.index == 2


def test_the_streak_carries_over_and_a_win_by_being_told_is_known_as_such(start, home):
    (result,) = (home / "results").iterdir()
    for day in (1, 2, 3):
        finished = f"2026-03-0{day + 1}T03:00:00+01:00"
        copy_with(
            result, f"{day}.a.json", puzzle=str(day), daily=f"2026-03-0{day}", finished=finished
        )
    for hints, turns in ((7, 7), (15, 12)):
        finished = f"2026-04-01T{hints:02}:00:00+01:00"
        copy_with(
            result,
            f"{hints}.b.json",
            puzzle="k",
            hints=hints,
            turns=turns,
            par=7,
            finished=finished,
        )
    records = start().records
    assert streak(records.results(), datetime.datetime(2026, 3, 4, 12)) == 3
    assert best(records.results_of("k")).hints == 15


@pytest.mark.parametrize(
    ("text", "cause"), [("", "damaged"), ('{"version": 1}', "damaged"), ('{"version": 9}', "newer")]
)
def test_a_damaged_or_newer_file_gives_way_to_its_backup(start, home, problems, text, cause):
    path = classic_file(home)
    copy_with(path, path.with_suffix(".bak").name, now=3)
    path.write_text(text)
    assert [start().open_attempt(CLASSIC).history.index for _ in range(2)] == [3, 3]
    assert [cause in problem for problem in problems] == [True]
    assert path.read_text() == text


def test_a_file_that_cannot_be_read_is_imported_at_a_later_start(start, home, problems):
    path = classic_file(home)
    data = path.read_bytes()
    path.unlink()
    path.mkdir()
    assert not start().games.has(CLASSIC.id)
    assert "cannot be read" in problems[0]
    path.rmdir()
    path.write_bytes(data)
    assert counts(start()) == [5, 17, 1, 1]


KILLED_WHILE_WRITING = """
import os, sys
from insanity_gui.storage import database_file
from insanity_gui.storage.user_data import UserData

statements, connect = [], database_file._connect
def count(sql):
    statements.append(sql)
    if len(statements) == int(sys.argv[1]):
        os._exit(9)
def watched(path):
    database = connect(path)
    if path != ":memory:":
        database.execute("PRAGMA cache_size = 1")  # so that half of it is on the disk by then
        database.set_trace_callback(count)
    return database
database_file._connect = watched
UserData(print).queue.flush()
"""


@pytest.mark.parametrize("statement", [2, 20, 60, 100, 140, 200])
def test_a_kill_half_way_costs_nothing(start, home, problems, statement):
    done = subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, str(statement)])
    assert done.returncode == 9
    user_data = start()
    assert user_data.flush()
    assert counts(user_data) == [5, 17, 1, 1]
    assert run_sql(user_data.database.path, "SELECT count(*) FROM steps") == [(17,)]
    assert not problems
