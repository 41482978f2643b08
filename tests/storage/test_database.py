"""Each promise about damage, newer versions, a full disk and two windows, with real files."""

import gc
import random
import shutil
import sqlite3
import threading
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from insanity_gui.formats.saves import games
from insanity_gui.formats.saves.drafts import DRAFT_KEY, DRAFTS
from insanity_gui.game.attempt import Attempt
from insanity_gui.game.state import Turned
from insanity_gui.puzzle.solid import Turn
from insanity_gui.storage import database_file, schema
from insanity_gui.storage.bundled import historic_sets, levels
from insanity_gui.storage.database import Database
from tests.storage.disk import contents, refuse_writes, run_sql
from tests.storage.flipping import outcomes

CLASSIC = historic_sets()[0]
FROZEN = Path(__file__).parents[1] / "frozen"


def play(user_data, attempt=None, moves=3):
    attempt = attempt or user_data.open_attempt(CLASSIC)
    for _ in range(moves):
        user_data.save_attempt(attempt, attempt.make(Turned(0, (Turn.SPIN_LEFT,))))
    user_data.queue.flush()
    return attempt


def win_the_first_level(user_data):
    attempt = user_data.open_attempt(levels().challenges[0])
    user_data.save_attempt(attempt, attempt.make(Turned(0, (Turn.SPIN_RIGHT,))))
    user_data.queue.flush()


def damaged_copies(user_data):
    user_data.queue.flush()
    return [path.read_bytes() for path in user_data.folder.glob("*.damaged")]


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"\xff\0" * 99, lambda data: data[:5000], lambda data: data[:3000] + data[4000:]],
    ids=["rubbish", "cut short", "shifted"],
)
def test_a_damaged_file_is_kept_and_its_backup_has_every_move(start, problems, damage):
    first = start()
    win_the_first_level(first)
    attempt, path = play(first), first.database.path
    path.write_bytes(damaged := damage(path.read_bytes()))
    second = start()
    resumed = second.last_attempt()
    assert (resumed.history, len(second.records.results())) == (attempt.history, 1)
    assert damaged_copies(second) == [damaged]
    play(second, resumed)
    assert start().last_attempt().history == resumed.history
    assert ["damaged" in text for text in problems] == [True]


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_an_emptied_or_missing_file_comes_back_from_the_backup(start, problems, lose):
    attempt = play(first := start())
    lose(first.database.path)
    assert start().last_attempt().history == start().last_attempt().history == attempt.history
    assert len(problems) == 1


def test_no_flipped_byte_stops_the_game(start, problems):
    first, rng = start(), random.Random(0)
    win_the_first_level(first)
    play(first)
    good = contents(first.folder)
    used = [place for place, byte in enumerate(good[first.database.path]) if byte]
    for place in [18, 47, *rng.sample(used, 40)]:
        for path, data in good.items():
            path.write_bytes(data)
        data = bytearray(good[first.database.path])
        data[place] ^= 1 << rng.randrange(4, 7)
        first.database.path.write_bytes(data)
        user_data = start()
        user_data.records.results()
        play(user_data, user_data.last_attempt(), 1)
        assert user_data.flush()
    assert any("damaged" in text for text in problems)


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE steps SET change = '{\"stand\": 1' WHERE number = 2",
        "UPDATE steps SET change = replace(change, ':1}', ':2}')",
        "DELETE FROM steps WHERE number = 2",
        "UPDATE details SET value = 'null' WHERE name = 'effort 1'",
        "UPDATE details SET value = replace(value, ':0,', ':1,') WHERE name = 'effort 1'",
        "UPDATE saves SET now = now - 1",
        "UPDATE saves SET kind = 'gamd'",
        "UPDATE saves SET key = CAST(x'ff' AS TEXT) || key",
        "UPDATE saves SET token = CAST(token AS BLOB)",
        "UPDATE saves SET id = id + 64",
        "UPDATE details SET save = 9 WHERE name = 'start 1' AND save = 2",
        "UPDATE results SET finished = 'never'",
        "UPDATE results SET hints = 1",
    ],
)
def test_a_damaged_row_comes_back_from_the_backup(start, problems, sql):
    first = start()
    win_the_first_level(first)
    attempt = play(first)
    run_sql(first.database.path, sql)
    for user_data in (start() for _ in range(2)):
        assert user_data.last_attempt().history == attempt.history
        assert [result.unaided for result in user_data.records.results()] == [True]
    assert (len(problems), len(damaged_copies(user_data))) == (1, 1)


def test_a_save_that_is_damaged_in_both_files_costs_only_itself(start, problems):
    first = start()
    win_the_first_level(first)
    play(first)
    for path in (first.database.path, first.database.backup_path):
        run_sql(path, "UPDATE steps SET change = '[]' WHERE number = 3")
    second = start()
    assert (second.last_attempt().won, len(second.records.results())) == (True, 1)
    assert "could not be restored" in problems[0]
    assert len(damaged_copies(second)) == 2


def test_damage_during_play_loses_nothing(start, problems):
    attempt = play(first := start())
    for path in (first.database.backup_path, first.database.path, first.database.path):
        path.write_bytes(b"rubbish" * 99)
        play(first, attempt, 1)
    assert start().last_attempt().history == attempt.history
    assert len(problems) == len(damaged_copies(first)) == 3


def test_a_bug_in_the_reader_is_not_taken_for_damage(start, problems, monkeypatch):
    attempt = play(start())
    with monkeypatch.context() as patch:
        patch.setattr(games, "_read_position", lambda *_: None.orientations)
        with pytest.raises(AttributeError):
            start().last_attempt()
    assert start().last_attempt().history == attempt.history
    assert not problems


def test_a_newer_database_is_left_untouched_and_play_is_saved_beside_it(start, problems):
    play(first := start())
    run_sql(first.database.path, "PRAGMA user_version = 99")
    before = contents(first.folder)
    attempt = play(start(), moves=5)
    assert start().last_attempt().history == attempt.history
    assert contents(first.folder).items() > before.items()
    assert all("newer version" in text for text in problems) and problems


def test_a_refusing_disk_warns_once_and_says_when_all_is_saved(start, problems):
    attempt = play(user_data := start())
    allow_writes = refuse_writes(user_data)
    play(user_data, attempt)
    win_the_first_level(user_data)
    assert user_data.open_attempt(CLASSIC).history == attempt.history
    assert not user_data.flush()
    allow_writes()
    user_data.queue.retry()
    later = start()
    assert (later.last_attempt().history, len(later.records.results())) == (attempt.history, 1)
    assert [text[:32] for text in problems] == ["Your progress is not being saved", ""]


def test_a_locked_database_is_not_damage_and_is_joined_once_it_is_free(
    start, problems, monkeypatch
):
    win_the_first_level(first := start())
    monkeypatch.setattr(database_file, "_LOCK_SECONDS", 0.01)
    with closing(sqlite3.connect(first.database.path)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        attempt = play(second := start())
    assert second.flush()
    third = start()
    assert (third.last_attempt().history, len(third.records.results())) == (attempt.history, 1)
    assert "cannot be read" in problems[0]
    assert not damaged_copies(third)


def test_nothing_waits_for_a_disk_that_hangs(start, monkeypatch):
    attempt = play(user_data := start())
    freed, writing = threading.Event(), database_file.writing
    monkeypatch.setattr(database_file, "writing", lambda path: freed.wait(20) and writing(path))
    before = contents(user_data.folder)
    user_data.save_attempt(attempt, attempt.shuffle())
    user_data.open_attempt(levels().challenges[3])
    assert user_data.open_attempt(CLASSIC).history == attempt.history
    assert contents(user_data.folder) == before
    freed.set()


def test_an_idle_game_writes_nothing_and_a_running_clock_only_its_own_row(start):
    user_data, now = start(), [0]
    attempt = play(user_data, Attempt(CLASSIC, now=lambda: now[0]))
    before = contents(user_data.folder)
    now[0] += 3
    user_data.save_attempt(attempt)
    user_data.queue.flush()
    assert contents(user_data.folder) == before
    attempt.set_clock_running(True)
    run_sql(user_data.database.path, "UPDATE steps SET change = 'old'")
    now[0] += 3
    user_data.save_attempt(attempt)
    user_data.queue.flush()
    assert run_sql(user_data.database.path, "SELECT DISTINCT change FROM steps") == [("old",)]
    assert user_data.games.peek(CLASSIC.id).efforts[attempt.game.start].seconds == 3


def test_another_windows_wins_are_taken_in(start):
    first = start()
    assert not first.records.results()
    win_the_first_level(start())
    first.refresh()
    first.queue.flush()
    assert len(first.records.results()) == 1


def test_no_file_stays_open_and_no_log_needs_shared_memory(start, tmp_path, monkeypatch):
    attempt = play(user_data := start())
    assert run_sql(user_data.database.path, "PRAGMA journal_mode") == [("delete",)]
    assert {path.suffix for path in user_data.folder.iterdir()} == {".sqlite"}
    shutil.copytree(user_data.folder, tmp_path / "copy")
    monkeypatch.setenv("INSANITY_HOME", str(tmp_path / "copy"))
    assert start().last_attempt().history == attempt.history


def test_the_layout_of_the_schemas_text_does_not_matter(start, problems, monkeypatch):
    attempt = play(start())
    tables = {name: " ".join(columns.split()) for name, columns in schema.TABLES.items()}
    monkeypatch.setattr(schema, "TABLES", tables)
    assert (start().last_attempt().history, problems) == (attempt.history, [])


@pytest.mark.parametrize("home", ["home-2", "home-3"])
def test_an_older_database_is_migrated_in_both_files(start, problems, tmp_path, home):
    shutil.copytree(FROZEN / home, tmp_path / "home")
    wins = (first := start()).records.results()
    attempt = play(first, first.last_attempt())
    for path in (first.database.path, first.database.backup_path):
        assert run_sql(path, "PRAGMA user_version") == [(schema.VERSION,)]
    later = start()
    assert (later.last_attempt().history, later.records.results()) == (attempt.history, wins)
    assert not problems


def test_migrating_does_not_hide_damage(start, problems, tmp_path):
    shutil.copytree(FROZEN / "home-3", tmp_path / "home")
    shutil.copy(tmp_path / "home/saves.sqlite", tmp_path / "home/saves.backup.sqlite")
    run_sql(tmp_path / "home/saves.sqlite", "UPDATE saves SET kind = 'erafd' WHERE kind = 'draft'")
    run_sql(tmp_path / "home/saves.sqlite", "UPDATE results SET hints = 77")
    user_data = start()
    assert user_data.saves(DRAFTS).resume(DRAFT_KEY).tray
    assert [result.hints < 77 for result in user_data.records.results()] == [True, True]
    assert len(problems) == 1


SPOIL_A_STEP = "UPDATE steps SET change = change || ' ' WHERE number = 2"


def no_room(*_):
    raise OSError("No space left on device")


def test_a_damaged_row_is_restored_even_if_no_copy_can_be_made(start, monkeypatch):
    attempt = play(first := start())
    run_sql(first.database.path, SPOIL_A_STEP)
    monkeypatch.setattr(shutil, "copyfile", no_room)
    assert start().last_attempt().history == start().last_attempt().history == attempt.history


def test_what_cannot_be_restored_stays_until_it_can_be_copied(start, monkeypatch):
    play(first := start())
    paths = first.database.path, first.database.backup_path
    for path in paths:
        run_sql(path, SPOIL_A_STEP)
    monkeypatch.setattr(shutil, "copyfile", no_room)
    play(start(), moves=1)
    for path in paths:
        assert run_sql(path, "SELECT count(*) FROM steps WHERE number = 3") == [(1,)]


@pytest.mark.parametrize("write_first", [False, True])
def test_a_backup_that_is_one_move_behind_restores_a_damaged_save(start, write_first):
    attempt = play(first := start())
    history, behind = attempt.history, first.database.backup_path.read_bytes()
    play(first, attempt, 1)
    first.database.backup_path.write_bytes(behind)
    run_sql(first.database.path, SPOIL_A_STEP)
    if write_first:  # which brings the backup up to date before the damage has been seen
        win_the_first_level(start())
    assert [start().open_attempt(CLASSIC).history for _ in range(2)] == [history] * 2


@pytest.mark.parametrize("main", [None, b"", b"rubbish" * 99], ids=["missing", "empty", "damaged"])
def test_a_damaged_backup_is_kept_and_told_of(start, problems, main):
    play(first := start())
    first.database.path.unlink()
    if main is not None:
        first.database.path.write_bytes(main)
    backup = first.database.backup_path
    backup.write_bytes(damaged := backup.read_bytes()[:-1024])
    play(second := start())
    assert damaged in damaged_copies(second)
    assert "backup of your progress was damaged" in problems[0]


def test_a_locked_backup_is_not_replaced_when_the_file_is_missing(start, monkeypatch):
    win_the_first_level(first := start())
    first.database.path.unlink()
    monkeypatch.setattr(database_file, "_LOCK_SECONDS", 0.01)
    with closing(sqlite3.connect(first.database.backup_path)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        play(second := start())
    assert second.flush()
    assert len(start().records.results()) == 1


def test_a_database_that_failed_to_open_is_collected_quietly(tmp_path, monkeypatch):
    monkeypatch.setattr(database_file, "load", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Database(tmp_path, None, print)
    gc.collect()  # pytest fails a test in which a finaliser raises


def test_a_reload_keeps_the_changes_that_are_not_yet_written(start, monkeypatch):
    attempt = play(first := start())
    win_the_first_level(start())
    load = database_file.load

    def load_during_a_move(path):
        monkeypatch.setattr(database_file, "load", load)
        first.save_attempt(attempt, attempt.make(Turned(0, (Turn.SPIN_LEFT,))))
        first.own_sets.note_generated("during", "hard")
        return load(path)

    monkeypatch.setattr(database_file, "load", load_during_a_move)
    first.refresh()
    first.queue.flush()
    assert (len(first.records.results()), first.own_sets.generated_as("during")) == (1, "hard")
    assert first.games.peek(CLASSIC.id).history == attempt.history


def test_a_backup_that_missed_a_transaction_is_brought_up_to_date_whole(start):
    attempt = play(first := start())
    behind = first.database.backup_path.read_bytes()
    first.own_sets.note_generated("missed", "hard")
    first.queue.flush()
    first.database.backup_path.write_bytes(behind)
    play(first, attempt, 1)
    first.database.path.unlink()
    assert start().own_sets.generated_as("missed") == "hard"


def test_a_grade_stored_as_text_becomes_a_rating(start, tmp_path):
    shutil.copytree(FROZEN / "home-3", tmp_path / "home")
    for sql in (
        f"REPLACE INTO grades VALUES ('{CLASSIC.id}', 2, 'hard (4, 13)'), ('other', 2, 'hard')",
        f"REPLACE INTO kinds VALUES ('{CLASSIC.id}', 2, 'cube', 4, 'hard')",
    ):
        run_sql(tmp_path / "home/saves.sqlite", sql)
    assert start().ratings.of(CLASSIC) == ("cube", 4, (4, 13, "hard"), False)


def test_a_flipped_bit_in_any_row_is_harmless_or_reported():
    """`python -m tests.benchmarks.endurance flips` tries every bit, and this a sample."""
    rng = random.Random(0)
    found = Counter(outcomes(lambda places: [(at, rng.randrange(8)) for at in places[::47]]))
    assert set(found) - {"harmless"} == {"reported and restored"}, found
