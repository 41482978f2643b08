import sys

import pytest

from insanity_gui.cli import system


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux is checked")
def test_what_stops_a_window_is_named(monkeypatch):
    assert system.window_problem({"QT_QPA_PLATFORM": "offscreen"}) is None
    assert "no display" in system.window_problem({})
    monkeypatch.setitem(system._BY_PLATFORM, "xcb", {})
    assert '"nonsense" cannot be reached' in system.window_problem({"DISPLAY": "nonsense"})
    monkeypatch.setitem(system._BY_PLATFORM, "xcb", {"libabsent.so.9": "libabsent9"})
    assert "(libabsent.so.9)" in system.window_problem({"DISPLAY": "nonsense"})
