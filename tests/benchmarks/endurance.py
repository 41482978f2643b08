"""Kills, flipped bits and a long random walk. It needs no display, and fails on a fault.

Run: PYTHONMALLOC=malloc python -m tests.benchmarks.endurance [kills|flips|walk [SEED [ACTIONS]]]
"""

import gc
import itertools
import os
import sys
from collections import Counter

from tests.benchmarks.memory import allocated_megabytes, resident_megabytes
from tests.benchmarks.scratch import use_scratch_folders
from tests.killing import kill_repeatedly


def kills():
    missing = Counter(max(0, moves) for moves in kill_repeatedly(100, os.environ))
    print(f"Restarts by the number of moves missing: {dict(missing)}")
    assert max(missing) <= 1


def flips():
    from tests.storage.flipping import outcomes

    found = Counter(outcomes(lambda places: itertools.product(places, range(8))))
    print(f"{found.total():,} flips: {dict(found)}")
    assert not any(outcome.startswith("SILENT") for outcome in found)


def new_window():
    from PySide6.QtWidgets import QApplication

    from insanity_gui.ui.app import QT_ARGUMENTS, prepare
    from insanity_gui.ui.window import Window

    gc.disable()
    app = QApplication.instance() or QApplication(["insanity", *QT_ARGUMENTS])
    prepare(app)
    window = Window(app)
    window.show()
    return window


def walk(seed="0", actions="10000"):
    from PySide6.QtCore import qInstallMessageHandler

    from tests.random_walk import RandomWalk

    faults = []
    qInstallMessageHandler(lambda _, __, text: "plugin does not" in text or faults.append(text))
    sys.excepthook = lambda *error: (faults.append(error), sys.__excepthook__(*error))
    walk = RandomWalk(new_window(), int(seed))
    for done in range(1, int(actions) + 1):
        walk.step()
        if done % 100 == 0:
            gc.collect()
        if done % 1000 == 0:
            print(
                f"{done} actions: {resident_megabytes():.0f} MB resident, "
                f"{allocated_megabytes():.0f} MB allocated, {len(gc.get_objects()):,} objects",
                flush=True,
            )
    walk.window.shut_down()
    print(f"Actions by screen: {dict(walk.visits)}")
    assert not faults, faults


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    jobs = {"kills": kills, "flips": flips, "walk": walk}
    for name in sys.argv[1:2] or jobs:
        with use_scratch_folders():
            jobs[name](*sys.argv[2:])
