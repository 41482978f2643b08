import json
import os
import signal
import subprocess
import sys

import pytest

from insanity_gui import write_set
from insanity_gui.cli import main
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.formats.typed.table import write_table
from insanity_gui.game.goals.impostor import IMPOSTOR
from tests import oracle
from tests.samples import CARTEBLANCHE, CLASSIC, CLASSIC_CSV, IMPOSSIBLE, balanced, level_named


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *flags):
        path = tmp_path / "set.csv"
        path.write_text(text)
        try:
            status = main(["solve", str(path), *flags])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_json(run):
    status, out, err = run(CLASSIC_CSV, "--json")
    answer = json.loads(out)
    assert (status, err) == (0, "")
    assert oracle.is_winning_tower(CLASSIC, answer.pop("tower"))
    assert answer == {
        "status": "solvable",
        "solutions": 1,
        "exact": True,
        "winning_positions": 8,
        "obstacle": None,
        "obstacle_irreducible": False,
        "obstacle_minimum": False,
        "obstacle_lower_bound": None,
        "shape": "cube",
        "pieces": 4,
        "rule": "complete",
        "rotationally_symmetric": True,
        "known_as": "Instant Insanity",
        "near": [],
    }


def test_a_known_set_is_named(run):
    assert "This is Instant Insanity.\n" in run(CLASSIC_CSV)[1]
    assert "This is Instant Insanity, in other colours.\n" in run(CLASSIC_CSV.replace("Y", "W"))[1]
    assert "This is" not in run(write_table(balanced(4, 0)))[1]


def test_a_slip_in_a_known_set_is_pointed_out(run):
    slipped = CLASSIC_CSV.replace("Y,B,R,G,Y,R", "Y,B,R,G,G,R")
    assert "One face away from Instant Insanity: check cube 3's right or top." in run(slipped)[1]
    answer = json.loads(run(slipped, "--json")[1])
    assert answer["known_as"] is None
    assert answer["near"] == [
        {"title": "Instant Insanity", "piece": 3, "face": face, "colour": "Y"}
        for face in ("right", "top")  # the cube has green opposite red twice
    ]


def test_text(run):
    assert "Solvable: 1 solution, 8 winning positions." in run(CLASSIC_CSV)[1]
    status, out, _ = run(write_table(IMPOSSIBLE), "--obstacle")
    assert status == 0
    assert "Smallest obstacle (proven), of 4: cubes 1, 2, 3 and 4." in out
    assert "is not rotationally symmetric" in run("A B C D", "--shape", "brick")[1]


def test_undecided_has_its_own_status(run):
    status, out, _ = run(write_table(balanced(90, 0)), "--time", "0.05", "--json")
    assert (status, json.loads(out)["status"]) == (3, "undecided")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--limit", "0"], "above 0"),
        (["--time", "nan"], "above 0"),
        (["--shape", "ball"], 'no shape called "ball"'),
        (["--shape", "prism6"], "are cubes"),
        (["--order", "top,top"], "top twice"),
    ],
)
def test_bad_usage(run, flags, cause):
    status, out, err = run(CLASSIC_CSV, *flags)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_bad_file_is_named_with_its_line(run, tmp_path, capsys):
    status, _, err = run(CLASSIC_CSV + "5,R")
    assert status == 2
    assert "set.csv: Line 6" in err
    for path, cause in ((tmp_path / "none", "no such file"), (tmp_path, "folder")):
        assert main([str(path)]) == 2
        assert cause in capsys.readouterr().err


def test_solving_standard_input_imports_neither_qt_nor_numpy():
    command = [sys.executable, "-X", "importtime", "-m", "insanity_gui", "solve", "-"]
    done = subprocess.run(command, input=CLASSIC_CSV, capture_output=True, text=True, check=True)
    assert "Solvable" in done.stdout
    assert "pysat" in done.stderr
    assert "PySide6" not in done.stderr
    assert " numpy" not in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_gives_what_is_known(tmp_path):
    (tmp_path / "hard.csv").write_text(write_table(balanced(90, 0)))
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "insanity_gui", "solve", tmp_path / "hard.csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, text=True) as child:
        assert b"Searching" in os.read(ours, 100)
        child.send_signal(signal.SIGINT)
        assert "Undecided" in child.communicate()[0]
    assert child.returncode == 3
    os.close(ours)
    os.close(theirs)


def test_all_lists_every_solution_or_a_tower_without_each_piece_of_the_obstacle(tmp_path, capsys):
    def solved(puzzle, *flags):
        (tmp_path / "set").write_text(write_set(puzzle))
        assert main(["solve", str(tmp_path / "set"), "--all", *flags]) == 0
        return capsys.readouterr().out

    towers = json.loads(solved(CARTEBLANCHE, "--json"))["towers"]
    assert len({str(sorted(tower)) for tower in towers}) == 5
    assert all(oracle.is_winning_tower(CARTEBLANCHE, tower) for tower in towers)
    assert solved(CARTEBLANCHE, "--limit", "3").count("Solution ") == 3
    puzzle = balanced(9, 3, "prism3")
    answer = json.loads(solved(puzzle, "--json", "--obstacle"))
    assert answer["obstacle_lower_bound"] == len(answer["obstacle"])
    for missing, tower in zip(answer["obstacle"], answer["towers"], strict=True):
        rest = puzzle.only(n - 1 for n in answer["obstacle"] if n != missing)
        assert oracle.is_winning_tower(rest, tower)
    assert solved(puzzle, "--obstacle").count("Without ") == len(answer["obstacle"])


def test_a_code_with_another_goal_is_solved_with_a_warning(capsys):
    assert main(["solve", write_share_code(level_named("One too many").puzzle, IMPOSTOR)]) == 0
    assert '"Find the impostor" is left aside' in capsys.readouterr().err


@pytest.mark.parametrize(
    "text",
    [
        CLASSIC_CSV + "From the attic",
        CLASSIC_CSV + "// 5,R,R,R,B,B,B",
        "".join(
            f"add(('{a}', '{b}'), ('{c}', '{d}'), ('{e}', '{f}'))\n"
            for a, b, c, d, e, f in CLASSIC.colours
        ),
    ],
)
def test_pieces_that_were_picked_out_of_a_text_are_shown(run, text):
    status, out, err = run(text, "--json")
    assert (status, json.loads(out)["solutions"]) == (0, 1)
    assert err.endswith(f"The pieces were read as:\n{write_table(CLASSIC)}")
