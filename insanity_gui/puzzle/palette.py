"""Colours, and the look that a set gets when only their names are known."""

import colorsys
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from insanity_gui.puzzle.colour_names import STANDARD, paint_named, standard_name

SYMBOLS = (
    *("circle", "plus", "triangle", "star", "diamond", "square", "heart", "moon"),
    *("club", "spade", "ring", "cross", "bolt", "drop", "hexagon", "bars"),
)
LONGEST_LABEL = 4  # A symbol that is not in SYMBOLS is drawn as text.

MOST_PICTURE_BYTES = 550_000  # This total leaves room in a set file for 500 pieces.
_PAINTS = tuple(dict.fromkeys(paint for paint, _, _ in STANDARD.values()))


@dataclass(frozen=True)
class Colour:
    name: str
    paint: str  # The form is "#rrggbb".
    symbol: str
    picture: bytes = field(default=b"", repr=False)  # A PNG or JPEG takes the place of the symbol.
    fills: bool = False  # The picture covers the whole face, with no border of paint.


def default_palette(
    names: Sequence[str], meanings: Mapping[str, str] | None = None
) -> tuple[Colour, ...]:
    """Paint each name in the colour that it says, or else give it a spare paint and a label.

    `meanings` is a legend, which gives the colour word that a name such as "1" stands for.
    """
    meant = {name: (meanings or {}).get(name.casefold(), name) for name in names}
    # Single letters mean colours only if all of them do: in A, B, C, D the B is not blue.
    letters = {word for word in meant.values() if len(word) == 1 and word.isalnum()}
    if not all(map(standard_name, letters)):
        meant = {name: word for name, word in meant.items() if word not in letters}
    paints: dict[str, str] = {}
    symbols: dict[str, str] = {}
    for name, word in meant.items():
        if standard := standard_name(word):
            paint, symbol, _ = STANDARD[standard]
            if paint not in paints.values() and symbol not in symbols.values():
                paints[name], symbols[name] = paint, symbol
    spare_symbols = [symbol for symbol in SYMBOLS if symbol not in symbols.values()]
    for name, word in meant.items():
        if name not in paints and (named := paint_named(word)) and named not in paints.values():
            paints[name] = named
            if spare_symbols:
                symbols[name] = spare_symbols.pop(0)
    spare = spare_paints(set(paints.values()))
    others = sorted((name for name in names if name not in symbols), key=lambda n: (len(n), n))
    for name, label in zip(others, labels_for(others), strict=True):
        paints[name], symbols[name] = paints.get(name) or next(spare), label
    return tuple(Colour(name, paints[name], symbols[name]) for name in names)


def extended_palette(palette: Sequence[Colour], count: int) -> tuple[Colour, ...]:
    """Add standard colours, and then numbered ones, until the palette has `count`."""
    colours = list(palette)
    names = {standard_name(colour.name) or colour.name.casefold() for colour in colours}
    looks = {look for colour in colours for look in (colour.paint, colour.symbol)}
    paints = spare_paints(looks | set(_PAINTS))
    standard = (
        Colour(name.title(), paint, symbol) for name, (paint, symbol, _) in STANDARD.items()
    )
    numbered = (Colour(str(n), next(paints), str(n)) for n in itertools.count(len(_PAINTS) + 1))
    for colour in itertools.chain(standard, numbered):
        if len(colours) >= count:
            break
        if colour.name.casefold() not in names and looks.isdisjoint((colour.paint, colour.symbol)):
            colours.append(colour)
            looks.add(colour.paint)
    return tuple(colours)


def spare_paints(taken: set[str]) -> Iterator[str]:
    yield from (paint for paint in _PAINTS if paint not in taken)
    for step in itertools.count():
        # Golden-ratio steps keep successive hues far apart.
        parts = colorsys.hls_to_rgb(step * 0.618034 % 1, (0.72, 0.36, 0.55)[step % 3], 0.6)
        yield "#" + "".join(f"{round(part * 255):02x}" for part in parts)


def labels_for(names: Sequence[str]) -> list[str]:
    """Keep short names and cut long ones. If that makes two alike, number them all."""
    for length in (1, 2, 3):
        labels = [n if len(n) <= 3 or n.isdigit() else n[:length].title() for n in names]
        distinct = len(set(labels)) == len(labels) and not set(labels) & set(SYMBOLS)
        if distinct and all(len(label) <= LONGEST_LABEL for label in labels):
            return labels
    return [str(number) for number in range(1, len(names) + 1)]


def room_for_picture(palette: Sequence[Colour], index: int) -> int:
    """Return how many bytes a colour's picture may take, so that every colour can have one."""
    others = sum(len(colour.picture) for n, colour in enumerate(palette) if n != index)
    share = MOST_PICTURE_BYTES // min(max(len(palette), 4), 12)
    return min(share, MOST_PICTURE_BYTES - others)
