"""Pieces without headings: rows, strings, opposite pairs, and lines from a program or a list.

Nothing here knows any programming language. The text is cut into records in every likely way,
`scaffolding` finds their colours, and `doubts` says which of the readings can be believed.
"""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from insanity_gui.formats.typed.doubts import doubts_about, faulty_records, has_run_of_colours
from insanity_gui.formats.typed.faces import order_named_in
from insanity_gui.formats.typed.listing import PIECE_WORDS, LeftOut, Listing
from insanity_gui.formats.typed.records import (
    Record,
    alike,
    as_written,
    by_line,
    long_lists,
    separators,
    ways_to_cut,
)
from insanity_gui.formats.typed.scaffolding import Choice, colour_columns, is_paired, written_alike
from insanity_gui.formats.typed.words import Word, kind_of, letters_of, ways_to_name
from insanity_gui.puzzle.colour_names import standard_name
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import MAX_PIECES, check_piece_count
from insanity_gui.puzzle.shapes import PRISM_SIDES

_MOST_WORDS_PER_PIECE = 40
_COMMENT = re.compile(
    r"/\*[^*]{0,2000}\*/|(?<!:)//.*"
    r"|(?:^|(?<=\s))# +(?!\d+[\s,;:.)]+\S+[\s,;]).*",  # but not a piece numbered as "# 1"
    re.MULTILINE,
)
# Only a label that cannot be a colour: in "Die B Y R" the B is one.
_LABEL = re.compile(
    rf"^[ \t*#•-]{{0,20}}(?:(?:{PIECE_WORDS})[ _]?#?(?:\d+|[a-z]\b) ?(?:[:.)=]|- |\**$)\**"
    r"|\d+ ?[:.)](?=\s))",
    re.IGNORECASE | re.MULTILINE,
)
_QUALIFIER = re.compile(r"\b([A-Za-z_]\w{1,40})(?:\.|::)(?=[A-Za-z_])")  # as in Paint.BLUE
_SQUASHED = re.compile(rf"^[ \t]*(?:(?:{PIECE_WORDS}) ?\d+[ \t:]*){{2,}}$", re.I | re.M)
_NOT_UNDERSTOOD = (
    "No pieces were found. Write one to a line, under the headings Front, Back, Left, Right, "
    "Top and Bottom."
)


def read_rows(text: str, faces: int) -> Listing:
    """The best reading. Its pieces have that many colours, unless the text says otherwise."""
    plain = _plain(text)
    check_piece_count(1 + len(re.findall(r"\w+", plain)) // _MOST_WORDS_PER_PIECE)
    if squashed := _SQUASHED.search(plain):
        line = plain.count("\n", 0, squashed.start()) + 1
        raise SetError(
            f"Line {line}: these look like drawn nets "
            "that lost their spacing in copying. Type each cube on a line of its own."
        )
    labels = len(_LABEL.findall(plain))
    plain = _LABEL.sub(lambda label: " " * len(label[0]), plain)
    doubtful: list[Listing] = []
    errors: list[SetError] = []
    for namings in ways_to_name(plain):
        if not namings[0]:
            raise SetError("There is no set to read: it is empty.")
        believed: list[Listing] = []
        for words in namings:
            if all(listing.width != faces for listing in believed):
                for listing in _readings(plain, words, faces, errors):
                    listing.numbered = listing.numbered or labels == len(listing.entries)
                    # Joining words differently must not hide a faulty piece that was seen.
                    same = (each for each in doubtful if each.faulty and each.rows == listing.rows)
                    is_doubtful = next(same, None) or doubts_about(listing)
                    (doubtful if is_doubtful else believed).append(listing)
        if believed:
            return _with_order(_best(believed, faces), text)
    if not doubtful:
        raise errors[0] if errors else SetError(_NOT_UNDERSTOOD)
    # The reading that accounts for the most is the one to show, and to say what is wrong with.
    likeliest = max(
        doubtful, key=lambda each: (each.width == faces, len(each.entries) * each.width)
    )
    return _with_order(likeliest, text)


def _plain(text: str) -> str:
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    text = _QUALIFIER.sub(lambda name: name[0] if kind_of(name[1]) == "colour" else "", text)
    return re.sub(",? and ", ", ", text.replace(" opposite ", "/"))


def _best(believed: Sequence[Listing], faces: int) -> Listing:
    most = max(len(listing.entries) for listing in believed if listing.width == believed[0].width)
    fitting = [listing for listing in believed if listing.width == faces]
    if not fitting:
        believed[0].other_widths = [each.width for each in believed if len(each.entries) == most]
        return believed[0]
    if any(other.rows != fitting[0].rows for other in fitting):
        fitting[0].doubts.append("The text can be cut into pieces in two ways.")
    return fitting[0]


def _with_order(listing: Listing, text: str) -> Listing:
    listing.order = order_named_in(text.split("\n")[: listing.entries[0].line])
    if listing.order:
        listing.left_out = [each for each in listing.left_out if each.line != listing.order.line]
    return listing


def _readings(
    text: str, words: Sequence[Word], faces: int, errors: list[SetError]
) -> Iterator[Listing]:
    """Every reading of these words. Why a way of cutting them gave none is added to `errors`."""
    lines, has_fitted = by_line(words), False
    for records in ways_to_cut(text, words):
        kept = alike(_with_strings_spelt_out(records))
        for choice in colour_columns(kept) if kept else ():
            try:
                listing, used = _read_records(kept, choice, faces)
            except SetError as error:
                errors.append(error)
                continue
            if listing.entries and (listing.width == faces or listing.width in PRISM_SIDES):
                listing.faulty += faulty_records(listing, used, records)
                yield _with_the_rest(text, listing, used, lines)
                if listing.width == faces and not choice.doubt:
                    has_fitted = has_fitted or len(used) * faces >= len(words) / 2
                    break  # narrower choices would only leave out more
    for record in () if has_fitted else long_lists(text, words):
        if (listing := _read_long_list(record, faces)).entries:
            yield _with_the_rest(text, listing, [record], lines)


def _with_strings_spelt_out(records: Sequence[Record]) -> list[Record]:
    """RGBYRG as its letters, where other lines are written as R G B Y R G."""
    lengths = {len(r) for r in records if len(r) > 2 and all(len(word.text) == 1 for word in r)}
    if sum(len(record) in lengths for record in records) < 2:  # one such line may be a palette
        return list(records)
    return [
        [record[0]._replace(text=letter, gap=" ") for letter in letters_of(record[0].text)]
        if len(record) == 1 and len(letters_of(record[0].text)) in lengths
        else record
        for record in records
    ]


def _read_records(
    records: Sequence[Record], choice: Choice, faces: int
) -> tuple[Listing, Sequence[Record]]:
    """The pieces, and the records that they came from."""
    listing = Listing(faces_named=False, numbered=choice.numbered)
    if choice.doubt:
        listing.doubts.append(choice.doubt)
    if not written_alike(records, choice.columns):
        return listing, ()
    rows = [[record[column] for column in choice.columns] for record in records]
    texts = [word.text for row in rows for word in row]
    width = len(choice.columns)
    length = Counter(len(letters_of(text)) for text in texts).most_common(1)[0][0]
    if width == 3 and all(re.fullmatch(r"[A-Z*]{2}|[a-z*]{2}", text) for text in texts):
        listing.faces_named = True  # RB GY BY
        for row in rows:
            listing.add(row[0].line, [letter for word in row for letter in word.text])
    elif _are_strings(texts, width, length, faces):
        records = [r for r in records if len(letters_of(r[choice.columns[0]].text)) == length]
        for word in (record[column] for record in records for column in choice.columns):
            listing.add(word.line, letters_of(word.text))
    elif width < min(faces, 3):
        records = _add_grouped(listing, records, choice, faces)
    else:
        paired = [is_paired(separators(record, choice.columns)) for record in records]
        if len(set(paired)) > 1:
            line = rows[paired.index(not paired[0])][0].line
            raise SetError(f"Line {line}: write all cubes as opposite pairs, or none.")
        listing.faces_named = paired[0]
        for row in rows:
            listing.add(row[0].line, [word.text for word in row])
    return listing, records


def _are_strings(texts: Sequence[str], width: int, length: int, faces: int) -> bool:
    """Whether each word is a whole piece, such as RGBYRG, and not one colour."""
    if width > 1 and not (width != faces > 3 and {len(letters_of(t)) for t in texts} == {faces}):
        return False
    if len(texts) > faces and len(set(texts)) <= len(texts) / 2.5:
        return False  # colours come again and again, and pieces do not
    letters = set("".join(text for text in texts if text.islower() and len(text) == length))
    spelt = len(letters) > len(texts) + 1 and not all(map(standard_name, letters))
    numbered = all(re.fullmatch(r"[a-z]{3,}\d", text, re.IGNORECASE) for text in texts)  # side1
    return length in PRISM_SIDES and not spelt and not numbered


def _add_grouped(
    listing: Listing, records: Sequence[Record], choice: Choice, faces: int
) -> Sequence[Record]:
    """Pieces from records that each hold one face or one pair. Returns the records used."""
    width = len(choice.columns)
    if (
        width == 1
        and len(records) % faces == 1
        and records[0][0].text == str(len(records) // faces)
    ):
        records = records[1:]  # a count of the pieces
    steps = [after[0].line - before[0].line for before, after in itertools.pairwise(records)]
    closest = min(steps, default=0)
    breaks = [0, *(n for n, step in enumerate(steps, 1) if step > closest), len(records)]
    sizes = {end - start for start, end in itertools.pairwise(breaks)}
    size = choice.cycle or (max(sizes) if len(breaks) > 2 else 0)
    if len(sizes) > 1 and not choice.cycle:
        start = next(start for start, end in itertools.pairwise(breaks) if end - start != size)
        raise SetError(f"Line {records[start][0].line}: this piece has fewer colours than others.")
    colours = [record[column] for record in records for column in choice.columns]
    listing.numbered = False
    listing.faces_named = (width, size, closest) == (2, 3, 0)  # (R, B), (G, Y), (B, Y)
    _add_in_turn(listing, colours, size * width or faces, marked=bool(size))
    return records


def _read_long_list(record: Record, faces: int) -> Listing:
    """Strings such as RGBYRG, or the colours of all pieces with nothing between them."""
    listing = Listing(faces_named=False)
    lengths = {len(letters_of(word.text)) for word in record}
    if len(record) > MAX_PIECES * faces:
        check_piece_count(len(record))
    if lengths == {faces} and _are_strings([word.text for word in record], 1, faces, faces):
        for word in record:
            listing.add(word.line, letters_of(word.text))
    elif max(map(len, by_line(record))) > max(faces + 2, PRISM_SIDES[-1]):  # and so not rows
        _add_in_turn(listing, record, faces, marked=False)
    return listing


def _add_in_turn(listing: Listing, colours: Sequence[Word], faces: int, *, marked: bool) -> None:
    """Cut a list of colours into pieces. `marked` is whether the text shows where they end."""
    if len(colours) % faces:
        return
    for first in range(0, len(colours), faces):
        listing.add(colours[first].line, [word.text for word in colours[first : first + faces]])
    if not marked and len(listing.names - {"*"}) != len(listing.entries):
        listing.doubts.append(
            f"Nothing shows where one piece ends. Taking {faces} colours at a time gives "
            f"{len(listing.entries)} pieces in {len(listing.names)} colours."
        )


def _with_the_rest(
    text: str, listing: Listing, used: Sequence[Record], lines: Sequence[Record]
) -> Listing:
    """Note the words that are in no piece's record."""
    starts = {word.start for record in used for word in record}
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
