"""The time of `insanity solve` on the classic, and of the window's start, against earlier commits.

Run: python -m tests.benchmarks.start solve 4776f26      (the first release)
     python -m tests.benchmarks.start window COMMIT      (it needs a display)
"""

import compileall
import io
import itertools
import operator
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from insanity_gui import write_set
from tests.benchmarks.window import OURS
from tests.samples import CLASSIC

ROOT = Path(__file__).parents[2]
RUNS = 101


def main(job, commit):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder / "earlier", filter="data")
        (folder / "classic.csv").write_text(write_set(CLASSIC, "table"))
        arguments = ["-m", "insanity_gui", "solve", folder / "classic.csv"]
        cases = [(folder / "earlier", "en"), (ROOT, "en"), (ROOT, "de")]
        times = {case: [] for case in cases}
        for tree, _ in cases:
            compileall.compile_dir(tree / "insanity_gui", quiet=1)
        for _, (number, (tree, language)) in itertools.product(range(RUNS), enumerate(cases)):
            environment = os.environ | {"LANGUAGE": language, "INSANITY_HOME": f"{name}/{number}"}
            command = [sys.executable, *(arguments if job == "solve" else ["-c", OURS])]
            start = time.perf_counter()
            subprocess.run(command, cwd=tree, env=environment, check=True, capture_output=True)
            times[tree, language].append(time.perf_counter() - start)
    earlier, *now = times.values()
    # Each run is compared with its neighbour in time, since the machine's speed drifts.
    english, german = (statistics.median(map(operator.truediv, each, earlier)) for each in now)
    print(f"{commit}: {statistics.median(earlier) * 1000:.0f} ms")
    print(f"Now: {english:.2f} times that in English, {german:.2f} in German")


if __name__ == "__main__":
    main(*sys.argv[1:])
