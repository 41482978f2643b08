"""Arguments by counting and by parity, in words. Each gives the facts, without the conclusion."""

from collections.abc import Callable, Mapping, Sequence

from insanity_gui.puzzle.notes import FRONT_BACK, HIDDEN, LEFT_RIGHT
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.options import State, options_of
from insanity_gui.reasoning.steps import AtLimit, OddOneOut, OneEachWay, Step
from insanity_gui.reasoning.teams import Count, Team, has_exact_counts, share_of
from insanity_gui.wording.marks import cubes_pair
from insanity_gui.wording.roles import ROLE_NAMES
from insanity_gui.wording.sentences import Sentence, Tiles, paragraph, say, series
from insanity_gui.wording.words import piece_names, plural, spelt


def team_tiles(team: Team, joint: str = "or") -> Sentence:
    return series((Tiles((colour,)) for colour in team.colours), joint)


def place_name(puzzle: PuzzleSet, place: int) -> str:
    return ROLE_NAMES[place] if puzzle.shape.has_pairs else puzzle.shape.sides[place]


def where(puzzle: PuzzleSet, place: int, noun: str = "face") -> Sentence:
    template = "among the {place} {noun}s" if puzzle.shape.has_pairs else "on {place}"
    return say(template, place=place_name(puzzle, place), noun=noun)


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
    if count.place != HIDDEN:
        exact = count.least == count.most
        template = (
            "{place} takes {number} {team} faces."
            if exact
            else "{place} takes at most {number} {team} faces."
        )
    elif number < 0:
        template = "There are too few {team} faces for the four sides."
    elif number == 0:
        template = "No {team} face can be hidden."
    elif count.least != count.most:
        template = "At least {number} {team} {faces} must be hidden."
    else:
        template = "Exactly {number} {team} {faces} must be hidden."
    faces = plural(number, "face")
    place, team = ROLE_NAMES[count.place], team_tiles(count.team)
    return say(template, place=place, number=spelt(number), team=team, faces=faces)


def _already_given(
    puzzle: PuzzleSet, count: Count, shares: Mapping[int, int], room: int, undecided: set[int]
) -> Sentence:
    if not shares:
        return Sentence()
    verb = "hide" if count.place == HIDDEN else "give"
    who = series(
        _who_gives(
            puzzle, shares, verb, lambda n: f"at least {spelt(n)}" if n in undecided else spelt(n)
        )
    )
    if room < 0:
        return say("But {who}, which is too many.", who=who)
    if room == 0:
        return say("{who}, leaving no room.", who=who)
    return say("{who}, leaving room for {room}.", who=who, room=spelt(room))


def _can_be_given(
    puzzle: PuzzleSet, count: Count, shares: Mapping[int, int], spare: int
) -> Sentence:
    if not shares:
        return say(
            "But no cube can hide one now."
            if count.place == HIDDEN
            else "But no cube can give one now."
        )
    who = series(_who_gives(puzzle, shares, "hide" if count.place == HIDDEN else "give"))
    if spare < 0:
        return say("But at best {who}, which is too few.", who=who)
    if spare == 0:
        return say("At best {who}, just enough.", who=who)
    return say("At best {who}, with {spare} to spare.", who=who, spare=spelt(spare))


def _who_gives(
    puzzle: PuzzleSet, shares: Mapping[int, int], verb: str, amount: Callable[[int], str] = spelt
) -> list[Sentence]:
    """Write a clause for each share, as in "cubes 1 and 3 give one each"."""
    clauses = []
    for share in dict.fromkeys(shares.values()):
        cubes = [cube for cube in shares if shares[cube] == share]
        template = "{cubes} {verb} {share} each" if len(cubes) > 1 else "{cubes} {verb}s {share}"
        clauses.append(
            say(template, cubes=piece_names(puzzle, cubes), verb=verb, share=amount(share))
        )
    return clauses


def _balance_facts(
    puzzle: PuzzleSet, reason: AtLimit, shares: Mapping[int, int], slack: int
) -> Sentence:
    count = reason.count
    need = say(
        "Score +1 for {plus} and −1 for {minus}: {place} must total {total}.",
        plus=Tiles(count.team.colours),
        minus=Tiles(count.team.against),
        place="the hidden faces" if count.place == HIDDEN else ROLE_NAMES[count.place],
        total=signed(count.least),
    )
    if not shares:
        who = say("every cube scores 0")
    elif len(shares) < len(puzzle):
        who = series([*_who_gives(puzzle, shares, "score", signed), "the rest 0"])
    else:
        who = series(_who_gives(puzzle, shares, "score", signed))
    if slack < 0:
        template = "But even at their {extreme}, {who}, making {total}."
    elif slack == 0:
        template = "At their {extreme}, {who}, making {total}, so none can {shift}."
    else:
        template = "At their {extreme}, {who}, making {total}, so none can {shift} by over {slack}."
    extreme, shift = ("lowest", "rise") if reason.crowded else ("highest", "drop")
    total = signed(sum(shares.values()))
    return paragraph(
        need, say(template, extreme=extreme, who=who, total=total, slack=slack, shift=shift)
    )


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _side_facts(puzzle: PuzzleSet, reason: AtLimit, pieces: Sequence[int]) -> Sentence:
    if not pieces:
        template = "{side} needs {colour}, but no piece can bring it there now."
    elif not reason.crowded:
        template = "{side} needs {colour}, and only {pieces} can bring it there."
    elif len(pieces) > 1:
        template = "{pieces} would each show {colour} on {side}, which is a clash."
    else:
        template = "{pieces} must show {colour} on {side}, and no other piece may."
    who = piece_names(puzzle, pieces) if pieces else ""
    side, colour = place_name(puzzle, reason.count.place), team_tiles(reason.count.team)
    facts = say(template, side=side, colour=colour, pieces=who)
    if reason.crowded or has_exact_counts(puzzle):
        return paragraph(facts)
    # In a partial set, most colours need not show on every side.
    return paragraph(say("{colour} has enough faces to fill every side.", colour=colour), facts)


def odd_one_out_facts(puzzle: PuzzleSet, reason: OddOneOut, step: Step) -> Sentence:
    count = reason.count
    always = [n for n, gives in enumerate(ranges_of(puzzle, count, step.before)) if gives == (1, 1)]
    if count.place == HIDDEN:
        template = (
            "{number} {team} {faces} must be hidden, so an {parity} number of cubes hide just one."
        )
    else:
        template = (
            "{place} takes {number} {team} faces, so an {parity} number of cubes give just one."
        )
    need = say(
        template,
        place=ROLE_NAMES[count.place],
        team=team_tiles(count.team),
        number=spelt(count.least) if count.least else "zero",
        faces=plural(count.least, "face"),
        parity="odd" if count.least % 2 else "even",
    )
    if step.broken:
        template = "But {sure} must, and no other can." if always else "But no cube can."
    elif always:
        template = "{sure} must, and only {cube} is undecided, so it {must}."
    else:
        template = "Only {cube} could, so it {must}."
    sure, undecided = (piece_names(puzzle, c) if c else "" for c in (always, step.pieces))
    must = "must" if (count.least - len(always)) % 2 else "must not"
    return paragraph(need, say(template, sure=sure, cube=undecided, must=must))


def one_each_way_facts(puzzle: PuzzleSet, reason: OneEachWay, step: Step) -> Sentence:
    need = say(
        "Each direction needs an even number of mixed pairs, which have just one {team} face.",
        team=team_tiles(reason.team),
    )
    if_hidden, outcome = {
        (): ("each direction even", "they must have the same role"),
        (FRONT_BACK,): ("only front-back odd", "one must go front-back and the other be hidden"),
        (LEFT_RIGHT,): ("only left-right odd", "one must go left-right and the other be hidden"),
        (FRONT_BACK, LEFT_RIGHT): ("each direction odd", "they must go one each way"),
    }[reason.odd]
    template = "Only {pairs} can change that. Hiding both leaves {if_hidden}, so {outcome}."
    if step.broken:
        template += " But they cannot."
    pairs = series(cubes_pair(puzzle, *pair) for pair in reason.pairs)
    return paragraph(need, say(template, pairs=pairs, if_hidden=if_hidden, outcome=outcome))


def short_cause(
    puzzle: PuzzleSet, reason: AtLimit | OddOneOut | OneEachWay, state: State
) -> Sentence:
    """Say just enough to find the count again, for a line of a supposition's list."""
    if isinstance(reason, OneEachWay):
        pairs = series(cubes_pair(puzzle, *pair) for pair in reason.pairs)
        template = "only {pairs} can even up the mixed pairs of {team}"
        return say(template, pairs=pairs, team=team_tiles(reason.team, "and"))
    count, hidden = reason.count, puzzle.shape.has_pairs and reason.count.place == HIDDEN
    room = count.most - sum(least for least, _ in ranges_of(puzzle, count, state))
    if isinstance(reason, OddOneOut):
        template = "for an {parity} number of {team} {where}"
    elif count.team.against:
        template = "to balance {team} against {against} {where}"
    elif not reason.crowded:
        template = "more {team} must be hidden" if hidden else "{place} needs {team}"
    elif room:
        template = "there is room for only {room} more {team} {where}"
    else:
        template = "there is no room for more {team} {where}"
    return say(
        template,
        team=team_tiles(count.team),
        against=Tiles(count.team.against),
        place=place_name(puzzle, count.place),
        where=where(puzzle, count.place),
        room=spelt(room),
        parity="odd" if count.least % 2 else "even",
    )


def ranges_of(puzzle: PuzzleSet, count: Count, state: State) -> list[tuple[int, int]]:
    return [share_of(options_of(puzzle), count, piece, left) for piece, left in enumerate(state)]
