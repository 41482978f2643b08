"""Prepares each kind of printout on any thread, and then draws it on the window's."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from insanity_gui.game.packs import PackEntry
from insanity_gui.language import current_language, in_language, tr
from insanity_gui.making.dimensions import USUAL_CLEARANCE, Dimensions
from insanity_gui.making.gift import gift_of
from insanity_gui.puzzle.errors import NoTower, PrintError, UserError
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.solver.answer import DEFAULT_SECONDS, count_solutions
from insanity_gui.solver.budget import Budget, Stopped
from insanity_gui.storage.files import on_disk, write_together
from insanity_gui.teaching.report import make_report
from insanity_gui.teaching.worksheets import Method, WorksheetOptions, hand_out, make_class
from insanity_gui.ui.kit.face_images import image_of
from insanity_gui.ui.kit.stickers import look_of
from insanity_gui.ui.kit.symbols import symbol_outlines
from insanity_gui.ui.sheets.answer_key import answer_key
from insanity_gui.ui.sheets.box import box_pages
from insanity_gui.ui.sheets.cards import cards
from insanity_gui.ui.sheets.cutouts import cutouts, usual_size
from insanity_gui.ui.sheets.cutting_file import CuttingFile
from insanity_gui.ui.sheets.graph_figure import SUFFIXES, GraphFigure, require_a_graph
from insanity_gui.ui.sheets.report import report_pages
from insanity_gui.ui.sheets.sheet import Printout
from insanity_gui.ui.sheets.sticker_sheets import USUAL_BLEED, StickerOptions, sticker_sheets
from insanity_gui.ui.sheets.worksheets import worksheets


class Kind(StrEnum):
    """What can be printed. The settings store the values."""

    NETS = "nets"
    STICKERS = "stickers"
    CUTTING = "cutting"
    SOLIDS = "solids"
    BOX = "box"
    CARDS = "cards"
    GRAPH = "graph"
    REPORT = "report"
    THIS_SET = "set worksheets"
    PACK = "pack worksheets"
    CLASS = "worksheets"

    @property
    def suffixes(self) -> tuple[str, ...]:
        others = {Kind.CUTTING: (".svg",), Kind.SOLIDS: (".3mf",), Kind.GRAPH: SUFFIXES}
        return others.get(self, (".pdf",))


class Output(Protocol):
    @property
    def solves(self) -> tuple[PuzzleSet, ...]:
        """Return the sets whose solutions the file gives away."""

    def render(self, paper: str, on_done: Callable[[bytes], object]) -> Iterator[float]: ...

    def may_replace(self, old: bytes) -> bool:
        """Return whether a file that the user did not name is an earlier one of this kind."""


# The key of the file that the user names is empty. The others' keys end their names.
Files = Mapping[str, Output]
Step = TypeVar("Step")


@dataclass(frozen=True)
class Outputs:
    files: Files
    language: str | None

    def translated(self, steps: Iterator[Step]) -> Iterator[Step]:
        """Take each step in the files' language. Between steps, the thread has the user's own."""
        while True:
            with in_language(self.language):
                try:
                    step = next(steps)
                except StopIteration:
                    return
            yield step


@dataclass(frozen=True)
class Order:
    """All that says what to print. Lengths are in mm, and each kind reads what concerns it."""

    kind: Kind
    entries: Sequence[PackEntry] = ()  # Only worksheets use more than the first.
    tower: Tower | None = None
    size: float | None = None  # Worksheets have cubes to cut out only if it is given.
    numbers: bool = True
    with_code: bool = False
    bleed: float = USUAL_BLEED
    kerf: float = 0
    clearance: float = USUAL_CLEARANCE
    is_inlaid: bool = False
    with_leaflet: bool = True
    seconds: float = DEFAULT_SECONDS
    students: int = 1
    new_sets: WorksheetOptions | None = None
    method: Method = Method.GRAPH
    is_solved: bool = False  # A graph comes with its subgraphs.
    suffix: str = ".pdf"  # Only a graph has a choice.
    language: str | None = None  # Without one, the pages are in the user's own.

    @property
    def height(self) -> float:
        return self.size or usual_size(self.entries[0].puzzle.shape)


def job_for(order: Order) -> Callable[[Budget], Outputs]:
    """Return the work that prepares an order, which raises `UserError` or `Stopped` if it fails."""
    make_files = _maker_of(order)

    def prepare(budget: Budget) -> Outputs:
        if order.language not in (None, current_language().code):
            # If it fails, it fails again below, with a message in the user's own language.
            with suppress(UserError), in_language(order.language):
                return Outputs(make_files(budget), order.language)
        return Outputs(make_files(budget), None)

    return prepare


def _maker_of(order: Order) -> Callable[[Budget], Files]:
    if order.kind in (Kind.THIS_SET, Kind.PACK, Kind.CLASS):
        return partial(_worksheets, order)
    if order.kind == Kind.REPORT:
        puzzle = order.entries[0].puzzle
        return lambda budget: {"": report_pages(make_report(puzzle, order.seconds, budget))}
    if order.kind == Kind.GRAPH:
        return partial(_graph, order)
    if order.kind == Kind.SOLIDS:  # Fonts belong to this thread, so the symbols are traced here.
        return partial(_solids, order, _symbols_of(order.entries[0].puzzle))
    return lambda budget: {"": _with_code(_for_a_maker(order, budget), order)}


def _for_a_maker(order: Order, budget: Budget) -> Output:
    puzzle, goal, *_ = order.entries[0]
    if order.kind == Kind.NETS:
        return cutouts(puzzle, order.height, numbers=order.numbers, goal=goal)
    if order.kind == Kind.BOX:
        gift = gift_of(puzzle, goal, budget)
        return box_pages(gift, order.height, with_leaflet=order.with_leaflet)
    if order.kind == Kind.CARDS:
        return cards(puzzle, order.tower or _first_tower(puzzle, budget))
    options = StickerOptions(order.height, order.numbers, order.bleed, order.kerf)
    if order.kind == Kind.CUTTING:
        return CuttingFile(puzzle, options)
    return sticker_sheets(puzzle, options, goal)


def _graph(order: Order, budget: Budget) -> Files:
    require_a_graph(puzzle := order.entries[0].puzzle)
    tower = _first_tower(puzzle, budget) if order.is_solved else None
    return {"": GraphFigure(puzzle, tower, order.suffix)}


def _with_code(output: Output, order: Order) -> Output:
    return replace(output, with_codes=order.with_code) if isinstance(output, Printout) else output


def _first_tower(puzzle: PuzzleSet, budget: Budget) -> Tower:
    puzzle.require_painted()
    count = count_solutions(puzzle, 1, budget)
    if count.status == "undecided":
        raise Stopped
    if not count.found:
        raise NoTower(tr("This set cannot be stacked, so there is no solution to print."))
    return count.found[0].tower


def _symbols_of(puzzle: PuzzleSet) -> dict[int, list[list[tuple[float, float]]]]:
    """Trace each colour's symbol. One with a picture or an emoji gets none, and so a plain tile."""
    looks = {colour: look_of(puzzle, colour) for piece in puzzle.pieces for colour in piece}
    return {
        colour: symbol_outlines(look.symbol) if image_of(look) is None else []
        for colour, look in looks.items()
    }


def _solids(
    order: Order, symbols: dict[int, list[list[tuple[float, float]]]], budget: Budget
) -> Files:
    from insanity_gui.ui.sheets.printed_parts import printed_parts  # It loads manifold3d.

    puzzle = order.entries[0].puzzle
    measures = Dimensions(puzzle.shape, order.height, order.clearance, order.is_inlaid)
    parts = printed_parts(puzzle, measures, symbols, budget)
    return {ending: _with_code(output, order) for ending, output in parts.items()}


def _worksheets(order: Order, budget: Budget) -> Files:
    if order.new_sets:
        handout = make_class(order.new_sets, budget, order.method)
    else:
        handout = hand_out(order.entries, order.students, budget, order.method)
    return {"": worksheets(handout, order.size), "-key.pdf": answer_key(handout)}


def drawing(outputs: Outputs, paper: str, done: dict[str, bytes]) -> Iterator[float]:
    """Draw bit by bit, yielding the share that is done, and put each finished file in `done`."""
    for number, (ending, output) in enumerate(outputs.files.items()):
        for share in outputs.translated(output.render(paper, partial(done.__setitem__, ending))):
            yield (number + share) / len(outputs.files)


def save(outputs: Outputs, done: Mapping[str, bytes], path: Path) -> list[Path]:
    """Write all the files or none, and return their paths. Raise `UserError` if that fails."""
    files = outputs.files
    paths = {ending: path.with_name(path.stem + ending) if ending else path for ending in files}
    for ending, each in paths.items():
        old = on_disk(each) if ending else None
        if old is not None and not files[ending].may_replace(old):
            raise PrintError(
                tr("That would replace {file} too, so choose another name.", file=each)
            )
    write_together({paths[ending]: data for ending, data in done.items()})
    # A plate that is left from a larger size would be printed with these, and would not fit.
    later = (path.with_name(f"{path.stem}-{n}.3mf") for n in itertools.count(max(2, len(paths))))
    for old_plate in itertools.takewhile(lambda p: files[""].may_replace(on_disk(p) or b""), later):
        with suppress(OSError):
            old_plate.unlink()
    return list(paths.values())
