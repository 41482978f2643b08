"""What a colour's name says about how it should look."""

import re
import unicodedata

# Each name has a paint, a symbol and other spellings. A single letter is its abbreviation.
STANDARD = {
    "red": ("#f0483e", "circle", "r rot rouge rojo rosso rood vermelho"),
    "blue": ("#3b78ee", "plus", "b blau bleu azul blu blauw"),
    "green": ("#1fb981", "triangle", "g grün vert verde groen"),
    "yellow": ("#fbc93d", "star", "y gelb jaune amarillo giallo geel amarelo"),
    "white": ("#f4f5f7", "diamond", "w weiss blanc blanco bianco wit branco"),
    "orange": ("#fb8b2c", "square", "o naranja arancione oranje laranja"),
    "purple": ("#9558e0", "moon", "p v violet lila violett morado viola paars roxo"),
    "cyan": ("#3ccfe6", "drop", "c turquoise teal türkis"),
    "pink": ("#f78fc0", "heart", "rosa rosé rose roze"),
    "black": ("#16171c", "ring", "k schwarz noir negro nero zwart preto"),
    "brown": ("#95613a", "hexagon", "braun brun marrón marrone bruin marrom castanho"),
    "grey": ("#939aa7", "bars", "gray grau gris grigio grijs cinza"),
    "magenta": ("#d93bb4", "cross", "m"),
    "lime": ("#a8d936", "bolt", ""),
    "heart": ("#f0483e", "heart", "hearts ♥"),
    "spade": ("#3b78ee", "spade", "spades ♠"),
    "club": ("#1fb981", "club", "clubs ♣"),
    "diamond": ("#fbc93d", "diamond", "diamonds ♦"),
}
_STANDARD_NAME = {
    spelling: name
    for name, (_, _, others) in STANDARD.items()
    for spelling in (name, *others.split())
}
# A word for a shade gives the grey level to mix in, and how much of it.
SHADES = {
    "light": (255, 0.5),
    "pale": (255, 0.65),
    "dark": (0, 0.45),
    "deep": (0, 0.3),
    "off": (128, 0.15),
}
_EMOJI_STYLE = "\ufe0f"


def standard_name(name: str) -> str | None:
    return _STANDARD_NAME.get(name.casefold().removesuffix(_EMOJI_STYLE))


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
    standard = standard_name(words[-1]) if words and len(words[-1]) > 2 else None
    if standard is None:
        return None
    level, share = SHADES.get(words[0], (0, 0))
    parts = webcolors.hex_to_rgb(STANDARD[standard][0])
    return "#" + "".join(f"{round(part + (level - part) * share):02x}" for part in parts)


def _paint_of_emoji(character: str) -> str | None:
    described = unicodedata.name(character, "").casefold().split()
    return next((STANDARD[word][0] for word in described if word in STANDARD), None)
