"""Colours, and the look that a set gets when only their names are known."""

import colorsys
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

SYMBOLS = (
    *("circle", "plus", "triangle", "star", "diamond", "square", "heart", "moon"),
    *("club", "spade", "ring", "cross", "bolt", "drop", "hexagon", "bars"),
)
LONGEST_LABEL = 4  # a symbol that is not in SYMBOLS is drawn as text

# name: (paint, symbol, other spellings). A single letter is the usual abbreviation.
_KNOWN = {
    "red": ("#f0483e", "circle", "r rot rouge rojo rosso rood"),
    "blue": ("#3b78ee", "plus", "b blau bleu azul blu blauw"),
    "green": ("#1fb981", "triangle", "g grün vert verde groen"),
    "yellow": ("#fbc93d", "star", "y gelb jaune amarillo giallo geel"),
    "white": ("#f4f5f7", "diamond", "w weiss blanc blanco bianco wit"),
    "orange": ("#fb8b2c", "square", "o naranja arancione oranje"),
    "purple": ("#9558e0", "moon", "p v violet lila violett morado viola paars"),
    "cyan": ("#3ccfe6", "drop", "c turquoise teal türkis"),
    "pink": ("#f78fc0", "heart", "rosa rosé rose roze"),
    "black": ("#16171c", "ring", "k schwarz noir negro nero zwart"),
    "brown": ("#95613a", "hexagon", "braun brun marrón marrone bruin"),
    "grey": ("#939aa7", "bars", "gray grau gris grigio grijs"),
    "magenta": ("#d93bb4", "cross", "m"),
    "lime": ("#a8d936", "bolt", ""),
    "heart": ("#f0483e", "heart", "hearts ♥"),
    "spade": ("#3b78ee", "spade", "spades ♠"),
    "club": ("#1fb981", "club", "clubs ♣"),
    "diamond": ("#fbc93d", "diamond", "diamonds ♦"),
}
_STANDARD_NAME = {
    spelling: name
    for name, (_, _, others) in _KNOWN.items()
    for spelling in (name, *others.split())
}
_PAINTS = tuple(dict.fromkeys(paint for paint, _, _ in _KNOWN.values()))


@dataclass(frozen=True)
class Colour:
    name: str
    paint: str  # "#rrggbb"
    symbol: str

    @property
    def spoken(self) -> str:
        """The name for a sentence: "red" for an R that is painted red."""
        standard = standard_name(self.name)
        if standard and _KNOWN[standard][0] == self.paint and self.symbol != self.name:
            return standard if len(self.name) == 1 else self.name.lower()
        return self.name


def standard_name(name: str) -> str | None:
    return _STANDARD_NAME.get(name.casefold())


def default_palette(names: Sequence[str]) -> tuple[Colour, ...]:
    """Colour words look as they say. Any other name gets a spare paint and a label."""
    # Single letters mean colours only if all of them do: in A, B, C, D the B is not blue.
    letters_are_colours = all(standard_name(name) for name in names if len(name) == 1)
    looks: dict[str, tuple[str, str]] = {}
    for name in names:
        standard = standard_name(name)
        if standard and (len(name) > 1 or letters_are_colours):
            paint, symbol, _ = _KNOWN[standard]
            if all(paint != taken[0] and symbol != taken[1] for taken in looks.values()):
                looks[name] = paint, symbol
    paints = spare_paints({paint for paint, _ in looks.values()})
    others = sorted((name for name in names if name not in looks), key=lambda n: (len(n), n))
    for name, label in zip(others, labels_for(others), strict=True):
        looks[name] = next(paints), label
    return tuple(Colour(name, *looks[name]) for name in names)


def extended_palette(palette: Sequence[Colour], count: int) -> tuple[Colour, ...]:
    """With standard colours added, and then numbered ones, until there are `count`."""
    colours = list(palette)
    names = {standard_name(colour.name) or colour.name.casefold() for colour in colours}
    looks = {look for colour in colours for look in (colour.paint, colour.symbol)}
    paints = spare_paints(looks | set(_PAINTS))
    standard = (Colour(name.title(), paint, symbol) for name, (paint, symbol, _) in _KNOWN.items())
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
    """Short names stand for themselves and long ones are cut; failing that, all are numbered."""
    for length in (1, 2, 3):
        labels = [n if len(n) <= 3 or n.isdigit() else n[:length].title() for n in names]
        distinct = len(set(labels)) == len(labels) and not set(labels) & set(SYMBOLS)
        if distinct and all(len(label) <= LONGEST_LABEL for label in labels):
            return labels
    return [str(number) for number in range(1, len(names) + 1)]
