"""What saving costs as the history grows, and what a full home folder costs against an empty one.

Run: python -m tests.benchmarks.storage [bytes | home | packs | resume]
"""

import compileall
import datetime
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import insanity_gui
from insanity_gui.design.draft import Draft
from insanity_gui.formats.saves.drafts import DRAFT_KEY, DRAFTS, SavedDraft
from insanity_gui.game.attempt import Attempt, SavedGame
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.history import History
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.game.records import Result
from insanity_gui.game.state import Turned
from insanity_gui.puzzle.solid import Turn
from insanity_gui.storage.bundled import levels
from insanity_gui.storage.user_data import UserData
from tests.benchmarks.scratch import use_scratch_folders
from tests.samples import CLASSIC, planted, random_history

# Prints the seconds to the first paint, and then from each key to the end of the next paint.
SHELVES = """
import json, os, sys, time
from insanity_gui.cli import main
from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from insanity_gui.ui.window import Window

def measure(window):
    window.repaint()
    times = [time.time() - float(os.environ["STARTED"])]
    for keys in (["Ctrl+4"], ["Alt+2"], ["Alt+3"], ["Alt+4"]):
        QTest.qWait(500)
        start = time.perf_counter()
        for key in (QKeySequence(name)[0] for name in keys):
            QTest.keyClick(window.windowHandle(), key.key(), key.keyboardModifiers())
        window.repaint()
        times.append(time.perf_counter() - start)
    assert window.screens.shelf.shelf == "records"
    print(json.dumps(times), flush=True)
    window.screens.go_to("play")
    window.close()

show = Window.show
Window.show = lambda self: (show(self), QTimer.singleShot(0, lambda: measure(self)))
main([])
"""


def bytes_written():
    """Everything that this process has passed to the system to write, journals included."""
    return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])


def painted(history, edits, rng):
    states = list(history.entries)
    for _ in range(edits):
        puzzle = states[-1].puzzle
        piece, face = rng.randrange(len(puzzle)), rng.randrange(6)
        colour = (puzzle.pieces[piece][face] + 1) % len(puzzle.palette)
        states.append(states[-1].painted([(piece, face)], colour))
    return History(tuple(states), len(states) - 1)


def stored_game(user_data, puzzle, moves):
    challenge = Challenge.of(puzzle)
    history = random_history(puzzle, moves, random.Random(0))
    attempt = Attempt(challenge, SavedGame(challenge, history.then(history.now.restarted()), {}))
    user_data.save_attempt(attempt)
    return attempt


def per_step(user_data, step):
    user_data.queue.flush()
    before, start = bytes_written(), time.perf_counter()
    for _ in range(100):
        step()
        user_data.queue.flush()
    return (bytes_written() - before) / 100, (time.perf_counter() - start) * 10


def move_cost(length):
    attempt = stored_game(user_data := UserData(print), CLASSIC, length)
    move = Turned(0, (Turn.SPIN_LEFT,))
    return per_step(user_data, lambda: user_data.save_attempt(attempt, attempt.make(move)))


def edit_cost(length):
    user_data, rng, puzzle = UserData(print), random.Random(0), planted(100, 0)
    saves, history = user_data.saves(DRAFTS), painted(History((Draft(puzzle),)), length, rng)

    def edit():
        nonlocal history
        history = painted(history, 1, rng)
        saves.save(DRAFT_KEY, SavedDraft(history, puzzle))

    edit()
    return per_step(user_data, edit)


def written():
    for name, cost in (("A move", move_cost), ("An edit of 100 cubes", edit_cost)):
        sizes = []
        for length in (10, 1500, 10_000):
            with use_scratch_folders():
                size, milliseconds = cost(length)
            sizes.append(size)
            print(f"{name} after {length:,}: {size / 1000:.1f} KB, {milliseconds:.1f} ms")
        print(f"  ratio of the bytes {sizes[-1] / sizes[0]:.2f}")


def fill(user_data, games):
    """Games of 100 moves, of which up to 365 are daily puzzles, and four results for each."""
    rng, now = random.Random(0), datetime.datetime.now().astimezone()
    puzzles = [planted(4 + seed % 3, seed) for seed in range(games)]
    for number, puzzle in enumerate(puzzles):
        stored_game(user_data, puzzle, 100)
        user_data.own_sets.add(Challenge.of(puzzle))
        if number < 365:
            user_data.records.add_daily(
                now.date() - datetime.timedelta(number), Challenge.of(puzzle)
            )
    challenges = [*map(Challenge.of, puzzles), *levels().challenges]
    for number, challenge in zip(range(4 * games), itertools.cycle(challenges)):
        finished = now - datetime.timedelta(hours=2000 - number)
        result = Result(
            challenge.id, "A set", finished, rng.uniform(9, 900), 20, 7, number % 3, False
        )
        user_data.records.add(result, challenge.puzzle)


def home():
    compileall.compile_dir(Path(insanity_gui.__file__).parent, quiet=1)  # as an installer does
    times = {0: [], 30: [], 500: []}  # by the number of games; 30 fill the screen with cards
    with tempfile.TemporaryDirectory() as parent:
        for games in times:
            os.environ["INSANITY_HOME"] = f"{parent}/{games}"
            fill(user_data := UserData(print), games)
            user_data.open_attempt(levels().challenges[0])  # so that all start on the same screen
            assert user_data.flush()
        print(f"The full database has {user_data.database.path.stat().st_size / 1e6:.1f} MB")
        for _, games in itertools.product(range(9), times):
            os.environ.update(INSANITY_HOME=f"{parent}/{games}", STARTED=str(time.time()))
            times[games].append(
                json.loads(subprocess.check_output([sys.executable, "-c", SHELVES]))
            )
    medians = (map(statistics.median, zip(*runs, strict=True)) for runs in times.values())
    names = "Start", "Home", "Historic sets", "My sets", "Records"
    for name, empty, screenful, full in zip(names, *medians, strict=True):
        print(
            f"{name}: {full * 1000:.0f} ms, {full / empty:.2f} times an empty home's (target 1.3) "
            f"and {full / screenful:.2f} times that of 30 games"
        )


def packs():
    """Time My sets, which has 30 cards, beside none and beside 100 packs of ten sets."""
    times = {0: [], 100: []}
    with tempfile.TemporaryDirectory() as parent:
        for count in times:
            os.environ["INSANITY_HOME"] = f"{parent}/{count}"
            fill(user_data := UserData(print), 30)
            for number in range(count):
                entries = tuple(PackEntry(planted(4, 10 * number + each)) for each in range(10))
                user_data.packs.add(SharedPack(f"Pack {number}", entries, False, True))
            user_data.open_attempt(levels().challenges[0])
            assert user_data.flush()
        for _, count in itertools.product(range(5), times):
            os.environ.update(INSANITY_HOME=f"{parent}/{count}", STARTED=str(time.time()))
            output = subprocess.check_output([sys.executable, "-c", SHELVES])
            times[count].append(json.loads(output)[3])
    none, many = map(statistics.median, times.values())
    print(f"My sets: {many * 1000:.0f} ms, {many / none:.2f} times that with no packs (target 1.3)")


def resume():
    from tests.benchmarks.endurance import new_window

    def timed(name, work):
        start = time.perf_counter()
        work()
        window.repaint()
        print(f"{name}: {(time.perf_counter() - start) * 1000:.0f} ms (target 200)")

    for cubes, steps in ((4, 30_000), (100, 10_000), (500, 2000)):
        with use_scratch_folders():
            user_data, puzzle = UserData(print), planted(cubes, 0)
            challenge = stored_game(user_data, puzzle, steps).challenge
            history = painted(History((Draft(puzzle),)), steps, random.Random(0))
            user_data.saves(DRAFTS).save(DRAFT_KEY, SavedDraft(history, puzzle))
            user_data.open_attempt(levels().challenges[0])
            assert user_data.flush()
            window = new_window()
            size = f"{steps:,} steps with {cubes} cubes"
            timed(f"A game of {size}", lambda w=window, c=challenge: w.opening.play(c))
            timed(f"A draft of {size}", lambda w=window: w.screens.go_to("design"))
            assert len(window.screens.play.attempt.history.states) > steps
            assert window.screens.design.session.history == history
            window.shut_down()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    jobs = {"bytes": written, "home": home, "packs": packs, "resume": resume}
    for name in sys.argv[1:] or jobs:
        jobs[name]()
