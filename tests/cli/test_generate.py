from insanity_gui import read_set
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
