"""Uses all that the first release made public. It must run unchanged against every later one.

Its argument is a folder to write in.
"""

import json
import subprocess
import sys
import threading
from pathlib import Path

from insanity_gui import (
    Answer,
    Progress,
    PuzzleSet,
    Reading,
    SetError,
    Shape,
    read_set,
    solve,
    write_set,
)

folder = Path(sys.argv[1])
ROWS, ORDER = "RBGYBY\nRGGYBB\nYBRGYR\nYGBRRR", "front,back,left,right,top,bottom"

reading = read_set(data=ROWS.encode(), shape="cube", order=ORDER)
classic = reading.puzzle
assert isinstance(reading, Reading) and not list(reading.warnings)
assert (len(classic), classic.rule, classic.title, classic.credit) == (4, "complete", "", "")
assert classic.colours[0] == tuple("RBGYBY")
cube = classic.shape
assert cube == Shape.named(name="cube") and cube.name == "cube" and cube.rotationally_symmetric
assert (",".join(cube.faces), cube.sides) == (ORDER, ("front", "right", "back", "left"))
assert len(cube.configurations) == 24

answer = solve(puzzle=classic, limit=5, seconds=60, obstacle=False, cancel=None, progress=None)
assert isinstance(answer, Answer)
assert (answer.status, answer.solutions, answer.exact) == ("solvable", 1, True)
assert (answer.winning_positions, answer.obstacle) == (8, None)
assert all(sorted(side) == list("BGRY") for side in zip(*answer.tower, strict=True))

slices = PuzzleSet.from_colours(pieces=["AAB", "CD*", "EAA"], shape="prism3")
answer = solve(slices, obstacle=True)
assert (answer.status, answer.obstacle, slices.rule) == ("impossible", (1, 3), "partial")
assert answer.obstacle_irreducible and answer.obstacle_minimum
for form in ("file", "table", "code"):
    assert (
        read_set(write_set(puzzle=slices, form=form), shape="prism3").puzzle.colours
        == slices.colours
    )

domino = Shape.from_configurations(configurations=[(0, 1), (1, 0)], faces=2)
assert solve(PuzzleSet.from_colours(["AB", "BC", "CA"], domino)).winning_positions == 2

stop, reports = threading.Event(), []
countless = PuzzleSet.from_colours([range(n * 6, n * 6 + 6) for n in range(20)])
answer = solve(
    countless, limit=10**9, cancel=stop, progress=lambda p: (reports.append(p), stop.set())
)
assert not answer.exact and isinstance(reports[0], Progress)
assert reports[0].stage and reports[0].found >= 0 and reports[0].seconds > 0

try:
    read_set("")
except SetError as error:
    assert isinstance(error, ValueError)
else:
    raise AssertionError


def insanity(line, *more, given=ROWS, status=0):
    command = [sys.executable, "-m", "insanity_gui", *line.split(), *map(str, more)]
    done = subprocess.run(command, input=given, capture_output=True, text=True, cwd=folder)
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout) if "--json" in line else done.stdout


assert insanity("--version").startswith("insanity ")
assert insanity("--help")
insanity("no-such-file --shape cube --order", ORDER, status=2)
solved = insanity("solve - --json --limit 5 --time 60 --obstacle --shape cube --order", ORDER)
assert {
    "status": "solvable",
    "solutions": 1,
    "exact": True,
    "winning_positions": 8,
    "obstacle": None,
    "rule": "complete",
    "rotationally_symmetric": True,
    "shape": "cube",
    "pieces": 4,
}.items() <= solved.items()
assert {"tower", "obstacle_irreducible", "obstacle_minimum"} <= solved.keys()
explained = insanity("explain - --json --time 60 --shape cube --order", ORDER)
assert (explained["status"], explained["grade"], len(explained["tower"])) == ("solvable", "hard", 4)
assert all(step["technique"] and step["text"] for step in explained["steps"])
table = insanity("generate --pieces 4 --shape cube --grade easy --seed 1 --time 60")
assert solve(read_set(table).puzzle).solutions == 1
turns = insanity("turns --json", "R U R' U'")
assert (turns["cube"], turns["order"], turns["moved"]) == ("rubik", 6, 18)
assert (turns["shortest"], turns["inverse"]) == (["R", "U", "R'", "U'"], ["U", "R", "U'", "R'"])
assert turns["searched"] >= 8 and ["F6", "U6", "U2"] in turns["cycles"]
insanity("print - -o nets.pdf --paper letter --size 20 --shape cube --order", ORDER)
insanity("print --cards --time 60 --output cards.pdf", write_set(classic, "code"))
insanity("print --worksheets 2 --pieces 4 --grade easy --impossible 1 --seed 1 -o class.pdf")
for name in ("nets", "cards", "class", "class-key"):
    assert (folder / f"{name}.pdf").read_bytes().startswith(b"%PDF")
