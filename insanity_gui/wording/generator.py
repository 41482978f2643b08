from insanity_gui.design.aims import Aim
from insanity_gui.design.canonical import piece_form
from insanity_gui.game.goals import Goal
from insanity_gui.game.set_search import Found
from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.wording import amounts
from insanity_gui.wording.ratings import grade_name, luck_text, short_rating
from insanity_gui.wording.words import listed, piece_names, sentences

NOTHING_FOUND = tr_later("Nothing was found. Try fewer locks or constraints, or more blanks.")


def idle(goal: Goal) -> str:
    locks = tr("Locked pieces stay.") if goal.fills_blanks else tr("Locks are not kept.")
    return sentences(goal.promise(), locks)


def nearest(found: Found | None, aim: Aim) -> str:
    if found is None:
        return NOTHING_FOUND()
    if found.fits:
        return tr("Found at last, though no seed repeats it. Undo brings back the draft.")
    return tr(
        "Nothing was found that fits. This is the nearest: {faults}.", faults=_shortfall(found, aim)
    )


def best_so_far(found: Found, aim: Aim) -> str:
    if not found.fits:
        return tr("The nearest so far: {faults}.", faults=_shortfall(found, aim))
    if not found.rating:
        return ""
    hardest = tr("The hardest so far is {rating}.", rating=short_rating(found.rating))
    return sentences(hardest, luck_text(found.luck))


def _shortfall(found: Found, aim: Aim) -> str:
    puzzle, faults = found.puzzle, []
    poor = [
        n for n, piece in enumerate(puzzle.pieces) if len({*piece} - {WILD}) < aim.fewest_colours
    ]
    forms = [piece_form(puzzle.shape, piece) for piece in puzzle.pieces]
    alike = [n for n, form in enumerate(forms) if aim.all_different and forms.count(form) > 1]
    if poor:
        faults.append(tr("too few colours on {pieces}", pieces=piece_names(puzzle, poor)))
    if alike:
        faults.append(tr("{pieces} are not all different", pieces=piece_names(puzzle, alike)))
    if found.shortfall[1] and found.rating:
        is_graded_right = not aim.distance_of(found.rating, puzzle.shape, len(puzzle.face_counts))
        faults.append(
            tr("a guess wins it too often")
            if is_graded_right
            else tr("it is {rating}", rating=short_rating(found.rating))
        )
    return listed(faults)


def why_none(draft: PuzzleSet, aim: Aim, technique: str | None) -> str:
    pieces = amounts.pieces(draft.shape, len(draft))
    if aim.fewest_colours > (most := min(len(draft), len(draft.shape.faces))):
        return tr(
            "In a set of {pieces}, each has at most {colours}.",
            pieces=pieces,
            colours=amounts.colours(most),
        )
    wanted = listed(filter(None, (aim.grade and grade_name(aim.grade), technique)))
    return tr(
        "No set of {pieces} with one solution is {wanted}. Try more pieces, or an easier aim.",
        pieces=pieces,
        wanted=wanted,
    )


def too_large_to_rate() -> str:
    return tr("Only sets of up to {most} pieces have a rating to climb.", most=MOST_REASONED)
