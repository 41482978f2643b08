"""The diagrams of the graph method, for paper: nets, graphs and the tower."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from insanity_gui.language import capital
from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.teaching.explanation import Explanation
from insanity_gui.teaching.graph_method import subgraphs_of
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED, tiles
from insanity_gui.ui.kit.theme import LIGHT
from insanity_gui.ui.sheets.figures import paint_face
from insanity_gui.ui.sheets.sheet import Sheet, paper_font
from insanity_gui.ui.views.graph.drawing import GraphDrawing
from insanity_gui.ui.views.graph.layout import colour_ring
from insanity_gui.ui.views.nets.nets_view import net_boxes
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.explanation import argument
from insanity_gui.wording.report import piece_line
from insanity_gui.wording.roles import direction_titles
from insanity_gui.wording.words import piece_name

_MOST_NETS_IN_A_ROW, _WRITING_LINE = 6, 17
_PAPER_THEME = replace(
    LIGHT, card="#f6f6f6", panel="#ffffff", muted="#333333", focus="#000000", good="#000000"
)
_SIDE_NAMES = 56  # The names beside a tower take this width.


def draw_nets(sheet: Sheet, puzzle: PuzzleSet, *, with_lines: bool) -> None:
    """Draw the cubes unfolded, perhaps with a line under each for each of its pairs."""
    across = max(4, len(puzzle)) if len(puzzle) <= _MOST_NETS_IN_A_ROW else 4
    rows, lines = math.ceil(len(puzzle) / across), 3 * _WRITING_LINE * with_lines
    height = 14 + min(sheet.body.width() / across * 0.64, 105 if rows == 1 else 58) + lines
    boxes = tiles(sheet.take_strip(rows * (height + 6)), len(puzzle), across, 8)
    for cube, box in enumerate(boxes):
        sheet.text(box, capital(piece_name(puzzle, cube)), 11, bold=True)
        for face, place in net_boxes(puzzle.shape.solid, box.adjusted(6, 14, -6, -lines)).items():
            paint_face(sheet.painter, puzzle, puzzle.pieces[cube][face], place, pale=True)
        sheet.painter.setPen(round_pen("#777777", 0.5))
        for y in (box.bottom() - n * _WRITING_LINE for n in range(3 * with_lines)):
            sheet.painter.drawLine(QLineF(box.left() + 10, y, box.right() - 10, y))


def draw_graph(
    painter: QPainter,
    scene: Scene,
    box: QRectF,
    title: str,
    edges: tuple[CubePair, ...],
    role: int | None = None,
) -> None:
    places = colour_ring(scene.puzzle)
    # A graph of many colours is drawn large and then shrunk, so that its labels stay apart.
    zoom = 1.5 if edges and len(places) > 5 else 1.0
    large = QRectF(box.topLeft() * zoom, box.size() * zoom)
    painter.save()
    painter.scale(1 / zoom, 1 / zoom)
    drawing = GraphDrawing(scene.puzzle, large, edges, places, title, role)
    drawing.paint(painter, scene, _PAPER_THEME, paper_font(12 * zoom), arrows=True)
    # Paint over the nodes, so that they match the printed nets rather than the screen.
    for colour, node in drawing.nodes.items():
        radius = drawing.radius
        node_box = QRectF(node.real - radius, node.imag - radius, 2 * radius, 2 * radius)
        paint_face(painter, scene.puzzle, colour, node_box, pale=True)
    painter.restore()


def draw_tower(sheet: Sheet, puzzle: PuzzleSet, tower: Tower, area: QRectF) -> None:
    row_height = min(34, area.height() / 5)
    column_width = min(70, (area.width() - _SIDE_NAMES) / len(tower))
    for side, name in enumerate(puzzle.shape.sides):
        cell = QRectF(area.left(), area.top() + (side + 0.8) * row_height, _SIDE_NAMES, row_height)
        sheet.fitted(cell.adjusted(0, 0, -4, 0), capital(slot_name(name)), 11, CENTRED)
        for cube, row in enumerate(tower):
            box = QRectF(cell.right() + cube * column_width, cell.top(), column_width, row_height)
            paint_face(sheet.painter, puzzle, row[side], box, pale=True)
            if side == 0:
                heading = box.adjusted(0, -0.8 * row_height, 0, -row_height)
                sheet.fitted(
                    heading, capital(piece_name(puzzle, cube)), min(11, column_width / 4), CENTRED
                )


def solved_scene(puzzle: PuzzleSet, tower: Tower) -> Scene:
    position = Position.showing(puzzle, tower)
    marks = subgraphs_of(puzzle, position)
    return Scene(puzzle, position, marks={e: marks[e] for e in drawn_edges(puzzle) if e in marks})


def edges_in(scene: Scene, role: int) -> tuple[CubePair, ...]:
    return tuple(edge for edge, mark in scene.marks.items() if mark == Mark.of(role))


def draw_subgraphs(
    painter: QPainter, puzzle: PuzzleSet, tower: Tower, boxes: Sequence[QRectF]
) -> None:
    scene = solved_scene(puzzle, tower)
    for box, role in zip(boxes, direction_titles(), strict=True):
        draw_graph(painter, scene, box, direction_titles()[role], edges_in(scene, role), role)


def drawn_edges(puzzle: PuzzleSet) -> tuple[CubePair, ...]:
    cubes = (cube for cube in range(len(puzzle)) if not puzzle.is_left_out(cube))
    return tuple(CubePair(cube, pair) for cube in cubes for pair in range(3))


def write_argument(sheet: Sheet, puzzle: PuzzleSet, answer: Explanation) -> None:
    for step, (_, paragraphs) in enumerate(argument(puzzle, answer), 1):
        for index, (depth, text) in enumerate(paragraphs):
            label = f"{step}." if answer.steps and index == 0 else ""
            sheet.paragraph(text, 10, indent=24 + 16 * depth, label=label)


def write_pieces(sheet: Sheet, puzzle: PuzzleSet) -> None:
    lines = [piece_line(puzzle, n) for n in range(len(puzzle)) if not puzzle.is_left_out(n)]
    across = int(sheet.body.width() / (max(sheet.width_of(line, 10) for line in lines) + 20))
    for first in range(0, len(lines), max(1, across)):
        if across:
            boxes = tiles(sheet.take_strip(15), across, across, 0)
            for box, line in zip(boxes, lines[first:], strict=False):
                sheet.text(box, line, 10)
        else:
            sheet.paragraph(lines[first], 10)
    sheet.take_strip(6)
