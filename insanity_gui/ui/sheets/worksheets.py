"""A worksheet for each student, and the teacher's answer key."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLineF, QRectF

from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import BLANK, PuzzleSet, Tower
from insanity_gui.teaching.graph_method import subgraphs_of
from insanity_gui.teaching.worksheets import Exercise, WorksheetOptions
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED, tiles
from insanity_gui.ui.kit.theme import LIGHT
from insanity_gui.ui.sheets.cutouts import draw_cutouts
from insanity_gui.ui.sheets.figures import paint_face, paint_legend
from insanity_gui.ui.sheets.sheet import Printout, Sheet
from insanity_gui.ui.views.graph.drawing import GraphDrawing
from insanity_gui.ui.views.graph.layout import ring
from insanity_gui.ui.views.nets.nets_view import net_boxes
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording import worksheets as wording
from insanity_gui.wording.explanation import argument
from insanity_gui.wording.roles import DIRECTIONS

KEY_TITLE = "Answer key"
_MOST_SINGLES = 12
_PAPER_THEME = replace(
    LIGHT, card="#f6f6f6", panel="#ffffff", muted="#333333", focus="#000000", good="#000000"
)


def worksheets(
    options: WorksheetOptions, exercises: Sequence[Exercise], size: float | None
) -> Printout:
    """With a `size`, each is followed by its cubes to cut out."""
    return Printout("Worksheets", partial(_draw_worksheets, options, exercises, size))


def answer_key(options: WorksheetOptions, exercises: Sequence[Exercise]) -> Printout:
    solves = tuple(exercise.puzzle for exercise in exercises if exercise.answer.tower)
    return Printout(KEY_TITLE, partial(_draw_key, options, exercises), solves)


def _draw_worksheets(
    options: WorksheetOptions, exercises: Sequence[Exercise], size: float | None, sheet: Sheet
) -> Iterator[float]:
    sheet.with_codes = False  # with its code, the program would do a student's work
    for number, exercise in enumerate(exercises):
        puzzle = exercise.puzzle
        net_rows = math.ceil(options.cubes / 4)
        sheet.page(puzzle, wording.NAME_LINE)
        paint_legend(sheet, puzzle, pale=True)
        sheet.paragraph(wording.task(options))
        _draw_nets(sheet, puzzle, sheet.take_strip(185 if net_rows == 1 else 250))
        sheet.take_strip(8)
        sheet.paragraph(wording.GRAPHS)
        _draw_graph(sheet, Scene.as_listed(puzzle), sheet.take_strip(240 - 40 * net_rows), "", ())
        sheet.take_strip(8)
        sheet.paragraph(wording.SUBGRAPHS)
        boxes = tiles(sheet.take_strip(210 - 30 * net_rows), 2, 2, 10)
        for box, title in zip(boxes, DIRECTIONS.values(), strict=True):
            _draw_graph(sheet, Scene.as_listed(puzzle), box, title, ())
        sheet.take_strip(8)
        sheet.paragraph(wording.TOWER)
        rest = sheet.take_strip(min(170, sheet.body.bottom() - sheet.y))
        _draw_tower(sheet, puzzle, ((BLANK,) * 4,) * len(puzzle), rest)
        if size:
            for _ in draw_cutouts(puzzle, size, sheet):
                yield number / len(exercises)
        yield (number + 1) / len(exercises)


def _draw_key(
    options: WorksheetOptions, exercises: Sequence[Exercise], sheet: Sheet
) -> Iterator[float]:
    sheet.with_codes = False
    sheet.page(replace(exercises[0].puzzle, title=KEY_TITLE), wording.class_remark(options))
    for paragraph in wording.marking(exercises):
        sheet.paragraph(paragraph)
    sheet.with_codes = True
    for number, exercise in enumerate(exercises, 1):
        puzzle = exercise.puzzle
        tower = exercise.answer.tower
        sheet.page(puzzle, wording.key_remark(exercise))
        paint_legend(sheet, puzzle, pale=True)
        scene = Scene.as_listed(puzzle)
        if tower:
            position = Position.showing(puzzle, tower)
            scene = Scene(puzzle, position, marks=subgraphs_of(puzzle, position))
        edges = tuple(CubePair(cube, pair) for cube in range(len(puzzle)) for pair in range(3))
        whole, beside = tiles(sheet.take_strip(130 + 18 * len(puzzle)), 2, 2, 10)
        _draw_graph(sheet, scene, whole, "", edges)
        listing = QRectF(beside.left(), beside.top(), beside.width(), 14 * len(puzzle) + 8)
        sheet.text(listing, "\n".join(wording.pairs_listed(puzzle)), 10)
        if tower:
            beside.setTop(listing.bottom())
            _draw_tower(sheet, puzzle, tower, beside)
            sheet.take_strip(10)
            boxes = tiles(sheet.take_strip(110 + 10 * len(puzzle)), 2, 2, 10)
            for box, role in zip(boxes, DIRECTIONS, strict=True):
                marked = tuple(edge for edge in edges if scene.marks.get(edge) == Mark.of(role))
                _draw_graph(sheet, scene, box, DIRECTIONS[role], marked, role)
        sheet.take_strip(10)
        for step, (_, paragraphs) in enumerate(argument(puzzle, exercise.answer), 1):
            for index, (depth, text) in enumerate(paragraphs):
                label = f"{step}." if exercise.answer.steps and index == 0 else ""
                sheet.paragraph(text, 9, indent=24 + 16 * depth, label=label)
        singles = exercise.singles[:_MOST_SINGLES]
        for index, marks in enumerate(singles):
            if index % 3 == 0:
                boxes = tiles(sheet.take_strip(150).adjusted(0, 8, 0, 0), 3, 3, 8)
            title = f"Way {index + 1}"
            _draw_graph(sheet, replace(scene, marks=marks), boxes[index % 3], title, tuple(marks))
        yield number / len(exercises)


def _draw_nets(sheet: Sheet, puzzle: PuzzleSet, area: QRectF) -> None:
    across = 3 if len(puzzle) in (3, 5, 6) else 4
    for cube, box in enumerate(tiles(area, len(puzzle), across, 24)):
        net = net_boxes(puzzle.shape.solid, box.adjusted(0, 0, 0, -box.height() * 0.36))
        for face, face_box in net.items():
            paint_face(sheet.painter, puzzle, puzzle.pieces[cube][face], face_box, pale=True)
        top = net[puzzle.shape.solid.hidden_slots[0]]
        sheet.text(top.adjusted(top.width() + 8, 4, 100, 0), f"Cube {cube + 1}", 12, bold=True)
        sheet.painter.setPen(round_pen("#777777", 0.5))
        for share in (0.76, 0.88, 1.0):  # a line for each pair
            y = box.top() + box.height() * share
            sheet.painter.drawLine(QLineF(box.left() + 10, y, box.right() - 10, y))


def _draw_graph(
    sheet: Sheet,
    scene: Scene,
    box: QRectF,
    title: str,
    edges: tuple[CubePair, ...],
    role: int | None = None,
) -> None:
    places = ring(scene.puzzle.in_order(scene.puzzle.face_counts))
    # A graph of many colours is drawn large and then shrunk, so that its labels stay apart.
    zoom = 2.2 if edges and len(places) > 5 else 1.0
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


def _draw_tower(sheet: Sheet, puzzle: PuzzleSet, tower: Tower, area: QRectF) -> None:
    """A row for each side and a column for each cube, which suits the page."""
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
