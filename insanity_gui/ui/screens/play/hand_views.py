"""The views for playing by hand: the nets, the large stack with its buttons, and the sides."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from insanity_gui.game.challenge import Challenge, Tools
from insanity_gui.puzzle.position import Check
from insanity_gui.ui.kit.actions import one_of
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.widgets import ElidedLabel, Panel, segments
from insanity_gui.ui.screens.play.actions import PlayActions
from insanity_gui.ui.screens.play.panels import TurnBar
from insanity_gui.ui.screens.play.side_grid import SideGrid
from insanity_gui.ui.views.nets.nets_view import NetsView
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.stack_view import StackView
from insanity_gui.wording.play import stack_status
from insanity_gui.wording.words import spelt


class HandViews:
    def __init__(self, scene: Scene, actions: PlayActions) -> None:
        self.stack, self.grid, self.nets = StackView(scene), SideGrid(scene), NetsView(scene)
        self.turn_bar, self.status = TurnBar(actions), ElidedLabel("", 0.92, muted=True)
        self.nets_panel, self.middle, self.sides_panel = Panel("Unfolded"), QWidget(), Panel(" ")
        self.nets_panel.body.addWidget(self.nets, 1)
        self.is_compact = False  # if so, a switch chooses between the sides and the nets
        self.switch = QWidget()
        self.choices = one_of(
            self.switch, [QAction(name, self.switch) for name in ("Sides", "Unfolded")]
        )
        self.switch.setLayout(row(STRETCH, segments(self.choices), STRETCH))
        layout = column(self.stack, self.turn_bar, spacing=4)
        layout.setStretch(0, 1)
        self.middle.setLayout(layout)
        self.sides_panel.body.addWidget(self.grid, 1)
        self.sides_panel.body.addWidget(self.status)
        for panel in (self.nets_panel, self.sides_panel):
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_scene(self, scene: Scene, check: Check) -> None:
        self.stack.show_scene(scene)
        self.nets.show_scene(scene)
        self.grid.show_sides(scene, check.sides)
        self.status.setText(stack_status(scene.puzzle, check))

    def arrange(self, challenge: Challenge, *, shown: bool) -> None:
        has_nets = shown and challenge.aids.tools != Tools.NONE
        wants_nets = has_nets and self.choices[1].isChecked()
        self.switch.setVisible(has_nets and self.is_compact)
        self.nets_panel.setVisible(wants_nets if self.is_compact else has_nets)
        self.middle.setVisible(shown)
        self.sides_panel.setVisible(shown and not (self.is_compact and wants_nets))
        shape, line = challenge.puzzle.shape, self.grid.fontMetrics().height()
        self.turn_bar.show_groups_for(shape.solid, challenge.aids.button_groups)
        self.sides_panel.title.setText(f"The {spelt(len(shape.sides))} sides")
        tallest = self.grid.sizeHint().height() + line * 2 + 36
        self.sides_panel.setMaximumHeight(4 * tallest if self.is_compact else tallest)
        # A long card scrolls sooner than hide the sides.
        self.sides_panel.setMinimumHeight(0 if self.is_compact else min(tallest, 13 * line))
