"""Cubes in which each colour follows its face: `front=Red`, `Front (Red)` or `1,Front,Red`."""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from insanity_gui.formats.typed.faces import face_named
from insanity_gui.formats.typed.listing import LABEL, LeftOut, Listing
from insanity_gui.formats.typed.phrases import as_written, by_line
from insanity_gui.formats.typed.words import Word, has_more_words, kind_of, words_in
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import MAX_PIECES
from insanity_gui.puzzle.shapes import CUBE

_FEWEST_FACES = 6
_MOST_WORDS = 40 * MAX_PIECES
_LONGEST_NAME = 3  # words
_FILLERS = {"face", "side", "colour", "color", "is"}


class _Face(NamedTuple):
    line: int
    face: str
    colour: str


def read_labelled(text: str) -> Listing | None:
    """None unless faces are named again and again, each with just one colour after it."""
    if has_more_words(text, _MOST_WORDS):
        return None
    listing, found = Listing(headed=True), list[_Face]()
    for line in by_line(words_in(text)):
        faces = list(_labelled_faces(line))
        found += faces
        written = as_written(line)
        if not faces and not LABEL.fullmatch(written):
            listing.left_out.append(LeftOut(line[0].line, written))
    if len(found) < _FEWEST_FACES or (len(found) < 9 and listing.left_out[1:]):
        return None
    for first in range(0, len(found), 6):
        colours = {each.face: each.colour for each in found[first : first + 6]}
        if missing := [face for face in CUBE.faces if face not in colours]:
            raise SetError(
                f"Line {found[first].line}: the cube that starts here has no {missing[0]}."
            )
        listing.add(found[first].line, [colours[face] for face in CUBE.faces])
    return listing


def _labelled_faces(line: list[Word]) -> Iterator[_Face]:
    line = list(itertools.takewhile(lambda word: word.text != "#" or word is line[0], line))
    line = [word for word in line if word.text.casefold() not in _FILLERS or _is_key(word, line)]
    starts = [index for index, word in enumerate(line) if face_named(word.text) in CUBE.faces]
    if len(starts) > 1 and all(line[start].gap == " (" for start in starts):
        return  # "red (top), blue (left)", in which each colour comes before its face
    for start, end in zip(starts, [*starts[1:], len(line)], strict=False):
        colour = _colour_at_start(line[start + 1 : end], is_last=end == len(line))
        if not colour or ("," in line[start + 1].gap and line[end:] and line[end].gap == " "):
            return  # a list of faces, a face with a colour for each cube, or "red top, blue left"
        yield _Face(line[start].line, face_named(line[start].text) or "", colour)


def _is_key(word: Word, line: list[Word]) -> bool:
    """Whether a word starts a `key: value` of its own, as in {'side': 'top', 'colour': 'R'}."""
    return "," in word.gap and bool(re.search("[\"']", word.gap)) and word is not line[-1]


def _colour_at_start(words: list[Word], *, is_last: bool) -> str:
    """The one name after a face. Empty if there is none, or more than one."""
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
