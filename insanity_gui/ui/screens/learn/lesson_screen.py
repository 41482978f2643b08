"""What the lessons share: a text size, and stages to go through, forwards and back."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from insanity_gui.language import tr, tr_context
from insanity_gui.ui.kit.actions import Menus, new_action, one_of
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.screen import LESSONS, Screen
from insanity_gui.ui.kit.widgets import ActionButton, segments


class LessonScreen(Screen):
    manual = "teaching"

    def __init__(self, stages: Sequence[str]) -> None:
        super().__init__()
        self.stage = 0
        self.back = new_action(
            self, tr_context("go back", "&Back"), ("PgUp", "Left"), partial(self.step, -1)
        )
        self.next = new_action(self, tr("&Next"), ("PgDown", "Right"), partial(self.step, 1))
        self._stages = one_of(
            self, [new_action(self, name, "", partial(self.go, n)) for n, name in enumerate(stages)]
        )

    def go(self, stage: int) -> None:
        raise NotImplementedError

    def step(self, step: int) -> None:
        self.go(self.stage + step)

    def menus(self) -> Menus:
        return {tr("&Lesson"): [[self.back, self.next], self._stages]}

    def showEvent(self, event: QShowEvent) -> None:
        self.fit_to_window()

    def redraw(self) -> None:
        self.fit_to_window()
        super().redraw()

    def text_scale(self, usual: float) -> float:
        """Apply the lessons' own text size, which can be made larger for a projector."""
        return super().text_scale(usual) * display.lesson_text / 100

    def frame_stages(self, body: QLayout, *, with_buttons: bool = True) -> None:
        stages = QWidget()
        stages.setLayout(row(STRETCH, segments(self._stages), STRETCH))
        stages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # They shrink.
        page = column(stages, body)
        page.setStretch(1, 1)
        buttons = (
            [ActionButton(self.back), ActionButton(self.next, primary=True)] if with_buttons else []
        )
        self.frame(buttons, page)
        self.add_way_back(LESSONS)

    def show_stage(self, last: int) -> None:
        """Mark the current stage, and disable those after `last`."""
        for index, action in enumerate(self._stages):
            action.setEnabled(index <= last)
        self._stages[self.stage].setChecked(True)
        self.back.setEnabled(self.stage > 0)
        self.next.setEnabled(self.stage < last)
