"""The names of the symbols, which sets store in English."""

from insanity_gui.language import tr_later

_NAMES = {
    name.english: name
    for name in (
        tr_later("circle", context="symbol"),
        tr_later("plus", context="symbol"),
        tr_later("triangle", context="symbol"),
        tr_later("star", context="symbol"),
        tr_later("diamond", context="symbol"),
        tr_later("square", context="symbol"),
        tr_later("heart", context="symbol"),
        tr_later("moon", context="symbol"),
        tr_later("club", context="symbol"),
        tr_later("spade", context="symbol"),
        tr_later("ring", context="symbol"),
        tr_later("cross", context="symbol"),
        tr_later("bolt", context="symbol"),
        tr_later("drop", context="symbol"),
        tr_later("hexagon", context="symbol"),
        tr_later("bars", context="symbol"),
    )
}


def symbol_name(symbol: str) -> str:
    """Translate one of `palette.SYMBOLS`. Letters and emoji come back as they are."""
    return _NAMES[symbol]() if symbol in _NAMES else symbol
