"""Counting arguments in words."""

from insanity_gui.puzzle.notes import HIDDEN, Mark
from insanity_gui.reasoning.counting import kept_by
from insanity_gui.reasoning.logic import Logic, marks_of, options_with
from insanity_gui.reasoning.steps import Reason, Step, Technique
from insanity_gui.wording.marks import ROLE_NAMES, change_phrase, pair_phrase, row_phrase
from insanity_gui.wording.words import (
    capital,
    colour_name,
    colour_noun,
    listed,
    piece_name,
    piece_names,
    plural,
    spelt,
)


def counting_text(logic: Logic, step: Step) -> str:
    if step.technique == Technique.SIDE_COUNT:
        facts = [_side_fact(logic, step)]
        conclusions = _changes(logic, step)
    else:
        facts = _role_facts(logic, step)
        conclusions = _role_conclusions(logic, step)
    sentences = [
        *facts,
        *(f"So {clause}." for clause in conclusions[:1]),
        *(f"{capital(clause)}." for clause in conclusions[1:]),
    ]
    return " ".join(filter(None, sentences))


def _changes(logic: Logic, step: Step) -> list[str]:
    return [change_phrase(logic, p, step.before, step.after, must=True) for p in step.pieces]


def _role_facts(logic: Logic, step: Step) -> list[str]:
    """For each count of a role: how many faces it needs, and what the cubes can supply."""
    sentences = []
    for reason in step.reasons:
        supply = _taken if reason.crowded else _available
        sentences += [_need(logic, reason), supply(logic, reason, step)]
        # Where the conclusion is about another pair than the one counted, spell out the link.
        if step.pieces and (len(step.reasons) > 1 or (reason.crowded and not _only_shows(step))):
            sentences.append(_exclusion(logic, reason, step))
    return sentences


def _role_conclusions(logic: Logic, step: Step) -> list[str]:
    """A clause for each cube, or one for all if each only has a pair that must show."""
    clauses = _changes(logic, step)
    if clauses and _only_shows(step):
        pairs = (clause.removesuffix(" must show") for clause in clauses)
        return [f"{listed(pairs)} must show"]
    return clauses


def _only_shows(step: Step, *pieces: int) -> bool:
    changes = (
        zip(marks_of(step.before[p]), marks_of(step.after[p]), strict=True)
        for p in pieces or step.pieces
    )
    return all(new in (old, Mark.SHOWN) for pairs in changes for old, new in pairs)


def _need(logic: Logic, reason: Reason) -> str:
    count = reason.about
    colour = colour_noun(logic.puzzle, count.colour)
    exact = count.least == count.most
    if count.place != HIDDEN:
        amount = "exactly" if exact else "at most"
        return f"{capital(ROLE_NAMES[count.place])} takes {amount} two faces of {colour}."
    total = spelt(logic.puzzle.face_counts[count.colour])
    amount = f"{'exactly' if exact else 'at least'} {spelt(count.least)}" if count.least else "none"
    return (
        f"{capital(colour)} has {total} faces and {'four must' if exact else 'only four can'} "
        f"show, so {amount} {'are' if count.least > 1 else 'is'} hidden."
    )


def _taken(logic: Logic, reason: Reason, step: Step) -> str:
    count = reason.about
    state = step.before
    shares = {piece: sure for piece, (sure, _) in count.shares(state).items() if sure}
    if not shares:
        return "A pair with two of them would be too many." if count.most == 1 else ""
    verb = "hides {}" if count.place == HIDDEN else "puts {} there"
    who = listed(
        f"{piece_name(logic.puzzle, piece)} {verb.format(spelt(faces))}"
        + (" in any case" if len(_able_pairs(reason, state[piece])) > 1 else "")
        for piece, faces in shares.items()
    )
    room = count.most - sum(shares.values())
    if room < 0:
        return f"But {who}. That is too many."
    return f"{capital(who)}, which leaves {'room for only one' if room else 'no room for'} more."


def _available(logic: Logic, reason: Reason, step: Step) -> str:
    count = reason.about
    puzzle = logic.puzzle
    shares = {piece: most for piece, (_, most) in count.shares(step.before).items() if most}
    verb = "hide {}" if count.place == HIDDEN else "put {} there"
    if not shares:
        return f"But no cube can {verb.format('any')} now."
    by_share: dict[int, list[int]] = {}
    for piece, most in shares.items():
        by_share.setdefault(most, []).append(piece)
    supply = listed(
        f"{piece_names(puzzle, pieces)} can "
        + verb.format(f"at most {spelt(most)}{' each' if len(pieces) > 1 else ''}")
        for most, pieces in by_share.items()
    )
    if len(shares) < len(puzzle):
        supply += ". No other cube can"
    spare = sum(shares.values()) - count.least
    if spare < 0:
        return f"But {supply}. That falls short of {spelt(count.least)}."
    if not spare:
        return f"{capital(supply)}. That makes just {spelt(count.least)}, with none to spare."
    essential = listed((piece_name(puzzle, piece) for piece in step.pieces), "or")
    return f"{capital(supply)}. Without {essential}, that falls short of {spelt(count.least)}."


def _able_pairs(reason: Reason, options: int) -> list[int]:
    """The pairs of a cube that could take the reason's role."""
    mark = Mark.of(reason.about.place)
    return [pair for pair in range(3) if options & options_with(pair, mark)]


def _exclusion(logic: Logic, reason: Reason, step: Step) -> str:
    kept = dict(kept_by(reason, step.before))
    barred = []
    for piece in step.pieces:
        options = step.before[piece]
        left = _able_pairs(reason, options & kept.get(piece, options))
        pairs = [pair for pair in _able_pairs(reason, options) if pair not in left]
        if pairs and (len(step.reasons) > 1 or not _only_shows(step, piece)):
            names = listed(pair_phrase(logic.puzzle, piece, p).removesuffix(" pair") for p in pairs)
            barred.append(
                f"{piece_name(logic.puzzle, piece)}'s {names} {plural(len(pairs), 'pair')}"
            )
    role = "be hidden" if reason.about.place == HIDDEN else f"go {ROLE_NAMES[reason.about.place]}"
    return f"{capital(listed(barred))} cannot {role}." if barred else ""


def _side_fact(logic: Logic, step: Step) -> str:
    reason = step.reasons[0]
    state = step.before
    count = reason.about
    puzzle = logic.puzzle
    colour = colour_noun(puzzle, count.colour)
    side = puzzle.shape.sides[count.place]
    shares = count.shares(state)
    if reason.crowded:
        pieces = [piece for piece, (sure, _) in shares.items() if sure]
    else:
        pieces = [piece for piece, (_, possible) in shares.items() if possible]
    if not pieces:
        return f"{capital(side)} needs {colour}, but no piece can bring it there now."
    who = piece_names(puzzle, pieces)
    if not reason.crowded:
        return f"{capital(side)} needs {colour}, and only {who} can bring it there."
    if len(pieces) > 1:
        return f"But {who} would each show {colour} on {side}, which is a clash."
    if len(step.reasons) > 1:
        row = row_phrase(puzzle, logic.rows_in(pieces[0], state[pieces[0]])[0])
        taken = (
            f"{colour_name(puzzle, about.colour)} on {puzzle.shape.sides[about.place]}"
            for about, _ in step.reasons
        )
        return f"{capital(who)} reads {row}. Another {listed(taken, 'or')} would clash."
    return f"{capital(who)} shows {colour} on {side}, so no other piece can."
