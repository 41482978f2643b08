"""The one check behind all typed forms: does a reading account for the text, and is it a set?"""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from insanity_gui.formats.typed.faces import face_named
from insanity_gui.formats.typed.legend import is_legend
from insanity_gui.formats.typed.listing import LeftOut, Listing, counts_up
from insanity_gui.formats.typed.records import Record, as_written
from insanity_gui.formats.typed.words import kind_of, letters_of, words_in
from insanity_gui.puzzle.colour_names import SHADES, standard_name
from insanity_gui.puzzle.errors import quoted
from insanity_gui.puzzle.sets import WILD_NAME

_CHECKED_LINES = 2000


def doubts_about(listing: Listing) -> list[str]:
    """Why this may not be the set that was meant. Numbered pieces under headings are trusted."""
    doubts = [*listing.faulty, *listing.doubts, *_about_the_rest(listing)]
    if not (listing.headed and listing.numbered):
        doubts += _about_the_pieces(listing)
    if not listing.headed:
        doubts += _about_the_names(listing)
    return doubts


def faulty_records(
    listing: Listing, used: Sequence[Record], records: Sequence[Record]
) -> Iterator[str]:
    """A record that is written as the pieces are, but has a colour or two more or fewer."""
    names, starts = listing.names | {WILD_NAME}, {record[0].start for record in used}
    kinds = {kind_of(name) for name in names} - {"word"}
    scaffolding = len(used[0]) - listing.width
    for record in records if scaffolding >= 0 else ():
        words = [word.text.casefold() for word in record]
        if record[0].start in starts or not 0 < abs(len(words) - len(used[0])) < 3:
            continue
        colours = [w for w in words if w in names or kind_of(w) in kinds or words.count(w) > 1]
        is_palette = sorted(colours) == sorted(names - {WILD_NAME}) and (
            len(colours) == len(used) or len(colours) == len(words)
        )
        is_count = len(colours) == len(words) < listing.width and str(len(used)) in words
        is_like = len(colours) >= max(2, listing.width - 2, len(words) - scaffolding)
        if is_like and not (is_palette or is_count or is_legend(as_written(record))):
            yield (
                f"Line {record[0].line}: a piece has {len(words) - scaffolding} colours, "
                f"but the others have {listing.width}."
            )


def _about_the_rest(listing: Listing) -> Iterator[str]:
    names, count = listing.names, len(listing.entries)
    if len(listing.left_out) > _CHECKED_LINES:
        yield f"{len(listing.left_out)} lines are not pieces."
        return
    for left_out in listing.left_out:
        words = _words_of(left_out.text, names)
        numbers = [int(word) for word in words if word.isdecimal() and len(word) < 9]
        above = left_out.line < listing.entries[0].line
        is_count = above and 0 < len(numbers) == len(words) < min(listing.width, 4)
        if is_count and set(words) != names - {WILD_NAME}:
            if count not in numbers:
                yield f"Line {left_out.line} may count the pieces, but there are {count}."
            elif len(numbers) > 1 and not {*numbers} <= {count, listing.width, len(names)}:
                yield _like_a_piece(left_out, words, listing)
        elif words != ["0"] and _holds_a_piece(left_out, words, listing, names):
            yield _like_a_piece(left_out, words, listing)
    unread = sum(len(words_in(left_out.text)) for left_out in listing.left_out)
    if count == 1 and not listing.headed and unread > listing.width:
        yield f"Only line {listing.entries[0].line} could be read as a piece."
    first, last = listing.entries[0].line, listing.entries[-1].line
    between = [left_out for left_out in listing.left_out if first < left_out.line < last]
    if between and len(between) < count - 1:  # one for every piece is just the way it is written
        yield f"Line {between[0].line} stands among the pieces, but is not one."


def _words_of(text: str, names: set[str]) -> list[str]:
    """With the set's own names kept whole, where they have a space or a hyphen."""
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
    colours = _colours_among(words, names)
    palette = names - {WILD_NAME}
    in_pairs = left_out.text.count("-") + left_out.text.count("/") == 2
    if sorted(colours) == sorted(palette) and not in_pairs:  # a list of the colours, or a piece?
        says_so = len(words) > len(colours) and left_out.line < listing.entries[0].line
        return not (
            says_so or len(palette) == len(listing.entries) or len(palette) < listing.width - 1
        )
    if len(colours) >= max(3, listing.width - 2) or has_run_of_colours(words, names, listing.width):
        return True
    return 2 * len(colours) > len(words)


def has_run_of_colours(words: Sequence[str], names: set[str], faces: int) -> bool:
    """Whether nearly a piece's worth of colours stand together in these words."""
    runs = itertools.groupby(word.casefold() in names for word in words)
    return any(is_colour and len(list(run)) >= max(2, faces - 1) for is_colour, run in runs)


def _colours_among(words: Sequence[str], names: set[str]) -> list[str]:
    """The words that are colours of the set, or could be, with strings as their letters."""
    kinds = {kind_of(name) for name in names} - {"word"}
    all_alike = {kind_of(word) for word in words} <= kinds
    colours = []
    for word in words:
        letters = letters_of(word)
        is_named = kind_of(word) == "colour" and "colour" in kinds
        strangers = sum(letter not in names for letter in letters)
        if word in names or all_alike or is_named:
            colours.append(word)
        elif len(letters) > 2 and strangers <= (1 if len(letters) > 4 else 0):
            colours += letters
    return colours


def _like_a_piece(left_out: LeftOut, words: Sequence[str], listing: Listing) -> str:
    colours = _colours_among(words, listing.names)
    start = f"Line {left_out.line} looks like a piece, but"
    if len(words) <= len(colours) != listing.width and not listing.numbered:
        return f"{start} it has {len(colours)} colours, and the others have {listing.width}."
    return f"{start} is not written as the others are."


def _about_the_pieces(listing: Listing) -> Iterator[str]:
    rows, palette = listing.rows, listing.names - {WILD_NAME}
    if len(rows) < 2:
        return
    for index in () if listing.numbered or len(rows) < 3 else (0, -1):
        others = rows[1:] if index == 0 else rows[:-1]
        if _is_stranger(rows[index], others, len(others)):
            line, first = listing.entries[index].line, listing.entries[index].colours[0]
            yield (
                f"Line {line}: the piece that starts with {quoted(first)} shares no colour with "
                "the rest, so it may be a heading, a note or a total."
            )
    columns = list(zip(*rows, strict=True))
    for index in (0, -1):
        column, rest = columns[index], columns[1:] if index == 0 else columns[:-1]
        shortened = {name.partition(" ")[2] for name in column}
        shortened |= {name.rpartition(" ")[0] for name in column}
        wordy = not shortened.isdisjoint(name for other in rest for name in other)
        kinds = {*map(kind_of, column)} - {kind_of(name) for other in rest for name in other}
        odd = len(set(column)) > 2 and (kinds or kind_of(column[0]) == "word" or counts_up(column))
        if (odd or wordy) and _is_stranger(column, rest, len(rows)):
            line, name = listing.entries[0].line, listing.entries[0].colours[index]
            yield (
                f"Line {line}: {quoted(name)} and the words under it occur nowhere else, "
                "so they may be labels or notes."
            )
    if listing.numbered or listing.headed or len(palette) < 3:
        return
    if len(rows) == len(palette) + 1 and sorted(rows[0]) == sorted(palette):
        yield f"Line {listing.entries[0].line} may be a list of the colours, and not a piece."
    if len(rows) > len(palette) and len(rows) % len(palette) == 0:
        yield (
            f"There are {len(rows)} pieces in {len(palette)} colours, so this may be more than "
            "one set. Put a blank line between sets, or number the pieces if it is one."
        )


def _is_stranger(cells: Sequence[str], others: Sequence[Sequence[str]], pieces: int) -> bool:
    """Whether these share no colour with the others, which have just enough without them."""
    known = {name for other in others for name in other}
    if not known.isdisjoint(cells) or all(standard_name(cell) and len(cell) > 1 for cell in cells):
        return False
    unlike = {*map(kind_of, cells)}.isdisjoint(map(kind_of, known))
    return unlike or len(known) <= pieces + 1


def _about_the_names(listing: Listing) -> Iterator[str]:
    for line, colours in listing.entries:
        for name in colours:
            if face_named(name.split()[-1]) or name.casefold() in SHADES or not _has_meaning(name):
                yield f"Line {line}: {quoted(name)} does not look like a colour."
                return
    uses = Counter(name for row in listing.rows for name in row)
    usual = {kind_of(name) for name, count in uses.items() if count > 1} - {"word"}
    once = {name for name, count in uses.items() if count == 1 and kind_of(name) not in usual}
    for (line, _), row in zip(listing.entries, listing.rows, strict=True):
        strange = once.intersection(row)
        if len(strange) > max(2, len(row) / 2) and "word" in map(kind_of, strange):
            yield f"Line {line}: most of its words occur nowhere else, so they may not be colours."


def _has_meaning(name: str) -> bool:
    """False for leftover punctuation, such as ? or +."""
    if re.search(r"[(){};=]", name):
        return False
    return name == WILD_NAME or not name.isascii() or any(map(str.isalnum, name))
