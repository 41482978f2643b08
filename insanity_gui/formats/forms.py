"""Finds which form a text is in, and reads one set from it."""

import itertools
import re
from functools import cached_property

from insanity_gui.formats.json_fields import as_json
from insanity_gui.formats.set_file import is_set_file, read_set_file
from insanity_gui.formats.share_code import is_share_code, read_share_code
from insanity_gui.formats.text import tidied
from insanity_gui.formats.typed.code_syntax import is_code, only_comments, without_comments
from insanity_gui.formats.typed.doubts import doubts_about
from insanity_gui.formats.typed.drawn_nets import read_nets
from insanity_gui.formats.typed.json_lists import read_json_lists
from insanity_gui.formats.typed.labelled import read_labelled
from insanity_gui.formats.typed.listing import LeftOut, Listing
from insanity_gui.formats.typed.rows import read_rows
from insanity_gui.formats.typed.table import read_table
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet, check_piece_count
from insanity_gui.puzzle.shapes import CUBE, Shape

_MOST_LINES_PER_PIECE = 12
_MOST_LINES = 100_000


class SetText:
    """The text of one set. It is parsed at most once for each shape that is asked for."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._results: dict[Shape | None, PuzzleSet | Listing | SetError] = {}

    def parse(self, shape: Shape | None) -> PuzzleSet | Listing:
        """Return the set of a set file or share code, or the unchecked listing of typed text."""
        if shape not in self._results:
            try:
                self._results[shape] = self._parse(shape)
            except SetError as error:
                self._results[shape] = error
        if isinstance(result := self._results[shape], SetError):
            raise result
        return result

    def _parse(self, shape: Shape | None) -> PuzzleSet | Listing:
        """Read the text without its comments or, if that gives no set, the comments alone."""
        try:
            found = self._parse_as_written(shape)
        except SetError:
            if commented := self._parse_comments(shape):
                return commented
            raise
        if isinstance(found, PuzzleSet):
            return found
        found.sifted = found.sifted or self._uncommented != self._typed
        if self._comments.strip() and found.entries and doubts_about(found):
            return self._parse_comments(shape) or found
        return found

    def _parse_comments(self, shape: Shape | None) -> Listing | None:
        """Return the set in the comments, if it is believed or there is nothing else to read."""
        if not self._comments.strip():
            return None
        lines = itertools.zip_longest(self._typed.split("\n"), self._comments.split("\n"))
        others = [
            LeftOut(number, line.strip())
            for number, (line, comment) in enumerate(lines, 1)
            if re.search(r"\w", line) and not comment
        ]
        try:
            found = SetText(self._comments)._parse_as_written(shape)
        except SetError:
            if others:
                return None
            raise
        if isinstance(found, PuzzleSet):
            return None
        found.left_out, found.sifted = sorted(found.left_out + others), True
        found.from_code = found.from_code or is_code(self._uncommented)
        return found if not others or (found.entries[1:] and not doubts_about(found)) else None

    def _parse_as_written(self, shape: Shape | None) -> PuzzleSet | Listing:
        found = self._self_describing
        if found is None and shape in (None, CUBE):
            found = self._nets
        return found or read_rows(self._typed, len((shape or CUBE).faces))

    @cached_property
    def _self_describing(self) -> PuzzleSet | Listing | None:
        document = as_json(self.text)
        if is_set_file(document):
            return read_set_file(document)
        if document is not None:
            try:
                return read_json_lists(document)
            except RecursionError:
                raise SetError(tr("This is nested too deeply to be a set.")) from None
        if is_share_code(self.text):
            return read_share_code(self.text)
        # No form needs this many lines for a piece, so the refusal need not wait for the parsing.
        check_piece_count(1 + len(re.findall(r"\w.*", self._typed)) // _MOST_LINES_PER_PIECE)
        return read_labelled(self._uncommented) or read_table(self._typed)

    @cached_property
    def _typed(self) -> str:
        """The tidied text, without the empty rows that a spreadsheet may save by the thousand."""
        text = tidied(self.text)
        end = text.find("\n", len(text.rstrip(" \t\n,;")))
        text = text if end < 0 else text[: end + 1]
        if text.lstrip("\n").count("\n") > _MOST_LINES:
            raise SetError(tr("This has too many lines to be one set."))
        return text

    @cached_property
    def _comments(self) -> str:
        return only_comments(self._typed)

    @cached_property
    def _uncommented(self) -> str:
        return without_comments(self._typed)

    @cached_property
    def _nets(self) -> Listing | None:
        return read_nets(self._uncommented)


class ParsedTable(SetText):
    """A table that `own_tables` has read, which is the same listing whatever the shape."""

    def __init__(self, listing: Listing) -> None:
        super().__init__("\n".join(" ".join(piece.colours) for piece in listing.entries))
        self._listing = listing

    def parse(self, shape: Shape | None) -> Listing:
        return self._listing
