"""The real program changes its language from the View menu, and keeps the game and the choice."""

import os
import re
import subprocess
import sys

import pytest

from insanity_gui.cli import COMMANDS, main

PROGRAM = """
import datetime, sys
from insanity_gui.ui.kit import dates
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialogButtonBox
from insanity_gui.cli import main
from insanity_gui.puzzle.solid import Turn
from insanity_gui.ui.window import Window

def step(window):
    play, buttons = window.screens.play, QDialogButtonBox(QDialogButtonBox.Cancel)
    day = dates.weekday(datetime.date(2026, 3, 2))
    cancel = buttons.buttons()[0].text()
    print(window.windowTitle(), play.attempt.game.turns, cancel, day, sep=";")
    if choices:
        play.commands.turns[Turn.SPIN_LEFT].trigger()
        actions = {each.text(): each for each in window.preferences.languages.actions()}
        actions[choices.pop()].trigger()
    else:
        window.close()

choices, show = sys.argv[1:], Window.show
Window.show = lambda self: (show(self), QTimer.singleShot(0, lambda: step(self)))
sys.exit(main([]))
"""


def windows(*choices):
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM, *choices],
        env=os.environ | {"LANGUAGE": "de", "LANG": "en_US.UTF-8", "LC_ALL": ""},
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    return [line.split(";") for line in done.stdout.splitlines()]


@pytest.mark.skipif(sys.platform != "linux", reason="Only there does Qt go by the environment.")
def test_the_language_follows_the_system_until_one_is_chosen():
    german, spanish = windows("Español")
    assert german[1:] == ["0", "Abbrechen", "Montag"]
    assert spanish[1:] == ["1", "Cancelar", "lunes"]
    assert spanish[0].endswith("Locura instantánea") and "One turn" not in german[0] + spanish[0]
    assert windows() == [spanish]


@pytest.mark.parametrize("command", [*COMMANDS, "play"])
def test_every_flags_help_is_translated(command, monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "400")
    helps = []
    for code in ("en", "de"):
        monkeypatch.setenv("LANGUAGE", code)
        with pytest.raises(SystemExit):
            main([command, "--help"] if command in COMMANDS else ["--help"])
        helps.append(set(re.findall(r"(?m)^  -.*\s\s+(\w.*)", capsys.readouterr().out)))
    assert helps[0] and not helps[0] & helps[1]
