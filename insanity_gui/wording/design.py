"""What the designer says: verdicts, reasons, repairs, and how to hold a piece."""

from collections import Counter
from collections.abc import Mapping, Sequence

from insanity_gui.design.diagnosis import Diagnosis, Fault
from insanity_gui.design.repair import Repair, Repairs
from insanity_gui.game.figures import Figures
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import EASY
from insanity_gui.solver.answer import SolutionCount
from insanity_gui.wording import wins
from insanity_gui.wording.answers import bounds_text
from insanity_gui.wording.handling import handling_of, hold_in_row, names_by_slot
from insanity_gui.wording.ratings import harder_than_text, luck_text
from insanity_gui.wording.words import (
    capital,
    colour_name,
    colour_noun,
    counted,
    listed,
    pair_name,
    piece_name,
    piece_names,
    plural,
    spelt,
)

STACKING = "Hold each piece as its card says, and stack them in any order."
_NOUNS = ("heart", "spade", "diamond", "club", "wildcard")
_DIRECTION = "one pair of opposite faces from each cube, with no colour more than twice"


def verdict(count: SolutionCount) -> str:
    if not count.found:
        return "Impossible" if count.exact else "Undecided"
    if count.exact and len(count.found) == 1:
        return "Exactly one solution"
    return f"{'' if count.exact else 'At least '}{counted(len(count.found), 'solution')}"


def remark(puzzle: PuzzleSet, count: SolutionCount) -> str:
    if not count.found:
        return "The search stopped before it found a solution or ruled one out."
    if puzzle.rule == "partial":
        return "A partial puzzle: it has more colours than pieces, so a side need not show all."
    return "A complete puzzle: every side shows every colour."


def reason(puzzle: PuzzleSet, diagnosis: Diagnosis | None) -> str:
    if diagnosis is None:
        return "However the pieces stand, some side repeats a colour."
    colour = capital(colour_noun(puzzle, diagnosis.colour))
    count = diagnosis.count
    sides = spelt(len(puzzle.shape.sides))
    noun = puzzle.shape.noun
    match diagnosis.fault:
        case Fault.TOO_FEW_COLOURS:
            return (
                f"A side shows {counted(len(puzzle), noun)}, so it needs as many colours, "
                f"but the set has only {count}."
            )
        case Fault.TOO_FEW_FACES:
            return (
                f"{colour} must show on all {sides} sides, but has only {counted(count, 'face')}."
            )
        case Fault.TOO_MANY_FACES:
            return (
                f"{colour} shows at least {count} times however the {noun}s stand, "
                f"and there are only {sides} sides."
            )
        case Fault.NO_DIRECTION:
            return f"Not even front and back can be filled. They need {_DIRECTION}: none will do."
        case Fault.SHARED_PAIR:
            cube, face = min(diagnosis.faces)
            ways = "There is only one way" if count == 1 else f"There are {count} ways"
            return (
                f"Front-back and left-right each need {_DIRECTION}. {ways} to fill a direction, "
                "and "
                f"{'it uses' if count == 1 else 'all use'} {piece_name(puzzle, cube)}'s "
                f"{pair_name(puzzle, cube, face // 2)} pair, which cannot serve both directions."
            )
        case Fault.DIRECTIONS_OVERLAP:
            return (
                f"Front-back and left-right each need {_DIRECTION}. There are {count} ways to "
                "fill a direction, but any two of them need the same pair of some cube."
            )
        case Fault.OBSTACLE:
            smallest = f" Any fewer {noun}s can be stacked."
            if diagnosis.lower_bound < len(diagnosis.pieces):
                smallest = f" {bounds_text(puzzle, diagnosis.lower_bound, len(diagnosis.pieces))}"
            if len(diagnosis.pieces) == len(puzzle):
                return (
                    f"A search of every way to stand the {noun}s finds a clash in each.{smallest}"
                )
            names = capital(piece_names(puzzle, diagnosis.pieces))
            return f"{names} cannot be stacked without a clash, even by themselves.{smallest}"


def figures_text(figures: Figures) -> str:
    is_easy = figures.rating is not None and figures.rating.grade == EASY
    lines = [
        "" if is_easy else harder_than_text(figures.harder_than),
        luck_text(figures.luck),
        wins.techniques(figures.rungs),
    ]
    if figures.wins is not None:
        lines.append(f"Winning positions: {figures.wins:,}.")
    if figures.near_misses is not None:
        lines.append(f"Near misses, with one side wrong: {figures.near_misses:,}.")
    return " ".join(filter(None, lines))


def repaints_text(repaints: Mapping[PieceFace, Sequence[int]]) -> str:
    free = counted(sum(map(bool, repaints.values())), "face")
    return (
        f"{free} can be repainted and still leave one solution. A number says how many "
        "colours would do there. The other faces are dimmed."
    )


def repaints_of_face(puzzle: PuzzleSet, colours: Sequence[int]) -> str:
    if not colours:
        return "No other colour here leaves one solution."
    return f"It could be {listed((colour_name(puzzle, colour) for colour in colours), 'or')}."


def repair_text(puzzle: PuzzleSet, repair: Repair) -> str:
    old = colour_name(puzzle, puzzle.pieces[repair.piece][repair.face])
    where = f"{capital(piece_name(puzzle, repair.piece))}, {puzzle.shape.faces[repair.face]}"
    outcome = "one solution" if repair.unique else "several solutions"
    return f"{where} ({old})\nto {colour_name(puzzle, repair.colour)}: {outcome}"


def repairs_heading(repairs: Repairs, *, solvable: bool) -> str:
    goal = "leave one solution" if solvable else "make it solvable"
    if not repairs.found:
        return (
            f"No single repaint {'would' if repairs.complete else 'was found in time to'} {goal}."
        )
    some = "" if repairs.complete else " (time ran out before all were tried)"
    return f"{counted(len(repairs.found), 'repaint')} would {goal}{some}. Click one to apply it."


def holding(puzzle: PuzzleSet, piece: int, orientation: int) -> str:
    return handling_of(puzzle.shape).hold(names_by_slot(puzzle, piece, orientation))


def holding_in_row(puzzle: PuzzleSet, cube: int, orientation: int) -> str:
    return hold_in_row(names_by_slot(puzzle, cube, orientation))


def colour_counts_text(puzzle: PuzzleSet, piece: int) -> str:
    """Say how many faces a piece has of each colour, to tell it from the other real ones."""
    return f"It has {colour_counts(puzzle, piece)}."


def colour_counts(puzzle: PuzzleSet, piece: int) -> str:
    """List a piece's colours, as in "three red, two hearts and one 5"."""
    phrases = []
    for colour, count in Counter(puzzle.pieces[piece]).most_common():
        name = colour_name(puzzle, colour)
        is_noun = name.isdecimal() or name in _NOUNS
        noun = plural(count, name) if is_noun else colour_noun(puzzle, colour)
        phrases.append(f"{spelt(count)} {noun}")
    return listed(phrases)
