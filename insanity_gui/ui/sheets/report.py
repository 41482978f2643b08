"""A report to hand in: the pieces, and either a tower or an obstacle."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from insanity_gui.design.diagnosis import diagnose_by_counting
from insanity_gui.language import capital, tr, tr_context
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.reasoning.orienting import SIDES_OF
from insanity_gui.solver.obstacles import Obstacle
from insanity_gui.teaching.graph_method import MOST_DRAWN
from insanity_gui.teaching.report import Report, chains_of
from insanity_gui.ui.kit.layouts import CENTRED, tiles
from insanity_gui.ui.sheets.diagrams import draw_subgraphs, write_argument, write_pieces
from insanity_gui.ui.sheets.figures import paint_face, paint_legend
from insanity_gui.ui.sheets.sheet import Printout, Sheet, title_or
from insanity_gui.wording import report as wording
from insanity_gui.wording.answers import describe_set
from insanity_gui.wording.roles import direction_titles
from insanity_gui.wording.words import piece_name, piece_noun
from insanity_gui.wording.worksheets import name_line

_TILE, _LABELS = 20, 48


def report_pages(report: Report) -> Printout:
    title = title_or(report.puzzle, tr_context("document", "Report"))
    return Printout(title, partial(_draw, report), (report.puzzle,))


def _draw(report: Report, sheet: Sheet) -> Iterator[float]:
    puzzle, findings = report.puzzle, report.findings
    sheet.page(puzzle, describe_set(puzzle))
    sheet.paragraph(name_line())
    sheet.take_strip(8)
    paint_legend(sheet, puzzle, pale=True)
    sheet.heading(tr("The pairs of opposite faces") if puzzle.shape.has_pairs else tr("The pieces"))
    write_pieces(sheet, puzzle)
    yield 0.1
    if findings.obstacle:
        yield from _draw_obstacle(sheet, report, findings.obstacle)
    else:
        yield from _draw_solution(sheet, puzzle, findings.count.found[0].tower)
    sheet.add_long_code(puzzle, own_page=False)


def _draw_solution(sheet: Sheet, puzzle: PuzzleSet, tower: Tower) -> Iterator[float]:
    sheet.heading(tr("A tower"))
    sheet.paragraph(wording.SOLVABLE())
    for _ in _draw_tower(sheet, puzzle, tower, range(len(puzzle))):
        yield 0.5
    if not puzzle.shape.has_pairs:
        return
    sheet.heading(tr("Its subgraphs"))
    sheet.paragraph(wording.SUBGRAPHS())
    if len(puzzle) <= MOST_DRAWN:
        draw_subgraphs(sheet.painter, puzzle, tower, tiles(sheet.take_strip(300), 2, 2, 8))
        sheet.take_strip(8)
    titles = direction_titles()
    indent = max(70, *(sheet.width_of(title, 10, bold=True) + 6 for title in titles.values()))
    for role, sides in SIDES_OF.items():
        for index, chain in enumerate(chains_of(tower, *sides)):
            text = wording.chain_text(puzzle, tower, chain, *sides)
            sheet.paragraph(text, 10, indent=indent, label="" if index else titles[role])


def _draw_obstacle(sheet: Sheet, report: Report, obstacle: Obstacle) -> Iterator[float]:
    puzzle, pieces, towers = report.puzzle, obstacle.pieces, report.findings.towers_without
    sheet.heading(tr("The smallest obstacle") if obstacle.minimum else tr("An obstacle"))
    sheet.paragraph(wording.obstacle_text(puzzle, obstacle))
    if len(pieces) < len(puzzle) and (counted := diagnose_by_counting(puzzle)):
        sheet.paragraph(wording.whole_set_text(puzzle, counted))
    sheet.heading(tr("Why the obstacle fails"))
    if report.why:
        write_argument(sheet, report.obstacle_set, report.why)
    else:
        sheet.paragraph(wording.BY_SEARCH())
    sheet.heading(tr("Every piece is needed") if towers else tr("Without each piece"))
    sheet.paragraph(wording.EACH_IS_NEEDED() if towers else wording.NO_TOWERS())
    for index, tower in enumerate(towers):
        sheet.keep_room(_TILE * (len(puzzle.shape.sides) + 2.4))
        sheet.paragraph(tr("Without {piece}", piece=piece_name(puzzle, pieces[index])), 11)
        for _ in _draw_tower(sheet, puzzle, tower, pieces[:index] + pieces[index + 1 :]):
            yield 0.1 + 0.9 * index / len(towers)


def _draw_tower(
    sheet: Sheet, puzzle: PuzzleSet, tower: Tower, pieces: Sequence[int]
) -> Iterator[None]:
    """Draw a tower on its side, in strips, with a column for each piece under its number."""
    across = int((sheet.body.width() - _LABELS) / _TILE)
    names = piece_noun(puzzle.shape), *map(slot_name, puzzle.shape.sides)
    for first in range(0, len(tower), across):
        strip = sheet.take_strip(_TILE * (len(puzzle.shape.sides) + 1.4))
        corner = QRectF(strip.left() + _LABELS, strip.top(), _TILE, _TILE)
        for side, name in enumerate(names):
            label = QRectF(strip.left(), strip.top() + side * _TILE, _LABELS, _TILE)
            sheet.fitted(label, capital(name), 9, CENTRED)
        for column, row in enumerate(tower[first : first + across]):
            top = corner.translated(column * _TILE, 0)
            sheet.text(top, str(pieces[first + column] + 1), 9, CENTRED)
            for side, colour in enumerate(row, 1):
                paint_face(
                    sheet.painter, puzzle, colour, top.translated(0, side * _TILE), pale=True
                )
        yield
