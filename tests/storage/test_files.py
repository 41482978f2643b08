import os
from pathlib import Path

import pytest

from insanity_gui.puzzle.errors import FileError
from insanity_gui.storage.files import write_atomically, write_together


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


@pytest.mark.parametrize("held", ["sheets", "key"])
@pytest.mark.parametrize("existing", [("sheets", "key"), ("sheets",), ("key",)])
def test_files_that_belong_together_change_together_or_not_at_all(
    tmp_path, monkeypatch, held, existing
):
    (folder := tmp_path / "class").mkdir()
    for name in existing:
        (folder / name).write_bytes(b"old")
    replace = Path.replace

    def refuse_the_held_one(source, target):
        if target.name == held:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refuse_the_held_one)
    with pytest.raises(FileError, match=f"{held} cannot be written"):
        write_together({folder / "sheets": b"new", folder / "key": b"new"})
    assert {each.name: each.read_bytes() for each in folder.iterdir()} == dict.fromkeys(
        existing, b"old"
    )


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses to replace an open file")
def test_a_file_that_is_really_open_stops_both(tmp_path):
    paths = [tmp_path / "key", tmp_path / "sheets"]
    write_together(dict.fromkeys(paths, b"old"))
    with paths[1].open("rb"), pytest.raises(FileError, match="open in another program"):
        write_together(dict.fromkeys(paths, b"new"))
    assert [path.read_bytes() for path in paths] == [b"old", b"old"]
