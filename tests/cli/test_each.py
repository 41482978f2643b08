"""`--each`, and the quick reading of the tables that `generate --count` prints."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui import read_set, read_sets, write_set
from insanity_gui.cli import main
from insanity_gui.formats.forms import SetText
from insanity_gui.formats.own_tables import own_tables
from tests.samples import CLASSIC, IMPOSSIBLE, KNUTH, balanced, planted

PACK = Path(__file__).parents[1] / "frozen/pack-1.insanity-pack"


def tables(*puzzles):
    return "\n".join(write_set(puzzle, "table") for puzzle in puzzles)


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, text, *flags):
        (path := tmp_path / "sets.csv").write_text(text, encoding="utf-8")
        status = main([command, str(path), *flags])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("command", ["solve", "explain"])
def test_each_set_gets_the_answer_that_it_gets_alone(run, command):
    text = tables(CLASSIC, IMPOSSIBLE, KNUTH)
    status, out, err = run(command, text, "--each", "--json")
    alone = (json.loads(run(command, text, "--set", n, "--json")[1]) for n in "123")
    assert list(map(json.loads, out.splitlines())) == [
        {"set": number, **each} for number, each in enumerate(alone, 1)
    ]
    assert (status, err) == (0, "")
    assert run(command, text, "--each")[1].count("Set ") == 3


def test_an_undecided_set_does_not_stop_the_rest(run):
    status, out, _ = run(
        "solve", tables(balanced(90, 0), CLASSIC), "--each", "--json", "--time", "0.3"
    )
    assert [json.loads(line)["status"] for line in out.splitlines()] == ["undecided", "solvable"]
    assert status == 3


def test_a_faulty_set_is_named_after_the_answers_before_it(run):
    status, out, err = run("solve", tables(CLASSIC, CLASSIC, IMPOSSIBLE)[:-3], "--each", "--json")
    assert (status, len(out.splitlines())) == (2, 2) and "Set 3: Line 17" in err


def test_a_packs_goals_are_said_to_be_left_aside(run):
    _, out, err = run("solve", PACK.read_text("utf-8"), "--each", "--json")
    assert len(out.splitlines()) == 3 and 'set 3: The goal "Find the impostor"' in err


@pytest.mark.skipif(os.name == "nt", reason="it needs a pseudo-terminal")
def test_an_answer_comes_before_the_next_is_found_and_a_terminal_sees_progress(tmp_path):
    (path := tmp_path / "sets.csv").write_text(tables(CLASSIC, balanced(90, 0)))
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "insanity_gui", "solve", path, "--each", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal) as process:
        assert json.loads(process.stdout.readline())["set"] == 1
        assert process.poll() is None and b"Set 1 of 2" in os.read(screen, 1000)
        process.kill()
    for descriptor in (screen, terminal):
        os.close(descriptor)


@given(st.sampled_from(["cube", "prism3", "prism6"]), st.integers(1, 9), st.integers(0, 999))
def test_our_own_table_is_read_quickly_just_as_it_is_read_slowly(shape, count, seed):
    text = tables(planted(count, seed, shape))
    assert own_tables(text) == [SetText(text).parse(None)]


def test_a_small_set_after_many_large_ones_is_not_taken_for_a_title():
    sets = [*(planted(8, seed) for seed in range(45)), planted(2, 0)]
    text = tables(*sets).replace(",", ";")  # The general reader has to read this.
    assert [each.puzzle.colours for each in read_sets(text)] == [each.colours for each in sets]
    assert read_set(text, number=46).puzzle.colours == sets[-1].colours
