"""The words of each page of a hint, of which there are at most 25."""

from collections.abc import Sequence
from typing import NamedTuple

from insanity_gui.puzzle.notes import (
    DIRECTIONS,
    FRONT_BACK,
    HIDDEN,
    LEFT_RIGHT,
    Notes,
    role_and_pair,
)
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
from insanity_gui.wording.counts import ranges_of, signed, team_tiles
from insanity_gui.wording.gauges import number
from insanity_gui.wording.marks import cubes_pair, mark_clause, note_clause
from insanity_gui.wording.roles import ROLE_NAMES
from insanity_gui.wording.sentences import Line, Sentence, Style, Tiles, paragraph, say, series
from insanity_gui.wording.words import piece_names, plural


class Terms(NamedTuple):
    """What a pair and one of its faces are called."""

    pair: str
    face: str


_NO_NOTES = Notes()
_LONGEST_SUM = 8  # A longer one leaves out its zeros.
PAIRS, EDGES = Terms("pair", "face"), Terms("edge", "end")


def page_lines(page: StepPage, terms: Terms = PAIRS, notes: Notes = _NO_NOTES) -> list[Line]:
    puzzle, step = page.puzzle, page.about
    match page.point, step.reason:
        case Point.WHERE_TO_LOOK, _:
            sentence = hints.pointer(puzzle, step, terms.pair)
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
            text = (
                "So no tower fits these marks."
                if notes.written
                else "So nobody can stack this set."
            )
            text = "So the supposition fails." if any(notes.layers[1:]) else text
            return [Line(say(text), Style.CONCLUSION)]
        case _:
            sentence = _assumption(page)
    return [Line(paragraph(sentence))]


def _assumption(page: StepPage) -> Sentence:
    puzzle = page.puzzle
    match page.about.reason:
        case Genuine(cube=cube):
            return say(
                "Leave out cube {number}, and count the rest.", number=puzzle.number_of(cube)
            )
        case Trying(mark=mark):
            template = "You marked that {clause}. That was a guess. Here is a step that was open."
            if page.point == Point.UNMARKED_GUESS:
                template = (
                    "You only guessed, by turning, that {clause}. Here is a step that was open."
                )
            return say(template, clause=mark_clause(puzzle, mark))
        case Supposed(mark=note) | Mistake(note=note):
            return say("Suppose {clause}, and see what follows.", clause=note_clause(puzzle, note))
    raise ValueError(page.point)


def _need(puzzle: PuzzleSet, step: Step, terms: Terms) -> Sentence:
    reason, team = step.reason, step.team
    if isinstance(reason, OneEachWay):
        template = (
            "Each direction takes an even number of {team} {face}s. "
            "So its mixed {pair}s come in twos."
        )
        return say(template, team=team_tiles(team), **terms._asdict())
    assert isinstance(reason, AtLimit | OddOneOut)
    count, shown = reason.count, 4 * len(team.colours)
    if team.against:
        template = "Score +1 for {team} and −1 for {against}. {Place} must total {total}."
    elif isinstance(reason, OddOneOut):
        template = (
            "{Place} takes {least} {team} {face}s. "
            "So an {parity} number of its {pair}s are mixed, with just one."
        )
    elif count.place != HIDDEN and count.least == count.most:
        template = "A direction takes each colour twice. So {place} takes {most} {team} {face}s."
    elif count.place != HIDDEN:
        template = "No direction has a colour over twice. So {place} takes at most {most} {team}."
    elif count.least < 0:
        template = "There are only {all} {team} {face}s, and the sides need {shown}."
    elif count.least == count.most:
        template = (
            "There are {all} {team} {face}s. The sides show {shown}, which leaves {least} to hide."
        )
    else:
        template = (
            "There are {all} {team} {face}s. "
            "The sides show at most {shown}, so at least {least} must be hidden."
        )
    return say(
        template,
        team=team_tiles(team),
        against=Tiles(team.against),
        place=ROLE_NAMES[count.place],
        Place=ROLE_NAMES[count.place].capitalize(),
        total=signed(count.least),
        parity="odd" if count.least % 2 else "even",
        least=count.least,
        most=count.most,
        all=count.least + shown,
        shown=shown,
        **terms._asdict(),
    )


def _sum_lines(puzzle: PuzzleSet, step: Step, reason: AtLimit, terms: Terms) -> list[Line]:
    """Write out what each cube gives, from the top row down, and what that leaves."""
    count, team = reason.count, reason.count.team
    shares = [
        low if reason.crowded else high for low, high in ranges_of(puzzle, count, step.before)
    ]
    shares = [share for cube, share in enumerate(shares) if not puzzle.is_left_out(cube)]
    limit = count.most if reason.crowded else count.least
    slack = limit - sum(shares) if reason.crowded else sum(shares) - limit
    if team.against or len(team.colours) > 1:
        wanted = say(signed(limit) if team.against else number(limit))
    else:
        face = plural(limit, terms.face)
        wanted = say("{n} {colour} {face}", n=number(limit), colour=team_tiles(team), face=face)
    if reason.crowded:
        template = "{place} takes {wanted}. The cubes give at least"
        rest = (
            "That is too many."
            if slack < 0
            else "That leaves room for {n}."
            if slack
            else "That leaves no room."
        )
    else:
        template = "{place} needs {wanted}. The cubes give at most"
        rest = (
            "That is too few."
            if slack < 0
            else "Only {n} to spare."
            if slack
            else "That is just enough."
        )
    opening = say(template, place=ROLE_NAMES[count.place], wanted=wanted)
    return [Line(paragraph(opening)), Line(say(_sum(shares)), Style.SUM), Line(say(rest, n=slack))]


def _sum(shares: Sequence[int]) -> str:
    first, *others = shares if len(shares) <= _LONGEST_SUM else [*filter(None, shares)] or [0]
    terms = "".join(f" {'−' if share < 0 else '+'} {abs(share)}" for share in others)
    return f"{number(first)}{terms} = {number(sum(shares))}."


def _odd_one_out(puzzle: PuzzleSet, step: Step, count: Count, terms: Terms) -> Sentence:
    ranges = ranges_of(puzzle, count, step.before)
    sure = [cube for cube, gives in enumerate(ranges) if gives == (1, 1)]
    if step.broken:
        template = (
            "But {sure} must give a mixed {pair}, and no other can."
            if sure
            else "But no cube can give a mixed {pair}."
        )
    elif sure:
        template = "{sure} must give a mixed {pair}. Only {cube} is undecided, so it {must}."
    else:
        template = "Only {cube} could give a mixed {pair}, so it {must}."
    names, undecided = (
        piece_names(puzzle, cubes) if cubes else "" for cubes in (sure, step.pieces)
    )
    must = "must" if (count.least - len(sure)) % 2 else "must not"
    return say(template, sure=names, cube=undecided, must=must, pair=terms.pair)


def _always_mixed(page: StepPage, terms: Terms) -> Sentence:
    puzzle, reason = page.puzzle, page.about.reason
    assert isinstance(reason, OneEachWay)
    front, left = (
        sorted({cube for cube, each in page.focus.evidence if role_and_pair(each)[0] == role})
        for role in DIRECTIONS
    )
    if front != left:
        template = "Leaving out {open}, front-back gets {front} mixed and left-right {left}."
    elif len(front) > 1:
        template = "{sure} always give each direction a mixed {pair}. Only {open} can choose."
    elif front:
        template = "{sure} always gives each direction a mixed {pair}. Only {open} can choose."
    else:
        template = "Only {open} can give either direction a mixed {pair}."
    return say(
        template,
        sure=piece_names(puzzle, front) if front else "",
        open=piece_names(puzzle, sorted({cube for cube, _ in reason.pairs})),
        front=len(front),
        left=len(left),
        pair=terms.pair,
    )


def _two_open_pairs(puzzle: PuzzleSet, step: Step, reason: OneEachWay) -> list[Line]:
    if_hidden, outcome = {
        (): ("both directions are even", "they take the same role"),
        (FRONT_BACK,): ("only front-back is odd", "one goes there, and one is hidden"),
        (LEFT_RIGHT,): ("only left-right is odd", "one goes there, and one is hidden"),
        (FRONT_BACK, LEFT_RIGHT): ("both directions are odd", "they go one each way"),
    }[reason.odd]
    pairs = series(cubes_pair(puzzle, *pair) for pair in reason.pairs)
    ending = "They cannot make both even." if step.broken else "So {outcome}."
    return [
        Line(say("With {pairs} hidden, {if_hidden}.", pairs=pairs, if_hidden=if_hidden)),
        Line(say(ending, outcome=outcome)),
    ]
