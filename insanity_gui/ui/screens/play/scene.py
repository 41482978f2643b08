"""What the views draw of an attempt."""

from dataclasses import dataclass, replace

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.hints import TurnPage
from insanity_gui.game.state import Turned
from insanity_gui.puzzle.parts import PieceFace, PieceSlot
from insanity_gui.puzzle.position import Position, clashing_faces
from insanity_gui.ui.views.scene import Scene


@dataclass(frozen=True)
class Pointer:
    """What the mouse is over."""

    slot: PieceSlot | None = None
    previewing: bool = False  # a click would bring that slot's face to the front
    faces: frozenset[PieceFace] = frozenset()  # of a pair, or an edge of the graph


def scene_of(attempt: Attempt, pointer: Pointer) -> Scene:
    game, page = attempt.shown, attempt.page
    check = attempt.challenge.goal.check(game)
    scene = Scene(game.puzzle, game.position, attempt.selected, won=check.won)
    clashes = clashing_faces(game.puzzle, game.position, check)
    lit = pointer.faces or (page.lit if page else frozenset())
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
