"""Times the canonical form, and the recognition that `insanity solve` adds to its answer."""

import statistics
import time
from functools import partial

from insanity_gui import Shape
from insanity_gui.design.canonical import canonical_form
from insanity_gui.design.recognition import recognise
from insanity_gui.storage.historic import historic_puzzles
from tests.samples import CLASSIC, balanced, rings


def report(name, job, puzzles):
    times = []
    for puzzle in puzzles:
        started = time.perf_counter()
        job(puzzle)
        times.append((time.perf_counter() - started) * 1000)
    print(f"| {name} | {statistics.median(times):.2g} | {max(times):.2g} |")


def symmetric_sets(name):
    half = len(Shape.named(name).faces) // 2
    pattern = [(group, offset) for offset in (0, 1) for group in range(1, half + 1)]
    splits = [[12], [6, 6], [4, 4, 4], [5, 4, 3], [4, 3, 2, 2, 1], [2] * 6, [1] * 12]
    return [rings(name, sizes, pattern) for sizes in splits]


def main():
    for count in (5, 12):
        sets = [balanced(count, seed) for seed in range(200)]
        report(f"The canonical form of {count} balanced cubes", canonical_form, sets)
    for name in ("cube", "prism8"):
        report(f"The same, 12 symmetric pieces ({name})", canonical_form, symmetric_sets(name))
    faces = [(piece, face) for piece in range(4) for face in range(6)]
    slips = [CLASSIC.repainted({face: colour}) for face in faces for colour in range(4)]
    report("Trace a slip in the classic", partial(recognise, known_sets=historic_puzzles()), slips)


if __name__ == "__main__":
    main()
