from insanity_gui.design.aims import Aim
from insanity_gui.design.canonical import piece_form
from insanity_gui.game.goals import Goal
from insanity_gui.game.set_search import Found
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.wording.ratings import luck_text, short_rating
from insanity_gui.wording.words import counted, listed, piece_names

NOTHING_FOUND = "Nothing was found. Try fewer locks or constraints, or more blanks."
TOO_LARGE_TO_RATE = f"Only sets of up to {MOST_REASONED} pieces have a rating to climb."


def idle(goal: Goal) -> str:
    locks = "Locked pieces stay." if goal.fills_blanks else "Locks are not kept."
    return f"{goal.promise} {locks}"


def nearest(found: Found | None, aim: Aim) -> str:
    if found is None:
        return NOTHING_FOUND
    if found.fits:
        return "Found at last, though no seed repeats it. Undo brings back the draft."
    return f"Nothing was found that fits. This is the nearest: {_shortfall(found, aim)}."


def best_so_far(found: Found, aim: Aim) -> str:
    if not found.fits:
        return f"The nearest so far: {_shortfall(found, aim)}."
    if not found.rating:
        return ""
    return f"The hardest so far is {short_rating(found.rating)}. {luck_text(found.luck)}".strip()


def _shortfall(found: Found, aim: Aim) -> str:
    puzzle, faults = found.puzzle, []
    poor = [
        n for n, piece in enumerate(puzzle.pieces) if len({*piece} - {WILD}) < aim.fewest_colours
    ]
    forms = [piece_form(puzzle.shape, piece) for piece in puzzle.pieces]
    alike = [n for n, form in enumerate(forms) if aim.all_different and forms.count(form) > 1]
    if poor:
        faults.append(f"too few colours on {piece_names(puzzle, poor)}")
    if alike:
        faults.append(f"{piece_names(puzzle, alike)} are not all different")
    if found.shortfall[1] and found.rating:
        is_graded_right = not aim.distance_of(found.rating, puzzle.shape, len(puzzle.face_counts))
        faults.append(
            "a guess wins it too often"
            if is_graded_right
            else f"it is {short_rating(found.rating)}"
        )
    return listed(faults)


def why_none(draft: PuzzleSet, aim: Aim, technique: str | None) -> str:
    pieces = counted(len(draft), draft.shape.noun)
    if aim.fewest_colours > (most := min(len(draft), len(draft.shape.faces))):
        return f"In a set of {pieces}, each has at most {counted(most, 'colour')}."
    wanted = " and ".join(filter(None, (aim.grade, technique)))
    return f"No set of {pieces} with one solution is {wanted}. Try more pieces, or an easier aim."
