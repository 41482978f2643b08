"""Cuts text into words, keeping the punctuation between them."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.puzzle.colour_names import SHADES, follows_its_colour, paint_named, standard_name
from insanity_gui.puzzle.sets import WILD_NAME

Kind = Literal["number", "letter", "colour", "wildcard", "word"]

_PART = r"""[^\s,;|()\[\]{}<>"'`“”‘’/\\:=.•·–—↔→-]+"""
_MINUS = r"""(?<![\w*)\]'"-])-(?=\d)"""
_INSIDE = r"(?<=\d)\.(?=\d)|(?<=[^\W\d]{2})['’](?=[^\W\d])"  # as in 1.5 and robin's
_WORD = lazy_pattern(rf"(?:{_MINUS})?{_PART}(?:(?:{_INSIDE}){_PART})*")
_LIST_SEPARATOR = lazy_pattern(r"""[,;|/\t"']|\S  +\S""")
_MOST_WORDS_IN_A_NAME = 3
_FEWEST_USES_OF_A_NAME = 2  # One meeting of two words shows nothing.
_COMMON_WORDS = lazy_pattern(
    r"\b(?:the|are|is|as|in|of|to|my|have|this|that|from|order|faces|each)\b"
)


class Word(NamedTuple):
    text: str
    gap: str  # what stands between it and the word before
    line: int
    start: int


def words_in(text: str) -> list[Word]:
    words, line, end = [], 1, 0
    for match in _WORD.finditer(text):
        gap = text[end : match.start()]
        line, end = line + gap.count("\n"), match.end()
        words.append(Word(match[0], gap, line, match.start()))
    return words


def has_more_words(text: str, limit: int) -> bool:
    """Say whether a text has over `limit` words, without counting the rest of a long one."""
    return next(itertools.islice(_WORD.finditer(text), limit, None), None) is not None


@lru_cache(maxsize=4096)
def kind_of(name: str) -> Kind:
    if name == WILD_NAME:
        return "wildcard"
    if re.fullmatch(r"-?\d+(\.\d+)?", name):
        return "number"
    if len(name) == 1:
        return "letter"
    return "colour" if standard_name(name) or paint_named(name) else "word"


def has_meaning(name: str) -> bool:
    """Say whether a name is more than leftover punctuation, such as ? or +."""
    if re.search(r"[(){};=]", name):
        return False
    return name == WILD_NAME or not name.isascii() or any(map(str.isalnum, name))


def is_sentence(text: str) -> bool:
    return len(set(_COMMON_WORDS.findall(text.casefold()))) > 1


def letters_of(word: str) -> list[str]:
    """Return the faces in a string such as RGBYRG, or none if it looks like a word."""
    letters = list(word.replace("\ufe0f", ""))  # which only asks for an emoji's coloured form
    one_case = word in (word.upper(), word.lower())
    plain = all(c.isalnum() or c == WILD_NAME or not c.isascii() for c in set(letters))
    return letters if one_case and plain and kind_of(word) != "colour" else []


def ways_to_name(text: str) -> Iterator[list[list[Word]]]:
    """Yield the words, joined into names in each way that may be meant, the likeliest first.

    A space or a hyphen can be part of a name (Big Cat, ice-cream), or stand between two (R-B).
    For each choice about hyphens, this gives each choice about spaces.
    """
    words = words_in(text)
    words = _joined(
        words, {i for i in range(1, len(words)) if _is_one_colour(*words[i - 1 : i + 1])}
    )
    in_lists = {n for n, line in enumerate(text.split("\n"), 1) if _LIST_SEPARATOR.search(line)}
    hyphens = {i for i, word in enumerate(words) if i and word.gap == "-"}
    spaces = {i for i, word in enumerate(words) if i and word.gap == " " and word.line in in_lists}
    space_choices = _choices(words, spaces)
    if together := {i for i in always_together(words) if words[i].line not in in_lists}:
        space_choices.append(together)
    for joined_hyphens in _choices(words, hyphens):
        yield [_joined(words, joined_hyphens | joined) for joined in space_choices]


def always_together(words: Sequence[Word]) -> set[int]:
    """Find names such as Polar Bear, where one word never stands without the other.

    Return the place of each second word.
    """
    texts = [word.text.casefold() for word in words]
    spaced = (i for i in range(1, len(words)) if words[i].gap in (" ", "\n"))
    pairs = {i: (texts[i - 1], texts[i]) for i in spaced}
    uses = Counter(texts)
    names = {
        (first, second)
        for (first, second), count in Counter(pairs.values()).items()
        if _FEWEST_USES_OF_A_NAME <= count == min(uses[first], uses[second])
        and _may_be_one_name(first, second)
    }
    return {place for place, pair in pairs.items() if pair in names}


def _may_be_one_name(first: str, second: str) -> bool:
    """Say whether two words could be a name, as "racing green" and "orange red" could."""
    kinds = {kind_of(first), kind_of(second)}
    return "wildcard" not in kinds and ("word" in kinds or kind_of(first + second) == "colour")


def _is_one_colour(first: Word, second: Word) -> bool:
    """Say whether two words surely name one colour, as Light Blue does and Blue Red does not."""
    if second.gap not in (" ", "-"):
        return False
    if kind_of(first.text) != "word":
        return kind_of(first.text) == "colour" and follows_its_colour(second.text)
    if first.text.casefold() in SHADES:
        return kind_of(second.text) == "colour"
    return kind_of(first.text + second.text) == "colour"


def _choices(words: Sequence[Word], places: set[int]) -> list[set[int]]:
    """Offer to join none of these words to the word before, or all that could form a name."""
    halves = {i: (words[i - 1].text.casefold(), words[i].text.casefold()) for i in places}
    halves = {
        i: pair
        for i, pair in halves.items()
        if WILD_NAME not in pair and not {*map(kind_of, pair)} <= {"letter", "number"}
    }
    if not halves:
        return [set()]
    firsts, seconds = map(set, zip(*halves.values(), strict=True))
    all_colours = all(kind_of(half) != "word" for half in firsts | seconds)
    if all_colours or firsts & seconds:
        return [set(), set(halves)]
    return [set(halves), set()]


def _joined(words: Sequence[Word], places: set[int]) -> list[Word]:
    runs: list[list[Word]] = []
    for index, word in enumerate(words):
        if index in places:
            runs[-1].append(word)
        else:
            runs.append([word])
    names = []
    for first, *rest in runs:
        if len(rest) < _MOST_WORDS_IN_A_NAME:
            tail = "".join(word.gap + word.text for word in rest)
            names.append(first._replace(text=(first.text + tail).replace("\n", " ")))
        else:
            names += [first, *rest]
    return names
