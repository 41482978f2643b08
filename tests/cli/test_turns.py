import json

import pytest

from insanity_gui.cli import main
from insanity_gui.formats.notation import with_key_pressed


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("R U R' U'", {"order": 6, "moved": 18, "shortest": ["R", "U", "R'", "U'"]}),
        ("x x x", {"order": 4, "moved": 4, "shortest": ["x'"]}),
        ("(R U)3", {"order": 35}),
        ("[R, U]", {"shortest": ["R", "U", "R'", "U'"]}),
        ("[F: [R, U]]", {"inverse": ["F", "U", "R", "U'", "R'", "F'"]}),
        ("[R,U]6", {"moved": 0}),
        ("((R U)2)' R, U", {"shortest": ["U'", "R'"]}),
        ("(x y)105", {"moved": 0}),
        ("", {"order": 1, "moved": 0, "shortest": []}),
        ("R U F D L B R2 U F", {"shortest": None}),
    ],
)
def test_the_command(text, expected, capsys):
    assert main(["turns", text, "--json"]) == 0
    assert expected.items() <= json.loads(capsys.readouterr().out).items()


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("R Q U", '"Q"'),
        ("R3", '"R3"'),
        ("R x", '"x"'),
        ("(R U", "not closed"),
        ("(R]", "does not close"),
        ("[R U]", "two sequences"),
        ("(R U) 3", '"3"'),
        ("(((R)99)99)99", "10,000"),
    ],
)
def test_an_unknown_token_is_named(text, named, capsys):
    assert main(["turns", text]) == 2
    assert named in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "key", "result"),
    [
        ("(R U)12", "'", "(R U)12'"),
        ("(R U)3'", "2", "(R U)6'"),
        ("[R, U]", "2", "[R, U]2"),
        ("R2", "'", "R'"),
    ],
)
def test_the_keypad_reverses_or_doubles_a_bracket_as_it_does_a_turn(text, key, result):
    assert with_key_pressed(text, key) == result
