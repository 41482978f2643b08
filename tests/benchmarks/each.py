"""Compares `insanity solve --each` with solving the same sets in a loop, start-up aside."""

import contextlib
import statistics
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path

from insanity_gui import generate, solve, write_set
from insanity_gui.cli import main


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run_each(path):
    with path.with_suffix(".out").open("w") as output, contextlib.redirect_stdout(output):
        assert main(["solve", str(path), "--each", "--json"]) == 0


def measure(sets, path):
    """Return the median time of the command, its ratio to the loop's, and its peak of memory."""
    path.write_text("\n".join(write_set(puzzle, "table") for puzzle in sets))
    each = partial(run_each, path)
    each()  # This imports what it needs.
    runs = [(seconds(each), seconds(lambda: [solve(p) for p in sets])) for _ in range(7)]
    tracemalloc.start()
    each()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return statistics.median(a for a, _ in runs), statistics.median(a / b for a, b in runs), peak


if __name__ == "__main__":
    sets = [generate(4, seed=seed) for seed in range(1000)]
    with tempfile.TemporaryDirectory() as folder:
        few, many = (measure(sets[:count], Path(folder, "sets.csv")) for count in (100, 1000))
    print(f"1,000 sets: {many[0]:.2f} s, {many[1]:.2f} times the loop (target 2)")
    print(f"Against 100: {many[0] / few[0]:.1f} times the time, {many[2] / few[2]:.1f} the memory")
