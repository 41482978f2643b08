"""The diagrams of the graph method, for paper: nets, graphs, the board and the tower."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt

from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.teaching.explanation import Explanation
from insanity_gui.teaching.graph_method import subgraphs_of
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED, tiles
from insanity_gui.ui.kit.theme import LIGHT
from insanity_gui.ui.sheets.figures import paint_face
from insanity_gui.ui.sheets.sheet import Sheet
from insanity_gui.ui.views.graph.drawing import GraphDrawing
from insanity_gui.ui.views.graph.layout import colour_ring
from insanity_gui.ui.views.nets.nets_view import net_boxes
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.explanation import argument
from insanity_gui.wording.report import piece_line
from insanity_gui.wording.roles import DIRECTIONS

_BOARD_HEADING = 46
_PAPER_THEME = replace(
    LIGHT, card="#f6f6f6", panel="#ffffff", muted="#333333", focus="#000000", good="#000000"
)


def draw_nets(sheet: Sheet, puzzle: PuzzleSet, area: QRectF) -> None:
    across = 3 if len(puzzle) in (3, 5, 6) else 4
    for cube, box in enumerate(tiles(area, len(puzzle), across, 24)):
        net = net_boxes(puzzle.shape.solid, box.adjusted(0, 0, 0, -box.height() * 0.36))
        for face, face_box in net.items():
            paint_face(sheet.painter, puzzle, puzzle.pieces[cube][face], face_box, pale=True)
        top = net[puzzle.shape.solid.hidden_slots[0]]
        sheet.text(top.adjusted(top.width() + 8, 4, 100, 0), f"Cube {cube + 1}", 12, bold=True)
        sheet.painter.setPen(round_pen("#777777", 0.5))
        for share in (0.76, 0.88, 1.0):
            y = box.top() + box.height() * share
            sheet.painter.drawLine(QLineF(box.left() + 10, y, box.right() - 10, y))


def draw_graph(
    sheet: Sheet,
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
    sheet.painter.save()
    sheet.painter.scale(1 / zoom, 1 / zoom)
    drawing = GraphDrawing(scene.puzzle, large, edges, places, title, role)
    drawing.paint(sheet.painter, scene, _PAPER_THEME, sheet.font(12), arrows=True)
    # Paint over the nodes, so that they match the printed nets rather than the screen.
    for colour, node in drawing.nodes.items():
        radius = drawing.radius
        node_box = QRectF(node.real - radius, node.imag - radius, 2 * radius, 2 * radius)
        paint_face(sheet.painter, scene.puzzle, colour, node_box, pale=True)
    sheet.painter.restore()


def draw_tower(sheet: Sheet, puzzle: PuzzleSet, tower: Tower, area: QRectF) -> None:
    row_height = min(34, area.height() / 5)
    column_width = min(70, (area.width() - 44) / len(tower))
    for side, name in enumerate(puzzle.shape.sides):
        cell = QRectF(area.left(), area.top() + (side + 0.8) * row_height, 44, row_height)
        sheet.text(cell, name.capitalize(), 11, CENTRED)
        for cube, row in enumerate(tower):
            box = QRectF(cell.right() + cube * column_width, cell.top(), column_width, row_height)
            paint_face(sheet.painter, puzzle, row[side], box, pale=True)
            if side == 0:
                heading = box.adjusted(0, -0.8 * row_height, 0, -row_height)
                sheet.text(heading, f"Cube {cube + 1}", min(11, column_width / 4), CENTRED)


def draw_board(sheet: Sheet, puzzle: PuzzleSet, area: QRectF, *, counts_hidden: bool) -> None:
    """Draw the game's board with no marks, and with the hidden faces if `counts_hidden`."""
    painter, colours = sheet.painter, puzzle.in_order(puzzle.face_counts)
    columns = tiles(area.adjusted(44, 0, 0, 0), 3, 3, 8)
    hidden = [c for c in colours for _ in range(puzzle.face_counts[c] - 4) if counts_hidden]
    shown = [colour for colour in colours for _ in range(2)]
    titles = ("Hidden", *DIRECTIONS.values())
    row_height = (area.height() - _BOARD_HEADING) / len(puzzle)
    for column, title, faces in zip(columns, titles, (hidden, shown, shown), strict=True):
        sheet.text(column, title, 12, Qt.AlignmentFlag.AlignHCenter, bold=True)
        size = min(20, column.width() / max(1, len(faces)))
        left = column.center().x() - size * len(faces) / 2
        for index, colour in enumerate(faces):
            box = QRectF(left + index * size, column.top() + 20, size - 1, size - 1)
            paint_face(painter, puzzle, colour, box, pale=True)
        for cube in range(len(puzzle)):
            top = area.top() + _BOARD_HEADING + cube * row_height
            sheet.text(QRectF(area.left(), top, 44, row_height), f"Cube {cube + 1}", 11, CENTRED)
            cell = QRectF(column.left(), top, column.width(), row_height - 3)
            painter.setPen(round_pen("#777777", 0.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(cell, 4, 4)
            _draw_pairs(sheet, puzzle, cube, cell)


def _draw_pairs(sheet: Sheet, puzzle: PuzzleSet, cube: int, cell: QRectF) -> None:
    size = min(24, cell.height() - 10)
    for place, pair in zip(tiles(cell, 3, 3, 0), puzzle.shape.pairs, strict=True):
        for index, face in enumerate(pair):
            corner = place.center() + QPointF((index - 1) * size, -size / 2)
            box = QRectF(corner, QSizeF(size, size))
            paint_face(sheet.painter, puzzle, puzzle.pieces[cube][face], box, pale=True)


def draw_subgraphs(sheet: Sheet, puzzle: PuzzleSet, tower: Tower, boxes: Sequence[QRectF]) -> None:
    position = Position.showing(puzzle, tower)
    scene = Scene(puzzle, position, marks=subgraphs_of(puzzle, position))
    for box, role in zip(boxes, DIRECTIONS, strict=True):
        edges = tuple(
            edge for edge in drawn_edges(puzzle) if scene.marks.get(edge) == Mark.of(role)
        )
        draw_graph(sheet, scene, box, DIRECTIONS[role], edges, role)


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
