"""Defines a way to play. Every mode shows the same attempt, and sends it the same commands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.hints import TurnPage
from insanity_gui.game.state import Placed, Turned
from insanity_gui.puzzle.parts import PieceFace, PieceSlot
from insanity_gui.puzzle.position import UNCHECKED, Position, SideCheck, clashing_faces
from insanity_gui.ui.kit.card import Card, Message
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.side_grid import SideGrid
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.ui.views.nets.nets_view import NetsView
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.stack_view import StackView

if TYPE_CHECKING:
    from insanity_gui.game.marking import Conclusion, Marker


@dataclass(frozen=True)
class Pointer:
    """The slot or the faces that the mouse is over."""

    slot: PieceSlot | None = None
    previewing: bool = False  # A click would bring that slot's face to the front.
    faces: frozenset[PieceFace] = frozenset()  # A pair or a graph's edge has these faces.


class Mode(QObject):
    """A way to play, whose `main` the screen puts on the left and `side` above its card."""

    changed = Signal()  # The mode's own state has changed, so the card may have to follow.
    main: QLayout
    side: QLayout
    main_view: QWidget  # The keyboard focus starts here.

    def __init__(
        self, relay: AttemptRelay, options: ViewOptions, net_width: int | None = None
    ) -> None:
        super().__init__(relay)
        self._relay, self._options, self._pointer = relay, options, Pointer()
        scene, send = self._scene(), relay.send
        self.stack, self.grid = StackView(scene), SideGrid(scene)
        self.nets = NetsView(scene, net_width)
        # The level's text is a card, since a bare wrapping label would ask the window to grow.
        self.lesson = Card()
        self.lesson.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        for view in (self.stack, self.nets, self.grid):
            view.selected.connect(lambda piece: send(Attempt.select, piece))
        self.stack.turned.connect(lambda piece, turns: send(Attempt.make, Turned(piece, turns)))
        self.stack.placed.connect(lambda piece, place: send(Attempt.make, Placed(piece, place)))
        self.nets.face_clicked.connect(self._bring_to_front)
        self.nets.hovered.connect(partial(self._hover, previewing=True))
        self.grid.hovered.connect(partial(self._hover, previewing=False))

    @property
    def marker(self) -> "Marker | None":
        """Return the board and its actions, or None in a mode that makes no marks."""
        return None

    @property
    def conclusion(self) -> "Conclusion | None":
        """Return what follows from a broken count that is on show, if there is one."""
        return None

    @property
    def message(self) -> Message | None:
        """What the mode itself says, in place of the card."""
        return None

    def celebrate(self) -> None:
        """Act on the player's winning move."""

    def begin(self) -> None:
        """Forget the last attempt."""
        self._pointer = Pointer()

    def follow_move(self) -> None:
        self._pointer = replace(self._pointer, slot=None)

    def arrange(self, *, shown: bool, compact: bool) -> int:
        """Show or hide the widgets, and return `main`'s width against 30 for the side."""
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def show_figures(self) -> None:
        raise NotImplementedError

    def clear(self) -> None:
        """Act on Esc, when there is no gesture or help for it to end."""

    @property
    def _mistakes(self) -> int | None:
        """The mistakes so far, unless their number would give away a fault that is hidden."""
        attempt = self._relay.attempt
        return attempt.mistakes if self._options.shows_faults(attempt) else None

    def _sides(self) -> Sequence[SideCheck]:
        attempt = self._relay.attempt
        sides = attempt.challenge.goal.check(attempt.shown).sides
        return sides if self._options.shows_faults(attempt) else [UNCHECKED] * len(sides)

    def _bring_to_front(self, piece: int, slot: int) -> None:
        turns = self._relay.attempt.game.puzzle.shape.solid.route_to_front(slot) or ()
        self._relay.send(Attempt.make, Turned(piece, turns))

    def _hover(self, slot: PieceSlot | None, *, previewing: bool) -> None:
        self._pointer = replace(self._pointer, slot=slot, previewing=previewing)
        self.draw()

    def _light(self, faces: frozenset[PieceFace]) -> None:
        self._pointer = replace(self._pointer, faces=faces)
        self.draw()

    def _scene(self) -> Scene:
        attempt, pointer = self._relay.attempt, self._pointer
        game, page = attempt.shown, attempt.page
        check = attempt.challenge.goal.check(game)
        scene = Scene(game.puzzle, game.position, attempt.selected, won=check.won)
        clashes = clashing_faces(game.puzzle, game.position, check)
        lit = pointer.faces or (page.lit if page else frozenset())
        clashes = clashes if self._options.shows_faults(attempt) else frozenset()
        scene = replace(scene, clashes=clashes, lit=lit, locked=game.notes.locked)

        demonstration = attempt.challenge.aids.demonstration
        if isinstance(page, TurnPage) and isinstance(move := page.move, Turned):
            scene = replace(scene, arrow=(move.piece, move.turns[0]))
        elif demonstration and not page and game.position == Position.as_listed(len(game.puzzle)):
            scene = replace(scene, arrow=demonstration, demonstrating=True)

        if pointer.slot:
            piece, slot = pointer.slot
            scene = replace(scene, lit=frozenset([PieceFace(piece, scene.face_in(piece, slot))]))
            if pointer.previewing and (turns := scene.solid.route_to_front(slot)):
                preview = scene.solid.after(game.position.orientations[piece], turns)
                scene = replace(scene, preview=(piece, preview))
        return scene
