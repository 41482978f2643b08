"""The words of each page of a hint, of which there are at most 25."""

from collections.abc import Sequence

from insanity_gui.puzzle.notes import Notes, role_and_pair
from insanity_gui.puzzle.roles import DIRECTIONS, HIDDEN
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.pages import Point, StepPage
from insanity_gui.reasoning.steps import (
    AtLimit,
    Genuine,
    Mistake,
    OddOneOut,
    OneEachWay,
    Step,
    Supposed,
    Trying,
)
from insanity_gui.reasoning.teams import Count
from insanity_gui.wording import hints
from insanity_gui.wording.counts import always_mixed, parity_name, ranges_of, signed, team_tiles
from insanity_gui.wording.gauges import number
from insanity_gui.wording.marks import cubes_pair, mark_clause, note_clause
from insanity_gui.wording.roles import PAIRS, Terms, role_name
from insanity_gui.wording.sentences import (
    Line,
    Sentence,
    Style,
    Tiles,
    as_sentence,
    paragraph,
    say,
    say_plural,
    series,
)
from insanity_gui.wording.words import piece_names

_NO_NOTES = Notes()
_LONGEST_SUM = 8  # A longer one leaves out its zeros.


def page_lines(page: StepPage, terms: Terms = PAIRS, notes: Notes = _NO_NOTES) -> list[Line]:
    puzzle, step = page.puzzle, page.about
    match page.point, step.reason:
        case Point.WHERE_TO_LOOK, _:
            sentence = hints.pointer(puzzle, step, terms)
        case Point.NEED, _:
            sentence = _need(puzzle, step, terms)
        case Point.ALWAYS_MIXED, _:
            sentence = _always_mixed(page, terms)
        case Point.REASON, AtLimit(count=count) if count.most < 0 and not count.team.against:
            sentence = _need(puzzle, step, terms)
        case Point.REASON, AtLimit() as reason if puzzle.shape.has_pairs:
            return _sum_lines(puzzle, step, reason, terms)
        case Point.REASON, OddOneOut(count=count):
            sentence = _odd_one_out(puzzle, step, count, terms)
        case Point.REASON, OneEachWay() as reason:
            return _two_open_pairs(puzzle, step, reason)
        case Point.REASON, _:
            sentence = hints.reason_sentence(puzzle, step)
        case Point.RESULT, _:
            return [Line(paragraph(hints.result_of(puzzle, step)), Style.CONCLUSION)]
        case Point.MIRRORED, _:
            sentence = say("Nothing tells the two directions apart yet, so the same goes for both.")
        case Point.BROKEN, _:
            return [Line(_what_broke(notes), Style.CONCLUSION)]
        case _:
            sentence = _assumption(page)
    return [Line(paragraph(sentence))]


def _what_broke(notes: Notes) -> Sentence:
    if any(notes.layers[1:]):
        return say("So the supposition fails.")
    if notes.written:
        return say("So no tower fits these marks.")
    return say("So nobody can stack this set.")


def _assumption(page: StepPage) -> Sentence:
    puzzle = page.puzzle
    match page.about.reason:
        case Genuine(cube=cube):
            return say(
                "Leave out cube {number}, and count the rest.", number=puzzle.number_of(cube)
            )
        case Trying(mark=mark) if page.point == Point.UNMARKED_GUESS:
            return say(
                "You only guessed, by turning, that {clause}. Here is a step that was open.",
                clause=mark_clause(puzzle, mark),
            )
        case Trying(mark=mark):
            return say(
                "You marked that {clause}. That was a guess. Here is a step that was open.",
                clause=mark_clause(puzzle, mark),
            )
        case Supposed(mark=note) | Mistake(note=note):
            return say("Suppose {clause}, and see what follows.", clause=note_clause(puzzle, note))
    raise ValueError(page.point)


def _need(puzzle: PuzzleSet, step: Step, terms: Terms) -> Sentence:
    reason, team, faces = step.reason, team_tiles(step.team), terms.faces()
    if isinstance(reason, OneEachWay):
        return say(
            "Each direction takes an even number of {team} {faces}. So its mixed {pairs} come in "
            "twos.",
            team=team,
            faces=faces,
            pairs=terms.pairs(),
        )
    assert isinstance(reason, AtLimit | OddOneOut)
    count, place = reason.count, role_name(reason.count.place)
    if step.team.against:
        return say(
            "Score +1 for {team} and −1 for {against}. {Place} must total {total}.",
            team=team,
            against=Tiles(step.team.against),
            place=place,
            total=signed(count.least),
        )
    if isinstance(reason, OddOneOut):
        takes = say("{Place} takes {wanted}.", place=place, wanted=_faces(count.least, team, terms))
        return paragraph(
            takes,
            say(
                "So an {parity} number of its {pairs} are mixed, with just one.",
                parity=parity_name(count.least),
                pairs=terms.pairs(),
            ),
        )
    if count.place == HIDDEN:
        return _to_hide(count, terms)
    if count.least == count.most:
        return say(
            "A direction takes each colour twice. So {place} takes {n} {team} {faces}.",
            place=place,
            n=count.most,
            team=team,
            faces=faces,
        )
    return say(
        "No direction has a colour over twice. So {place} takes at most {n} {team}.",
        place=place,
        n=count.most,
        team=team,
    )


def _faces(count: int, team: Sentence, terms: Terms) -> Sentence:
    # Translators: As in "2 red faces" or, on the graph, "1 red or blue end".
    return say_plural(
        "{n} {team} {face}",
        "{n} {team} {faces}",
        abs(count),
        n=number(count),
        team=team,
        face=terms.face(),
        faces=terms.faces(),
    )


def _to_hide(count: Count, terms: Terms) -> Sentence:
    shown = 4 * len(count.team.colours)
    total = count.least + shown
    faces = _faces(total, team_tiles(count.team), terms)
    if count.least < 0:
        return say_plural(
            "There is only {faces}, and the sides need {shown}.",
            "There are only {faces}, and the sides need {shown}.",
            total,
            faces=faces,
            shown=shown,
        )
    if count.least == count.most:
        return say_plural(
            "There are {faces}. The sides show {shown}, which leaves {n} to hide.",
            "There are {faces}. The sides show {shown}, which leaves {n} to hide.",
            count.least,
            faces=faces,
            shown=shown,
        )
    return say_plural(
        "There are {faces}. The sides show at most {shown}, so at least {n} must be hidden.",
        "There are {faces}. The sides show at most {shown}, so at least {n} must be hidden.",
        count.least,
        faces=faces,
        shown=shown,
    )


def _sum_lines(puzzle: PuzzleSet, step: Step, reason: AtLimit, terms: Terms) -> list[Line]:
    """Write out what each cube gives, from the top row down, and what that leaves."""
    count, team, place = reason.count, reason.count.team, role_name(reason.count.place)
    shares = [
        low if reason.crowded else high for low, high in ranges_of(puzzle, count, step.before)
    ]
    shares = [share for cube, share in enumerate(shares) if not puzzle.is_left_out(cube)]
    limit = count.most if reason.crowded else count.least
    if team.against or len(team.colours) > 1:
        wanted = as_sentence(signed(limit) if team.against else number(limit))
    else:
        wanted = _faces(limit, team_tiles(team), terms)
    if reason.crowded:
        # Translators: A sum follows on the next line.
        opening = say("{Place} takes {wanted}. The cubes give at least", place=place, wanted=wanted)
        rest = _room_left(limit - sum(shares))
    else:
        # Translators: A sum follows on the next line.
        opening = say("{Place} needs {wanted}. The cubes give at most", place=place, wanted=wanted)
        rest = _left_to_spare(sum(shares) - limit)
    return [Line(opening), Line(as_sentence(_sum(shares)), Style.SUM), Line(rest)]


def _room_left(room: int) -> Sentence:
    if room < 0:
        return say("That is too many.")
    return say("That leaves room for {n}.", n=room) if room else say("That leaves no room.")


def _left_to_spare(spare: int) -> Sentence:
    if spare < 0:
        return say("That is too few.")
    if spare == 0:
        return say("That is just enough.")
    return say_plural("Only {n} to spare.", "Only {n} to spare.", spare)


def _sum(shares: Sequence[int]) -> str:
    first, *others = shares if len(shares) <= _LONGEST_SUM else [*filter(None, shares)] or [0]
    terms = "".join(f" {'−' if share < 0 else '+'} {abs(share)}" for share in others)
    return f"{number(first)}{terms} = {number(sum(shares))}."


def _odd_one_out(puzzle: PuzzleSet, step: Step, count: Count, terms: Terms) -> Sentence:
    always, pair = always_mixed(puzzle, count, step.before), terms.pair()
    sure, cube = (piece_names(puzzle, cubes) if cubes else "" for cubes in (always, step.pieces))
    must = (count.least - len(always)) % 2
    if step.broken and always:
        return say_plural(
            "But {sure} must give a mixed {pair}, and no other can.",
            "But {sure} must give a mixed {pair}, and no other can.",
            len(always),
            sure=sure,
            pair=pair,
        )
    if step.broken:
        return say("But no cube can give a mixed {pair}.", pair=pair)
    if not always and must:
        return say("Only {cube} could give a mixed {pair}, so it must.", cube=cube, pair=pair)
    if not always:
        return say("Only {cube} could give a mixed {pair}, so it must not.", cube=cube, pair=pair)
    given = say_plural(
        "{Sure} must give a mixed {pair}.",
        "{Sure} must give a mixed {pair}.",
        len(always),
        sure=sure,
        pair=pair,
    )
    if must:
        return paragraph(given, say("Only {cube} is undecided, so it must.", cube=cube))
    return paragraph(given, say("Only {cube} is undecided, so it must not.", cube=cube))


def _always_mixed(page: StepPage, terms: Terms) -> Sentence:
    puzzle, reason, pair = page.puzzle, page.about.reason, terms.pair()
    assert isinstance(reason, OneEachWay)
    front, left = (
        sorted({cube for cube, each in page.focus.evidence if role_and_pair(each)[0] == role})
        for role in DIRECTIONS
    )
    undecided = sorted({cube for cube, _ in reason.pairs})
    cubes = piece_names(puzzle, undecided)
    if front != left:
        return say(
            "Leaving out {cubes}, front-back gets {front} mixed and left-right {left}.",
            cubes=cubes,
            front=len(front),
            left=len(left),
        )
    if not front:
        return say_plural(
            "Only {cubes} can give either direction a mixed {pair}.",
            "Only {cubes} can give either direction a mixed {pair}.",
            len(undecided),
            cubes=cubes,
            pair=pair,
        )
    return paragraph(
        say_plural(
            "{Sure} always gives each direction a mixed {pair}.",
            "{Sure} always give each direction a mixed {pair}.",
            len(front),
            sure=piece_names(puzzle, front),
            pair=pair,
        ),
        say_plural(
            "Only {cubes} can choose.", "Only {cubes} can choose.", len(undecided), cubes=cubes
        ),
    )


def _two_open_pairs(puzzle: PuzzleSet, step: Step, reason: OneEachWay) -> list[Line]:
    pairs = series(cubes_pair(puzzle, *pair) for pair in reason.pairs)
    if not reason.odd:
        if_hidden = say("With {pairs} hidden, both directions are even.", pairs=pairs)
        outcome = say("So they take the same role.")
    elif len(reason.odd) == 1:
        if_hidden = say(
            "With {pairs} hidden, only {direction} is odd.",
            pairs=pairs,
            direction=role_name(reason.odd[0]),
        )
        outcome = say("So one goes there, and one is hidden.")
    else:
        if_hidden = say("With {pairs} hidden, both directions are odd.", pairs=pairs)
        outcome = say("So they go one each way.")
    return [Line(if_hidden), Line(say("They cannot make both even.") if step.broken else outcome)]
