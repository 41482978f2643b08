"""Each way to start loads only what it needs. `tests.benchmarks.start` has the times."""

import subprocess
import sys

from tests.samples import CLASSIC_CSV

PLAY = """
import sys
from PySide6.QtCore import QTimer
from insanity_gui.ui.kit import speaker, tones
from insanity_gui.ui.window import Window

def play(window):
    window.screens.play.commands.hint.trigger()
    window.preferences.speaker.play(tones.Sound.TURN)
    has_sounded = lambda: "miniaudio" in sys.modules and window.screens.play.attempt.hint
    QTimer(window, interval=20, timeout=lambda: has_sounded() and window.close()).start()

speaker.BACKENDS[:] = ["NULL"]
show = Window.show
Window.show = lambda self: (show(self), QTimer.singleShot(0, lambda: play(self)))
"""


def modules_after(arguments, before=""):
    program = f"{before}\nimport sys\nfrom insanity_gui.cli import main\nmain({arguments})\n"
    program += "print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", program], input=CLASSIC_CSV, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return set(done.stdout.splitlines()[-1].split())


def test_solving_loads_nothing_of_play():
    unwanted = ("game.state", "game.challenge", "codebreaker", "ui")
    loaded = modules_after(["solve", "-"])
    assert "insanity_gui.solver.search" in loaded
    assert not loaded & {"numpy", "_hashlib", *(f"insanity_gui.{name}" for name in unwanted)}


def test_plain_play_with_a_hint_and_a_sound_loads_no_large_library():
    loaded = modules_after([], PLAY)
    assert "miniaudio" in loaded
    assert not loaded & {"numpy", "manifold3d", "pyqtgraph", "openpyxl", "babel"}
