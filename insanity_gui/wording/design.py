"""What the designer says: verdicts, reasons, repairs, and how to hold a piece."""

from collections import Counter
from collections.abc import Mapping, Sequence

from insanity_gui.design.diagnosis import Diagnosis, Fault
from insanity_gui.design.repair import Repair, Repairs
from insanity_gui.game.figures import Figures
from insanity_gui.language import format_number, tr, tr_later, tr_plural
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.reasoning.grades import EASY
from insanity_gui.solver.answer import SolutionCount
from insanity_gui.wording import amounts, wins
from insanity_gui.wording.answers import bounds_text
from insanity_gui.wording.handling import handling_of, hold_in_row, names_by_slot
from insanity_gui.wording.ratings import harder_than_text, luck_text
from insanity_gui.wording.words import (
    alternatives,
    colour_name,
    colour_noun,
    listed,
    pair_name,
    piece_name,
    piece_names,
    plural_piece_noun,
    sentences,
    spelt,
)

STACKING = tr_later("Hold each piece as its card says, and stack them in any order.")
_SUITS = ("heart", "spade", "diamond", "club")


def verdict(count: SolutionCount) -> str:
    if not count.found:
        return tr("Impossible") if count.exact else tr("Undecided")
    if count.exact and len(count.found) == 1:
        return tr("Exactly one solution")
    solutions = amounts.solutions(len(count.found))
    return solutions if count.exact else tr("At least {solutions}", solutions=solutions)


def remark(puzzle: PuzzleSet, count: SolutionCount) -> str:
    if not count.found:
        return tr("The search stopped before it found a solution or ruled one out.")
    if puzzle.rule == "partial":
        return tr("A partial puzzle: it has more colours than pieces, so a side need not show all.")
    return tr("A complete puzzle: every side shows every colour.")


def reason(puzzle: PuzzleSet, diagnosis: Diagnosis | None) -> str:
    if diagnosis is None:
        return tr("However the pieces stand, some side repeats a colour.")
    colour, count = colour_noun(puzzle, diagnosis.colour), diagnosis.count
    sides = spelt(len(puzzle.shape.sides))
    each_direction = tr(
        "Front-back and left-right each need one pair of opposite faces from each cube, with no "
        "colour more than twice."
    )
    match diagnosis.fault:
        case Fault.TOO_FEW_COLOURS:
            return tr(
                "A side shows {pieces}, so it needs as many colours, but the set has only {count}.",
                pieces=amounts.pieces(puzzle.shape, len(puzzle)),
                count=count,
            )
        case Fault.TOO_FEW_FACES:
            return tr(
                "{Colour} must show on all {sides} sides, but has only {faces}.",
                colour=colour,
                sides=sides,
                faces=amounts.faces(count),
            )
        case Fault.TOO_MANY_FACES:
            return tr(
                "{Colour} shows at least {count} times however the {pieces} stand, and there are "
                "only {sides} sides.",
                colour=colour,
                count=count,
                pieces=plural_piece_noun(puzzle.shape),
                sides=sides,
            )
        case Fault.NO_DIRECTION:
            return tr(
                "Not even front and back can be filled. They need one pair of opposite faces from "
                "each cube, with no colour more than twice: none will do."
            )
        case Fault.SHARED_PAIR:
            cube, face = min(diagnosis.faces)
            ways = tr_plural(
                "There is only one way to fill a direction, and it uses {cube}'s {pair} pair, "
                "which cannot serve both directions.",
                "There are {n} ways to fill a direction, and all use {cube}'s {pair} pair, which "
                "cannot serve both directions.",
                count,
                cube=piece_name(puzzle, cube),
                pair=pair_name(puzzle, cube, face // 2),
            )
            return sentences(each_direction, ways)
        case Fault.DIRECTIONS_OVERLAP:
            ways = tr(
                "There are {count} ways to fill a direction, but any two of them need the same "
                "pair of some cube.",
                count=count,
            )
            return sentences(each_direction, ways)
        case Fault.OBSTACLE:
            return _obstacle(puzzle, diagnosis)


def _obstacle(puzzle: PuzzleSet, diagnosis: Diagnosis) -> str:
    size, pieces = len(diagnosis.pieces), plural_piece_noun(puzzle.shape)
    if size == len(puzzle):
        fault = tr(
            "A search of every way to stand the {pieces} finds a clash in each.", pieces=pieces
        )
    else:
        fault = tr(
            "{Pieces} cannot be stacked without a clash, even by themselves.",
            pieces=piece_names(puzzle, diagnosis.pieces),
        )
    if diagnosis.lower_bound < size:
        return sentences(fault, bounds_text(puzzle, diagnosis.lower_bound, size))
    return sentences(fault, tr("Any fewer {pieces} can be stacked.", pieces=pieces))


def figures_text(figures: Figures) -> str:
    is_easy = figures.rating is not None and figures.rating.grade == EASY
    lines = [
        "" if is_easy else harder_than_text(figures.harder_than),
        luck_text(figures.luck),
        wins.techniques(figures.rungs),
    ]
    if figures.wins is not None:
        lines.append(tr("Winning positions: {count}.", count=format_number(figures.wins)))
    if figures.near_misses is not None:
        lines.append(
            tr(
                "Near misses, with one side wrong: {count}.",
                count=format_number(figures.near_misses),
            )
        )
    return sentences(*lines)


def repaints_text(repaints: Mapping[PieceFace, Sequence[int]]) -> str:
    return sentences(
        tr_plural(
            "{n} face can be repainted and still leave one solution.",
            "{n} faces can be repainted and still leave one solution.",
            sum(map(bool, repaints.values())),
        ),
        tr("A number says how many colours would do there. The other faces are dimmed."),
    )


def repaints_of_face(puzzle: PuzzleSet, colours: Sequence[int]) -> str:
    if not colours:
        return tr("No other colour here leaves one solution.")
    names = alternatives(colour_name(puzzle, colour) for colour in colours)
    return tr("It could be {colours}.", colours=names)


def repair_text(puzzle: PuzzleSet, repair: Repair) -> str:
    return tr(
        "{Piece}, {face} ({old})\nto {new}: {outcome}",
        piece=piece_name(puzzle, repair.piece),
        face=slot_name(puzzle.shape.faces[repair.face]),
        old=colour_name(puzzle, puzzle.pieces[repair.piece][repair.face]),
        new=colour_name(puzzle, repair.colour),
        outcome=tr("one solution") if repair.unique else tr("several solutions"),
    )


def repairs_heading(repairs: Repairs, *, solvable: bool) -> str:
    count = len(repairs.found)
    if not count and not repairs.complete:
        return tr("No single repaint that would help was found in time.")
    if not count and solvable:
        return tr("No single repaint would leave one solution.")
    if not count:
        return tr("No single repaint would make it solvable.")
    if solvable:
        found = tr_plural(
            "{n} repaint would leave one solution.", "{n} repaints would leave one solution.", count
        )
    else:
        found = tr_plural(
            "{n} repaint would make it solvable.", "{n} repaints would make it solvable.", count
        )
    some = "" if repairs.complete else tr("Time ran out before all were tried.")
    return sentences(found, some, tr("Click one to apply it."))


def holding(puzzle: PuzzleSet, piece: int, orientation: int) -> str:
    return handling_of(puzzle.shape).hold(names_by_slot(puzzle, piece, orientation))


def holding_in_row(puzzle: PuzzleSet, cube: int, orientation: int) -> str:
    return hold_in_row(names_by_slot(puzzle, cube, orientation))


def colour_counts_text(puzzle: PuzzleSet, piece: int) -> str:
    """Say how many faces a piece has of each colour, to tell it from the other real ones."""
    return tr("It has {colours}.", colours=colour_counts(puzzle, piece))


def colour_counts(puzzle: PuzzleSet, piece: int) -> str:
    """List a piece's colours, as in "three red, two hearts and one 5"."""
    phrases = []
    for colour, count in Counter(puzzle.pieces[piece]).most_common():
        name, n = colour_name(puzzle, colour), spelt(count)
        if name.isdecimal() or colour == WILD or puzzle.palette[colour].name.lower() in _SUITS:
            # Translators: It counts faces with a number, a suit or a wildcard: "two hearts".
            phrases.append(tr_plural("{n} {symbol}", "{n} {symbol}s", count, n=n, symbol=name))
        else:
            # Translators: It counts faces of one colour: "three red".
            phrases.append(
                tr_plural(
                    "{n} {colour}", "{n} {colour}", count, n=n, colour=colour_noun(puzzle, colour)
                )
            )
    return listed(phrases)
