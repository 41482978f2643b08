"""Cubes in which each colour follows its face: `front=Red`, `Front (Red)` or `1,Front,Red`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from insanity_gui.formats.typed.code_syntax import is_code, program_words
from insanity_gui.formats.typed.doubts import is_part_of_a_program
from insanity_gui.formats.typed.faces import face_named
from insanity_gui.formats.typed.listing import LABEL, LeftOut, Listing
from insanity_gui.formats.typed.phrases import as_written, by_line
from insanity_gui.formats.typed.words import Word, has_more_words, kind_of, words_in
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import MAX_PIECES
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.puzzle.slot_names import slot_name

_FEWEST_FACES = 6
_FEWEST_AMID_TEXT = 9
_MOST_WORDS = 40 * MAX_PIECES
_LONGEST_NAME = 3  # words
_FILLERS = {"face", "side", "colour", "color", "is"}


class _Face(NamedTuple):
    line: int
    face: str
    colour: str
    is_bare: bool  # whether the colour is written as a program's variable would be


def read_labelled(text: str) -> Listing | None:
    """Read faces that each have one colour after them. Return None for any other text."""
    if has_more_words(text, _MOST_WORDS):
        return None
    listing, found = Listing(headed=True, from_code=is_code(text)), list[_Face]()
    listing.program_words = program_words(text)
    lines = [(line, list(_labelled_faces(line))) for line in by_line(words_in(text))]
    bare = [each.is_bare for _, faces in lines for each in faces]
    has_variables = listing.from_code and 2 * sum(bare) < len(bare)
    for line, labelled in lines:
        faces = [each for each in labelled if not (has_variables and each.is_bare)]
        found += faces
        written = as_written(line)
        if not faces and not LABEL.fullmatch(written):
            listing.left_out.append(LeftOut(line[0].line, written))
    if len(found) < _FEWEST_FACES or (len(found) < _FEWEST_AMID_TEXT and listing.left_out[1:]):
        return None
    missing = ""
    for first in range(0, len(found), 6):
        colours = {each.face: each.colour for each in found[first : first + 6]}
        if missing := next((face for face in CUBE.faces if face not in colours), ""):
            break
        listing.add(found[first].line, [colours[face] for face in CUBE.faces])
    if listing.from_code and (_are_stray(found) if missing else is_part_of_a_program(listing)):
        return None  # The program may hold its set in another form.
    if missing:
        raise SetError.on_line(
            found[first].line,
            tr("the cube that starts here has no {face}.", face=slot_name(missing)),
        )
    return listing


def _are_stray(found: list[_Face]) -> bool:
    """Say whether a program names the faces unevenly, or mostly beside its own variables."""
    variables = sum(each.is_bare for each in found)
    counts = [sum(each.face == face for each in found) for face in CUBE.faces]
    return min(counts) < 2 or max(counts) - min(counts) > 2 or 2 * variables > len(found)


def _labelled_faces(line: list[Word]) -> Iterator[_Face]:
    line = [word for word in line if word.text.casefold() not in _FILLERS or _is_key(word, line)]
    starts = [index for index, word in enumerate(line) if face_named(word.text) in CUBE.faces]
    if len(starts) > 1 and all(line[start].gap == " (" for start in starts):
        return  # "red (top), blue (left)", in which each colour comes before its face
    for start, end in zip(starts, [*starts[1:], len(line)], strict=False):
        colour = _colour_at_start(line[start + 1 : end], is_last=end == len(line))
        if not colour or ("," in line[start + 1].gap and line[end:] and line[end].gap == " "):
            return  # a list of faces, a face with a colour for each cube, or "red top, blue left"
        is_quoted = re.search("[\"'>]", line[start + 1].gap[-1:])
        is_bare = colour.split()[-1][0].islower() and not is_quoted
        yield _Face(line[start].line, face_named(line[start].text) or "", colour, is_bare)


def _is_key(word: Word, line: list[Word]) -> bool:
    """Say whether a word starts a `key: value` of its own, as in {'side': 'top', 'colour': 'R'}."""
    return "," in word.gap and bool(re.search("[\"']", word.gap)) and word is not line[-1]


def _colour_at_start(words: list[Word], *, is_last: bool) -> str:
    """Return the one name after a face, or nothing if there is none or more than one."""
    if len(words) > 1 and "," in words[0].gap and re.search("[:=]", words[1].gap):
        words = words[1:]  # its key
    while len(words) > 1 and words[1].gap in (".", "::"):
        words = words[1:]  # as in Colour.RED
    size = 1
    while size < min(len(words), _LONGEST_NAME) and words[size].gap in (" ", "-"):
        size += 1
    name, rest = words[:size], words[size:]
    kinds = [kind_of(word.text) for word in name]
    if not name or (size > 1 and "word" not in kinds) or (size > 2 and is_last and rest):
        return ""
    # Only the end of a phrase, or the next cube's label, may follow the colour.
    if rest and not re.search(r"[)\]}>]|//", rest[0].gap):
        after = " ".join(word.text for word in rest)
        if is_last or not LABEL.fullmatch(after):
            return ""
    return as_written(name)
