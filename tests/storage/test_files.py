import json
import os
from pathlib import Path

import pytest

from insanity_gui import SetError
from insanity_gui.storage.files import write_atomically
from insanity_gui.storage.sets import classic_set
from insanity_gui.storage.settings import Settings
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
    with pytest.raises(SetError, match="No space left"):
        write_atomically(path, b"new")
    assert [(each.name, each.read_bytes()) for each in path.parent.iterdir()] == [("set", b"old")]


@pytest.fixture
def settings():
    settings = Settings()
    settings.path.parent.mkdir()
    return settings


def test_version_1_settings_still_open(settings):
    settings.path.write_bytes((Path(__file__).parents[1] / "frozen/settings-1.json").read_bytes())
    assert (settings.theme, settings.recent) == ("light", [Path("sets/mine.insanity")])


def test_two_windows_keep_each_others_recent_files(settings, tmp_path):
    other = Settings()
    for each, name in ((settings, "a"), (other, "b"), (settings, "a")):
        each.remember_file(tmp_path / name)
    assert [path.name for path in other.recent] == ["a", "b"]


def test_damaged_settings_are_survived_and_newer_ones_left_alone(settings):
    settings.path.write_text("{broken")
    assert (settings.theme, settings.recent) == ("system", [])
    settings.path.write_text(newer := json.dumps({"version": 2}))
    settings.remember_theme("dark")
    assert settings.path.read_text() == newer
