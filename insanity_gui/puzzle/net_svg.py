"""Unfolded pieces as a small SVG picture, made without Qt."""

from collections.abc import Sequence

from insanity_gui.puzzle.palette import Colour, labels_for
from insanity_gui.puzzle.solid import Solid

_ACROSS, _PIXELS, _GAP = 4, 30, 0.5
_DARKEST_FOR_BLACK_INK = 110
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def nets_as_svg(solid: Solid, pieces: Sequence[Sequence[Colour]]) -> str:
    """Draw four nets to a row, with each face painted and labelled."""
    names = sorted({colour.name for piece in pieces for colour in piece})
    labels = dict(zip(names, labels_for(names), strict=True))
    width = (max(cell.x + cell.width for cell in solid.net) + _GAP) * _PIXELS
    height = (max(cell.y + cell.height for cell in solid.net) + _GAP) * _PIXELS
    faces = []
    for number, piece in enumerate(pieces):
        row, column = divmod(number, _ACROSS)
        for cell in solid.net:
            x, y = column * width + cell.x * _PIXELS + 1, row * height + cell.y * _PIXELS + 1
            w, h, colour = cell.width * _PIXELS, cell.height * _PIXELS, piece[cell.slot]
            faces.append(
                f'<rect x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}" fill="{colour.paint}" '
                f'stroke="black"/><text x="{x + w / 2:g}" y="{y + h / 2 + 4:g}" '
                f'fill="{_ink_on(colour.paint)}">'
                f"{labels[colour.name].translate(_ESCAPES)}</text>"
            )
    rows = -(-len(pieces) // _ACROSS)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * min(len(pieces), _ACROSS):g}" '
        f'height="{height * rows:g}" font-family="sans-serif" font-size="12" '
        f'text-anchor="middle">{"".join(faces)}</svg>'
    )


def _ink_on(paint: str) -> str:
    red, green, blue = bytes.fromhex(paint[1:])
    return "black" if 0.3 * red + 0.59 * green + 0.11 * blue > _DARKEST_FOR_BLACK_INK else "white"
