"""Catches the slips in colour names that would silently make another puzzle."""

import difflib
from collections import Counter
from collections.abc import Iterator, Sequence

from insanity_gui.formats.typed.listing import ListedPiece
from insanity_gui.language import tr
from insanity_gui.puzzle.colour_names import standard_name
from insanity_gui.puzzle.errors import SetError, either, quoted, with_line
from insanity_gui.puzzle.sets import WILD_NAME

_FILLERS = {"ditto", "same", "n/a", "none", "blank", "unknown"}
_MOST_WORDS = 80  # Beyond this the names are codes, and near neighbours are no surprise.
_LEAST_LIKENESS = 0.75  # Gren and Green have 0.89, and Red and Reed 0.86.


def abbreviations(entries: Sequence[ListedPiece]) -> dict[str, str]:
    """Find the letters that stand for a colour word elsewhere in the set, such as R for Red."""
    names = {name.casefold(): (name, line) for line, colours in entries[::-1] for name in colours}
    words = [word for word in names if len(word) > 1 and standard_name(word)]
    found = {}
    for letter, (spelt, line) in names.items():
        if len(letter) != 1 or not letter.isalpha():
            continue
        meant = [word for word in words if word[0] == letter]
        meant = meant or [word for word in words if standard_name(word) == standard_name(letter)]
        if len(meant) > 1:
            options = either(sorted(names[word][0] for word in meant))
            raise SetError.on_line(
                line,
                tr(
                    "{text} could be {options}. Write it in full.",
                    text=quoted(spelt),
                    options=options,
                ),
            )
        if meant:
            found[letter] = names[meant[0]][0]
    return found


def likely_slips(entries: Sequence[ListedPiece]) -> Iterator[str]:
    """Yield a warning for each name that is probably a slip."""
    counts = Counter(name.casefold() for _, colours in entries for name in colours)
    wildcards = counts.pop(WILD_NAME, 0)
    first = {name.casefold(): (name, line) for line, colours in entries[::-1] for name in colours}
    words = [name for name in counts if len(name) > 2 and not name[-1].isdigit()]
    doubted = False
    for word in sorted(counts.keys() & _FILLERS):
        doubted = True
        yield with_line(
            first[word][1], tr("{text} was read as a colour.", text=quoted(first[word][0]))
        )
    for index, word in enumerate(words if len(words) <= _MOST_WORDS else ()):
        rivals = [w for i, w in enumerate(words) if (counts[w], -i) > (counts[word], -index)]
        if meant := next((other for other in rivals if _alike(word, other)), None):
            doubted = True
            yield with_line(
                first[word][1],
                tr(
                    "{text} looks like a slip for {other}. It was read as a colour of its own.",
                    text=quoted(first[word][0]),
                    other=quoted(first[meant][0]),
                ),
            )
    rare = [name for name, count in counts.items() if count < 3]
    one_too_many = len(counts) == len(entries) + 1 > 3 and not wildcards
    if not doubted and one_too_many and len(rare) == 1 and counts[rare[0]] == 1:
        name, line = first[rare[0]]
        yield with_line(
            line,
            tr(
                "{text} is used only once, and makes one colour more than there are pieces. "
                "Is it a slip?",
                text=quoted(name),
            ),
        )


def _alike(word: str, other: str) -> bool:
    if standard_name(word) and standard_name(other):
        return standard_name(word) == standard_name(other)
    if sorted(word) == sorted(other) or (len(word) == 3 and other.startswith(word)):
        return True
    return difflib.SequenceMatcher(None, word, other).ratio() >= _LEAST_LIKENESS
