"""Uses what became public with the fourth release. Its one argument is a folder to write in."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from insanity_gui import explain, generate, rate, read_sets, same_puzzle, write_set

folder = Path(sys.argv[1])


def insanity(*arguments, **environment):
    command = [sys.executable, "-m", "insanity_gui", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, check=True, env=os.environ | environment)
    return done.stdout.decode()


sets = [
    generate(4, shape="cube", grade="hard", technique=None, min_colours=3, seed=n, seconds=20)
    for n in (1, 2)
]
(path := folder / "two.csv").write_text("\n".join(write_set(each, "table") for each in sets))
first, second = (reading.puzzle for reading in read_sets(path.read_bytes()))
assert same_puzzle(first, sets[0]) and same_puzzle(second, sets[1])
assert first._repr_svg_().startswith("<svg")

rating, argument = rate(first), explain(first)
assert (rating.grade, argument.grade, argument.status) == ("hard", "hard", "solvable")
assert (rating.rung, rating.work) == (argument.rating.rung, argument.rating.work)
assert 0 < rating.luck == argument.luck <= 1 and 0 < rating.harder_than == argument.harder_than < 1
assert rating.techniques[0] == "one-colour" and len(argument.tower) == 4
assert all(step.technique and step.text for step in argument.steps)

for command in ("solve", "explain"):
    lines = insanity(command, path, "--each", "--json", LANGUAGE="es").splitlines()
    answers = list(map(json.loads, lines))
    assert [(each["set"], each["status"]) for each in answers] == [(1, "solvable"), (2, "solvable")]
assert (answers[0]["grade"], answers[0]["luck"]) == ("hard", rating.luck)
assert answers[0]["harder_than"] == rating.harder_than

assert insanity("--version").startswith("insanity ")

code = write_set(first, "code")
for name, start, *flags in (
    ("graph.tex", b"\\documentclass", "--graph", "--solved"),
    ("graph.dot", b"graph", "--graph"),
    ("box.pdf", b"%PDF", "--box", "--code", "--size", 20),
    ("class.pdf", b"%PDF", "--worksheets", 1, "--method", "dominoes", "--language", "es"),
    ("tiles.3mf", b"PK", "--clearance", 0.2),
    ("inlaid.3mf", b"PK", "--inlay"),
):
    insanity("print", code, "-o", folder / name, *flags)
    assert (folder / name).read_bytes().startswith(start)
assert zipfile.is_zipfile(folder / "tiles.3mf") and (folder / "tiles-tiles.pdf").exists()

home = shutil.copytree(Path(__file__).with_name("home-4"), folder / "home-4")
(record,) = json.loads(insanity("records", "--json", INSANITY_HOME=str(home)))["records"]
assert (record["guesses"], record["proved"]) == (0, True)
