"""The one check behind all typed forms: does a reading account for the text, and is it a set?"""

from collections import Counter
from collections.abc import Iterator, Sequence

from insanity_gui.formats.typed.faces import face_named
from insanity_gui.formats.typed.left_out import doubts_about_left_out
from insanity_gui.formats.typed.listing import Listing, counts_up
from insanity_gui.formats.typed.words import has_meaning, kind_of
from insanity_gui.language import tr
from insanity_gui.puzzle.colour_names import SHADES, paint_named, standard_name
from insanity_gui.puzzle.errors import Doubt, quoted
from insanity_gui.puzzle.sets import WILD_NAME


def doubts_about(listing: Listing) -> list[Doubt]:
    """List why a reading may be the wrong set. Numbered pieces under headings are trusted."""
    if is_part_of_a_program(listing):
        line, colours = listing.entries[0]
        return [
            Doubt.on_line(
                line,
                tr(
                    "{text} looks like part of a program, and not like a piece. Write the pieces "
                    "under headings, or copy only the lines that list them.",
                    text=quoted(" ".join(colours)),
                ),
            )
        ]
    doubts = [*listing.faulty, *listing.doubts, *doubts_about_left_out(listing)]
    if not (listing.headed and listing.numbered):
        doubts += [*_about_edge_rows(listing), *_about_edge_columns(listing)]
    if not listing.numbered:
        doubts += _about_the_number_of_pieces(listing)
    if not listing.headed:
        doubts += _about_the_names(listing)
    return doubts


def is_part_of_a_program(listing: Listing) -> bool:
    """Say whether what was taken from code is its own words, indices or tables of turns.

    A set's pieces differ, but share their colours, of which there are about as many as pieces.
    """
    if not listing.from_code:
        return False
    rows, names = listing.rows, listing.names - {WILD_NAME}
    words = {name for name in names if kind_of(name) == "word"}
    if all(kind_of(name) == "colour" or paint_named(name) for name in names):
        return False
    are_the_same = all(row == rows[0] for row in rows)
    are_turns = all(sorted(row) == sorted(names) for row in rows)
    share_nothing = sum(len(names.intersection(row)) for row in rows) == len(names)
    if are_the_same or are_turns or share_nothing:
        return True
    if any(name in listing.program_words or face_named(name) for name in words):
        return True
    allowed_gap = 1 if words else max(1, len(rows) // 2)
    return abs(len(names) - len(rows)) > allowed_gap and not all(map(standard_name, names))


def _about_edge_rows(listing: Listing) -> Iterator[Doubt]:
    rows = listing.rows
    if listing.numbered or len(rows) < 3:
        return
    colours_below = {name for row in rows[1:] for name in row}
    has_new_numbers = counts_up(rows[0]) and not colours_below.issuperset(rows[0])
    if has_new_numbers and len(colours_below) < len(rows) and len(rows[0]) > 3:
        yield Doubt(
            # Translators: It may be a row of headings, such as 1 2 3 4 5 6.
            tr(
                "Line {number} may number the faces, and not be a piece.",
                number=listing.entries[0].line,
            ),
            listing.entries[0].line,
        )
    for index, others in ((0, rows[1:]), (-1, rows[:-1])):
        if _is_unlike(rows[index], others, len(others)):
            line, colours = listing.entries[index]
            yield Doubt.on_line(
                line,
                tr(
                    "the piece that starts with {text} shares no colour with the rest, so it "
                    "may be a heading, a note or a total.",
                    text=quoted(colours[0]),
                ),
            )


def _about_edge_columns(listing: Listing) -> Iterator[Doubt]:
    pieces, columns = len(listing.entries), list(zip(*listing.rows, strict=True))
    if pieces < 2:
        return
    for index, others in ((0, columns[1:]), (-1, columns[:-1])):
        if _may_be_labels(columns[index], others) and _is_unlike(columns[index], others, pieces):
            line, colours = listing.entries[0]
            yield Doubt.on_line(
                line,
                tr(
                    "{text} and the words under it occur nowhere else, so they may be labels "
                    "or notes.",
                    text=quoted(colours[index]),
                ),
            )


def _may_be_labels(column: Sequence[str], others: Sequence[Sequence[str]]) -> bool:
    """Say whether a column holds colours with a word attached, or varied words of its own."""
    known = {name for other in others for name in other}
    without_a_word = {name.partition(" ")[2] for name in column}
    without_a_word |= {name.rpartition(" ")[0] for name in column}
    if not known.isdisjoint(without_a_word):
        return True
    has_new_kind = not {*map(kind_of, column)} <= {*map(kind_of, known)}
    is_varied = len(set(column)) > 2
    return is_varied and (has_new_kind or kind_of(column[0]) == "word" or counts_up(column))


def _about_the_number_of_pieces(listing: Listing) -> Iterator[Doubt]:
    """Doubt a reading with more pieces than colours, since a set has about as many of each."""
    rows, palette = listing.rows, listing.names - {WILD_NAME}
    if len(palette) < 3:
        return
    if not listing.headed and len(rows) == len(palette) + 1 and sorted(rows[0]) == sorted(palette):
        yield Doubt(
            tr(
                "Line {number} may be a list of the colours, and not a piece.",
                number=listing.entries[0].line,
            ),
            listing.entries[0].line,
        )
    if len(rows) > len(palette) and len(rows) % len(palette) == 0:
        yield Doubt(
            tr(
                "There are {count} pieces in {colours} colours, so this may be more than one "
                "set. Put a blank line between sets, or number the pieces if it is one.",
                count=len(rows),
                colours=len(palette),
            )
        )


def _is_unlike(cells: Sequence[str], others: Sequence[Sequence[str]], pieces: int) -> bool:
    """Say whether some cells share no colour with the others, which have enough without them."""
    known = {name for other in others for name in other}
    if not known.isdisjoint(cells) or all(standard_name(cell) and len(cell) > 1 for cell in cells):
        return False
    unlike = {*map(kind_of, cells)}.isdisjoint(map(kind_of, known))
    return unlike or len(known) <= pieces + 1


def _about_the_names(listing: Listing) -> Iterator[Doubt]:
    for line, colours in listing.entries:
        for name in colours:
            if face_named(name.split()[-1]) or name.casefold() in SHADES or not has_meaning(name):
                yield Doubt.on_line(
                    line, tr("{text} does not look like a colour.", text=quoted(name))
                )
                return
    uses = Counter(name for row in listing.rows for name in row)
    yield from _about_the_case(listing)
    usual = {kind_of(name) for name, count in uses.items() if count > 1} - {"word"}
    once = {name for name, count in uses.items() if count == 1 and kind_of(name) not in usual}
    for (line, _), row in zip(listing.entries, listing.rows, strict=True):
        for name in row:
            first, _, second = name.partition(" ")
            if first == second and first in uses:
                yield Doubt.on_line(line, tr("{text} may be two colours.", text=quoted(name)))
        strange = once.intersection(row)
        if len(strange) > max(2, len(row) / 2) and "word" in map(kind_of, strange):
            yield Doubt.on_line(
                line, tr("most of its words occur nowhere else, so they may not be colours.")
            )


def _about_the_case(listing: Listing) -> Iterator[Doubt]:
    """Doubt a word in small letters that was taken for one more string such as RGBYRG."""
    small = [entry for entry in listing.entries if "".join(entry.colours).islower()]
    capitals = [entry for entry in listing.entries if "".join(entry.colours).isupper()]
    if len(small) == 1 and len(capitals) == len(listing.entries) - 1 > 1:
        line, colours = small[0]
        known = {name.casefold() for entry in capitals for name in entry.colours}
        if len(set(colours) - known) > 1 and all(len(name) == 1 for name in colours):
            yield Doubt.on_line(
                line, tr("{text} may be a word, and not a piece.", text=quoted("".join(colours)))
            )
