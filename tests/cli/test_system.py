import os
import subprocess
import sys

import pytest

from insanity_gui.cli import libraries, system


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux is checked")
def test_what_stops_a_window_is_named(monkeypatch):
    assert system.window_problem({"QT_QPA_PLATFORM": "offscreen"}) is None
    assert "no display" in system.window_problem({})
    monkeypatch.setitem(libraries._BY_PLATFORM, "xcb", {})
    assert '"nonsense" cannot be reached' in system.window_problem({"DISPLAY": "nonsense"})
    monkeypatch.setitem(libraries._BY_PLATFORM, "xcb", {"libabsent.so.9": "libabsent9"})
    assert "(libabsent.so.9)" in system.window_problem({"DISPLAY": "nonsense"})


def test_pacman_is_given_archs_names(monkeypatch):
    monkeypatch.setattr(libraries.shutil, "which", lambda name: name == "pacman")
    missing = libraries._ALWAYS | libraries._BY_PLATFORM["xcb"] | libraries._BY_PLATFORM["wayland"]
    manager, _, _, _, *packages = libraries.install_command(missing)
    assert manager == "pacman" and "xcb-util-cursor" in packages
    assert not set(packages) & set(missing.values()) and len(set(packages)) == len(packages)


def test_piped_names_are_utf_8_and_a_closed_pipe_is_no_error():
    command = [sys.executable, "-m", "insanity_gui", "solve", "-", "--all"]
    table = "Front,Back,Left,Right,Top,Bottom\n" + "синий,a,b,c,d,e\nf,g,h,i,j,k\nl,m,n,o,p,q\n"
    environment = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = subprocess.run(command, input=table.encode(), capture_output=True, env=environment)
    assert "синий".encode() in done.stdout
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as program:
        program.stdout.close()
        program.stdin.write(table.encode())
        program.stdin.close()
        assert (program.stderr.read(), program.wait()) == (b"", 0)
