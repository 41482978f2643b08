"""The one reader for files, standard input and the clipboard."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from insanity_gui.formats.set_file import is_set_file, read_set_file
from insanity_gui.formats.share_code import is_share_code, read_share_code
from insanity_gui.formats.text import tidied, to_text
from insanity_gui.formats.typed import spelling
from insanity_gui.formats.typed.drawn_nets import read_nets
from insanity_gui.formats.typed.faces import parse_order
from insanity_gui.formats.typed.json_lists import read_json_lists
from insanity_gui.formats.typed.labelled import read_labelled
from insanity_gui.formats.typed.listing import ListedPiece, Listing, OrderNeeded, ShapeNeeded
from insanity_gui.formats.typed.rows import read_rows, without_numbers
from insanity_gui.formats.typed.table import read_table
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.sets import PuzzleSet, check_piece_count, clean_name, clean_title
from insanity_gui.puzzle.shapes import CUBE, SHAPE_NAMES, Shape

_MOST_LINES_PER_PIECE = 12


@dataclass(frozen=True, kw_only=True)
class Reading:
    """A set, with warnings about anything in its text that may not be what was meant."""

    puzzle: PuzzleSet
    warnings: tuple[str, ...] = ()


def read_set(
    data: str | bytes,
    *,
    shape: Shape | str | None = None,
    order: str | Sequence[str] | None = None,
) -> Reading:
    """Read a set from text or a file's bytes. Raises `SetError`, and never guesses.

    `shape` and `order` say what the text does not: what the pieces are (cubes by default),
    and which faces a cube's six colours are.
    """
    reading = ParsedText(data).read(shape, order)
    reading.puzzle.require_painted()
    return reading


class ParsedText:
    """Each form is tried at most once, whatever shapes and orders are asked for."""

    def __init__(self, data: str | bytes) -> None:
        self._text = to_text(data)

    def read(self, shape: Shape | str | None, order: str | Sequence[str] | None) -> Reading:
        """As `read_set`, but a set file or share code may have blank faces."""
        if isinstance(shape, str):
            shape = Shape.named(shape)
        faces = parse_order(order) if order is not None else None
        if faces and shape not in (None, CUBE):
            raise SetError(
                "An order of faces is for cubes only. List a prism's sides going round it."
            )
        found = self._self_describing
        if isinstance(found, PuzzleSet):
            if shape not in (None, found.shape):
                raise SetError(
                    f"This set's shape is {found.shape.name}, but another was asked for."
                )
            return Reading(puzzle=found)
        if found is None and shape in (None, CUBE):
            found = self._nets
        if found is None:
            found = without_numbers(self._rows, len(shape.faces) if shape else None)
        return _build(found, shape, faces)

    @cached_property
    def _self_describing(self) -> PuzzleSet | Listing | None:
        document = _as_json(self._text)
        if is_set_file(document):
            return read_set_file(document)
        if document is not None:
            return read_json_lists(document)
        if is_share_code(self._text):
            return read_share_code(self._text)
        # No form needs this many lines for a piece, so the refusal need not wait for the parsing.
        check_piece_count(1 + len(re.findall(r"\w.*", self._typed)) // _MOST_LINES_PER_PIECE)
        return read_labelled(self._typed) or read_table(self._typed)

    @cached_property
    def _typed(self) -> str:
        return tidied(self._text)

    @cached_property
    def _nets(self) -> Listing | None:
        return read_nets(self._typed)

    @cached_property
    def _rows(self) -> Listing:
        return read_rows(self._typed)


def _as_json(text: str) -> object:
    if not text.lstrip().startswith(("{", "[")):
        return None
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except SetError:
        raise
    except RecursionError:
        raise SetError("This is nested too deeply to be a set.") from None
    except json.JSONDecodeError as error:
        if text.lstrip()[1:].lstrip().startswith('"') and '":' in text:
            raise SetError(f"Line {error.lineno}: the JSON is damaged ({error.msg}).") from None
    except ValueError:
        raise SetError("This holds a number too long to be a colour.") from None
    return None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise SetError(f"The JSON has the key {quoted(key)} twice in one object.")
    return dict(pairs)


def _build(listing: Listing, shape: Shape | None, order: Sequence[str] | None) -> Reading:
    if not listing.entries:
        raise SetError("The set has no pieces.")
    entries = [
        ListedPiece(line, [clean_name(name, f"Line {line}") for name in colours])
        for line, colours in listing.entries
    ]
    warnings = list(spelling.left_out(listing.skipped, entries))
    if not (listing.headed or listing.faces_named):
        warnings += spelling.stray_cells(entries)
    _check_shape(listing, shape)
    shape = shape or CUBE
    if shape == CUBE and not listing.faces_named:
        if order is None:
            raise OrderNeeded(
                "Nothing says which face each of a cube's six colours is on, and a wrong guess "
                "would make another puzzle. Add a line of headings (Front, Back, Left, Right, "
                "Top, Bottom, in your order), or give the order, as in "
                "--order top,front,right,back,left,bottom. For prisms, give --shape."
            )
        places = [order.index(face) for face in CUBE.faces]
        entries = [ListedPiece(line, [colours[i] for i in places]) for line, colours in entries]
    elif order:
        warnings.append("The text itself says which face is which, so the order was not used.")
    if short := spelling.abbreviations(entries):
        entries = [ListedPiece(n, [short.get(c.casefold(), c) for c in row]) for n, row in entries]
        read = ", ".join(f"{letter.upper()} as {word}" for letter, word in sorted(short.items()))
        warnings.append(f"Letters and words are mixed. Read {read}.")
    warnings += spelling.doubts(entries)
    puzzle = PuzzleSet.from_colours((colours for _, colours in entries), shape)
    return Reading(
        puzzle=replace(puzzle, title=clean_title(listing.title)), warnings=tuple(warnings)
    )


def _check_shape(listing: Listing, shape: Shape | None) -> None:
    line, colours = listing.entries[0]
    if listing.faces_named and shape not in (None, CUBE):
        raise SetError(f"Line {line}: these pieces are cubes, but another shape was asked for.")
    if len(colours) == len((shape or CUBE).faces):
        return
    fitting = [name for name in SHAPE_NAMES if len(Shape.named(name).faces) == len(colours)]
    if not fitting:
        raise SetError(
            f"Line {line}: {quoted(' '.join(colours))} is not a piece. A cube needs six colours: "
            "write one cube to a line, under the headings Front, Back, Left, Right, Top, Bottom."
        )
    message = (
        f"Line {line}: the pieces have {len(colours)} colours each, but a {(shape or CUBE).name} "
        f"has {len((shape or CUBE).faces)}. Give --shape {' or '.join(fitting)}."
    )
    raise SetError(message) if shape else ShapeNeeded(message, fitting)
