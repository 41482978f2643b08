"""The students' worksheets. Each is one page, and follows one method."""

from collections.abc import Iterator
from functools import partial

from insanity_gui.language import tr
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.teaching.worksheets import Exercise, Handout, Method
from insanity_gui.ui.kit.layouts import tiles
from insanity_gui.ui.sheets.cutouts import draw_cutouts
from insanity_gui.ui.sheets.diagrams import draw_graph, draw_nets, draw_tower
from insanity_gui.ui.sheets.domino_tables import draw_counts, draw_dominoes
from insanity_gui.ui.sheets.figures import paint_legend
from insanity_gui.ui.sheets.sheet import Printout, Sheet, code_fits_footer
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording import worksheets as wording
from insanity_gui.wording.roles import direction_titles
from insanity_gui.wording.words import isolated

_QUESTION, _TOWER = 34, 118  # Each takes this much of the page's height.


def worksheets(handout: Handout, size: float | None) -> Printout:
    """Return the worksheets, each followed by cubes to cut out if a `size` is given."""
    return Printout(tr("Worksheets"), partial(_draw, handout, size))


def _draw(handout: Handout, size: float | None, sheet: Sheet) -> Iterator[float]:
    """Draw each student's sheets together, so that the pile can be dealt out as it is."""
    exercises = handout.exercises * handout.copies
    draw_questions = _graph_questions if handout.method == Method.GRAPH else _domino_questions
    for number, exercise in enumerate(exercises):
        puzzle = exercise.puzzle
        sheet.with_codes = handout.with_codes and code_fits_footer(puzzle, exercise.goal)
        sheet.page(puzzle, wording.name_line(), exercise.goal)
        paint_legend(sheet, puzzle, pale=True)
        task = wording.task(exercise, doubtful=handout.is_doubtful)
        _ask(sheet, task, bold=True)
        if exercise.note:
            sheet.fitted(sheet.take_strip(_QUESTION), isolated(exercise.note), 12)
        draw_questions(sheet, exercise)
        draw_tower(sheet, puzzle, ((BLANK,) * 4,) * len(puzzle), sheet.take_strip(sheet.room_left))
        yield (number + 1) / len(exercises)
        for _ in draw_cutouts(puzzle, size, sheet, goal=exercise.goal) if size else ():
            yield (number + 1) / len(exercises)


def _ask(sheet: Sheet, question: str, *, bold: bool = False) -> None:
    """Write a question in one line or two, so that no language pushes the rest off the page."""
    is_short = sheet.width_of(question, 12, bold=bold) < sheet.body.width() - 4
    strip = sheet.take_strip(_QUESTION - 12 * is_short + 4)
    sheet.fitted(strip.adjusted(0, 4, 0, 0), question, 12, bold=bold)


def _graph_questions(sheet: Sheet, exercise: Exercise) -> None:
    puzzle, scene = exercise.puzzle, Scene.as_listed(exercise.puzzle)
    _ask(sheet, wording.PAIRS())
    draw_nets(sheet, puzzle, with_lines=True)
    _ask(sheet, wording.GRAPHS())
    room = sheet.room_left - 2 * _QUESTION - _TOWER
    draw_graph(sheet.painter, scene, sheet.take_strip(room * 0.56), "", ())
    _ask(sheet, wording.subgraphs(exercise))
    boxes = tiles(sheet.take_strip(room * 0.42), 2, 2, 10)
    for box, title in zip(boxes, direction_titles().values(), strict=True):
        draw_graph(sheet.painter, scene, box, title, ())
    _ask(sheet, wording.TOWER_FROM_ARROWS())


def _domino_questions(sheet: Sheet, exercise: Exercise) -> None:
    puzzle = exercise.puzzle
    draw_nets(sheet, puzzle, with_lines=False)
    _ask(sheet, wording.counts(exercise))
    draw_counts(sheet, puzzle, filled=False)
    for question in (wording.DOMINOES(), wording.ROLES()):
        _ask(sheet, question)
    height = min(sheet.room_left - _QUESTION - _TOWER, 20 + 70 * len(puzzle))
    blank = PuzzleSet.blank(puzzle.shape, len(puzzle))
    draw_dominoes(sheet, blank, blank, sheet.take_strip(height), None)
    _ask(sheet, wording.TOWER_FROM_DOMINOES())
