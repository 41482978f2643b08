"""Uses what the second release added. It must run unchanged against every later one.

Its argument is a folder to write in.
"""

import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from insanity_gui import read_set

folder = Path(sys.argv[1])
home = shutil.copytree(Path(__file__).with_name("home-2"), folder / "home-2")
TWO_SETS = "Set 1\nRBGYBY\nRGGYBB\nYBRGYR\nYGBRRR\n\nSet 2\nRRRRRR\nBBBBBB\n"
ORDER = "front,back,left,right,top,bottom"


def insanity(command):
    return subprocess.run(
        [sys.executable, "-m", "insanity_gui", *command.split()],
        input=TWO_SETS,
        capture_output=True,
        text=True,
        check=True,
        env=os.environ | {"INSANITY_HOME": str(home)},
    ).stdout


assert len(read_set(TWO_SETS, order=ORDER, number=2).puzzle) == 2
assert json.loads(insanity(f"solve - --json --set 1 --order {ORDER}"))["pieces"] == 4

records = json.loads(insanity("records --json"))["records"]
assert len(records) == 34
first = next(record for record in records if record["title"] == "1. One turn")
assert {"turns": 1, "par": 1, "hints": 0, "turns_told": 0, "revealed": False}.items() <= (
    first.items()
)
assert {"finished", "seconds", "daily"} <= first.keys()
assert [record["daily"] for record in records if record["daily"]] == ["2026-03-03"]
rows = list(csv.DictReader(insanity("records --csv").splitlines()))
assert [row["title"] for row in rows] == [record["title"] for record in records]
assert "One turn" in insanity("records")
