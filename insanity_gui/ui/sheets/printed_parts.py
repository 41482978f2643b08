"""The files for a 3D printer, and the sheet that says which tile goes where."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QTransform

from insanity_gui.language import capital, format_number, tr, tr_later
from insanity_gui.making.dimensions import BED, Dimensions
from insanity_gui.making.plates import Plate, colours_used, plates_of
from insanity_gui.making.solids import Symbol
from insanity_gui.making.three_mf import Filament, is_ours, write_3mf
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.budget import Budget
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import tiles
from insanity_gui.ui.kit.stickers import look_of
from insanity_gui.ui.sheets.figures import colour_label, paint_face, paint_held
from insanity_gui.ui.sheets.sheet import MM, Printout, Sheet
from insanity_gui.ui.views.nets.nets_view import net_boxes
from insanity_gui.wording.words import colour_name, labelled, piece_name, title_of

_BODY_PAINT = "#30343f"
# Translators: These are the 3D-printed pieces without their coloured tiles.
_BODIES = tr_later("Bodies")


@dataclass(frozen=True)
class ModelFile:
    data: bytes
    solves: tuple[PuzzleSet, ...] = ()

    def render(self, paper: str, on_done: Callable[[bytes], object]) -> Iterator[float]:
        on_done(self.data)
        yield 1

    def may_replace(self, old: bytes) -> bool:
        return is_ours(old)


def printed_parts(
    puzzle: PuzzleSet, measures: Dimensions, symbols: Mapping[int, Symbol], budget: Budget
) -> dict[str, ModelFile | Printout]:
    """Return a file for each plate and the sheet, by what each adds to the chosen file's name."""
    plates = plates_of(puzzle, measures, symbols, budget)
    filaments: dict[int | None, Filament] = {None: Filament(_BODIES(), _BODY_PAINT)}
    for colour in colours_used(puzzle):
        filaments[colour] = Filament(colour_label(puzzle, colour), look_of(puzzle, colour).paint)
    names = [capital(piece_name(puzzle, piece)) for piece in range(len(puzzle))]
    files: dict[str, ModelFile | Printout] = {}
    for number, plate in enumerate(plates, 1):
        data = write_3mf(plate, title_of(puzzle.title), filaments, names, budget)
        files[f"-{number}.3mf" if number > 1 else ""] = ModelFile(data)
    plain = [colour for colour in colours_used(puzzle) if not symbols[colour]]
    draw = partial(_draw, puzzle, measures, plates, plain)
    guide = Printout(tr("Which tile goes where"), draw, marker="Which tile goes where")
    return files | {"-tiles.pdf": guide}


def _draw(
    puzzle: PuzzleSet,
    measures: Dimensions,
    plates: Sequence[Plate],
    plain: Sequence[int],
    sheet: Sheet,
) -> Iterator[float]:
    size = format_number(measures.size, "g")
    sheet.page(puzzle, tr("For a 3D printer, with pieces {size} mm high.", size=size))
    sheet.heading(tr("What to print"))
    if measures.is_inlaid:
        sheet.paragraph(tr("Each piece is printed whole. Load the filaments in this order."))
    else:
        sheet.paragraph(
            tr(
                "The bodies are one object, and each colour's tiles are another. Print one at a "
                "time, without supports. A tile leaves {clearance} mm on each side, so try one "
                "before you print the rest.",
                clearance=format_number(measures.clearance, "g"),
            )
        )
    if plain:
        sheet.paragraph(
            tr("A face with a picture gets a plain tile. Its sticker is on a later page.")
        )
    if len(plates) > 1:
        sheet.paragraph(
            tr("There are {count} plates, each in a file of its own.", count=len(plates))
        )
    _list_filaments(sheet, puzzle, measures)
    for index, plate in enumerate(plates):
        if index % 3 == 0:
            boxes = tiles(sheet.take_strip(205), 3, 3, 12)
        _draw_plate(sheet, puzzle, plate, index + 1, boxes[index % 3])
        yield 0.2
    sheet.keep_room(260)
    sheet.heading(tr("Which tile goes where"))
    if puzzle.shape.solid.hidden_slots:
        sheet.paragraph(
            tr("Each cube is shown unfolded, as seen from outside, and then as it stands.")
        )
    else:
        sheet.paragraph(
            tr("Stand each piece with its dot on top. Its tiles go round to the right.")
        )
    for piece in range(len(puzzle)):
        if piece % 2 == 0:
            boxes = tiles(sheet.take_strip(150 if puzzle.shape.has_pairs else 105), 2, 2, 24)
        _draw_piece(sheet, puzzle, piece, boxes[piece % 2])
        yield 0.2 + 0.6 * piece / len(puzzle)
    if plain:
        yield from _draw_stickers(sheet, puzzle, measures, plain)
    sheet.add_long_code(puzzle)


def _list_filaments(sheet: Sheet, puzzle: PuzzleSet, measures: Dimensions) -> None:
    counts: Counter[int | None] = Counter(colour for piece in puzzle.pieces for colour in piece)
    counts[None] = len(puzzle)
    for index, colour in enumerate([None, *colours_used(puzzle)]):
        if index % 4 == 0:
            boxes = tiles(sheet.take_strip(26), 4, 4, 8)
        box = boxes[index % 4]
        swatch, name = QRectF(box.topLeft(), QSizeF(20, 20)), _BODIES()
        paint = _BODY_PAINT if colour is None else look_of(puzzle, colour).paint
        sheet.painter.setPen(round_pen("black", 0.6))
        sheet.painter.setBrush(QColor(paint))
        sheet.painter.drawEllipse(swatch)  # This is the filament, which a picture may hide.
        if colour is not None:
            paint_face(sheet.painter, puzzle, colour, swatch.translated(23, 0))
            name = capital(colour_name(puzzle, colour))
        text = labelled(index + 1, name) if measures.is_inlaid else f"{counts[colour]} × {name}"
        sheet.line(box.adjusted(25 if colour is None else 48, 2, 0, 0), text, 11)


def _draw_plate(sheet: Sheet, puzzle: PuzzleSet, plate: Plate, number: int, box: QRectF) -> None:
    painter, bed = sheet.painter, QRectF(box.left(), box.top() + 22, 175, 175)
    # Translators: A plate is all that a 3D printer makes on its bed at one time.
    name = tr("Plate {number}, {size} × {size} mm", number=number, size=BED)
    sheet.line(box.adjusted(0, 4, 0, 0), name, 10)
    painter.setPen(round_pen("#777777", 0.6))
    painter.setBrush(QColor("#f2f2f2"))
    painter.drawRect(bed)
    to_page = QTransform(bed.width() / BED, 0, 0, -bed.height() / BED, bed.left(), bed.bottom())
    for item in plate:
        left, near, right, far = item.bounds
        place = to_page.mapRect(QRectF(QPointF(left, near), QPointF(right, far)))
        if item.colour is None:
            painter.fillRect(place, QColor(_BODY_PAINT))
        else:
            paint_face(painter, puzzle, item.colour, place)


def _draw_piece(sheet: Sheet, puzzle: PuzzleSet, piece: int, box: QRectF) -> None:
    sheet.text(box.adjusted(0, 4, 0, 0), capital(piece_name(puzzle, piece)), 12, bold=True)
    area = box.adjusted(0, 22, 0, -14)
    split = area.width() * 0.27
    for face, place in net_boxes(puzzle.shape.solid, area.adjusted(0, 0, -split, 0)).items():
        paint_face(sheet.painter, puzzle, puzzle.pieces[piece][face], place)
    paint_held(sheet.painter, puzzle, piece, 0, area.adjusted(area.width() - split + 10, 0, 0, 0))


def _draw_stickers(
    sheet: Sheet, puzzle: PuzzleSet, measures: Dimensions, plain: Sequence[int]
) -> Iterator[float]:
    """Draw a sticker for each tile that is plain, at the size of the tile."""
    sheet.page(
        puzzle, tr("Stickers for the plain tiles. Print at 100%, and cut just inside the lines.")
    )
    faces = sorted(
        (colour, measures.tile(facet))
        for piece in puzzle.pieces
        for facet, colour in zip(puzzle.shape.solid.facets, piece, strict=True)
        if colour in plain
    )
    x, strip = math.inf, QRectF()
    for colour, (width, height) in faces:
        if x + width * MM > sheet.body.right():
            x, strip = sheet.body.left(), sheet.take_strip((height + 3) * MM)
            yield 0.9
        paint_face(sheet.painter, puzzle, colour, QRectF(x, strip.top(), width * MM, height * MM))
        x += (width + 3) * MM
