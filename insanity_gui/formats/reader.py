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
from insanity_gui.language import tr, tr_plural
from insanity_gui.puzzle.errors import SetError, either, quoted, with_line
from insanity_gui.puzzle.palette import default_palette
from insanity_gui.puzzle.sets import PuzzleSet, clean_name, clean_title
from insanity_gui.puzzle.shapes import CUBE, SHAPE_NAMES, Shape
from insanity_gui.puzzle.slot_names import slot_name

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

    def __init__(self, message: str, line: int, shapes: Sequence[str]) -> None:
        super().__init__(message, line)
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
            raise SetError(tr("This holds both share codes and typed sets. Put them in two files."))
        count = len(self.sets(shape))
        for number in range(1, count + 1):
            try:
                reading = self.read(shape, order, number)
                reading.puzzle.require_painted()
            except SetError as error:
                if count == 1:
                    raise
                message = tr("Set {number}: {fault}", number=number, fault=error)
                raise SetError(message, error.line) from None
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
                tr("An order of faces is for cubes only. List a prism's sides going round it.")
            )
        found = self._chosen(shape, number).parse(shape)
        if isinstance(found, PuzzleSet):
            if shape not in (None, found.shape):
                raise SetError(
                    tr(
                        "This set's shape is {shape}, but another was asked for.",
                        shape=found.shape.name,
                    )
                )
            return Reading(puzzle=found)
        if not found.entries:
            raise SetError(tr("The set has no pieces."))
        if not confirmed and (doubts := doubts_about(found)):
            raise Doubtful(doubts[0].text, doubts[0].line)
        _check_shape(found, shape, has_order=faces is not None)
        return _build(found, shape or CUBE, faces)

    def _chosen(self, shape: Shape | str | None, number: int | None) -> SetText:
        sets = self.sets(shape)
        if number is None and len(sets) > 1:
            raise ChoiceNeeded(
                tr(
                    "This holds more than one set. Choose one with --set, from 1 to {count}.",
                    count=len(sets),
                )
            )
        if number is not None and not 1 <= number <= len(sets):
            if len(sets) == 1:
                sets[0].parse(_as_shape(shape))  # its own fault says more than this one
            raise SetError(
                tr(
                    "There is no set {number}: this holds only {count}.",
                    number=number,
                    count=len(sets),
                )
            )
        return sets[(number or 1) - 1]


def _as_shape(shape: Shape | str | None) -> Shape | None:
    return Shape.named(shape) if isinstance(shape, str) else shape


def _build(listing: Listing, shape: Shape, order: Sequence[str] | None) -> Reading:
    entries = []
    for line, colours in listing.entries:
        where = tr("Line {number}", number=line)
        entries.append(ListedPiece(line, [clean_name(name, where, line) for name in colours]))
    warnings = [*_about_what_was_left_out(listing), *listing.warnings]
    if not listing.headed and len(entries) > 2 and counts_up([c[0] for _, c in entries]):
        warnings.append(
            tr("The first column counts up like piece numbers, but was read as colours.")
        )
    if shape == CUBE and not listing.faces_named:
        order = _order_to_use(listing, order, warnings)
        places = [order.index(face) for face in CUBE.faces]
        entries = [ListedPiece(line, [colours[i] for i in places]) for line, colours in entries]
    elif order:
        warnings.append(tr("The text itself says which face is which, so the order was not used."))
    if short := spelling.abbreviations(entries):
        entries = [ListedPiece(n, [short.get(c.casefold(), c) for c in row]) for n, row in entries]
        read = ", ".join(
            # Translators: It says how a letter was read, as in "R as Red".
            tr("{letter} as {word}", letter=letter.upper(), word=word)
            for letter, word in sorted(short.items())
        )
        # Translators: The meanings are a list, such as "B as Blue, R as Red".
        warnings.append(tr("Letters and words are mixed. Read {meanings}.", meanings=read))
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
        return [
            tr(
                "Line {number} and {more} more are not pieces, and were left out.",
                number=lines[0],
                more=len(lines) - 1,
            )
        ]
    return [
        tr("Line {number} is not a piece, and was left out: {text}", number=line, text=quoted(text))
        for line, text in listing.left_out
    ]


def _order_to_use(
    listing: Listing, given: Sequence[str] | None, warnings: list[str]
) -> Sequence[str]:
    named = listing.order
    if given is None and named is None:
        # Translators: Name the headings in your language, by words in formats/typed/faces.py.
        message = tr(
            "Nothing says which face each of a cube's six colours is on, and a wrong guess "
            "would make another puzzle. Add a line of headings (Front, Back, Left, Right, "
            "Top, Bottom, in your order), or give the order, as in {example}.",
            example="--order top,front,right,back,left,bottom",
        )
        if listing.has_sides:
            message += " " + tr("If they are six-sided prisms, give --shape.")
        raise OrderNeeded(message)
    if named is None:
        order = given or ()
        if listing.in_twos and not _keeps_pairs(order):
            raise SetError.on_line(
                listing.entries[0].line,
                tr(
                    "the text gives the colours two by two, as opposite pairs, which contradicts "
                    "the order. Give one that keeps the pairs, such as {example}, or write the "
                    "cubes under headings.",
                    example=",".join(CUBE.faces),
                ),
            )
        return order
    faces = ", ".join(map(slot_name, named.faces))
    if given is None:
        warnings.append(
            tr("The order of faces is from line {number}: {faces}.", number=named.line, faces=faces)
        )
    elif tuple(given) != named.faces:
        raise SetError(
            tr(
                "Line {number} gives the faces as {faces}, which contradicts --order. Leave out "
                "--order, or correct that line.",
                number=named.line,
                faces=faces,
            ),
            named.line,
        )
    return named.faces


def _keeps_pairs(order: Sequence[str]) -> bool:
    """Say whether an order lists each face next to its opposite."""
    pairs = [CUBE.faces.index(face) // 2 for face in order]
    return pairs[::2] == pairs[1::2]


def _check_shape(listing: Listing, shape: Shape | None, *, has_order: bool) -> None:
    line, colours = listing.entries[0]
    if listing.faces_named and shape not in (None, CUBE):
        raise SetError.on_line(line, tr("these pieces are cubes, but another shape was asked for."))
    wanted = shape or CUBE
    if len(colours) == len(wanted.faces):
        return
    widths = {len(colours), *listing.other_widths}
    fitting = [name for name in SHAPE_NAMES if len(Shape.named(name).faces) in widths]
    if not fitting:
        raise SetError.on_line(
            line,
            # Translators: Name the headings in your language, by words in formats/typed/faces.py.
            tr(
                "{text} is not a piece. A cube needs six colours: write one cube to a line, under "
                "the headings Front, Back, Left, Right, Top, Bottom.",
                text=quoted(" ".join(colours)),
            ),
        )
    # Translators: The shape is a name for --shape, such as cube or prism3.
    fault = tr_plural(
        "the pieces have {n} colour each, but a {shape} has {needed}.",
        "the pieces have {n} colours each, but a {shape} has {needed}.",
        min(widths),
        shape=wanted.name,
        needed=len(wanted.faces),
    )
    if has_order or listing.order:
        # They are meant as cubes, so a colour is missing or extra.
        raise SetError.on_line(line, fault)
    message = with_line(line, fault) + " " + tr("Give --shape {shapes}.", shapes=either(fitting))
    raise SetError(message, line) if shape else ShapeNeeded(message, line, fitting)
