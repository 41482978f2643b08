"""What people call the faces of a piece."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from insanity_gui.formats.typed.listing import NamedOrder
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.shapes import CUBE


def _without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


_WORDS = {
    _without_accents(word): face
    for face, words in {
        "front": "vorne vorn avant devant frente delante frontal fronte davanti voor voorkant",
        "back": "rear behind hinten arrière derrière atrás detrás trás traseira trasera posterior "
        "retro dietro achter achterkant",
        "left": "links gauche izquierda izquierdo esquerda esquerdo sinistra linkerkant",
        "right": "rechts droite derecha derecho direita direito destra rechterkant",
        "top": "up upper oben haut dessus arriba cima topo superior sopra alto superiore "
        "boven bovenkant",
        "bottom": "down lower base under bot unten bas dessous abajo baixo fundo inferior sotto "
        "basso inferiore onder onderkant",
    }.items()
    for word in (face, *words.split())
}
_LETTERS = dict(zip("fblrutd", (*CUBE.faces[:5], "top", "bottom"), strict=True))
_FILLER = re.compile(r"\b(?:face|side|colou?r|cara|lado|faccia|lato|kant)\b|[\W_]")
_NUMBERED = re.compile(
    r"(?:side|face|colou?r|edge|cara|lado|faccia|lato|kant|s|f)[ _#-]{0,2}(\d{1,2})(?: colou?r)?:?"
)


@lru_cache(maxsize=4096)
def face_named(heading: str) -> str | None:
    """ "front" for "Front face", "side 2" for "S2", and None for what names no face."""
    heading = re.sub(r"\(.{0,20}\)$", "", heading.casefold()).strip(" *")
    if numbered := _NUMBERED.fullmatch(heading):
        return f"side {int(numbered[1])}"
    return _WORDS.get(_FILLER.sub("", _without_accents(heading).replace("_", " ")))


def faces_named(headings: Sequence[str]) -> list[str | None]:
    """As `face_named`, but F, B, L, R, U and D count too where all six stand together."""
    lettered = [_LETTERS.get(heading.casefold()) for heading in headings]
    if sum(len(heading) == 1 for heading in headings) <= 7 and set(lettered) >= set(CUBE.faces):
        return lettered
    return [face_named(heading) if len(heading) < 40 else None for heading in headings]


def order_named_in(lines: Sequence[str]) -> NamedOrder | None:
    """The order in which a line names all six faces, unless another line disagrees."""
    found = []
    for number, line in enumerate(lines, 1):
        named = faces_named(re.findall(r"[^\W\d_]+", line[:1000]))
        faces = tuple(face for face in named if face in CUBE.faces and face)
        # "I wrote down my cubes as top, ..." starts with a word that is no face.
        if sorted(faces[-6:]) == sorted(CUBE.faces) and len(faces) < 9:
            first = len(named) - 1 - [i for i, face in enumerate(named[::-1]) if face][5]
            if len(faces) == 6 or not any(named[max(0, first - 2) : first]):
                found.append(NamedOrder(number, faces[-6:]))
    return found[0] if len({order.faces for order in found}) == 1 else None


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
