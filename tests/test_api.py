"""The functions for studying sets. `docs/api.md` has their examples, which run as tests too."""

import dataclasses
import json
import random
import subprocess
import sys
import threading
from functools import partial
from xml.etree import ElementTree

import pytest

from insanity_gui import (
    PuzzleSet,
    SetError,
    explain,
    generate,
    rate,
    read_sets,
    same_puzzle,
    write_set,
)
from insanity_gui.cli import main
from tests.samples import CLASSIC, CLASSIC_CSV, IMPOSSIBLE, KNUTH, planted, rings


def test_ratings_are_the_known_ones():
    classic = rate(CLASSIC)
    assert (classic.grade, classic.rung, classic.work) == ("hard", 4, 13)
    assert classic.techniques[-1] == "one-each-way" and 0 < classic.luck < 1 > classic.harder_than
    assert (rate(KNUTH).rung, rate(KNUTH).harder_than) == (2, None)
    assert rate(IMPOSSIBLE) is rate(planted(13, 0)) is None


@pytest.mark.parametrize("puzzle", [CLASSIC, IMPOSSIBLE, planted(4, 0, "prism3")])
def test_explain_has_what_the_command_prints(capsys, puzzle):
    main(["explain", write_set(puzzle, "code"), "--json"])
    ours = json.dumps(dataclasses.asdict(explain(puzzle)))
    assert json.loads(capsys.readouterr().out) == json.loads(ours)


def test_generate_gives_the_commands_set_for_a_seed(capsys):
    main(["generate", "--pieces", "5", "--technique", "balance", "--seed", "4"])
    made = generate(5, technique="balance", seed=4)
    assert (capsys.readouterr().out, rate(made).rung) == (write_set(made, "table"), 5)


def test_a_large_symmetric_set_is_known_in_disguise_and_told_from_its_like():
    pattern = [(1, 0), (1, 1), (1, 0), (1, 2), (1, 1), (1, 3)]
    ring, two_rings = rings("cube", [14], pattern), rings("cube", [7, 7], pattern)
    pieces = [[f"new {name}" for name in piece[2:] + piece[:2]] for piece in ring.colours]
    random.Random(0).shuffle(pieces)
    assert same_puzzle(ring, PuzzleSet.from_colours(pieces))
    assert not same_puzzle(ring, two_rings) and not same_puzzle(CLASSIC, KNUTH)


@pytest.mark.parametrize(
    "call",
    [
        partial(read_sets, "Front,Back\nR"),
        partial(rate, "RGBY"),
        partial(explain, PuzzleSet.blank(CLASSIC.shape, 4)),
        partial(same_puzzle, CLASSIC, None),
        partial(generate, 0),
        partial(generate, 4.5),
        partial(generate, 3, grade="hard"),
        partial(generate, 13, grade="easy"),
        partial(generate, 4, grade="impossible"),
        partial(generate, 4, technique="luck"),
        partial(generate, 4, shape="ball"),
        partial(generate, 4, technique=["x"]),
        partial(generate, 4, seed=[1]),
    ],
)
def test_bad_input_raises_the_one_error(call):
    with pytest.raises(SetError):
        call()


def test_every_function_can_be_cancelled_and_has_a_time_limit():
    (stop := threading.Event()).set()
    calls = (read_sets, CLASSIC_CSV), (rate, CLASSIC), (generate, 4), (same_puzzle, KNUTH, KNUTH)
    for limit in ({"cancel": stop}, {"seconds": 1e-9}):
        assert explain(CLASSIC, **limit).status == "undecided"
        for function, *arguments in calls:
            with pytest.raises(TimeoutError):
                function(*arguments, **limit)


def test_a_notebook_gets_every_face_with_its_name_as_text():
    svg = ElementTree.fromstring(PuzzleSet.from_colours(["<&ABC*"] * 5)._repr_svg_())
    assert sorted(each.text for each in svg.iterfind("{*}text")) == sorted("<&ABC*" * 5)


def test_nothing_loads_qt():
    program = (
        "import sys; from insanity_gui import *; p = generate(4, seed=1); rate(p); explain(p); "
        "same_puzzle(p, read_sets(write_set(p))[0].puzzle); p._repr_svg_(); "
        "sys.exit('PySide6' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
