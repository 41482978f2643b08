import json

import pytest

from insanity_gui import PuzzleSet, Shape, write_set
from insanity_gui.cli import main
from tests import oracle
from tests.samples import CLASSIC, IMPOSSIBLE, balanced, planted


@pytest.mark.parametrize(
    ("puzzle", "status", "graded", "first"),
    [
        (CLASSIC, "solvable", "hard", "one-each-way"),
        (IMPOSSIBLE, "impossible", None, "suppose"),
        (planted(20, 0), "solvable", None, "search"),
        (
            PuzzleSet.from_colours(["AB", "BA"], Shape.from_configurations([(0, 1)])),
            "solvable",
            "easy",
            "stand",
        ),
    ],
)
def test_the_explain_command(puzzle, status, graded, first, capsys):
    assert main(["explain", write_set(puzzle, "code"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["status"], answer["grade"], answer["steps"][0]["technique"]) == (
        status,
        graded,
        first,
    )
    assert bool(answer["rating"]) == bool(graded)
    assert (answer["steps"][-1]["technique"] == "impossible") == (status == "impossible")
    assert status == "impossible" or oracle.is_winning_tower(puzzle, answer["tower"])
    assert main(["explain", write_set(puzzle, "code")]) == 0
    assert answer["steps"][-1]["text"] in " ".join(capsys.readouterr().out.split())


def test_explaining_without_time_is_undecided(capsys):
    assert main(["explain", write_set(balanced(90, 0), "code"), "--time", "0.05"]) == 3
    assert "Undecided" in capsys.readouterr().out
