"""Learn's front page, which offers its three lessons."""

from functools import partial

from PySide6.QtCore import Signal

from insanity_gui.language import tr
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.screen import ALGEBRA, LEARN, TECHNIQUES, Screen
from insanity_gui.ui.kit.tiles import Tile
from insanity_gui.ui.views import ideas


class LessonsScreen(Screen):
    lesson_chosen = Signal(str)
    manual, shows_a_set = "teaching", False

    def __init__(self) -> None:
        super().__init__()
        lessons = {
            LEARN: (
                tr("The graph method"),
                tr(
                    "The classic way to solve it with pencil and paper, step by step, on any set "
                    "of cubes."
                ),
                ideas.GRAPH,
            ),
            TECHNIQUES: (
                tr("Techniques"),
                tr(
                    "Every argument that a hint can use, each with an example and positions to "
                    "practise."
                ),
                ideas.TECHNIQUES,
            ),
            ALGEBRA: (
                tr("Turn algebra"),
                tr("A turn as a permutation and as a matrix, on one cube and on a Rubik's cube."),
                ideas.ALGEBRA,
            ),
        }
        self._actions = [
            new_action(self, title, str(number), partial(self.lesson_chosen.emit, name))
            for number, (name, (title, _, _)) in enumerate(lessons.items(), 1)
        ]
        tiles = [
            Tile(action, *lesson)
            for action, lesson in zip(self._actions, lessons.values(), strict=True)
        ]
        self.main_view = tiles[0]
        self.title.setText(tr("Learn"))
        self.subtitle.setText(tr("Three lessons, in any order."))
        body = column(STRETCH, row(*tiles, spacing=14), STRETCH)
        body.setStretch(1, 4)
        self.frame([], body)

    def menus(self) -> Menus:
        return {tr("&Lesson"): [self._actions]}
