import json

import pytest


@pytest.fixture
def path(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home" / "settings.json"


def test_two_windows_keep_each_others_settings(start, tmp_path):
    first, second = start(), start()
    for each, name in ((first, "a"), (second, "b"), (first, "a")):
        each.settings.remember_file(tmp_path / name)
        each.queue.flush()
    first.settings.set("theme", "dark")
    first.refresh()
    first.queue.flush()
    second.settings.set("letters", True)
    both = start().settings
    for settings in (both, first.settings):
        assert sorted(path.name for path in settings.recent) == ["a", "b"]
    assert (both.get("theme", ""), both.get("letters", False)) == ("dark", True)


@pytest.mark.parametrize("text", [b'{"theme": "light",\n}', b"[]", b"", b"\xff\xfe\x00"])
@pytest.mark.parametrize("while_open", [False, True])
def test_a_damaged_file_is_kept_and_told_of(start, problems, path, text, while_open):
    user_data = start() if while_open else None
    path.write_bytes(text)
    (user_data or start()).settings.set("theme", "dark")
    assert start().settings.get("theme", "") == "dark"
    (kept,) = path.parent.glob("settings.json.*.damaged")
    assert kept.read_bytes() == text
    assert [kept.name in problem for problem in problems] == [True]


def test_a_newer_file_is_left_alone(start, path):
    path.write_text(newer := json.dumps({"version": 99}))
    start().settings.set("theme", "dark")
    assert start().settings.path.read_text() == newer


def test_the_labels_of_version_1_become_ids(start, path):
    old = {"screen": "Turn algebra", "paper": "A4", "think": False, "graph": True, "other": 7}
    path.write_text(json.dumps({"version": 1, **old}))
    start().settings.set("theme", "dark")
    start()
    assert json.loads(path.read_text()) == {
        "version": 2,
        "screen": "algebra",
        "paper": "a4",
        "mode": "hands",
        "beside": "stack",
        "other": 7,
        "theme": "dark",
    }
