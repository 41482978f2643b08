"""The names of a shape's faces and sides, in the user's language."""

from insanity_gui.language import tr, tr_later

_OF_A_CUBE = {
    "front": tr_later("front", context="face"),
    "back": tr_later("back", context="face"),
    "left": tr_later("left", context="face"),
    "right": tr_later("right", context="face"),
    "top": tr_later("top", context="face"),
    "bottom": tr_later("bottom", context="face"),
}


def slot_name(slot: str) -> str:
    """Translate one of `Shape.faces` or `Shape.sides`, which files and programs have in English."""
    if slot in _OF_A_CUBE:
        return _OF_A_CUBE[slot]()
    word, number = slot.split()
    if word == "side":
        return tr("side {number}", number=number)
    return tr("face {number}", number=number)
