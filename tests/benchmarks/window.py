"""The window's start, memory and frame rate, on the display that the environment names.

Run: python -m tests.benchmarks.window
"""

import compileall
import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import insanity_gui
from insanity_gui.formats.typed.table import write_table
from tests.benchmarks.memory import peak_megabytes
from tests.benchmarks.scratch import use_scratch_folders
from tests.samples import balanced, planted

BARE = """
import os
from PySide6.QtWidgets import QApplication, QWidget
class Bare(QWidget):
    def paintEvent(self, event):
        os._exit(0)
app = QApplication([])
window = Bare()
window.resize(1280, 800)
window.show()
app.exec()
"""
OURS = """
import os
from insanity_gui.cli import main
from insanity_gui.ui.views.stack.stack_view import StackView
paint = StackView.paintEvent
StackView.paintEvent = lambda self, event: (paint(self, event), os._exit(0))
main([])
"""
OPENINGS = """
import json, os, sys, time
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from insanity_gui.game.challenge import ModeId
from insanity_gui.storage.bundled import classic_set
from insanity_gui.ui import app

def measure(window):
    play, times = window.screens.play, {}
    window.opening.send_set("play", classic_set())
    openings = {mode.value: lambda m=mode: play.options.choose_mode(m) for mode in ModeId}
    openings |= {name: lambda n=name: window.screens.go_to(n) for name in sys.argv[1:]}
    for name, opening in openings.items():
        QTest.qWait(200)
        start = time.perf_counter()
        opening()
        window.repaint()
        times[name] = time.perf_counter() - start
    print(json.dumps(times), flush=True)
    os._exit(0)

show = app.Window.show
app.Window.show = lambda window: (show(window), QTimer.singleShot(1500, lambda: measure(window)))
app.run(None)
"""
DRAG_SECONDS = 5


def start_up():
    compileall.compile_dir(Path(insanity_gui.__file__).parent, quiet=1)  # as an installer does
    times = {BARE: [], OURS: []}
    for _, program in itertools.product(range(21), times):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", program], check=True)
        times[program].append(time.perf_counter() - start)
    bare, ours = map(statistics.median, times.values())
    print(
        f"First paint: {ours:.2f} s, bare window {bare:.2f} s, ratio {ours / bare:.2f} (target 2.5)"
    )


def first_openings():
    from insanity_gui.ui.window import SCREEN_NAMES

    command = [sys.executable, "-c", OPENINGS, *SCREEN_NAMES]
    runs = []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as home:  # or a run would start where the last one ended
            environment = os.environ | {"INSANITY_HOME": home}
            runs.append(json.loads(subprocess.check_output(command, env=environment)))
    for name in runs[0]:
        held = statistics.median(run[name] for run in runs) * 1000
        print(f"First opening of {name}: {held:.0f} ms (target 100)")


def frames():
    from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
    from PySide6.QtTest import QTest

    from insanity_gui.formats.source import Source
    from insanity_gui.solver.search import solutions
    from insanity_gui.ui import app
    from insanity_gui.ui.kit.tones import Sound
    from insanity_gui.ui.views.stack.stack_view import StackView

    painted, paint = [], StackView.paintEvent

    def timed_paint(view, event):
        start = time.perf_counter()
        paint(view, event)
        painted.append((start, time.perf_counter() - start))

    StackView.paintEvent = timed_paint

    def wait(seconds):
        loop = QEventLoop()
        QTimer.singleShot(int(seconds * 1000), loop.quit)
        loop.exec()

    def drag(window, label):
        stack = window.screens.play.mode.stack
        centre = stack.frame.camera.project(stack.frame.pieces[5].centre).toPoint()
        offsets = itertools.cycle([*range(20, 90), *range(90, 20, -1)])
        hand = QTimer(interval=8)
        hand.timeout.connect(lambda: QTest.mouseMove(stack, centre + QPoint(0, next(offsets))))
        QTest.mousePress(stack, Qt.MouseButton.LeftButton, pos=centre)
        hand.start()
        wait(0.5)
        painted.clear()
        wait(DRAG_SECONDS)
        assert stack.poses.poses[5].clearance > 0
        hand.stop()
        stack.cancel_gesture()
        QTest.mouseRelease(stack, Qt.MouseButton.LeftButton, pos=centre)
        gaps = [b[0] - a[0] for a, b in itertools.pairwise(painted)]
        worst = statistics.quantiles(gaps, n=100)[98] * 1000
        cost = statistics.median(seconds for _, seconds in painted) * 1000
        rate = 1 / statistics.mean(gaps)
        print(f"{label}: {rate:.1f} frames/s, {cost:.1f} ms to paint, p99 gap {worst:.1f} ms")
        wait(0.6)
        return worst

    def board_frames(window, label, mode, puzzle):
        """A mark is made or taken back several times a second, and every frame is painted."""
        from insanity_gui.game.challenge import ModeId
        from insanity_gui.ui.views.board.view import BoardView

        paint_board, screen = BoardView.paintEvent, window.screens.play

        def timed_board_paint(view, event):
            start = time.perf_counter()
            paint_board(view, event)
            frames.append((start, time.perf_counter() - start))

        frames, BoardView.paintEvent = [], timed_board_paint
        window.opening.send_set("play", puzzle)
        screen.options.choose_mode(ModeId(mode))
        cubes = itertools.cycle(range(12))
        hand, repaint = (
            QTimer(interval=150),
            QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer),
        )
        repaint.timeout.connect(screen.mode.panel.view.viewport().update)
        repaint.start()
        panel = screen.mode.panel
        mark = panel.place if puzzle.shape.has_pairs else panel.cross_out  # Placing may win.
        hand.timeout.connect(lambda: mark(next(cubes), 6 if puzzle.shape.has_pairs else 0))
        hand.start()
        wait(0.5)
        frames.clear()
        wait(DRAG_SECONDS)
        hand.stop()
        repaint.stop()
        BoardView.paintEvent = paint_board
        rate = (len(frames) - 1) / (frames[-1][0] - frames[0][0])
        cost = statistics.median(seconds for _, seconds in frames) * 1000
        print(f"{label} with 12 pieces: {rate:.1f} frames/s, {cost:.1f} ms to paint (target 60)")

    def measure():
        window = next(w for w in app.QApplication.topLevelWidgets() if isinstance(w, app.Window))
        idle = drag(window, "Dragging in 12 cubes")
        window.preferences.speaker.play(Sound.TURN)
        wait(0.5)
        print(f"Peak resident, after a sound: {peak_megabytes():.0f} MB (target 120)")
        for label, puzzle in (
            ("a long search", balanced(90, 0)),
            ("endless counting", balanced(60, 0, "prism4", 200)),
        ):
            window.jobs.start("load", lambda b, p=puzzle: sum(1 for _ in solutions(p, b)), print)
            busy = drag(window, f"With {label}")
            assert window.jobs.running("load")
            print(f"  ratio to idle {busy / idle:.2f} (target 1.3)")
            if label == "a long search":
                print(f"Peak resident: {peak_megabytes():.0f} MB (target 200)")
        window.jobs.cancel("load")
        board_frames(window, "Dominoes", "board", planted(12, 0))
        board_frames(window, "The graph", "graph", planted(12, 0))
        board_frames(window, "Strips", "board", planted(12, 0, "prism6-flip"))
        window.close()

    show = app.Window.show
    app.Window.show = lambda window: (show(window), QTimer.singleShot(700, measure))
    app.run(Source(write_table(planted(12, 0))))


if __name__ == "__main__":
    with use_scratch_folders():
        start_up()
        first_openings()
        frames()
