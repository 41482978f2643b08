"""Finds pieces, whole or faulty, in the text that a reading left out."""

import itertools
import re
from collections.abc import Iterator, Sequence

from insanity_gui.formats.typed.code_syntax import is_code
from insanity_gui.formats.typed.legend import is_legend
from insanity_gui.formats.typed.listing import LeftOut, Listing
from insanity_gui.formats.typed.phrases import Phrase, as_written
from insanity_gui.formats.typed.words import has_meaning, kind_of, letters_of, words_in
from insanity_gui.language import tr, tr_plural
from insanity_gui.puzzle.errors import Doubt
from insanity_gui.puzzle.sets import WILD_NAME

_CHECKED_LINES = 2000


def faulty_phrases(
    listing: Listing, used: Sequence[Phrase], phrases: Sequence[Phrase]
) -> Iterator[Doubt]:
    """Name each phrase that is written as a piece is, but has too many or too few colours."""
    names, starts = listing.names | {WILD_NAME}, {phrase[0].start for phrase in used}
    kinds = {kind_of(name) for name in names} - {"word"}
    scaffolding = len(used[0]) - listing.width
    for phrase in phrases if scaffolding >= 0 else ():
        words = [word.text.casefold() for word in phrase]
        if phrase[0].start in starts or not 0 < abs(len(words) - len(used[0])) < 3:
            continue
        colours = [w for w in words if w in names or kind_of(w) in kinds or words.count(w) > 1]
        is_palette = sorted(colours) == sorted(names - {WILD_NAME}) and (
            len(colours) == len(used) or len(colours) == len(words)
        )
        is_count = len(colours) == len(words) < listing.width and str(len(used)) in words
        is_like = len(colours) >= max(2, listing.width - 2, len(words) - scaffolding)
        if is_like and not (is_palette or is_count or is_legend(as_written(phrase))):
            yield Doubt.on_line(
                phrase[0].line,
                tr_plural(
                    "a piece has {n} colour, but the others have {usual}.",
                    "a piece has {n} colours, but the others have {usual}.",
                    len(words) - scaffolding,
                    usual=listing.width,
                ),
            )


def has_run_of_colours(words: Sequence[str], names: set[str], faces: int) -> bool:
    """Say whether nearly a piece's worth of colours stand together in these words."""
    runs = itertools.groupby(word.casefold() in names or word == WILD_NAME for word in words)
    return any(is_colour and len(list(run)) >= max(2, faces - 1) for is_colour, run in runs)


def doubts_about_left_out(listing: Listing) -> Iterator[Doubt]:
    if len(listing.left_out) > _CHECKED_LINES:
        yield Doubt(tr("{count} lines are not pieces.", count=len(listing.left_out)))
        return
    names, count = listing.names, len(listing.entries)
    for left_out in listing.left_out:
        yield from _doubts_about_line(left_out, listing, names)
    first, last = listing.entries[0].line, listing.entries[-1].line
    unread = sum(len(words_in(left_out.text)) for left_out in listing.left_out)
    if count == 1 and not listing.headed and unread > listing.width:
        yield Doubt(tr("Only line {number} could be read as a piece.", number=first), first)
    between = [left_out for left_out in listing.left_out if first < left_out.line < last]
    if between and len(between) < count - 1:  # one for every piece is just the way it is written
        yield Doubt(
            tr("Line {number} stands among the pieces, but is not one.", number=between[0].line),
            between[0].line,
        )


def _doubts_about_line(left_out: LeftOut, listing: Listing, names: set[str]) -> Iterator[Doubt]:
    count, words = len(listing.entries), _words_of(left_out.text, names)
    numbers = [int(word) for word in words if word.isdecimal() and len(word) < 9]
    is_above = left_out.line < listing.entries[0].line
    is_few_numbers = 0 < len(numbers) == len(words) < min(listing.width, 4)
    if is_above and is_few_numbers and set(words) != names - {WILD_NAME}:
        sizes = {count, listing.width, len(names)}
        if count not in numbers:
            yield Doubt(
                tr_plural(
                    "Line {number} may count the pieces, but there is {n}.",
                    "Line {number} may count the pieces, but there are {n}.",
                    count,
                    number=left_out.line,
                ),
                left_out.line,
            )
        elif not sizes.issuperset(numbers) or count == 1 < len(numbers):
            yield _like_a_piece(left_out, words, listing)
    elif words != ["0"] and _holds_a_piece(left_out, words, listing, names):  # 0 ends an input
        yield _like_a_piece(left_out, words, listing)


def _words_of(text: str, names: set[str]) -> list[str]:
    """Cut a text into words, keeping whole the set's names that have a space or a hyphen."""
    long_names = sorted((name for name in names if re.search("[ -]", name)), key=len, reverse=True)
    parts = (
        re.split(f"({'|'.join(map(re.escape, long_names))})", text.casefold())
        if long_names
        else [text.casefold()]
    )
    return [
        word
        for part in parts
        for word in ([part] if part in long_names else [word.text for word in words_in(part)])
    ]


def _holds_a_piece(
    left_out: LeftOut, words: Sequence[str], listing: Listing, names: set[str]
) -> bool:
    if is_legend(left_out.text):
        return False
    if listing.from_code and _repeats_colour_words(words, listing.width):
        return True
    colours = _colours_among(words, names)
    palette = names - {WILD_NAME}
    in_pairs = left_out.text.count("-") + left_out.text.count("/") == 2
    if sorted(colours) == sorted(palette) and not in_pairs:  # a list of the colours, or a piece?
        has_label = len(words) > len(colours) and left_out.line < listing.entries[0].line
        return not (
            has_label or len(palette) == len(listing.entries) or len(palette) < listing.width - 1
        )
    if len(colours) >= max(3, listing.width - 2) or has_run_of_colours(words, names, listing.width):
        return True
    return 2 * len(colours) > len(words)


def _repeats_colour_words(words: Sequence[str], faces: int) -> bool:
    """Say whether a line has a piece's worth of colours' names, and is not just a list of them."""
    colours = [word for word in words if kind_of(word) == "colour"]
    return len(colours) >= faces - 1 and len(set(colours)) < len(colours) - 1


def _colours_among(words: Sequence[str], names: set[str]) -> list[str]:
    """Return the words that could be colours of the set, with strings as their letters."""
    kinds = {kind_of(name) for name in names} - {"word"}
    all_alike = {kind_of(word) for word in words} <= kinds
    colours = []
    for word in filter(has_meaning, words):
        letters = letters_of(word)
        is_named = kind_of(word) == "colour" and "colour" in kinds
        strangers = sum(letter not in names and letter != WILD_NAME for letter in letters)
        if word in names or all_alike or is_named:
            colours.append(word)
        elif len(letters) > 2 and strangers <= (1 if len(letters) > 4 else 0):
            colours += letters
    return colours


def _like_a_piece(left_out: LeftOut, words: Sequence[str], listing: Listing) -> Doubt:
    colours = _colours_among(words, listing.names)
    if len(words) <= len(colours) != listing.width and not listing.numbered:
        return Doubt(
            tr_plural(
                "Line {number} looks like a piece, but it has {n} colour, and the others have "
                "{usual}.",
                "Line {number} looks like a piece, but it has {n} colours, and the others have "
                "{usual}.",
                len(colours),
                number=left_out.line,
                usual=listing.width,
            ),
            left_out.line,
        )
    return Doubt(
        tr(
            "Line {number} looks like a piece, but is not written as the others are.",
            number=left_out.line,
        ),
        left_out.line,
    )


def as_title(line: str, names: set[str]) -> str:
    """Return a line as a title, or nothing if it is code, a count or a list of the colours."""
    is_statement = is_code(line) or re.search(r"[=;\[]|^import ", line)
    has_words = any(len(word) > 2 and word not in names for word in line.casefold().split())
    is_palette = set(line.strip().casefold()) == names
    return line.strip() if has_words and not is_statement and not is_palette else ""
