"""Tells the colours in a list of phrases from the scaffolding round them.

Put the phrases under one another, as in `int[] d1 = {1,3,...};` and `int[] d2 = {2,3,...};`.
A column that is the same on every line, or merely counts, is scaffolding, and any other holds
colours. A column of colours can be constant or count by chance, so where such a column looks
like the colours, both choices are offered.
"""

import itertools
import re
import string
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from insanity_gui.formats.typed.listing import counts_up
from insanity_gui.formats.typed.phrases import PAIR_SIGNS, Phrase, separators
from insanity_gui.formats.typed.words import kind_of
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import Doubt, quoted
from insanity_gui.puzzle.sets import WILD_NAME

Column = list[str]

_LIST_SIGNS = {"", ",", ";", "|"}
_MOST_COLUMNS = 24
_LONGEST_LEAD_IN = 4
_LONGEST_CYCLE = 8


class Choice(NamedTuple):
    """A choice of the words in each phrase that are its colours."""

    columns: Sequence[int]
    doubt: Doubt | None
    numbered: bool  # whether a column of scaffolding numbers the phrases
    cycle: int  # after how many phrases a column of scaffolding starts again, or 0
    step: int  # after how many phrases a column of scaffolding counts on, or 0 if after each


def colour_columns(phrases: Sequence[Phrase]) -> Iterator[Choice]:
    """Yield each choice of columns that leaves out only scaffolding, the widest first."""
    columns = [[word.text.casefold() for word in column] for column in zip(*phrases, strict=True)]
    varying = [i for i in range(len(columns)) if not _is_scaffolding(columns, i)]
    colours = {name for i in varying for name in columns[i]}
    kinds = {kind_of(name) for name in colours} | {"wildcard"}
    possible = [
        i
        for i, column in enumerate(columns)
        if not varying or not colours.isdisjoint(column) or kind_of(column[0]) in kinds
    ]
    for chosen in _runs(possible, varying):
        # An end column that does not vary is taken only if it is punctuated like the rest.
        if {chosen[0], chosen[-1]} <= set(varying) or _is_regular(separators(phrases[0], chosen)):
            dropped = [column for i, column in enumerate(columns) if i not in chosen]
            doubt = _doubt_about_neighbours(phrases[0], columns, chosen, possible)
            if len(phrases) == 1:
                doubt = doubt or _doubt_about_lone_phrase(phrases[0], chosen)
            yield Choice(
                chosen,
                doubt or _doubt_about_constants(phrases[0], columns, chosen, varying),
                numbered=len(phrases) > 1 and any(map(_counts, dropped)),
                cycle=max(map(_cycle, dropped), default=0),
                step=min(filter(None, map(_step, dropped)), default=0),
            )


def by_piece_number(phrases: list[Phrase]) -> list[Phrase]:
    """Bring each cube's three pairs together, where a column says which cube each belongs to."""
    columns = [[word.text.casefold() for word in column] for column in zip(*phrases, strict=True)]
    varying = [column for column in columns if len(set(column)) > 1]
    if len(varying) != 3 or any(_step(column) or _cycle(column) == 3 for column in varying):
        return phrases
    for column in varying:
        labels = list(dict.fromkeys(column))
        if not _are_labels(labels) or any(label[-1].isdigit() for label in labels):
            labels.sort(key=lambda label: (len(label), label))
        others = {name for other in varying if other is not column for name in other}
        if (
            set(Counter(column).values()) == {3}
            and _are_labels(labels)
            and others.isdisjoint(labels)
        ):
            return [
                p
                for label in labels
                for p, own in zip(phrases, column, strict=True)
                if own == label
            ]
    return phrases


def written_alike(phrases: Sequence[Phrase], columns: Sequence[int]) -> bool:
    """Say whether the punctuation between the colours follows a rule."""
    patterns = {tuple(separators(phrase, columns)) for phrase in phrases}
    # A space or a hyphen among other separators may be inside a name, so it must be regular.
    the_same = len(patterns) == 1 and {"", "-"}.isdisjoint(*patterns)
    return the_same or all(map(_is_regular, patterns))


def is_paired(between: Sequence[str]) -> bool:
    """Say whether the five separators of six colours group them as three opposite pairs."""
    if len(between) != 5:
        return False
    inner, outer = set(between[::2]), set(between[1::2])
    if inner.isdisjoint(outer) and (
        inner <= PAIR_SIGNS or (len(inner) == 1 and outer <= _LIST_SIGNS - {""})
    ):
        return True
    bracketed = all(re.search(r"[)\]}>].*[(\[{<]", separator) for separator in outer)
    return bracketed and not re.search(r"[(\[{<]", "".join(inner))


def _is_regular(between: Sequence[str]) -> bool:
    return len(set(between)) <= 1 or is_paired(between)


def _runs(possible: Sequence[int], varying: Sequence[int]) -> list[Sequence[int]]:
    """Return the runs of columns that take in all that vary, and last the varying ones alone."""
    runs = [
        possible[first : first + size]
        for size in range(min(len(possible), _MOST_COLUMNS), 0, -1)
        for first in range(len(possible) - size + 1)
    ]
    runs = [run for run in runs if set(run) >= set(varying)]
    interleaved = len(varying) > 2 and all(b - a > 1 for a, b in itertools.pairwise(varying))
    return [*runs, varying] if interleaved and varying not in runs else runs


def _doubt_about_neighbours(
    phrase: Phrase, columns: Sequence[Column], chosen: Sequence[int], possible: Sequence[int]
) -> Doubt | None:
    """Say why a column next to the chosen ones may hold colours too."""
    usual = set(separators(phrase, chosen)) or _LIST_SIGNS
    before = [i for i in possible if i < chosen[0]][-1:]
    after = [i for i in possible if i > chosen[-1]][:1]
    for index in before + after:
        if index in before:
            if _starts_a_list(columns[index], len(chosen)) or kind_of(columns[index][0]) == "word":
                continue
            (separator,) = separators(phrase, [index, chosen[0]])
        else:
            (separator,) = separators(phrase, [chosen[-1], index])
        if separator in usual:
            return Doubt.on_line(
                phrase[index].line,
                tr("{text} may be a colour too.", text=quoted(phrase[index].text)),
            )
    return None


def _doubt_about_lone_phrase(phrase: Phrase, chosen: Sequence[int]) -> Doubt | None:
    """Doubt a phrase that has no other to compare with, unless only a lead-in is left out."""
    words = [word.text.casefold() for word in phrase]
    sorts = {_sort_of(words[i]) for i in chosen}
    like_colours = [word for word in words[: chosen[0]] if _sort_of(word) in sorts]
    is_label = len(like_colours) == 1 < len(chosen) and len(like_colours[0]) < 3
    has_words_after = chosen[-1] + 1 < len(words)
    if has_words_after or (like_colours and not is_label) or chosen[0] > _LONGEST_LEAD_IN:
        return Doubt(
            tr("Line {number} holds more than one piece's colours.", number=phrase[0].line),
            phrase[0].line,
        )
    return None


def _doubt_about_constants(
    phrase: Phrase, columns: Sequence[Column], chosen: Sequence[int], varying: Sequence[int]
) -> Doubt | None:
    """Say why a chosen column that does not vary may be scaffolding after all."""
    if len(columns[0]) < 3 or not varying:
        return None
    if len(chosen) == 6 and set(chosen[::2]).isdisjoint(varying):
        return Doubt.on_line(phrase[0].line, tr("every other word is the same on all lines."))
    colours = {name for i in varying for name in columns[i]}
    for index in {chosen[0], chosen[-1]} - set(varying):
        name = columns[index][0]
        is_unknown_word = kind_of(name) == "word" and colours.isdisjoint(columns[index])
        is_bullet = index == chosen[0] and name == WILD_NAME
        if is_unknown_word or is_bullet:
            return Doubt.on_line(
                phrase[index].line,
                tr("{text} may not be a colour.", text=quoted(phrase[index].text)),
            )
    return None


def _sort_of(word: str) -> str | int:
    """Return a word's kind, or its length if it may be a string of colours."""
    return len(word) if kind_of(word) == "word" else kind_of(word)


def _starts_a_list(column: Column, faces: int) -> bool:
    """Say whether a column numbers, letters or bullets a list, or gives the number of faces."""
    lettered = "".join(column) == string.ascii_lowercase[: len(column)]
    return counts_up(column) or lettered or set(column) in ({WILD_NAME}, {str(faces)})


def _is_scaffolding(columns: Sequence[Column], index: int) -> bool:
    column = columns[index]
    if len(set(column)) == 1 or _counts(column) or _step(column) or _cycle(column):
        return True
    # Or each phrase has a name of its own, which comes before the colours.
    others = {name for i, other in enumerate(columns) if i != index for name in other}
    named = len(set(column)) == len(column) and others.isdisjoint(column)
    return named and index + 1 < len(columns) and _only_scaffolding_before(columns, index)


def _only_scaffolding_before(columns: Sequence[Column], index: int) -> bool:
    return all(len(set(column)) == 1 or _counts(column) for column in columns[:index])


def _counts(column: Column) -> bool:
    """Say whether a column counts, as 7, 8, 9 or d1, d2, d3 or cube_a, cube_b, cube_c do."""
    numbered = [re.fullmatch(r"(\D*)(\d{1,6})(\D*)", name) for name in column]
    steps = {(m[1], int(m[2]) - n, m[3]) if m else None for n, m in enumerate(numbered)}
    letters = {(name[:-1], ord(name[-1]) - n) for n, name in enumerate(column)}
    return (len(steps) == 1 and None not in steps) or len(letters) == 1


def _are_labels(names: Sequence[str]) -> bool:
    """Say whether some names count, or are three or more different words and no colours."""
    are_words = len(set(names)) == len(names) > 2 and {*map(kind_of, names)} == {"word"}
    return are_words or _counts(list(names))


def _step(column: Column) -> int:
    """Return 3 for a column such as 1, 1, 1, 2, 2, 2, and 0 unless it counts in such steps."""
    labels = [name for name, _ in itertools.groupby(column)]
    length = len(column) // len(labels)
    is_even = column == [name for name in labels for _ in range(length)]
    return length if is_even and length > 1 and len(labels) > 1 and _are_labels(labels) else 0


def _cycle(column: Column) -> int:
    """Return 3 for a column such as ONE, TWO, THREE, ONE, TWO, THREE, and 0 without a cycle."""
    length = len(set(column))
    repeats = len(column) // length
    is_cycle = 2 < length <= _LONGEST_CYCLE and repeats > 1 and column[:length] * repeats == column
    return length if is_cycle else 0
