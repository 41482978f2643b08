"""Arguments by counting and by parity, in words. Each gives the facts, without the conclusion."""

from collections.abc import Callable, Mapping, Sequence

from insanity_gui.language import Translatable, tr, tr_context, tr_later, tr_plural
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.reasoning.options import State, options_of
from insanity_gui.reasoning.steps import AtLimit, OddOneOut, OneEachWay, Step
from insanity_gui.reasoning.teams import Count, Team, has_exact_counts, share_of
from insanity_gui.wording.marks import cubes_pair
from insanity_gui.wording.roles import role_name
from insanity_gui.wording.sentences import (
    Sentence,
    Tiles,
    one_of,
    paragraph,
    say,
    say_plural,
    series,
)
from insanity_gui.wording.words import piece_names, spelt

_AMONG_FACES = (
    tr_later("among the front-back faces"),
    tr_later("among the left-right faces"),
    tr_later("among the hidden faces"),
)


def team_tiles(team: Team) -> Sentence:
    """Write a team as in "red or blue"."""
    return one_of(Tiles((colour,)) for colour in team.colours)


def whole_team(team: Team) -> Sentence:
    """Write a team as in "red and blue"."""
    return series(Tiles((colour,)) for colour in team.colours)


def place_name(puzzle: PuzzleSet, place: int) -> str:
    return role_name(place) if puzzle.shape.has_pairs else slot_name(puzzle.shape.sides[place])


def where(puzzle: PuzzleSet, place: int, among: Sequence[Translatable] = _AMONG_FACES) -> str:
    if puzzle.shape.has_pairs:
        return among[place]()
    return tr("on {side}", side=place_name(puzzle, place))


def count_facts(puzzle: PuzzleSet, reason: AtLimit, state: State) -> Sentence:
    count = reason.count
    ranges = ranges_of(puzzle, count, state)
    shares = {piece: low if reason.crowded else high for piece, (low, high) in enumerate(ranges)}
    slack = (
        count.most - sum(shares.values()) if reason.crowded else sum(shares.values()) - count.least
    )
    shares = {piece: share for piece, share in shares.items() if share}
    if not puzzle.shape.has_pairs:
        return _side_facts(puzzle, reason, list(shares))
    if count.team.against:
        return _balance_facts(puzzle, reason, shares, slack)
    if reason.crowded:
        undecided = {low for low, high in ranges if low < high}
        return paragraph(_need(reason), _already_given(puzzle, count, shares, slack, undecided))
    return paragraph(_need(reason), _can_be_given(puzzle, count, shares, slack))


def _need(reason: AtLimit) -> Sentence:
    count = reason.count
    number = count.most if reason.crowded else count.least
    place, team, n = role_name(count.place), team_tiles(count.team), spelt(number)
    if count.place != HIDDEN and count.least == count.most:
        return say("{Place} takes {n} {team} faces.", place=place, n=n, team=team)
    if count.place != HIDDEN:
        return say("{Place} takes at most {n} {team} faces.", place=place, n=n, team=team)
    if number < 0:
        return say("There are too few {team} faces for the four sides.", team=team)
    if number == 0:
        return say("No {team} face can be hidden.", team=team)
    if count.least != count.most:
        return say_plural(
            "At least {n} {team} face must be hidden.",
            "At least {n} {team} faces must be hidden.",
            number,
            n=n,
            team=team,
        )
    return say_plural(
        "Exactly {n} {team} face must be hidden.",
        "Exactly {n} {team} faces must be hidden.",
        number,
        n=n,
        team=team,
    )


def _already_given(
    puzzle: PuzzleSet, count: Count, shares: Mapping[int, int], room: int, undecided: set[int]
) -> Sentence:
    def amount(share: int) -> str:
        return tr("at least {n}", n=spelt(share)) if share in undecided else spelt(share)

    if not shares:
        return Sentence()
    who = series(_who_gives(puzzle, shares, _hide if count.place == HIDDEN else _give, amount))
    if room < 0:
        return say("But {who}, which is too many.", who=who)
    if room == 0:
        return say("{Who}, leaving no room.", who=who)
    return say("{Who}, leaving room for {room}.", who=who, room=spelt(room))


def _can_be_given(
    puzzle: PuzzleSet, count: Count, shares: Mapping[int, int], spare: int
) -> Sentence:
    if not shares and count.place == HIDDEN:
        return say("But no cube can hide one now.")
    if not shares:
        return say("But no cube can give one now.")
    who = series(_who_gives(puzzle, shares, _hide if count.place == HIDDEN else _give, spelt))
    if spare < 0:
        return say("But at best {who}, which is too few.", who=who)
    if spare == 0:
        return say("At best {who}, just enough.", who=who)
    return say("At best {who}, with {spare} to spare.", who=who, spare=spelt(spare))


def _who_gives(
    puzzle: PuzzleSet,
    shares: Mapping[int, int],
    clause: Callable[[int, str, str], str],
    amount: Callable[[int], str],
) -> list[str]:
    """Write a clause for each share, as in "cubes 1 and 3 give one each"."""
    clauses = []
    for share in dict.fromkeys(shares.values()):
        cubes = [cube for cube in shares if shares[cube] == share]
        clauses.append(clause(len(cubes), piece_names(puzzle, cubes), amount(share)))
    return clauses


def _hide(count: int, cubes: str, share: str) -> str:
    # Translators: {share} is a number of faces, as in "one" or "at least two".
    return tr_plural(
        "{cubes} hides {share}", "{cubes} hide {share} each", count, cubes=cubes, share=share
    )


def _give(count: int, cubes: str, share: str) -> str:
    # Translators: {share} is a number of faces, as in "one" or "at least two".
    return tr_plural(
        "{cubes} gives {share}", "{cubes} give {share} each", count, cubes=cubes, share=share
    )


def _score(count: int, cubes: str, share: str) -> str:
    return tr_plural(
        "{cubes} scores {share}", "{cubes} score {share} each", count, cubes=cubes, share=share
    )


def _balance_facts(
    puzzle: PuzzleSet, reason: AtLimit, shares: Mapping[int, int], slack: int
) -> Sentence:
    count = reason.count
    plus, minus, total = Tiles(count.team.colours), Tiles(count.team.against), signed(count.least)
    if count.place == HIDDEN:
        need = say(
            "Score +1 for {plus} and −1 for {minus}: the hidden faces must total {total}.",
            plus=plus,
            minus=minus,
            total=total,
        )
    else:
        need = say(
            "Score +1 for {plus} and −1 for {minus}: {place} must total {total}.",
            plus=plus,
            minus=minus,
            place=role_name(count.place),
            total=total,
        )
    clauses = _who_gives(puzzle, shares, _score, signed)
    if len(shares) < len(puzzle):
        clauses.append(tr("the rest 0") if shares else tr("every cube scores 0"))
    extreme = _at_lowest if reason.crowded else _at_highest
    return paragraph(need, extreme(series(clauses), signed(sum(shares.values())), slack))


def _at_lowest(who: Sentence, total: str, slack: int) -> Sentence:
    if slack < 0:
        return say("But even at their lowest, {who}, making {total}.", who=who, total=total)
    if slack == 0:
        return say(
            "At their lowest, {who}, making {total}, so none can rise.", who=who, total=total
        )
    return say(
        "At their lowest, {who}, making {total}, so none can rise by over {slack}.",
        who=who,
        total=total,
        slack=slack,
    )


def _at_highest(who: Sentence, total: str, slack: int) -> Sentence:
    if slack < 0:
        return say("But even at their highest, {who}, making {total}.", who=who, total=total)
    if slack == 0:
        return say(
            "At their highest, {who}, making {total}, so none can drop.", who=who, total=total
        )
    return say(
        "At their highest, {who}, making {total}, so none can drop by over {slack}.",
        who=who,
        total=total,
        slack=slack,
    )


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _side_facts(puzzle: PuzzleSet, reason: AtLimit, pieces: Sequence[int]) -> Sentence:
    side, colour = place_name(puzzle, reason.count.place), team_tiles(reason.count.team)
    who = piece_names(puzzle, pieces) if pieces else ""
    if not pieces:
        facts = say(
            "{Side} needs {colour}, but no piece can bring it there now.", side=side, colour=colour
        )
    elif not reason.crowded:
        facts = say_plural(
            "{Side} needs {colour}, and only {pieces} can bring it there.",
            "{Side} needs {colour}, and only {pieces} can bring it there.",
            len(pieces),
            side=side,
            colour=colour,
            pieces=who,
        )
    elif len(pieces) > 1:
        facts = say(
            "{Pieces} would each show {colour} on {side}, which is a clash.",
            pieces=who,
            colour=colour,
            side=side,
        )
    else:
        facts = say(
            "{Piece} must show {colour} on {side}, and no other piece may.",
            piece=who,
            colour=colour,
            side=side,
        )
    if reason.crowded or has_exact_counts(puzzle):
        return facts
    # In a partial set, most colours need not show on every side.
    return paragraph(say("{Colour} has enough faces to fill every side.", colour=colour), facts)


def parity_name(number: int) -> str:
    # Translators: It describes the word "number", as in "an odd number".
    return tr_context("number", "odd") if number % 2 else tr_context("number", "even")


def always_mixed(puzzle: PuzzleSet, count: Count, state: State) -> list[int]:
    """Return the cubes that must give just one face of the team."""
    return [cube for cube, gives in enumerate(ranges_of(puzzle, count, state)) if gives == (1, 1)]


def odd_one_out_facts(puzzle: PuzzleSet, reason: OddOneOut, step: Step) -> Sentence:
    count = reason.count
    n, team, parity = spelt(count.least), team_tiles(count.team), parity_name(count.least)
    if count.place == HIDDEN:
        need = say_plural(
            "{N} {team} face must be hidden, so an {parity} number of cubes hide just one.",
            "{N} {team} faces must be hidden, so an {parity} number of cubes hide just one.",
            count.least,
            n=n,
            team=team,
            parity=parity,
        )
    else:
        need = say(
            "{Place} takes {n} {team} faces, so an {parity} number of cubes give just one.",
            place=role_name(count.place),
            n=n,
            team=team,
            parity=parity,
        )
    return paragraph(need, _who_is_mixed(puzzle, count, step))


def _who_is_mixed(puzzle: PuzzleSet, count: Count, step: Step) -> Sentence:
    always = always_mixed(puzzle, count, step.before)
    sure, cube = (piece_names(puzzle, cubes) if cubes else "" for cubes in (always, step.pieces))
    must = (count.least - len(always)) % 2
    if step.broken and always:
        return say_plural(
            "But {sure} must, and no other can.",
            "But {sure} must, and no other can.",
            len(always),
            sure=sure,
        )
    if step.broken:
        return say("But no cube can.")
    if always and must:
        return say_plural(
            "{Sure} must, and only {cube} is undecided, so it must.",
            "{Sure} must, and only {cube} is undecided, so it must.",
            len(always),
            sure=sure,
            cube=cube,
        )
    if always:
        return say_plural(
            "{Sure} must, and only {cube} is undecided, so it must not.",
            "{Sure} must, and only {cube} is undecided, so it must not.",
            len(always),
            sure=sure,
            cube=cube,
        )
    if must:
        return say("Only {cube} could, so it must.", cube=cube)
    return say("Only {cube} could, so it must not.", cube=cube)


def one_each_way_facts(puzzle: PuzzleSet, reason: OneEachWay, step: Step) -> Sentence:
    need = say(
        "Each direction needs an even number of mixed pairs, which have just one {team} face.",
        team=team_tiles(reason.team),
    )
    pairs = series(cubes_pair(puzzle, *pair) for pair in reason.pairs)
    if not reason.odd:
        outcome = say("Hiding both leaves each direction even, so they must have the same role.")
    elif len(reason.odd) == 1:
        outcome = say(
            "Hiding both leaves only {direction} odd, so one must go {direction} and the other be "
            "hidden.",
            direction=role_name(reason.odd[0]),
        )
    else:
        outcome = say("Hiding both leaves each direction odd, so they must go one each way.")
    ending = say("But they cannot.") if step.broken else Sentence()
    return paragraph(need, say("Only {pairs} can change that.", pairs=pairs), outcome, ending)


def short_cause(
    puzzle: PuzzleSet, reason: AtLimit | OddOneOut | OneEachWay, state: State
) -> Sentence:
    """Say just enough to find the count again, for a line of a supposition's list."""
    if isinstance(reason, OneEachWay):
        pairs = series(cubes_pair(puzzle, *pair) for pair in reason.pairs)
        return say(
            "only {pairs} can even up the mixed pairs of {team}",
            pairs=pairs,
            team=whole_team(reason.team),
        )
    count = reason.count
    team, there = team_tiles(count.team), where(puzzle, count.place)
    if isinstance(reason, OddOneOut):
        return say(
            "for an {parity} number of {team} {where}",
            parity=parity_name(count.least),
            team=team,
            where=there,
        )
    if count.team.against:
        return say(
            "to balance {team} against {against} {where}",
            team=team,
            against=Tiles(count.team.against),
            where=there,
        )
    if not reason.crowded and puzzle.shape.has_pairs and count.place == HIDDEN:
        return say("more {team} must be hidden", team=team)
    if not reason.crowded:
        return say("{place} needs {team}", place=place_name(puzzle, count.place), team=team)
    if room := count.most - sum(least for least, _ in ranges_of(puzzle, count, state)):
        return say_plural(
            "there is room for only {n} more {team} {where}",
            "there is room for only {n} more {team} {where}",
            abs(room),
            n=spelt(room),
            team=team,
            where=there,
        )
    return say("there is no room for more {team} {where}", team=team, where=there)


def ranges_of(puzzle: PuzzleSet, count: Count, state: State) -> list[tuple[int, int]]:
    return [share_of(options_of(puzzle), count, piece, left) for piece, left in enumerate(state)]
