"""What people call the faces of a piece."""

import re
from collections.abc import Sequence

from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.shapes import CUBE

_WORDS = {
    word: face
    for face, words in {
        "front": "vorne vorn avant devant frente delante",
        "back": "rear behind hinten arrière derrière atrás detrás",
        "left": "links gauche izquierda",
        "right": "rechts droite derecha",
        "top": "up upper oben haut dessus arriba",
        "bottom": "down lower base under bot unten bas dessous abajo",
    }.items()
    for word in (face, *words.split())
}
_LETTERS = dict(zip("fblrutd", (*CUBE.faces[:5], "top", "bottom"), strict=True))
_FILLER = re.compile(r"\b(?:face|side|colou?r)\b|[\W_]")
_NUMBERED = re.compile(r"(?:side|face|colou?r|edge|s|f)[ _#-]{0,2}(\d{1,2})(?: colou?r)?:?")


def face_named(heading: str) -> str | None:
    """ "front" for "Front face", "side 2" for "S2", and None for what names no face."""
    heading = re.sub(r"\(.{0,20}\)$", "", heading.casefold()).strip(" *")
    if numbered := _NUMBERED.fullmatch(heading):
        return f"side {int(numbered[1])}"
    return _WORDS.get(_FILLER.sub("", heading.replace("_", " ")))


def faces_named(headings: Sequence[str]) -> list[str | None]:
    """As `face_named`, but F, B, L, R, U and D count too where all six stand together."""
    lettered = [_LETTERS.get(heading.casefold()) for heading in headings]
    if len(headings) <= 7 and set(lettered) >= set(CUBE.faces):
        return lettered
    return [face_named(heading) if len(heading) < 40 else None for heading in headings]


def parse_order(order: str | Sequence[str]) -> tuple[str, ...]:
    """The six faces of a cube, from "top,front,..." or "UFRBLD"."""
    words = re.findall(r"[^\s,;]+", order) if isinstance(order, str) else list(order)
    if len(words) == 1 and len(words[0]) == 6 and not face_named(words[0]):
        words = list(words[0])
    faces = []
    for word in words:
        face = _LETTERS.get(word.casefold()) or face_named(word)
        if face is None or face not in CUBE.faces:
            raise SetError(f"The order has {quoted(word)}, which is not a face of a cube.")
        if face in faces:
            raise SetError(f"The order names {face} twice.")
        faces.append(face)
    if missing := [face for face in CUBE.faces if face not in faces]:
        raise SetError(f"The order must name all six faces, but lacks {', '.join(missing)}.")
    return tuple(faces)
