import gc

from PySide6.QtCore import QObject

from insanity_gui.ui.window import SCREEN_NAMES
from tests.random_walk import RandomWalk


def test_a_short_random_walk_raises_nothing_on_any_screen(player):
    walk = RandomWalk(player.window, seed=1)
    for name in SCREEN_NAMES:
        player.window.screens.go_to(name)
        for _ in range(40):
            walk.step()
    assert set(walk.visits) == set(SCREEN_NAMES)


def test_changing_screens_leaves_nothing_behind(player):
    def objects():
        for name in ("design", "home", "shelf", "play") * 5:
            player.window.screens.go_to(name)
            player.qtbot.wait(1)
        return sum(isinstance(each, QObject) for each in gc.get_objects())

    assert objects() >= objects() - 5
