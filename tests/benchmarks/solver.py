"""The solver beside its peers.

Run: python -m tests.benchmarks.solver [peers | growth | obstacles | cancel]
"""

import random
import statistics
import subprocess
import sys
import threading
import time
from functools import partial

from insanity_gui import PuzzleSet, solve
from insanity_gui.solver.answer import count_solutions
from insanity_gui.solver.budget import Budget
from tests.benchmarks.memory import peak_megabytes
from tests.samples import CLASSIC, balanced, planted

SEEDS = range(7)
PEER_SECONDS = 20
SIZES = {
    "balanced": (30, 40, 50, 60, 65, 70),
    "one-wildcard": (40, 60, 65),
    "two-wildcards": (45, 50, 55),
    "planted": (100, 150),
}


def timed(work, *arguments, **options):
    start = time.perf_counter()
    result = work(*arguments, **options)
    return (time.perf_counter() - start) * 1000, result


def run_alone(*arguments):
    """One part in a process of its own, so that its peak memory holds nothing of the others."""
    sys.stdout.flush()
    subprocess.run([sys.executable, "-m", __spec__.name, *arguments], check=True)


def peers():
    from tests.benchmarks.peers import cp_sat, cp_sat_on_all_cores, naive

    solve(CLASSIC), cp_sat(CLASSIC, 1)  # imports and first calls are not measured
    print("| Cubes | Kind | Ours, ms | CP-SAT, one worker | Ratio | All cores | Ratio |")
    print("|---|---|---|---|---|---|---|")
    cases = [(n, kind) for n in (4, 8, 12) for kind in (planted, balanced)]
    for count, make in [*cases, *((n, balanced) for n in (20, 30, 35, 40))]:
        ours, theirs = [], {cp_sat: [], cp_sat_on_all_cores: []}
        for seed in SEEDS if count <= 30 else SEEDS[:3]:
            puzzle = make(count, seed)
            our_time, ours_found = timed(count_solutions, puzzle, 2, Budget())
            ours.append(our_time)
            for peer, times in theirs.items():
                their_time, found = timed(peer, puzzle, PEER_SECONDS)
                assert found is None or bool(found) == bool(ours_found.found)
                times.append(their_time)
        a, *others = map(statistics.median, (ours, *theirs.values()))
        ratios = " | ".join(f"{b:,.1f} | {b / a:.1f}" for b in others)
        print(f"| {count} | {make.__name__} | {a:.1f} | {ratios} |", flush=True)
    a, b = (statistics.median(timed(work, CLASSIC)[0] for _ in SEEDS) for work in (solve, naive))
    print(f"\nClassic set: ours {a:.2f} ms, naive {b:.1f} ms, ratio {b / a:.0f}\n")


def growth():
    print("| Cubes | Kind | Median, ms | Slowest, ms | Decided in 20 s | Peak, MB |")
    print("|---|---|---|---|---|---|")
    for kind, sizes in SIZES.items():
        for count in sizes:
            run_alone("size", kind, str(count))


def with_wildcards(wildcards, count, seed):
    pieces = [list(piece) for piece in balanced(count, seed).colours]
    for piece in pieces[:wildcards]:
        piece[0] = "*"
    return PuzzleSet.from_colours(pieces)


def uneven(count, seed):
    """Each face at random, as course sets often are."""
    rng = random.Random(seed)
    return PuzzleSet.from_colours([rng.choices(range(count), k=6) for _ in range(count)])


def obstacles():
    print("| Set | Bounds after at most 20 s (seconds) |\n|---|---|")
    cases = {
        "30 uneven cubes": [uneven(30, seed) for seed in range(4)],
        "32 balanced cubes": [balanced(32, seed) for seed in range(4)],
        "100 balanced triangles": [balanced(100, seed, "prism3") for seed in range(4)],
    }
    for name, puzzles in cases.items():
        runs = [timed(solve, puzzle, limit=1, obstacle=True) for puzzle in puzzles]
        bounds = (
            f"{answer.obstacle_lower_bound} to {len(answer.obstacle)} ({milliseconds / 1000:.1f})"
            for milliseconds, answer in runs
            if answer.obstacle
        )
        print(f"| {name} | {', '.join(bounds)} |")
    print(f"Peak memory: {peak_megabytes():.0f} MB")


def size(kind, count):
    solve(CLASSIC)
    make = {
        "balanced": balanced,
        "one-wildcard": partial(with_wildcards, 1),
        "two-wildcards": partial(with_wildcards, 2),
        "planted": planted,
    }[kind]
    runs = [timed(solve, make(int(count), seed), limit=2) for seed in SEEDS[:5]]
    times = [milliseconds for milliseconds, _ in runs]
    decided = sum(answer.exact or answer.solutions == 2 for _, answer in runs)
    print(
        f"| {count} | {kind} | {statistics.median(times):,.1f} | {max(times):,.1f} "
        f"| {decided} of {len(runs)} | {peak_megabytes():.0f} |",
        flush=True,
    )


def cancel():
    cases = {
        "90 balanced cubes": (balanced(90, 0), {}),
        "60 cubes with two wildcards": (with_wildcards(2, 60, 0), {}),
        "the table for 32 cubes": (balanced(32, 0, colours=24), {"obstacle": True}),
        "500 balanced cubes": (balanced(500, 0), {}),
        "counting 200 prisms": (balanced(200, 0, "prism8-flip", 900), {"limit": 10**9}),
        "an obstacle of 50 cubes": (balanced(50, 0, colours=49), {"obstacle": True}),
    }
    for name, (puzzle, options) in cases.items():
        waits = []
        for delay in (0.002, 0.01, 0.03, 0.1, 0.3, 0.6, 1.0, 2.0, 3.0):
            stop = threading.Event()
            worker = threading.Thread(
                target=solve, args=[puzzle], kwargs={"cancel": stop, **options}
            )
            worker.start()
            time.sleep(delay)
            assert worker.is_alive()
            stop.set()
            waits.append(timed(worker.join)[0])
        print(f"Cancel {name}: median {statistics.median(waits):.1f} ms, worst {max(waits):.1f} ms")


if __name__ == "__main__":
    if sys.argv[1:]:
        globals()[sys.argv[1]](*sys.argv[2:])
    else:
        for part in ("peers", "growth", "obstacles", "cancel"):
            run_alone(part)
