"""Sentences as HTML for a label, with their colours and pairs drawn as tiles."""

import base64
import html
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.stickers import look_of, paint_flat
from insanity_gui.wording.sentences import Line, Style, Tiles


def as_html(puzzle: PuzzleSet, lines: Sequence[Line], tile: int, ratio: float) -> str:
    """Write lines as HTML, with tiles of size `tile` for a screen of this pixel `ratio`."""
    rows = []
    for sentence, style in lines:
        text = "".join(
            _image(tuple(look_of(puzzle, colour) for colour in part.colours), tile, ratio)
            if isinstance(part, Tiles)
            else html.escape(part)
            for part in sentence.parts
        )
        if style == Style.ITEM:
            indent = f"margin-left: {tile}px; text-indent: -{tile * 0.6:.0f}px"
            rows.append(f'<div style="{indent}">• {text}</div>')
        elif style == Style.SUM:
            rows.append(f'<div style="font-size: {tile}px"><b>{text.removesuffix(".")}</b></div>')
        elif style == Style.CONCLUSION:
            rows.append(f"<div><b>{text}</b></div>")
        else:
            rows.append(f"<div>{text}</div>")
    return "".join(rows)


@lru_cache(maxsize=256)
def _image(looks: tuple[Colour, ...], tile: int, ratio: float) -> str:
    width = tile * len(looks) + 2
    pixmap = QPixmap(round(width * ratio), round(tile * ratio))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ratio, ratio)
        for index, look in enumerate(looks):
            paint_flat(painter, look, QRectF(1 + index * tile, 0, tile, tile))
    buffer = QBuffer()
    pixmap.save(buffer, "PNG")
    data = base64.b64encode(buffer.data().data()).decode()
    size = f'width="{width}" height="{tile}"'
    return f'<img src="data:image/png;base64,{data}" {size} style="vertical-align: middle">'
