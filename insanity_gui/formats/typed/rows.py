"""Pieces without headings: rows, strings, opposite pairs, and lines from a program or a list.

Nothing here knows any programming language. The text is cut into phrases in every likely way,
`scaffolding` finds their colours, `grouping` makes pieces of those, and `doubts` says which of the
readings can be believed.
"""

import re
from collections.abc import Iterator, Sequence

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.cells import check_for_dates
from insanity_gui.formats.typed.code_syntax import (
    is_code,
    program_words,
    without_code_syntax,
    without_comments,
    without_labels,
)
from insanity_gui.formats.typed.doubts import doubts_about, is_part_of_a_program
from insanity_gui.formats.typed.faces import faces_mentioned, order_named_in, speaks_of_pairs
from insanity_gui.formats.typed.grouping import read_long_list, read_phrases
from insanity_gui.formats.typed.left_out import as_title, faulty_phrases, has_run_of_colours
from insanity_gui.formats.typed.listing import (
    PIECE_WORDS,
    LeftOut,
    ListedPiece,
    Listing,
    NamedOrder,
)
from insanity_gui.formats.typed.phrases import (
    Phrase,
    alike,
    as_written,
    by_line,
    long_lists,
    ways_to_cut,
)
from insanity_gui.formats.typed.scaffolding import by_piece_number, colour_columns
from insanity_gui.formats.typed.words import (
    Word,
    has_more_words,
    letters_of,
    ways_to_name,
    words_in,
)
from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.errors import Doubt, SetError
from insanity_gui.puzzle.sets import MAX_PIECES, check_piece_count
from insanity_gui.puzzle.shapes import CUBE, PRISM_SIDES

_MOST_WORDS_PER_PIECE = 40
_MOST_LISTS_IN_A_PROGRAM = 5
_FEWEST_PIECES_IN_A_LATER_LIST = 3
_PIECE_NUMBER = lazy_pattern(rf"(?:{PIECE_WORDS})[ _#]{{0,2}}(\d+)", re.IGNORECASE)
# Translators: Name the headings in your language, by words in formats/typed/faces.py.
_NOT_UNDERSTOOD = tr_later(
    "No pieces were found. Write one to a line, under the headings Front, Back, Left, Right, "
    "Top and Bottom."
)


def read_rows(text: str, faces: int) -> Listing:
    """Return the best reading, with `faces` colours to a piece unless the text says otherwise."""
    check_for_dates(text)
    code = without_comments(text)
    plain = without_code_syntax(code)
    if has_more_words(plain, _MOST_WORDS_PER_PIECE * MAX_PIECES):
        check_piece_count(MAX_PIECES + 1)
    if is_code(code):
        listing = _set_in_program(plain, faces, program_words(code))
    else:
        listing = _likeliest_reading(plain, faces)
    if listing.in_twos and len(listing.entries) > 1:
        first, second = (entry.line for entry in listing.entries[:2])
        if len(set(_PIECE_NUMBER.findall("\n".join(text.split("\n")[first - 1 : second - 1])))) > 2:
            listing.doubts.append(
                Doubt.on_line(first, tr("the pairs that start here are of different cubes."))
            )
    if listing.width == len(CUBE.faces):
        _take_faces_from(text.split("\n"), listing, last_line=_last_line_read(plain, listing))
    return listing


def _last_line_read(text: str, listing: Listing) -> int:
    left_out = {each.line for each in listing.left_out}
    return max({word.line for word in words_in(text)} - left_out | {listing.entries[-1].line})


def _take_faces_from(lines: Sequence[str], listing: Listing, last_line: int) -> None:
    """Apply what the text says of which face is which, beside each colour or once for all."""
    first_line, count = min(entry.line for entry in listing.entries), len(listing.entries)
    beside = faces_mentioned("\n".join(lines[first_line - 1 : last_line]))
    above = faces_mentioned(lines[first_line - 2]) if first_line > 1 else []
    for faces in (beside, above + beside):
        orders = [faces[start : start + 6] for start in range(0, len(faces), 6)]
        if len(orders) == count > 1 and all(sorted(o) == sorted(CUBE.faces) for o in orders):
            listing.entries = [
                ListedPiece(line, [colours[order.index(face)] for face in CUBE.faces])
                for (line, colours), order in zip(listing.entries, orders, strict=True)
            ]
            listing.faces_named = True
            return
    if listing.faces_named:
        return
    listing.in_twos = listing.in_twos or any(map(speaks_of_pairs, lines[:first_line]))
    if sorted(beside) == sorted(CUBE.faces):
        listing.order = NamedOrder(first_line, tuple(beside))
    elif len(beside) >= max(count, 2) and len(set(beside)) > 1:
        listing.doubts.append(
            Doubt.on_line(
                first_line, tr("faces are named beside the colours, but not all six for each cube.")
            )
        )
    below = [line if n > last_line and not is_code(line) else "" for n, line in enumerate(lines, 1)]
    listing.order = order_named_in(lines[:first_line]) or listing.order or order_named_in(below)
    if listing.order:
        listing.left_out = [each for each in listing.left_out if each.line != listing.order.line]


def _set_in_program(text: str, faces: int, own_words: frozenset[str]) -> Listing:
    """Find the one list of pieces in a program, which may have other lines that are alike."""
    first, *later = _readings_in_turn(text, faces, own_words)
    sets = [
        each
        for each in later
        if isinstance(each, Listing)
        and each.width == faces
        and len(each.entries) >= _FEWEST_PIECES_IN_A_LATER_LIST
        and not is_part_of_a_program(each)
    ]
    if isinstance(first, Listing) and not is_part_of_a_program(first):
        sets.insert(0 if first.width == faces else len(sets), first)
    if not sets:
        if isinstance(first, SetError):
            raise first
        return first
    listing, *others = sets
    for other in others:
        if other.width == faces and not doubts_about(other):
            listing.doubts.append(
                Doubt(
                    tr(
                        "Line {number} starts another list of pieces.", number=other.entries[0].line
                    ),
                    other.entries[0].line,
                )
            )
    return listing


def _readings_in_turn(
    text: str, faces: int, own_words: frozenset[str]
) -> Iterator[Listing | SetError]:
    """Read a program, then the lines that were left out, and so on."""
    passed_over: list[LeftOut] = []
    for _ in range(_MOST_LISTS_IN_A_PROGRAM):
        lines = by_line(words_in(text))
        try:
            listing = _likeliest_reading(text, faces, own_words)
        except SetError as error:
            unread = {line[0].line for line in lines} - {line[0].line for line in alike(lines)}
            yield error
        else:
            unread = {each.line for each in listing.left_out}
            listing.left_out = sorted(listing.left_out + passed_over)
            yield listing
        if not 0 < len(unread) < len(lines):
            return
        passed_over += [
            LeftOut(line[0].line, as_written(line)) for line in lines if line[0].line not in unread
        ]
        text = "\n".join(line if n in unread else "" for n, line in enumerate(text.split("\n"), 1))


def _likeliest_reading(text: str, faces: int, own_words: frozenset[str] | None = None) -> Listing:
    """Return a reading that is believed if there is any, or else the one to find fault with.

    If the text is a program, `own_words` are its keywords and variables.
    """
    text, labels = without_labels(text)
    doubtful: list[Listing] = []
    errors: list[SetError] = []
    for namings in ways_to_name(text):
        if not namings[0]:
            raise SetError(tr("There is no set to read: it is empty."))
        believed: list[Listing] = []
        for words in namings:
            for listing in _readings(text, words, faces, errors):
                listing.numbered = listing.numbered or labels == len(listing.entries)
                if own_words is not None:
                    listing.from_code, listing.program_words = True, own_words
                # Joining words differently must not hide a faulty piece that was seen.
                was_faulty = any(each.faulty and each.rows == listing.rows for each in doubtful)
                (doubtful if was_faulty or doubts_about(listing) else believed).append(listing)
            if any(listing.width == faces for listing in believed):
                break
        if believed:
            return _best(believed, faces)
    if not doubtful:
        raise errors[0] if errors else SetError(_NOT_UNDERSTOOD())
    return max(
        doubtful,
        key=lambda each: (
            not is_part_of_a_program(each),
            each.width == faces,
            len(each.entries) * each.width,
        ),
    )


def _best(believed: Sequence[Listing], faces: int) -> Listing:
    """Pick the first reading with that many faces, or else note the widths that would fit."""
    most = max(len(listing.entries) for listing in believed if listing.width == believed[0].width)
    fitting = [listing for listing in believed if listing.width == faces]
    if not fitting:
        believed[0].other_widths = [each.width for each in believed if len(each.entries) == most]
        return believed[0]
    if any(other.rows != fitting[0].rows for other in fitting):
        fitting[0].doubts.append(Doubt(tr("The text can be cut into pieces in two ways.")))
    return fitting[0]


def _readings(
    text: str, words: Sequence[Word], faces: int, errors: list[SetError]
) -> Iterator[Listing]:
    """Yield every reading of the words, and add to `errors` why a way of cutting gave none."""
    lines, has_fitted = by_line(words), False
    for phrases in ways_to_cut(text, words):
        kept = by_piece_number(alike(_with_strings_spelt_out(phrases)))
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
    """Spell out RGBYRG as its letters, where other lines are written as R G B Y R G."""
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
    names, numbers_beside = listing.names, 0
    for line in lines:
        rest = [word for word in line if word.start not in starts]
        # Words beside a piece are its scaffolding, unless they look like one more piece.
        beside = ["" if word.start in starts else word.text for word in line]
        if len(rest) == len(line) or has_run_of_colours(beside, names, listing.width):
            listing.left_out.append(LeftOut(line[0].line, as_written(rest)))
        listing.sifted = listing.sifted or bool(rest)
        if len(rest) < len(line):
            numbers_beside += sum(word.text[-1].isdigit() for word in rest)
    if len(listing.entries) < len(used) <= numbers_beside:
        listing.doubts.append(
            Doubt.on_line(
                used[0][0].line, tr("the numbers beside the colours may be those of their pieces.")
            )
        )
    if listing.left_out and listing.left_out[0].line == lines[0][0].line < listing.entries[0].line:
        listing.title = as_title(text.split("\n")[lines[0][0].line - 1], names)
    return listing
