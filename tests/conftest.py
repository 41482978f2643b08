import compileall
import gc
import os
from functools import partial
from pathlib import Path

import pytest
from compile_translations import compile_all
from hypothesis import HealthCheck, settings

from insanity_gui.game import goals
from insanity_gui.language import ENGLISH, load_language, set_language

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_NO_GUI_THREADPOOL"] = "1"  # The workers already fill every core.
# Saving a move waits for the disk, which memory spares. Wine cannot tidy up what Linux left there.
if os.name == "posix" and os.access("/dev/shm", os.W_OK):
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", "/dev/shm")
os.environ["LANGUAGE"] = "en_GB"
if os.name == "nt":  # there the offscreen platform knows of no fonts
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("EXAMPLES", "60")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Compile the catalogues and the source once, before the workers start.

    A catalogue may have been edited. Without bytecode, which PYTHONDONTWRITEBYTECODE prevents,
    each process that a test starts would compile the source again.
    """
    if not hasattr(config, "workerinput"):
        compile_all(config.rootpath)
        compileall.compile_dir(config.rootpath / "insanity_gui", quiet=1)


def pytest_collection_finish():
    """Collect garbage less often, since each time it searches all the modules and tests.

    `gc.freeze` would spare more, but on Python 3.15 it makes Hypothesis warn, which fails a test.
    """
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test, and no process that a test starts, touches the user's own saves or settings."""
    monkeypatch.setenv("INSANITY_HOME", str(tmp_path / "home"))
    (tmp_path / "runtime").mkdir(mode=0o700)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path / "runtime"))  # or Qt may warn


@pytest.fixture(autouse=True)
def english():
    """No test leaves its language to the next."""
    yield
    set_language(load_language(ENGLISH))


@pytest.fixture
def qtbot(qtbot):
    """Wait longer than the usual five seconds, so that a slow machine fails no test."""
    qtbot.waitUntil = partial(qtbot.waitUntil, timeout=30_000)
    return qtbot


@pytest.fixture
def add_toy_goal(monkeypatch):
    """Return a function that puts the folder of toy goals among the modules of `game.goals`."""

    def add():
        folder = str(Path(__file__).with_name("toy_goals"))
        monkeypatch.setattr(goals, "__path__", [*goals.__path__, folder])
        goals._module_names.cache_clear()
        return goals.goal_named("front")

    yield add
    goals._module_names.cache_clear()
