"""The names that people give the faces of a piece."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.listing import NamedOrder, counts_up
from insanity_gui.language import tr, without_accents
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.puzzle.slot_names import slot_name

_WORDS = {
    without_accents(word): face
    for face, words in {
        "front": "anterior vorne vorn vorderseite avant devant antérieure frente delante delantera "
        "frontal dianteira fronte davanti frontale anteriore voor voorkant",
        "back": "rear behind posterior hinten rückseite arrière derrière postérieure atrás detrás "
        "trasera trás traseira retro dietro posteriore achter achterkant",
        "left": "links linke gauche izquierda izquierdo esquerda esquerdo sinistra sinistro "
        "linkerkant",
        "right": "rechts rechte droite droit derecha derecho direita direito destra destro "
        "rechterkant",
        "top": "up upper oben haut dessus arriba cima topo superior sopra alto superiore "
        "oberseite supérieure boven bovenkant",
        "bottom": "down lower base under bot unten bas dessous abajo baixo fundo inferior sotto "
        "unterseite inférieure basso inferiore onder onderkant",
    }.items()
    for word in (face, *words.split())
}
_LETTERS = dict(zip("fblrutd", (*CUBE.faces[:5], "top", "bottom"), strict=True))
_FILLER = lazy_pattern(
    r"\b(?:face|side|colou?r|seite|cote|cara|lado|lateral|faccia|lato|kant)\b|[\W_]"
)
# As in "front, back, left and right must differ; top and bottom are hidden", which is no order.
_STATES_THE_RULES = lazy_pattern(
    r"\b(?:top|bottom)\b[\w '’]{0,20}\b(?:matter|ignored|hidden|irrelevant|count|visible)\b"
    r"|\b(?:not|ignor\w+|except)\b[\w ]{0,12}\b(?:top|bottom) (?:and|or)\b",
    re.IGNORECASE,
)
_IN_PAIRS = lazy_pattern(
    r"\bopposite pairs|pairs of opposite"
    r"|\bopposite\b[^.]{0,40}\b(?:side by side|together|consecutive|next to|in pairs)",
    re.IGNORECASE,
)
_LONGEST_HEADING = 40  # characters
_LONGEST_PASSAGE = 1000  # characters
_MOST_FACES_IN_AN_ORDER = 8  # A sentence may use "down" or "right" in another sense.
_NAME_PART = lazy_pattern(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")  # as in setTop or CUBE1_TOP
_KEY_LETTER = lazy_pattern(
    r"(?:(?<![^\W_])|(?<=set))([a-z])[\"'\]]? ?[:=(]"
)  # as in U=, [U]= or setU(
_NUMBERED = lazy_pattern(
    r"(?:side|face|colou?r|edge|cara|lado|faccia|lato|kant|s|f)[ _#-]{0,2}(\d{1,2})(?: colou?r)?:?"
)


@lru_cache(maxsize=4096)
def face_named(heading: str) -> str | None:
    """Return "front" for "Front face" or "setFront", "side 2" for "S2", and otherwise None."""
    if heading.isidentifier() and len(parts := _NAME_PART.findall(heading)) > 1:
        faces = [face for part in parts if (face := _WORDS.get(part.casefold()))]
        if len(faces) == 1:
            return faces[0]
    heading = re.sub(r"\(.{0,20}\)$", "", heading.casefold()).strip(" *")
    if numbered := _NUMBERED.fullmatch(heading):
        return f"side {int(numbered[1])}"
    return _WORDS.get(
        _FILLER.sub("", without_accents(heading).replace("_", " ")).removeprefix("set")
    )


def faces_named(headings: Sequence[str]) -> list[str | None]:
    """Return each heading's face. F, B, L, R, U and D count where all six stand together."""
    lettered = [_LETTERS.get(heading.casefold()) for heading in headings]
    if sum(len(heading) == 1 for heading in headings) <= 7 and set(lettered) >= set(CUBE.faces):
        return lettered
    return [
        face_named(heading) if len(heading) < _LONGEST_HEADING else None for heading in headings
    ]


def faces_mentioned(text: str) -> list[str]:
    """Return a cube's faces as a text names them, in words, in names from code or as keys."""
    words = [word for word in re.findall(r"[^\W\d_]+", text) if len(word) < _LONGEST_HEADING]
    parts = (p for w in words for p in (_NAME_PART.findall(w) if w.isascii() else [w]))
    faces = [face for part in parts if (face := face_named(part)) in CUBE.faces and face]
    lettered = [_LETTERS[key] for key in _KEY_LETTER.findall(text.lower()) if key in _LETTERS]
    return lettered if not faces and set(lettered) == set(CUBE.faces) else faces


def speaks_of_pairs(line: str) -> bool:
    """Say whether a sentence tells that each face is listed next to its opposite."""
    return _IN_PAIRS.search(line[:_LONGEST_PASSAGE]) is not None


def order_named_in(lines: Sequence[str]) -> NamedOrder | None:
    """Return the order in which a passage lists all six faces, unless another disagrees."""
    orders = ((number, _faces_listed_in(text)) for number, text in _passages(lines))
    found = [NamedOrder(number, faces) for number, faces in orders if faces]
    return found[0] if len({order.faces for order in found}) == 1 else None


def _passages(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Yield each line with its number, joining a list of faces that is wrapped or numbered."""
    start, passage = 0, ""
    for number, line in enumerate(lines, 1):
        line = line[:_LONGEST_PASSAGE]
        start, passage = start if passage else number, f"{passage} {line}"
        runs_on = line.rstrip().endswith(",") or re.search(r"\b[0-6]\b", line)
        if not (runs_on and faces_mentioned(line) and len(faces_mentioned(passage)) < 6):
            yield start, passage
            passage = ""


def _faces_listed_in(passage: str) -> tuple[str, ...]:
    words = re.findall(r"[^\W\d_]+", passage)
    named = [(index, face) for index, face in enumerate(faces_named(words)) if face in CUBE.faces]
    # Only the last six count, since "I wrote down my cubes as top, ..." starts with "down".
    places = [index for index, _ in named[-6:]]
    faces = tuple(face for _, face in named[-6:] if face)
    if sorted(faces) != sorted(CUBE.faces) or len(named) > _MOST_FACES_IN_AN_ORDER:
        return ()
    has_seventh_face = len(named) > 6 and places[0] - named[-7][0] <= 2
    if has_seventh_face or _STATES_THE_RULES.search(passage):
        return ()
    numbers = re.findall(r"\b\d\b", passage)[-6:]
    if len(numbers) == 6 and counts_up(sorted(numbers)):  # as in "top = 0, bottom = 5, ..."
        return tuple(face for _, face in sorted(zip(numbers, faces, strict=True)))
    return faces


def parse_order(order: str | Sequence[str]) -> tuple[str, ...]:
    """Read the six faces of a cube from "top,front,..." or "UFRBLD"."""
    words = re.findall(r"[^\s,;]+", order) if isinstance(order, str) else list(order)
    if len(words) == 1 and len(words[0]) == 6 and not face_named(words[0]):
        words = list(words[0])
    faces = []
    for word in words:
        face = _LETTERS.get(word.casefold()) or face_named(word)
        if face is None or face not in CUBE.faces:
            raise SetError(
                # Translators: It is the order in which a cube's faces are listed.
                tr("The order has {text}, which is not a face of a cube.", text=quoted(word))
            )
        if face in faces:
            raise SetError(tr("The order names {face} twice.", face=slot_name(face)))
        faces.append(face)
    if missing := [face for face in CUBE.faces if face not in faces]:
        raise SetError(
            tr(
                "The order must name all six faces, but lacks {faces}.",
                faces=", ".join(map(slot_name, missing)),
            )
        )
    return tuple(faces)
