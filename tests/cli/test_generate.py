import json

from insanity_gui import read_set, write_set
from insanity_gui.cli import main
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
