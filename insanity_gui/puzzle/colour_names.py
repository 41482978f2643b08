"""What a colour's name says about how it should look."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from insanity_gui.language import without_accents

# Each name has a paint, a symbol and other spellings. A single letter is its abbreviation, and
# brackets list the endings of a stem. They are in English, German, French, Spanish, Portuguese,
# Italian and Dutch.
STANDARD = {
    "red": (
        "#f0483e",
        "circle",
        "r rot(,e,en,er,es) rouge(,s) roj(o,a,os,as) vermelh(o,a,os,as) rosso rood",
    ),
    "blue": ("#3b78ee", "plus", "b blau(,e,en,er,es) bleu(,e,s,es) azul(,es) azuis blu blauw"),
    "green": ("#1fb981", "triangle", "g grün(,e,en,er,es) vert(,e,s,es) verde(,s) groen"),
    "yellow": (
        "#fbc93d",
        "star",
        "y gelb(,e,en,er,es) jaune(,s) amarill(o,a,os,as) amarel(o,a,os,as) giallo geel",
    ),
    "white": (
        "#f4f5f7",
        "diamond",
        "w weiss(,e,en,er,es) blanc(,he,s,hes) blanc(o,a,os,as) branc(o,a,os,as) bianco wit",
    ),
    "orange": (
        "#fb8b2c",
        "square",
        "o orange(n,r,s) orangefarben(,e,en) naranja(,s) anaranjad(o,a,os,as) laranja(,s) "
        "cor-de-laranja alaranjad(o,a,os,as) arancione oranje",
    ),
    "purple": (
        "#9558e0",
        "moon",
        "p v violet(,s,a,as) lila(,s) violett(,e,en,er,es) pourpre(,s) morad(o,a,os,as) "
        "púrpura(,s) rox(o,a,os,as) lilás viola paars",
    ),
    "cyan": (
        "#3ccfe6",
        "drop",
        "c turquoise(,s) teal türkis(,e,en,er,es) zyan cyans cian(,es,o,os) turquesa(,s)",
    ),
    "pink": (
        "#f78fc0",
        "heart",
        "pink(e,en,er,es) rosa(,s) rosé rose(,s) rosad(o,a,os,as) cor-de-rosa roze",
    ),
    "black": (
        "#16171c",
        "ring",
        "k schwarz(,e,en,er,es) noir(,e,s,es) negr(o,a,os,as) pret(o,a,os,as) nero zwart",
    ),
    "brown": (
        "#95613a",
        "hexagon",
        "braun(,e,en,er,es) brun(,e,s,es) marr(ón,ons,ones,om) café(,s) castanh(o,a,os,as) "
        "marrone bruin",
    ),
    "grey": (
        "#939aa7",
        "bars",
        "gray grau(,e,en,er,es) gris(,e,es) cinza(,s) cinzent(o,a,os,as) grigio grijs",
    ),
    "magenta": ("#d93bb4", "cross", "m magentas"),
    "lime": (
        "#a8d936",
        "bolt",
        "limette limettengrün(,e,en) citron-vert vert-citron lima(,s) verde-lima verde-limão",
    ),
    "heart": ("#f0483e", "heart", "hearts ♥ herz(,en) cœur(,s) coraz(ón,ones) copas coraç(ão,ões)"),
    "spade": ("#3b78ee", "spade", "spades ♠ pik pique(,s) pica(,s) espada(,s)"),
    "club": ("#1fb981", "club", "clubs ♣ kreuz trèfle(,s) trébol(,es) bastos paus"),
    "diamond": ("#fbc93d", "diamond", "diamonds ♦ karo(,s) carreau(,x) diamante(,s) oros ouros"),
}
_WRITTEN_OUT = str.maketrans({"ü": "ue", "œ": "oe"})


def _spellings(words: str) -> Iterator[str]:
    """Yield each word with each of its endings, and as it is typed without accents or hyphens."""
    for word in words.split():
        stem, _, endings = word.removesuffix(")").partition("(")
        for ending in endings.split(","):
            spelling = stem + ending
            for each in (spelling, *_plain_spellings(spelling)):
                yield from (each, each.replace("-", " "))


def _plain_spellings(spelling: str) -> tuple[str, ...]:
    """Return "grun" and "gruen" for "grün"."""
    if spelling.isascii():
        return ()
    return without_accents(spelling), spelling.translate(_WRITTEN_OUT)


_STANDARD_NAME = {
    spelling: name
    for name, (_, _, others) in STANDARD.items()
    for spelling in (name, *_spellings(others))
}
_LIGHT, _PALE, _DARK, _DEEP = (255, 0.5), (255, 0.65), (0, 0.45), (0, 0.3)
# A word for a shade gives the grey level to mix in, and how much of it.
SHADES = {"light": _LIGHT, "pale": _PALE, "dark": _DARK, "deep": _DEEP, "off": (128, 0.15)}
_SHADES_JOINED = {"hell": _LIGHT, "blass": _PALE, "dunkel": _DARK, "tief": _DEEP}
_SHADES_AFTER = {
    spelling: shade
    for shade, words in {
        _LIGHT: "clair(,e,s,es) clar(o,a,os,as)",
        _PALE: "pâle(,s) pálid(o,a,os,as)",
        _DARK: "foncé(,e,s,es) sombre(,s) oscur(o,a,os,as) escur(o,a,os,as)",
    }.items()
    for spelling in _spellings(words)
}
_EMOJI_STYLE = "\ufe0f"


def standard_name(name: str) -> str | None:
    return _STANDARD_NAME.get(name.casefold().removesuffix(_EMOJI_STYLE))


def follows_its_colour(word: str) -> bool:
    """Say whether a word is a shade that belongs to the colour before it, as in "azul claro"."""
    return word.casefold() in _SHADES_AFTER and word.casefold() not in SHADES


def paint_named(name: str) -> str | None:
    """Return the "#rrggbb" for a name such as #F00, SteelBlue, "light red" or a coloured emoji."""
    import webcolors  # A late import keeps the start quick.

    name = name.removesuffix(_EMOJI_STYLE)
    if re.fullmatch("#(?:[0-9a-fA-F]{3}){1,2}", name):
        return str(webcolors.normalize_hex(name))
    if len(name) == 1:
        return _paint_of_emoji(name)
    words = re.findall(r"[^\s_-]+", name.casefold())
    try:
        return str(webcolors.name_to_hex("".join(words)))
    except ValueError:
        pass
    colour, (level, share) = _colour_and_shade(words) if words else ("", (0, 0))
    standard = standard_name(colour) if len(colour) > 2 else None
    if standard is None:
        return None
    parts = webcolors.hex_to_rgb(STANDARD[standard][0])
    return "#" + "".join(f"{round(part + (level - part) * share):02x}" for part in parts)


def _colour_and_shade(words: Sequence[str]) -> tuple[str, tuple[int, float]]:
    """Take apart a name such as "light red", "hellblau" or "vert foncé"."""
    if len(words) > 1 and words[-1] in _SHADES_AFTER:
        return words[-2], _SHADES_AFTER[words[-1]]
    joined = "".join(words)
    for start, shade in _SHADES_JOINED.items():
        if joined.startswith(start) and standard_name(colour := joined.removeprefix(start)):
            return colour, shade
    return words[-1], SHADES.get(words[0], (0, 0))


def _paint_of_emoji(character: str) -> str | None:
    described = unicodedata.name(character, "").casefold().split()
    return next((STANDARD[word][0] for word in described if word in STANDARD), None)
