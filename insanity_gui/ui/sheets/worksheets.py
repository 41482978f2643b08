"""The students' worksheets, of two pages each."""

from collections.abc import Iterator
from functools import partial

from insanity_gui.puzzle.sets import BLANK
from insanity_gui.teaching.worksheets import Exercise, Handout
from insanity_gui.ui.kit.layouts import tiles
from insanity_gui.ui.sheets.cutouts import draw_cutouts
from insanity_gui.ui.sheets.diagrams import draw_board, draw_graph, draw_nets, draw_tower
from insanity_gui.ui.sheets.figures import paint_legend
from insanity_gui.ui.sheets.sheet import Printout, Sheet
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording import worksheets as wording
from insanity_gui.wording.roles import DIRECTIONS
from insanity_gui.wording.words import isolated


def worksheets(handout: Handout, size: float | None) -> Printout:
    """Return the worksheets, each followed by cubes to cut out if a `size` is given."""
    return Printout("Worksheets", partial(_draw, handout, size))


def _draw(handout: Handout, size: float | None, sheet: Sheet) -> Iterator[float]:
    """Draw each student's sheets together, so that the pile can be dealt out as it is."""
    exercises, sheet.with_codes = handout.exercises * handout.copies, handout.with_codes
    for number, exercise in enumerate(exercises):
        _draw_first_page(sheet, exercise, wording.task(exercise, doubtful=handout.is_doubtful))
        yield number / len(exercises)
        _draw_second_page(sheet, exercise)
        if size:
            for _ in draw_cutouts(exercise.puzzle, size, sheet, goal=exercise.goal):
                yield number / len(exercises)
        else:
            sheet.add_long_code(exercise.puzzle, exercise.goal)
        yield (number + 1) / len(exercises)


def _draw_first_page(sheet: Sheet, exercise: Exercise, task: str) -> None:
    puzzle = exercise.puzzle
    sheet.page(puzzle, wording.NAME_LINE, exercise.goal)
    paint_legend(sheet, puzzle, pale=True)
    for text in filter(None, (task, isolated(exercise.note), wording.PAIRS)):
        sheet.paragraph(text)
    draw_nets(sheet, puzzle, sheet.take_strip(200 if len(puzzle) <= 4 else 330))
    sheet.take_strip(12)
    sheet.paragraph(wording.GRAPHS)
    draw_graph(sheet, Scene.as_listed(puzzle), sheet.take_strip(sheet.room_left), "", ())


def _draw_second_page(sheet: Sheet, exercise: Exercise) -> None:
    puzzle = exercise.puzzle
    sheet.page(puzzle, wording.NAME_LINE, exercise.goal)
    sheet.paragraph(wording.BOARD)
    is_counted = puzzle.needs_every_colour and exercise.stacked == puzzle
    area = sheet.take_strip(min(330, 46 + 50 * len(puzzle)))
    draw_board(sheet, puzzle, area, counts_hidden=is_counted)
    sheet.take_strip(8)
    sheet.paragraph(wording.subgraphs(exercise))
    boxes = tiles(sheet.take_strip(min(340, sheet.room_left - 185)), 2, 2, 10)
    for box, title in zip(boxes, DIRECTIONS.values(), strict=True):
        draw_graph(sheet, Scene.as_listed(puzzle), box, title, ())
    sheet.take_strip(8)
    sheet.paragraph(wording.TOWER)
    draw_tower(sheet, puzzle, ((BLANK,) * 4,) * len(puzzle), sheet.take_strip(sheet.room_left))
