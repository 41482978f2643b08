"""The teacher's key: a summary for the class, then each set's working by the chosen method."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.teaching.graph_method import GraphFacts
from insanity_gui.teaching.worksheets import Exercise, Handout
from insanity_gui.ui.kit.layouts import tiles
from insanity_gui.ui.sheets.diagrams import (
    draw_graph,
    draw_subgraphs,
    draw_tower,
    drawn_edges,
    solved_scene,
    write_argument,
    write_pieces,
)
from insanity_gui.ui.sheets.domino_tables import draw_counts, draw_dominoes
from insanity_gui.ui.sheets.figures import paint_face, paint_legend
from insanity_gui.ui.sheets.sheet import Printout, Sheet, code_fits_footer, title_or
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording import worksheets as wording
from insanity_gui.wording.design import reason
from insanity_gui.wording.graph_method import edge_step
from insanity_gui.wording.words import isolated

_TITLE = tr_later("Answer key")
_MOST_SINGLES = 12
_MOST_SUMMARISED = 48  # One page holds this many.


def answer_key(handout: Handout) -> Printout:
    solves = tuple(exercise.puzzle for exercise in handout.exercises)
    return Printout(_TITLE(), partial(_draw, handout), solves, marker="Answer key")


def _draw(handout: Handout, sheet: Sheet) -> Iterator[float]:
    exercises = handout.exercises
    sheet.with_codes = False
    for first in range(0, len(exercises), _MOST_SUMMARISED):
        sheet.page(replace(exercises[0].puzzle, title=_TITLE()), wording.class_remark(handout))
        for text in filter(None, (wording.findings(handout), wording.MARKING(), wording.SUMMARY())):
            sheet.paragraph(text, 10)
        _draw_summary(sheet, exercises[first : first + _MOST_SUMMARISED])
        yield 0
    for number, exercise in enumerate(exercises, 1):
        sheet.with_codes = code_fits_footer(exercise.puzzle, exercise.goal)
        remark = tr("Answer key: {verdict}.", verdict=wording.verdict(exercise))
        sheet.page(exercise.puzzle, remark, exercise.goal)
        paint_legend(sheet, exercise.puzzle, pale=True)
        if exercise.finding:
            sheet.paragraph(wording.WITHOUT_THE_IMPOSTOR(), 10)
        if exercise.graph:
            _draw_by_graph(sheet, exercise.in_tower, exercise.graph)
        else:
            _draw_by_dominoes(sheet, exercise)
        yield number / len(exercises)


def _draw_summary(sheet: Sheet, exercises: Sequence[Exercise]) -> None:
    across = 3 if len(exercises) <= 12 else 5 if len(exercises) <= 30 else 6
    area = sheet.take_strip(min(sheet.room_left, 180 * math.ceil(len(exercises) / across)))
    for exercise, box in zip(exercises, tiles(area, len(exercises), across, 8), strict=True):
        sheet.line(box, isolated(title_or(exercise.puzzle, "")), 11, bold=True)
        sheet.line(box.adjusted(0, 14, 0, 0), wording.verdict(exercise), 9)
        tower = exercise.tower_of_key
        size = min(box.width() * 0.92 / len(exercise.puzzle), (box.height() - 28) / 4, 28)
        for cube, row in enumerate(tower):
            for side, colour in enumerate(row):
                face = QRectF(box.left() + cube * size, box.top() + 28 + side * size, size, size)
                paint_face(sheet.painter, exercise.puzzle, colour, face, pale=True)


def _draw_by_graph(sheet: Sheet, puzzle: PuzzleSet, facts: GraphFacts) -> None:
    write_pieces(sheet, puzzle)
    tower = facts.count.found[0].tower if facts.count.found else None
    scene = solved_scene(puzzle, tower) if tower else Scene.as_listed(puzzle)
    height = 130 + 22 * len(puzzle)
    draw_graph(sheet.painter, scene, sheet.take_strip(height), "", drawn_edges(puzzle))
    sheet.take_strip(8)
    if tower:
        draw_subgraphs(sheet.painter, puzzle, tower, tiles(sheet.take_strip(height), 2, 2, 8))
        sheet.take_strip(8)
        draw_tower(sheet, puzzle, tower, sheet.take_strip(110))
    else:
        sheet.paragraph(reason(puzzle, facts.diagnosis), 10)
    for step in facts.steps:
        sheet.paragraph(edge_step(puzzle, step).replace("\n• ", " ").replace("\n", " "), 10)
    for index, marks in enumerate(facts.attempts[:_MOST_SINGLES]):
        if index % 3 == 0:
            boxes = tiles(sheet.take_strip(200).adjusted(0, 8, 0, 0), 3, 3, 8)
        title = tr("One subgraph alone: way {number}", number=index + 1)
        draw_graph(
            sheet.painter, replace(scene, marks=marks), boxes[index % 3], title, tuple(marks)
        )


def _draw_by_dominoes(sheet: Sheet, exercise: Exercise) -> None:
    puzzle, tower = exercise.puzzle, exercise.answer.tower
    draw_counts(sheet, exercise.stacked, filled=True)
    area = sheet.take_strip(26 + 32 * len(puzzle)).adjusted(0, 4, 0, -4)
    draw_dominoes(sheet, puzzle, exercise.stacked, area, tower)
    if tower:
        draw_tower(sheet, exercise.stacked, tower, sheet.take_strip(120))
    write_argument(sheet, exercise.stacked, exercise.answer)
