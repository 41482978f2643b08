import argparse
import math
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from insanity_gui.cli import common, loading
from insanity_gui.cli.system import window_problem
from insanity_gui.design.generator import new_seed
from insanity_gui.formats.pack_file import pack_in
from insanity_gui.game.packs import PackEntry
from insanity_gui.language import LANGUAGES, nearest_language, tr
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.puzzle.sets import clean_title
from insanity_gui.reasoning.grades import GRADES
from insanity_gui.solver.answer import DEFAULT_SECONDS
from insanity_gui.solver.budget import Budget, Stopped
from insanity_gui.teaching.worksheets import Method, WorksheetOptions
from insanity_gui.wording.words import alternatives

if TYPE_CHECKING:
    from insanity_gui.ui.sheets.print_jobs import Order

_EXAMPLES = """\
  insanity print cubes.csv -o nets.pdf --size 30
  insanity print cubes.csv -o cubes.3mf --size 30 --clearance 0.2
  insanity print cubes.csv -o box.pdf --box --size 30
  insanity print cubes.csv -o cards.pdf --cards
  insanity print cubes.csv -o graph.tex --graph --solved
  insanity print slices.csv --shape prism3 -o report.pdf --report
  insanity print cubes.csv -o stickers.pdf --stickers --size 19.5 --no-numbers
  insanity print cubes.csv -o tiles.svg --stickers --kerf 0.15
  insanity print homework.insanity-pack --worksheets 25 -o class.pdf
  insanity print --worksheets 30 --grade medium --impossible 3 --seed 1 -o class.pdf"""
_SECONDS = 120
_OF_A_SET = ("shape", "order", "set")
_OPTIONS_OF = {  # Only these options apply to each kind of printout.
    "worksheets": ("worksheets", "size", "set", "pieces", "grade", "impossible", "seed", "method"),
    "set worksheets": ("worksheets", "size", "method", *_OF_A_SET),
    "graph": ("graph", "solved", *_OF_A_SET),
    "cards": ("cards", "code", *_OF_A_SET),
    "report": ("report", *_OF_A_SET),
    "box": ("box", "size", "code", *_OF_A_SET),
    "solids": ("size", "clearance", "inlay", "code", *_OF_A_SET),
    "cutting": ("stickers", "size", "kerf", "no_numbers", *_OF_A_SET),
    "stickers": ("stickers", "size", "bleed", "no_numbers", "code", *_OF_A_SET),
    "nets": ("size", "no_numbers", "code", *_OF_A_SET),
}
_SUFFIXES = {
    ".pdf",
    ".svg",
    ".png",
    ".tex",
    ".dot",
    ".3mf",
}  # Other programs would trust these names.


def main(arguments: Sequence[str]) -> int:
    options = _options(arguments)
    if sys.platform.startswith("linux"):  # Elsewhere, only the system's own platform has fonts.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if problem := window_problem():
        common.complain(problem)
        return common.NO_WINDOW
    from PySide6.QtGui import QGuiApplication

    from insanity_gui.ui.sheets import print_jobs
    from insanity_gui.ui.sheets.sharpness import softness_warning

    _application = QGuiApplication.instance() or QGuiApplication([])  # Qt needs it to find fonts.
    order, done = _order(options), dict[str, bytes]()
    suffix = order.suffix
    if suffix not in order.kind.suffixes and (suffix in _SUFFIXES or options.graph):
        endings = alternatives(order.kind.suffixes)
        raise PrintError(
            tr(
                "This kind of file ends in {endings}, and {name} does not.",
                endings=endings,
                name=options.output.name,
            )
        )
    try:
        with common.watching() as (cancel, progress):
            # A report keeps to its own time limit.
            seconds = math.inf if options.report else options.time or _SECONDS
            outputs = print_jobs.job_for(order)(Budget(seconds, cancel, progress))
            untimed = Budget(cancel=cancel, progress=progress)
            for fraction in print_jobs.drawing(outputs, options.paper, done):
                untimed.report("printing", round(100 * fraction))
    except Stopped:
        if cancel.is_set():
            common.complain(tr("Cancelled. Nothing was written."))
        else:
            common.complain(tr("Time ran out, and --time allows more. Nothing was written."))
        return common.UNDECIDED
    print(*print_jobs.save(outputs, done, options.output), sep="\n")
    if warning := softness_warning(order):
        common.warn(warning)
    return 0


def _kind(options: argparse.Namespace) -> str:
    """Return the value of the `Kind` that is asked for, which cannot be imported without Qt."""
    suffix = options.output.suffix.lower()
    if options.worksheets:
        return "set worksheets" if options.file else "worksheets"
    if options.stickers:
        return "cutting" if suffix == ".svg" else "stickers"
    flagged = (kind for kind in ("cards", "report", "box", "graph") if getattr(options, kind))
    return next(flagged, "solids" if suffix == ".3mf" or options.inlay else "nets")


def _order(options: argparse.Namespace) -> "Order":
    from insanity_gui.ui.sheets.print_jobs import Kind, Order

    lengths = {name: getattr(options, name) for name in ("bleed", "kerf", "clearance")}
    order = Order(
        Kind(_kind(options)),
        size=options.size,
        numbers=not options.no_numbers,
        with_code=options.code,
        is_inlaid=options.inlay,
        seconds=options.time or DEFAULT_SECONDS,
        method=Method(options.method or Method.GRAPH),
        is_solved=options.solved,
        suffix=options.output.suffix.lower(),
        students=options.worksheets or 1,
        language=options.language,
        **{name: length for name, length in lengths.items() if length is not None},
    )
    if order.kind == Kind.CLASS:
        seed = new_seed() if options.seed is None else options.seed
        wanted = options.pieces or 4, options.grade, seed, options.impossible or 0
        return replace(order, new_sets=WorksheetOptions(order.students, *wanted))
    if order.kind not in (Kind.CARDS, Kind.REPORT):
        entries = _entries(options, whole_pack=order.kind == Kind.THIS_SET)
    else:
        puzzle = loading.set_to_stack(options)
        is_file = options.file != "-" and not common.is_code(options.file)
        if order.kind == Kind.REPORT and is_file and not puzzle.title:
            puzzle = replace(puzzle, title=clean_title(Path(options.file).stem))
        entries = [PackEntry(puzzle)]
    if order.kind != Kind.REPORT and not entries[0].puzzle.shape.playable:
        raise PrintError(
            tr("This set's shape is only a list of configurations, so it cannot be made.")
        )
    return replace(order, entries=entries)


def _millimetres(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(
        tr("{text} is not a length in millimetres, such as 2.5", text=repr(text))
    )


def _language(tag: str) -> str:
    if code := nearest_language([tag]):
        return code
    raise argparse.ArgumentTypeError(
        tr("{text} is not one of the languages {codes}", text=repr(tag), codes=", ".join(LANGUAGES))
    )


def _options(arguments: Sequence[str]) -> argparse.Namespace:
    description = tr(
        "Write paper pieces, stickers, a 3D model, a box, a graph, a report or worksheets."
    )
    parser = common.new_parser(
        "print",
        description,
        _EXAMPLES,
        # Translators: They are the last two examples. Keep the name of the file.
        after=tr("The last two also write class-key.pdf. No display is needed."),
    )
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", help=tr("a set or share code, or - for standard input"))
    add("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
    common.add_set_options(parser)
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    # Translators: The default is in brackets, as it is for other flags.
    languages = tr(
        "the language of what is printed: {codes} (your own)", codes=", ".join(LANGUAGES)
    )
    add("--language", type=_language, metavar="CODE", help=languages)
    add(
        "--size", type=_millimetres, metavar="MM", help=tr("a piece's height (cubes 25, others 18)")
    )
    add("--cards", action="store_true", help=tr("how to hold each piece, in place of the nets"))
    add("--box", action="store_true", help=tr("a box, its instruction card and a leaflet of hints"))
    add("--code", action="store_true", help=tr("put the share code on a maker's pages"))
    add("--no-numbers", action="store_true", help=tr("leave the pieces' numbers off the faces"))
    add(
        "--report",
        action="store_true",
        help=tr("a tower, or the smallest obstacle and why it fails"),
    )
    limits = tr(
        "stop after this long ({seconds}, or {for_report} for a report)",
        seconds=_SECONDS,
        for_report=f"{DEFAULT_SECONDS:g}",
    )
    add("--time", type=common.seconds, metavar="SECONDS", help=limits)
    add = parser.add_argument_group(
        tr("stickers, which OUT.svg makes outlines for a cutter")
    ).add_argument
    add("--stickers", action="store_true", help=tr("one for each face, in place of the nets"))
    add("--bleed", type=_millimetres, metavar="MM", help=tr("paint past the cut, in a PDF (2)"))
    add("--kerf", type=_millimetres, metavar="MM", help=tr("the width of the cut, in an SVG (0)"))
    add = parser.add_argument_group(tr("a figure, as .pdf, .svg, .png, .tex or .dot")).add_argument
    add("--graph", action="store_true", help=tr("the set's graph, in place of the nets"))
    add("--solved", action="store_true", help=tr("with its two subgraphs"))
    add = parser.add_argument_group(tr("3D printing, which OUT.3mf asks for")).add_argument
    add(
        "--inlay",
        action="store_true",
        help=tr("whole pieces, for a printer with several filaments"),
    )
    add(
        "--clearance", type=_millimetres, metavar="MM", help=tr("the gap round a loose tile (0.15)")
    )
    add = parser.add_argument_group(
        tr("worksheets, to which --size adds cut-out nets")
    ).add_argument
    add(
        "--worksheets",
        type=common.count,
        metavar="N",
        help=tr("for N students: FILE's sets, or else a new set each"),
    )
    add(
        "--method",
        choices=[each.value for each in Method],
        # Translators: It is the students' method. "graph" is typed, so keep it.
        help=tr("the one that they follow (graph)"),
    )
    add("--pieces", type=common.count, metavar="N", help=tr("cubes in each set (4)"))
    add("--grade", choices=GRADES, help=tr("how much reasoning each should need"))
    add("--impossible", type=int, metavar="N", help=tr("how many of them have no solution (0)"))
    add("--seed", type=int, metavar="K", help=tr("the same seed gives the same class"))
    options = parser.parse_args(arguments)
    if options.size == 0:
        parser.error(tr("--size must be above 0"))
    if options.file is None and options.worksheets is None:
        parser.error(tr("give either a FILE or --worksheets"))
    for name in sorted(set().union(*_OPTIONS_OF.values()) - set(_OPTIONS_OF[_kind(options)])):
        value = getattr(options, name)
        if value is not None and value is not False:  # A 0 counts as given.
            flag = "--" + name.replace("_", "-")
            parser.error(tr("{flag} does not apply to what is being printed", flag=flag))
    if options.inlay and options.clearance is not None:
        parser.error(tr("inlaid pieces have no --clearance"))
    if not options.output.name or os.path.isdir(options.output):  # noqa: PTH112
        parser.error(tr("{path} is a folder, so name a file in it", path=options.output))
    if options.file and os.path.realpath(options.output) == os.path.realpath(options.file):
        parser.error(tr("the output would replace the set's own file"))
    return options


def _entries(options: argparse.Namespace, *, whole_pack: bool) -> list[PackEntry]:
    """Return a pack's sets, or the one set that is meant, each with its goal."""
    parsed = loading.parsed_file(options)
    with common.naming(options.file):
        pack = pack_in(parsed.text)
    if pack and whole_pack and not (options.set or options.shape or options.order):
        return pack.as_played
    puzzle, goal = loading.chosen_set(parsed, options)
    if pack is None:
        return [PackEntry(puzzle, goal)]
    played = pack.as_played[(options.set or 1) - 1]
    return [played if whole_pack else PackEntry(puzzle, played.goal)]
