"""Uses what the third release added. It must run unchanged against every later one.

Its argument is a folder to write in.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from insanity_gui import PuzzleSet, read_set, solve

here, folder = Path(__file__).parent, Path(sys.argv[1])
home = shutil.copytree(here / "home-3", folder / "home-3")
pack = here / "pack-1.insanity-pack"


def insanity(*arguments, given=""):
    return subprocess.run(
        [sys.executable, "-m", "insanity_gui", *map(str, arguments)],
        input=given,
        capture_output=True,
        encoding="utf-8",
        check=True,
        env=os.environ | {"INSANITY_HOME": str(home)},
    ).stdout


slices = PuzzleSet.from_colours(["AAB", "CD*", "EAA"], "prism3")
assert solve(slices, obstacle=True).obstacle_lower_bound == 2
assert solve(slices).obstacle_lower_bound is None

(tower,) = json.loads(insanity("solve", pack, "--set", 1, "--all", "--json"))["towers"]
assert len(tower) == 4
answer = json.loads(insanity("solve", pack, "--set", 2, "--all", "--obstacle", "--json"))
assert answer["obstacle_lower_bound"] == len(answer["obstacle"]) == len(answer["towers"])

two = insanity("generate", "--pieces", 4, "--count", 2, "--min-colours", 3, "--seed", 1)
assert all(len(set(cube)) >= 3 for cube in read_set(two, number=2).puzzle.colours)
hardest = insanity("generate", "--pieces", 4, "--hardest", "--time", 2)
assert solve(read_set(hardest).puzzle).solutions == 1
easy = insanity("generate", "--pieces", 4, "--technique", "two-colours", "--seed", 1)
assert json.loads(insanity("explain", "-", "--json", given=easy))["rating"]["rung"] == 2
assert json.loads(insanity("turns", "[R, U] (F)4", "--json"))["order"] == 6

for name, *flags in (
    ("stickers.pdf", "--set", 1, "--stickers", "--size", 19.5, "--bleed", 1, "--no-numbers"),
    ("report.pdf", "--set", 2, "--report"),
    ("class.pdf", "--worksheets", 1),
):
    insanity("print", pack, "-o", folder / name, *flags)
    assert (folder / name).read_bytes().startswith(b"%PDF")
assert (folder / "class-key.pdf").exists()
insanity("print", pack, "--set", 1, "--stickers", "--kerf", 0.2, "-o", folder / "tiles.svg")
layers = ElementTree.parse(folder / "tiles.svg").getroot().findall("{*}g")
assert {layer.get("id") for layer in layers} == {"cut", "engrave"}

records = json.loads(insanity("records", "--json"))["records"]
assert [(each["goal"], each["medal"], each["mistakes"]) for each in records] == [
    ("refute", "bronze", 0),
    ("impostor", "bronze", 0),
]
