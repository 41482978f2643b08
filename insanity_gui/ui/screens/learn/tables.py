"""The graph lesson's tables: of the sides, and of the edges where the graph is too dense."""

from insanity_gui.puzzle.notes import FRONT_BACK, Mark
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.ui.kit.stickers import look_of
from insanity_gui.ui.kit.table import Cell, Table
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.swatches import swatch
from insanity_gui.wording.roles import mark_name
from insanity_gui.wording.words import colour_name, pair_name

_SIDES = {"Front": 0, "Back": 2, "Left": 3, "Right": 1}  # The order follows the arrows.


def show_sides(table: Table, scene: Scene) -> None:
    puzzle, rows = scene.puzzle, []
    for cube, orientation in enumerate(scene.position.orientations):
        colours = [puzzle.row(cube, orientation)[side] for side in _SIDES.values()]
        cells = [Cell(colour_name(puzzle, c), icon=swatch(look_of(puzzle, c))) for c in colours]
        rows.append(
            [Cell(str(cube + 1)), *(cells if cube in scene.position.stack else [Cell("")] * 4)]
        )
    table.show_rows(["Cube", *_SIDES], rows)
    table.share_width()
    table.choose(scene.selected)


def show_edges(table: Table, scene: Scene, *, directed: bool) -> None:
    rows = [
        [Cell(str(cube + 1)), *(_edge(scene, CubePair(cube, pair), directed) for pair in range(3))]
        for cube in range(len(scene.puzzle))
    ]
    table.show_rows(["Cube", "Pair 1", "Pair 2", "Pair 3"], rows)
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
