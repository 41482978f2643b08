"""Pieces without headings: rows, strings, opposite pairs, and lines from a program or a list.

Nothing here knows any programming language. The text is cut into phrases in every likely way,
`scaffolding` finds their colours, `grouping` makes pieces of those, and `doubts` says which of the
readings can be believed.
"""

import re
from collections.abc import Iterator, Sequence

from insanity_gui.formats.typed.cells import check_for_dates
from insanity_gui.formats.typed.code_syntax import without_code_syntax, without_labels
from insanity_gui.formats.typed.doubts import doubts_about
from insanity_gui.formats.typed.faces import order_named_in
from insanity_gui.formats.typed.grouping import read_long_list, read_phrases
from insanity_gui.formats.typed.left_out import faulty_phrases, has_run_of_colours
from insanity_gui.formats.typed.listing import PIECE_WORDS, LeftOut, Listing
from insanity_gui.formats.typed.phrases import (
    Phrase,
    alike,
    as_written,
    by_line,
    long_lists,
    ways_to_cut,
)
from insanity_gui.formats.typed.scaffolding import colour_columns
from insanity_gui.formats.typed.words import Word, has_more_words, letters_of, ways_to_name
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import MAX_PIECES, check_piece_count
from insanity_gui.puzzle.shapes import PRISM_SIDES

_MOST_WORDS_PER_PIECE = 40
_SQUASHED = re.compile(rf"^[ \t]*(?:(?:{PIECE_WORDS}) ?\d+[ \t:]*){{2,}}$", re.I | re.M)
_NOT_UNDERSTOOD = (
    "No pieces were found. Write one to a line, under the headings Front, Back, Left, Right, "
    "Top and Bottom."
)


def read_rows(text: str, faces: int) -> Listing:
    """The best reading. Its pieces have that many colours, unless the text says otherwise."""
    check_for_dates(text)
    plain = without_code_syntax(text)
    if has_more_words(plain, _MOST_WORDS_PER_PIECE * MAX_PIECES):
        check_piece_count(MAX_PIECES + 1)
    if squashed := _SQUASHED.search(plain):
        line = plain.count("\n", 0, squashed.start()) + 1
        raise SetError(
            f"Line {line}: these look like drawn nets "
            "that lost their spacing in copying. Type each cube on a line of its own."
        )
    listing = _likeliest_reading(plain, faces)
    listing.order = order_named_in(text.split("\n")[: listing.entries[0].line])
    if listing.order:
        listing.left_out = [each for each in listing.left_out if each.line != listing.order.line]
    return listing


def _likeliest_reading(text: str, faces: int) -> Listing:
    """One that is believed if there is any, or else the one to say what is wrong with."""
    text, labels = without_labels(text)
    doubtful: list[Listing] = []
    errors: list[SetError] = []
    for namings in ways_to_name(text):
        if not namings[0]:
            raise SetError("There is no set to read: it is empty.")
        believed: list[Listing] = []
        for words in namings:
            for listing in _readings(text, words, faces, errors):
                listing.numbered = listing.numbered or labels == len(listing.entries)
                # Joining words differently must not hide a faulty piece that was seen.
                was_faulty = any(each.faulty and each.rows == listing.rows for each in doubtful)
                (doubtful if was_faulty or doubts_about(listing) else believed).append(listing)
            if any(listing.width == faces for listing in believed):
                break
        if believed:
            return _best(believed, faces)
    if not doubtful:
        raise errors[0] if errors else SetError(_NOT_UNDERSTOOD)
    return max(doubtful, key=lambda each: (each.width == faces, len(each.entries) * each.width))


def _best(believed: Sequence[Listing], faces: int) -> Listing:
    """The first with that many faces. Without one, the others' widths say what shapes fit."""
    most = max(len(listing.entries) for listing in believed if listing.width == believed[0].width)
    fitting = [listing for listing in believed if listing.width == faces]
    if not fitting:
        believed[0].other_widths = [each.width for each in believed if len(each.entries) == most]
        return believed[0]
    if any(other.rows != fitting[0].rows for other in fitting):
        fitting[0].doubts.append("The text can be cut into pieces in two ways.")
    return fitting[0]


def _readings(
    text: str, words: Sequence[Word], faces: int, errors: list[SetError]
) -> Iterator[Listing]:
    """Every reading of these words. Why a way of cutting them gave none is added to `errors`."""
    lines, has_fitted = by_line(words), False
    for phrases in ways_to_cut(text, words):
        kept = alike(_with_strings_spelt_out(phrases))
        for choice in colour_columns(kept) if kept else ():
            try:
                listing, used = read_phrases(kept, choice, faces)
            except SetError as error:
                errors.append(error)
                continue
            if listing.entries and (listing.width == faces or listing.width in PRISM_SIDES):
                listing.faulty += faulty_phrases(listing, used, phrases)
                yield _with_the_rest(text, listing, used, lines)
                if listing.width == faces and not listing.doubts:
                    has_fitted = has_fitted or len(used) * faces >= len(words) / 2
                    break  # narrower choices would only leave out more
    for phrase in () if has_fitted else long_lists(text, words):
        if (listing := read_long_list(phrase, faces)).entries:
            yield _with_the_rest(text, listing, [phrase], lines)


def _with_strings_spelt_out(phrases: Sequence[Phrase]) -> list[Phrase]:
    """RGBYRG as its letters, where other lines are written as R G B Y R G."""
    lengths = {len(r) for r in phrases if len(r) > 2 and all(len(word.text) == 1 for word in r)}
    if sum(len(phrase) in lengths for phrase in phrases) < 2:  # one such line may be a palette
        return list(phrases)
    return [
        [phrase[0]._replace(text=letter, gap=" ") for letter in letters_of(phrase[0].text)]
        if len(phrase) == 1 and len(letters_of(phrase[0].text)) in lengths
        else phrase
        for phrase in phrases
    ]


def _with_the_rest(
    text: str, listing: Listing, used: Sequence[Phrase], lines: Sequence[Phrase]
) -> Listing:
    """Note the words that are in no piece's phrase."""
    starts = {word.start for phrase in used for word in phrase}
    names = listing.names
    for line in lines:
        rest = [word for word in line if word.start not in starts]
        # Words beside a piece are its scaffolding, unless they look like one more piece.
        beside = ["" if word.start in starts else word.text for word in line]
        if len(rest) == len(line) or has_run_of_colours(beside, names, listing.width):
            listing.left_out.append(LeftOut(line[0].line, as_written(rest)))
    if listing.left_out and listing.left_out[0].line == lines[0][0].line < listing.entries[0].line:
        listing.title = _as_title(text.split("\n")[lines[0][0].line - 1], names)
    return listing


def _as_title(line: str, names: set[str]) -> str:
    """Empty if the line is code, a count or a list of the colours."""
    is_code = re.search(r"[=;\[{]|\w\(|^import ", line)
    has_words = any(len(word) > 2 and word not in names for word in line.casefold().split())
    is_palette = set(line.strip().casefold()) == names
    return line.strip() if has_words and not is_code and not is_palette else ""
