"""A tile for each face, as an SVG in millimetres with one layer to cut and one to engrave.

It is written as XML, since Qt's SVG generator has no layers and rounds sizes to pixels.
"""

import base64
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PySide6.QtCore import QBuffer, QPointF, QRectF
from PySide6.QtGui import QImageWriter, QPainterPath, QTransform

from insanity_gui.language import format_number, tr, tr_context
from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.ui.kit.face_images import full_image_of
from insanity_gui.ui.kit.stickers import image_box, look_of
from insanity_gui.ui.kit.symbols import symbol_path
from insanity_gui.ui.sheets.figures import colour_label
from insanity_gui.ui.sheets.sticker_sheets import StickerOptions
from insanity_gui.wording.words import title_of

_GAP = 3  # Cuts are this many mm apart.
_NAMESPACES = {
    "xmlns": "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
}
_CUT = {"fill": "none", "stroke": "#ff0000", "stroke-width": "0.025"}  # A red hairline is usual.
_ENGRAVE = {"fill": "#000000", "fill-rule": "evenodd"}


@dataclass(frozen=True)
class CuttingFile:
    puzzle: PuzzleSet
    options: StickerOptions
    solves: tuple[PuzzleSet, ...] = ()

    def render(self, paper: str, on_done: Callable[[bytes], object]) -> Iterator[float]:
        """Do as `Printout.render`, on one sheet that is large enough for a row per piece."""
        puzzle, kerf = self.puzzle, self.options.kerf
        sizes = self.options.face_sizes(puzzle.shape)
        step = _GAP + kerf
        row_height = max(size.height() for size in sizes) + step
        svg = self._new_svg(
            step + sum(size.width() + step for size in sizes), step + row_height * len(puzzle)
        )
        images = SubElement(svg, "defs")
        engrave = _layer(svg, "engrave", tr_context("layer for a cutter", "Engrave"), _ENGRAVE)
        cut = _layer(svg, "cut", tr_context("layer for a cutter", "Cut"), _CUT)
        for piece, colours in enumerate(puzzle.pieces):
            corner = QPointF(step, step + piece * row_height)
            for size, colour, face in zip(sizes, colours, puzzle.shape.faces, strict=True):
                box = QRectF(corner, size)
                # The beam follows the middle of the line, so the line goes half a kerf outside.
                outline = box.adjusted(-kerf / 2, -kerf / 2, kerf / 2, kerf / 2)
                tile = SubElement(cut, "rect", _box_attributes(outline))
                look, name = look_of(puzzle, colour), colour_label(puzzle, colour)
                SubElement(tile, "title").text = f"{piece + 1} {slot_name(face)}: {name}"
                _engrave_symbol(engrave, images, look, f"colour{colour}", box)
                if self.options.numbers:
                    _engrave_number(engrave, piece + 1, box)
                corner += QPointF(size.width() + step, 0)
            yield piece / len(puzzle)
        indent(svg)
        on_done(tostring(svg, encoding="utf-8", xml_declaration=True))

    def may_replace(self, old: bytes) -> bool:
        return False

    def _new_svg(self, width: float, height: float) -> Element:
        across, down = _mm(width), _mm(height)
        size = {"width": f"{across}mm", "height": f"{down}mm", "viewBox": f"0 0 {across} {down}"}
        svg = Element("svg", _NAMESPACES | size)
        SubElement(svg, "title").text = title_of(self.puzzle.title)
        SubElement(svg, "desc").text = tr(
            "A row for each piece. From the left: {faces}. Height {size} mm, for a kerf of {kerf} "
            "mm.",
            faces=", ".join(map(slot_name, self.puzzle.shape.faces)),
            size=format_number(self.options.size, "g"),
            kerf=format_number(self.options.kerf, "g"),
        )
        return svg


def _layer(svg: Element, name: str, label: str, style: dict[str, str]) -> Element:
    layer = {"id": name, "inkscape:groupmode": "layer", "inkscape:label": label}
    return SubElement(svg, "g", layer | style)


def _engrave_symbol(layer: Element, images: Element, look: Colour, key: str, box: QRectF) -> None:
    """Engrave a symbol. A picture is stored once in `images`, however many faces have it."""
    scale, centre = min(box.width(), box.height()) / 100, box.center()
    if (image := full_image_of(look)) is None:
        placing = QTransform().translate(centre.x(), centre.y()).scale(scale, scale)
        _add_path(layer, symbol_path(look.symbol), placing)
        return
    if images.find(f"*[@id='{key}']") is None:
        buffer = QBuffer()
        QImageWriter(buffer, b"png").write(image)
        data = f"data:image/png;base64,{base64.b64encode(buffer.data().data()).decode()}"
        SubElement(
            images,
            "image",
            _box_attributes(image_box(image, fills=look.fills)) | {"id": key, "xlink:href": data},
        )
    transform = f"translate({_mm(centre.x())} {_mm(centre.y())}) scale({scale:g})"
    SubElement(layer, "use", {"xlink:href": f"#{key}", "transform": transform})


def _engrave_number(layer: Element, number: int, box: QRectF) -> None:
    """Engrave a number as an outline, since a cutter's program may not have the font."""
    path, size = symbol_path(str(number)), min(box.width(), box.height())
    bounds = path.boundingRect()
    scale = size * 0.1 / max(1.0, bounds.height())
    placing = QTransform().translate(box.left() + size * 0.04, box.top() + size * 0.04)
    _add_path(layer, path, placing.scale(scale, scale).translate(-bounds.left(), -bounds.top()))


def _add_path(layer: Element, path: QPainterPath, placing: QTransform) -> None:
    outlines = (
        " ".join(f"{_mm(point.x())},{_mm(point.y())}" for point in placing.map(outline).toList())
        for outline in path.toSubpathPolygons()
    )
    if steps := " ".join(f"M {points} Z" for points in outlines):
        SubElement(layer, "path", {"d": steps})


def _box_attributes(box: QRectF) -> dict[str, str]:
    lengths = box.left(), box.top(), box.width(), box.height()
    return dict(zip(("x", "y", "width", "height"), map(_mm, lengths), strict=True))


def _mm(length: float) -> str:
    return f"{length:.3f}".rstrip("0").rstrip(".")
