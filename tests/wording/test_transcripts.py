"""Whole arguments, word for word. To renew them after a change, and then read the difference:

RENEW=1 python -m pytest tests/wording
"""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from insanity_gui import PuzzleSet, write_set
from insanity_gui.cli import main
from insanity_gui.solver.budget import Budget
from insanity_gui.teaching.explanation import explain
from insanity_gui.wording.explanation import argument
from tests.reasoning.cases import SUPPOSE_4, SUPPOSE_5, WITH_TWINS, cubes
from tests.samples import CLASSIC, IMPOSSIBLE, KNUTH, level_named

SETS = {
    "classic": CLASSIC,
    "knuth": KNUTH,
    "balance": WITH_TWINS,
    "suppose": SUPPOSE_4,
    "odd-one-out": SUPPOSE_5,
    "one-each-way": cubes("GY RY BB, YB WB RG, YB WG BW, YY WB RW, GR GW YR"),
    "impossible": IMPOSSIBLE,
    "partial": replace(level_named("Partial cubes").puzzle, title=""),
    "prisms": PuzzleSet.from_colours(["BBBD", "AADC", "CEDE", "CCAB", "DEAE"], "prism4"),
}


@pytest.mark.parametrize("name", SETS)
def test_an_argument_reads_as_it_did(name, capsys):
    assert main(["explain", write_set(SETS[name], "code")]) == 0
    path, text = Path(__file__).parent / "transcripts" / f"{name}.txt", capsys.readouterr().out
    if os.environ.get("RENEW"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


def test_the_classic_takes_at_most_400_words():
    steps = argument(CLASSIC, explain(CLASSIC, Budget()))
    assert sum(len(text.split()) for step in steps for _, text in step.paragraphs) <= 400
