import json

from insanity_gui import read_set, solve, write_set
from insanity_gui.cli import main
from insanity_gui.design.canonical import canonical_form
from tests import oracle


def test_the_generate_command(capsys):
    outputs = []
    for _ in range(2):
        assert main(["generate", "--pieces", "4", "--shape", "brick", "--seed", "7"]) == 0
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1]
    assert oracle.count(read_set(outputs[0], shape="brick").puzzle)[0] == 1
    assert main(["generate", "--pieces", "501"]) == 2
    assert main(["generate", "--pieces", "200", "--shape", "prism3-flip", "--time", "0.05"]) == 3
    assert "No such set was found" in capsys.readouterr().err


def test_a_technique_can_be_asked_for_and_what_cannot_exist_is_refused_at_once(capsys):
    assert main(["generate", "--pieces", "5", "--technique", "balance", "--seed", "1"]) == 0
    assert (
        main(["explain", write_set(read_set(capsys.readouterr().out).puzzle, "code"), "--json"])
        == 0
    )
    assert json.loads(capsys.readouterr().out)["rating"]["rung"] == 5
    assert main(["generate", "--pieces", "3", "--grade", "hard"]) == 3
    assert "No set of 3 cubes with one solution is hard" in capsys.readouterr().err


def test_a_count_gives_different_puzzles_that_set_reads(capsys):
    assert main(["generate", "--pieces", "4", "--count", "5", "--min-colours", "4"]) == 0
    text = capsys.readouterr().out
    puzzles = [read_set(text, number=number).puzzle for number in range(1, 6)]
    assert len({*map(canonical_form, puzzles)}) == 5
    assert all(len(set(cube)) == 4 for puzzle in puzzles for cube in puzzle.colours)


def test_too_few_puzzles_or_colours_are_said_to_be_so(capsys):
    assert main(["generate", "--pieces", "1", "--count", "2"]) == 3
    assert "Only 1 of 2" in capsys.readouterr().err
    assert main(["generate", "--pieces", "3", "--min-colours", "4"]) == 3
    assert "at most 3 colours" in capsys.readouterr().err


def test_the_hardest_is_printed_with_its_rating(capsys):
    assert main(["generate", "--pieces", "5", "--hardest", "--time", "2", "--seed", "1"]) == 0
    printed = capsys.readouterr()
    assert solve(read_set(printed.out).puzzle).solutions == 1
    assert "Fiendish" in printed.err
