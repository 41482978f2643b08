"""Runs the real program under a script, and kills it."""

import random
import subprocess
import sys
import textwrap
import time

_PROGRAM = """
import os, random, sys
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from insanity_gui.cli import main
from insanity_gui.ui.window import Window

def script(window):
{}

show = Window.show
Window.show = lambda self: (show(self), QTimer.singleShot(0, lambda: script(self)))
sys.exit(main(sys.argv[1:]))
"""
# Ten keys a second, with the length of the history printed at the start and after each.
_PLAY = """
    def tell():
        print(len(window.screens.play.attempt.history.states), flush=True)
    def press():
        QTest.keyClick(window.windowHandle(), random.choice("wasd1x"))
        tell()
    tell()
    hand = QTimer(window, interval=100)
    hand.timeout.connect(press)
    hand.start()
"""


def scripted(body):
    """The command that runs the program, and these lines once its window is up."""
    return [sys.executable, "-c", _PROGRAM.format(textwrap.indent(textwrap.dedent(body), "    "))]


def kill_repeatedly(kills, environment, seed=0):
    """For each kill, how many moves the next start lacks."""
    rng, made, missing = random.Random(seed), None, []
    for _ in range(kills + 1):
        with subprocess.Popen(scripted(_PLAY), stdout=subprocess.PIPE, env=environment) as program:
            resumed = int(program.stdout.readline())
            missing += [] if made is None else [made - resumed]
            while (latest := int(program.stdout.readline())) == resumed:
                pass
            # Half of the kills come within 3 ms of a move, which is when it is being written.
            time.sleep(rng.uniform(0, rng.choice([0.003, 0.4])))
            program.kill()
            made = int([latest, *program.stdout.read().split()][-1])
    return missing
