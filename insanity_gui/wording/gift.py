"""The words on a box, its instruction card and its leaflet. They speak of pieces in the hand."""

from insanity_gui.language import format_number, tr, tr_plural
from insanity_gui.making.gift import Gift
from insanity_gui.puzzle.sets import WILD
from insanity_gui.reasoning.steps import EitherWay, Supposed, Symmetry
from insanity_gui.reasoning.teams import has_exact_counts
from insanity_gui.wording import hints
from insanity_gui.wording.marks import mark_clause
from insanity_gui.wording.ratings import grade_name
from insanity_gui.wording.sentences import Sentence, Tiles, paragraph, say, spaced
from insanity_gui.wording.shapes import turning
from insanity_gui.wording.words import sentences

_LONGEST_REASON = 75  # More words than this would not be read, and would not fit.


def tagline(gift: Gift) -> str:
    if gift.is_all_pictures:
        return tr("Stack them so that no side shows a picture twice.")
    return tr("Stack them so that no side shows a colour twice.")


def steps(gift: Gift) -> list[str]:
    """Give the rules in short steps, for a child to follow."""
    puzzle, count = gift.puzzle, len(gift.stacked)
    if count < len(puzzle):
        first = tr("One cube does not belong. Stack the other {count} in a tower.", count=count)
    elif puzzle.shape.has_pairs:
        first = tr("Stack all {count} cubes in a tower.", count=count)
    else:
        first = sentences(
            tr("Stack all {count} pieces in a tower.", count=count), turning(puzzle.shape)
        )
    if gift.is_all_pictures:
        look = tr("Look down each side. Is a picture there twice?")
    else:
        look = tr("Look down each side. Is a colour there twice?")
    last = tr("Turn them and look again. You win when no side has two the same.")
    wild = [tr("A face with an asterisk may be anywhere.")] if puzzle.count_of(WILD) else []
    return [first, look, last, *wild]


def challenge(gift: Gift) -> str:
    facts = [tr("Grade: {grade}.", grade=grade_name(gift.rating.grade))] if gift.rating else []
    if gift.wins:
        facts.append(
            tr_plural(
                "Of {ways} ways to turn them, {n} wins.",
                "Of {ways} ways to turn them, {n} win.",
                gift.wins,
                ways=format_number(gift.positions),
            )
        )
    return sentences(*facts)


def idea(gift: Gift) -> str:
    if gift.puzzle.shape.has_pairs:
        return tr(
            "Pinch a cube: the two faces that you touch are a pair. In the tower, one pair of each "
            "cube goes front-back, one goes left-right, and one is hidden, at the top and bottom. "
            "Find out which pairs are hidden first."
        )
    return tr(
        "Hold a piece, and read its faces going round to the right. Whichever way it stands, they "
        "keep that order, or the reverse if it is turned over. Start with any piece, any way."
    )


def where_to_look(gift: Gift) -> Sentence:
    """Say what is known at a glance, and then what the first deduction is about."""
    if not gift.first_steps:
        return say("Nothing has to be worked out first. Choose which pairs to hide, and go on.")
    puzzle, (*choices, first) = gift.exercise.stacked, gift.first_steps
    left_out = set(range(len(puzzle))) - set(gift.stacked)
    known = [say("Cube {number} does not belong.", number=cube + 1) for cube in left_out]
    if puzzle.shape.has_pairs and has_exact_counts(puzzle):
        counts = puzzle.face_counts
        hidden = [colour for colour in puzzle.in_order(counts) for _ in range(counts[colour] - 4)]
        faces = spaced(Tiles((colour,)) for colour in hidden)
        known.append(
            say(
                "Four faces of each kind show, so the hidden pairs must make up these: {faces}.",
                faces=faces,
            )
        )
    for step in choices:
        if isinstance(step.reason, Symmetry | EitherWay):
            mark = mark_clause(puzzle, step.reason.mark)
            known.append(say("You are free to decide that {mark}.", mark=mark))
    return paragraph(*known, hints.pointer(puzzle, first))


def first_deduction(gift: Gift) -> Sentence:
    """Give the first step with its reason or, if that is long, with only its result."""
    if not gift.first_steps:
        return say("If a side repeats, turn one cube half way round, so that a pair changes ends.")
    puzzle, step = gift.exercise.stacked, gift.first_steps[-1]
    whole = paragraph(*(line.sentence for line in hints.why(puzzle, step)))
    is_by_search = isinstance(step.reason, Supposed) and not step.reason.chain
    if not is_by_search and len(whole.plain(puzzle).split()) <= _LONGEST_REASON:
        return paragraph(whole, say("Go on in the same way with the other faces."))
    long_way = say("It takes patience, but every other way ends in a clash.")
    return paragraph(long_way, hints.result_of(puzzle, step))


def solution(gift: Gift) -> str:
    if gift.puzzle.shape.has_pairs:
        return tr("Hold each cube so that it shows these faces, and stack them in any order.")
    return tr("Going round to the right, each piece shows these faces. Stack them in any order.")
