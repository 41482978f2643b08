"""The graph lesson's tables: of the sides, and of the edges where the graph is too dense."""

from insanity_gui.language import capital, tr
from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.roles import FRONT_BACK
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.ui.kit.stickers import look_of
from insanity_gui.ui.kit.table import Cell, Table
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.swatches import swatch
from insanity_gui.wording.roles import mark_name
from insanity_gui.wording.words import colour_name, pair_name

_SIDES = {"front": 0, "back": 2, "left": 3, "right": 1}  # The order follows the arrows.


def show_sides(table: Table, scene: Scene) -> None:
    puzzle, rows = scene.puzzle, []
    for cube, orientation in enumerate(scene.position.orientations):
        colours = [puzzle.row(cube, orientation)[side] for side in _SIDES.values()]
        cells = [Cell(colour_name(puzzle, c), icon=swatch(look_of(puzzle, c))) for c in colours]
        rows.append(
            [Cell(str(cube + 1)), *(cells if cube in scene.position.stack else [Cell("")] * 4)]
        )
    table.show_rows([tr("Cube"), *(capital(slot_name(side)) for side in _SIDES)], rows)
    table.share_width()
    table.choose(scene.selected)


def show_edges(table: Table, scene: Scene, *, directed: bool) -> None:
    rows = [
        [Cell(str(cube + 1)), *(_edge(scene, CubePair(cube, pair), directed) for pair in range(3))]
        for cube in range(len(scene.puzzle))
    ]
    pairs = (tr("Pair {number}", number=number) for number in (1, 2, 3))
    table.show_rows([tr("Cube"), *pairs], rows)
    table.share_width()
    table.choose(scene.selected)


def _edge(scene: Scene, edge: CubePair, directed: bool) -> Cell:
    puzzle, mark = scene.puzzle, scene.marks.get(edge)
    text = pair_name(puzzle, *edge)
    if mark and directed:
        front, right, back, left = puzzle.row(edge.piece, scene.position.orientations[edge.piece])
        ends = (front, back) if mark == Mark.of(FRONT_BACK) else (left, right)
        text = " → ".join(colour_name(puzzle, end) for end in ends)
    if mark:
        text += f"  {mark_name(mark)}"
    return Cell(f"{text} !" if edge in scene.flagged else text)
