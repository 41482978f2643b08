import json

import pytest

from insanity_gui.cli import main


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("R U R' U'", {"order": 6, "moved": 18, "shortest": ["R", "U", "R'", "U'"]}),
        ("x x x", {"order": 4, "moved": 4, "shortest": ["x'"]}),
        ("", {"order": 1, "moved": 0, "shortest": []}),
        ("R U F D L B R2 U F", {"shortest": None}),
    ],
)
def test_the_command(text, expected, capsys):
    assert main(["turns", text, "--json"]) == 0
    assert expected.items() <= json.loads(capsys.readouterr().out).items()


@pytest.mark.parametrize(("text", "named"), [("R Q U", '"Q"'), ("R3", '"R3"'), ("R x", '"x"')])
def test_an_unknown_token_is_named(text, named, capsys):
    assert main(["turns", text]) == 2
    assert named in capsys.readouterr().err
