import json
import os

import pytest

from insanity_gui.puzzle.errors import FileError
from insanity_gui.storage.bundled import classic_set
from insanity_gui.storage.files import write_atomically
from insanity_gui.storage.settings import Settings
from insanity_gui.storage.write_queue import WriteQueue
from tests.samples import CLASSIC_FACES


def test_the_bundled_set_is_the_classic():
    assert ["".join(name[0] for name in cube) for cube in classic_set().colours] == CLASSIC_FACES


def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "sets" / "set"
    path.parent.mkdir()
    write_atomically(path, b"old")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left"):
        write_atomically(path, b"new")
    assert [(each.name, each.read_bytes()) for each in path.parent.iterdir()] == [("set", b"old")]


@pytest.fixture
def open_settings(tmp_path):
    writer = WriteQueue(lambda *fault: pytest.fail(str(fault)))
    yield lambda: (writer.flush(), Settings(tmp_path, writer))[1]
    writer.flush()


def test_two_windows_keep_each_others_settings(open_settings, tmp_path):
    first, second = open_settings(), open_settings()
    for each, name in ((first, "a"), (second, "b"), (first, "a")):
        each.remember_file(tmp_path / name)
    first.set("theme", "dark")
    second.set("letters", True)
    both = open_settings()
    assert sorted(path.name for path in both.recent) == ["a", "b"]
    assert (both.get("theme", ""), both.get("letters", False)) == ("dark", True)


def test_damaged_settings_are_survived_and_newer_ones_left_alone(open_settings, tmp_path):
    (tmp_path / "settings.json").write_text("{broken")
    settings = open_settings()
    assert (settings.get("theme", "system"), settings.recent) == ("system", [])
    settings.path.write_text(newer := json.dumps({"version": 2}))
    settings.set("theme", "dark")
    assert open_settings().path.read_text() == newer
