"""The one reader for files, standard input and the clipboard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from insanity_gui.formats.forms import SetText
from insanity_gui.formats.several_sets import has_typed_sets_beside_codes, sets_in
from insanity_gui.formats.text import to_text
from insanity_gui.formats.typed import spelling
from insanity_gui.formats.typed.doubts import doubts_about
from insanity_gui.formats.typed.faces import parse_order
from insanity_gui.formats.typed.legend import legend_in
from insanity_gui.formats.typed.listing import ListedPiece, Listing, counts_up
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.palette import default_palette
from insanity_gui.puzzle.sets import PuzzleSet, clean_name, clean_title
from insanity_gui.puzzle.shapes import CUBE, SHAPE_NAMES, Shape

_MOST_LINES_NAMED = 5


@dataclass(frozen=True, kw_only=True)
class Reading:
    """A set, with warnings about anything in its text that may not be what was meant."""

    puzzle: PuzzleSet
    warnings: tuple[str, ...] = ()
    picked_out: bool = False  # whether lines were left out, or the colours were taken from code


class Question(SetError):
    """A refusal that the window can put to the user as a question."""


class OrderNeeded(Question):
    """Nothing says which face each of a cube's six colours is on."""


class ShapeNeeded(Question):
    """The pieces are not cubes. `shapes` names those that would fit."""

    def __init__(self, message: str, shapes: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.shapes = shapes


class ChoiceNeeded(Question):
    """The text holds more than one set."""


class Doubtful(Question):
    """The text can be read as a set, but that may not be the set that was meant."""


def read_set(
    data: str | bytes,
    *,
    shape: Shape | str | None = None,
    order: str | Sequence[str] | None = None,
    number: int | None = None,
) -> Reading:
    """Read a set from text or a file's bytes. Raises `SetError`, and never guesses.

    `shape` and `order` say what the text does not: what the pieces are (cubes by default),
    and which faces a cube's six colours are. `number` picks one of several sets, from 1.
    """
    reading = ParsedText(data).read(shape, order, number)
    reading.puzzle.require_painted()
    return reading


class ParsedText:
    """A text that is parsed once, however many ways it is then read."""

    def __init__(self, data: str | bytes) -> None:
        self.text = to_text(data)
        self._whole = SetText(self.text)
        self._sets: dict[Shape | None, list[SetText]] = {}

    def sets(self, shape: Shape | str | None) -> list[SetText]:
        shape = _as_shape(shape)
        if shape not in self._sets:
            self._sets[shape] = sets_in(self._whole, shape)
        return self._sets[shape]

    def each(
        self, shape: Shape | str | None, order: str | Sequence[str] | None
    ) -> Iterator[Reading]:
        """Read every set in order, each of which must be finished. An error names its set."""
        if has_typed_sets_beside_codes(self.text, _as_shape(shape)):
            raise SetError("This holds both share codes and typed sets. Put them in two files.")
        count = len(self.sets(shape))
        for number in range(1, count + 1):
            try:
                reading = self.read(shape, order, number)
                reading.puzzle.require_painted()
            except SetError as error:
                raise SetError(f"Set {number}: {error}") if count > 1 else error from None
            yield reading

    def listing(self, shape: Shape | str | None, number: int | None) -> Listing | None:
        """Return the pieces as they were typed. A set file or share code has no listing."""
        found = self._chosen(shape, number).parse(_as_shape(shape))
        return found if isinstance(found, Listing) else None

    def read(
        self,
        shape: Shape | str | None,
        order: str | Sequence[str] | None,
        number: int | None = None,
        *,
        confirmed: bool = False,
    ) -> Reading:
        """Read a set that may have blank faces. `confirmed` means that the user waives doubts."""
        shape = _as_shape(shape)
        faces = parse_order(order) if order is not None else None
        if faces and shape not in (None, CUBE):
            raise SetError(
                "An order of faces is for cubes only. List a prism's sides going round it."
            )
        found = self._chosen(shape, number).parse(shape)
        if isinstance(found, PuzzleSet):
            if shape not in (None, found.shape):
                raise SetError(
                    f"This set's shape is {found.shape.name}, but another was asked for."
                )
            return Reading(puzzle=found)
        if not found.entries:
            raise SetError("The set has no pieces.")
        if not confirmed and (doubts := doubts_about(found)):
            raise Doubtful(doubts[0])
        _check_shape(found, shape, has_order=faces is not None)
        return _build(found, shape or CUBE, faces)

    def _chosen(self, shape: Shape | str | None, number: int | None) -> SetText:
        sets = self.sets(shape)
        if number is None and len(sets) > 1:
            raise ChoiceNeeded(
                f"This holds more than one set. Choose one with --set, from 1 to {len(sets)}."
            )
        if number is not None and not 1 <= number <= len(sets):
            if len(sets) == 1:
                sets[0].parse(_as_shape(shape))  # its own fault says more than this one
            raise SetError(f"There is no set {number}: this holds only {len(sets)}.")
        return sets[(number or 1) - 1]


def _as_shape(shape: Shape | str | None) -> Shape | None:
    return Shape.named(shape) if isinstance(shape, str) else shape


def _build(listing: Listing, shape: Shape, order: Sequence[str] | None) -> Reading:
    entries = [
        ListedPiece(line, [clean_name(name, f"Line {line}") for name in colours])
        for line, colours in listing.entries
    ]
    warnings = [*_about_what_was_left_out(listing), *listing.warnings]
    if not listing.headed and len(entries) > 2 and counts_up([c[0] for _, c in entries]):
        warnings.append("The first column counts up like piece numbers, but was read as colours.")
    if shape == CUBE and not listing.faces_named:
        order = _order_to_use(listing, order, warnings)
        places = [order.index(face) for face in CUBE.faces]
        entries = [ListedPiece(line, [colours[i] for i in places]) for line, colours in entries]
    elif order:
        warnings.append("The text itself says which face is which, so the order was not used.")
    if short := spelling.abbreviations(entries):
        entries = [ListedPiece(n, [short.get(c.casefold(), c) for c in row]) for n, row in entries]
        read = ", ".join(f"{letter.upper()} as {word}" for letter, word in sorted(short.items()))
        warnings.append(f"Letters and words are mixed. Read {read}.")
    warnings += spelling.likely_slips(entries)
    puzzle = PuzzleSet.from_colours((colours for _, colours in entries), shape)
    if legend := legend_in("\n".join(left_out.text for left_out in listing.left_out)):
        palette = default_palette([colour.name for colour in puzzle.palette], legend)
        puzzle = replace(puzzle, palette=palette)
    return Reading(
        puzzle=replace(puzzle, title=clean_title(listing.title)),
        warnings=tuple(warnings),
        picked_out=listing.from_code
        or listing.sifted
        or bool(listing.left_out or listing.warnings),
    )


def _about_what_was_left_out(listing: Listing) -> list[str]:
    lines = [left_out.line for left_out in listing.left_out]
    if len(lines) > _MOST_LINES_NAMED:
        return [f"Line {lines[0]} and {len(lines) - 1} more are not pieces, and were left out."]
    return [
        f"Line {line} is not a piece, and was left out: {quoted(text)}"
        for line, text in listing.left_out
    ]


def _order_to_use(
    listing: Listing, given: Sequence[str] | None, warnings: list[str]
) -> Sequence[str]:
    named = listing.order
    if given is None and named is None:
        prisms = " If they are six-sided prisms, give --shape." if listing.has_sides else ""
        raise OrderNeeded(
            "Nothing says which face each of a cube's six colours is on, and a wrong guess "
            "would make another puzzle. Add a line of headings (Front, Back, Left, Right, "
            "Top, Bottom, in your order), or give the order, as in "
            f"--order top,front,right,back,left,bottom.{prisms}"
        )
    if named is None:
        order = given or ()
        if listing.in_twos and not _keeps_pairs(order):
            raise SetError(
                f"Line {listing.entries[0].line}: the text gives the colours two by two, as "
                "opposite pairs, which contradicts the order. Give one that keeps the pairs, such "
                "as front,back,left,right,top,bottom, or write the cubes under headings."
            )
        return order
    faces = ", ".join(named.faces)
    if given is None:
        warnings.append(f"The order of faces is from line {named.line}: {faces}.")
    elif tuple(given) != named.faces:
        raise SetError(
            f"Line {named.line} gives the faces as {faces}, which contradicts --order. "
            "Leave out --order, or correct that line."
        )
    return named.faces


def _keeps_pairs(order: Sequence[str]) -> bool:
    """Say whether an order lists each face next to its opposite."""
    pairs = [CUBE.faces.index(face) // 2 for face in order]
    return pairs[::2] == pairs[1::2]


def _check_shape(listing: Listing, shape: Shape | None, *, has_order: bool) -> None:
    line, colours = listing.entries[0]
    if listing.faces_named and shape not in (None, CUBE):
        raise SetError(f"Line {line}: these pieces are cubes, but another shape was asked for.")
    wanted = shape or CUBE
    if len(colours) == len(wanted.faces):
        return
    widths = {len(colours), *listing.other_widths}
    fitting = [name for name in SHAPE_NAMES if len(Shape.named(name).faces) in widths]
    if not fitting:
        raise SetError(
            f"Line {line}: {quoted(' '.join(colours))} is not a piece. A cube needs six colours: "
            "write one cube to a line, under the headings Front, Back, Left, Right, Top, Bottom."
        )
    message = (
        f"Line {line}: the pieces have {min(widths)} colours each, but a {wanted.name} "
        f"has {len(wanted.faces)}."
    )
    if has_order or listing.order:
        raise SetError(message)  # they are meant as cubes, so a colour is missing or extra
    message += f" Give --shape {' or '.join(fitting)}."
    raise SetError(message) if shape else ShapeNeeded(message, fitting)
