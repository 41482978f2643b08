"""The words on a gauge, and what a screen reader says of it."""

from insanity_gui.game.board import Board, Tally
from insanity_gui.language import tr, tr_later, tr_plural
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.wording.words import piece_names, sentences

TWO_DECIDE = tr_later("two decide:")


def number(value: int) -> str:
    return str(value).replace("-", "−")


def target_of(tally: Tally) -> int:
    """Return the lower limit for the hidden faces, and the upper limit for a direction."""
    return tally.rule.least if tally.rule.place == HIDDEN else tally.rule.most


def caption(tally: Tally, *, is_tight: bool, is_broken: bool) -> str:
    rule, target = tally.rule, number(target_of(tally))
    if rule.least == rule.most:
        need = tr("needs {n}", n=target)
    else:
        need = tr("at least {n}", n=target) if rule.place == HIDDEN else tr("at most {n}", n=target)
    if is_broken:
        return (
            tr("{need}, too many!", need=need) if tally.over else tr("{need}, too few!", need=need)
        )
    if not is_tight:
        return need
    if tally.room <= tally.spare and tally.room:
        return tr("{need}, room for {room}", need=need, room=tally.room)
    if tally.room <= tally.spare:
        return tr("{need}, no room", need=need)
    if tally.spare:
        return tr_plural(
            "{need}, with {n} to spare", "{need}, with {n} to spare", tally.spare, need=need
        )
    return tr("{need}, none to spare", need=need)


def parity_label(tally: Tally) -> str:
    return tr("mixed, odd:") if tally.rule.least % 2 else tr("mixed, even:")


def spoken(board: Board, tally: Tally, *, shows_faults: bool, with_parity: bool) -> str:
    words = caption(tally, is_tight=board.is_tight(tally), is_broken=tally.broken and shows_faults)
    text = tr(
        "{need}, and can have {least} to {most}.",
        need=words,
        least=number(tally.least),
        most=number(tally.most),
    )
    if not with_parity or tally.rule.team.against:
        return text
    sure, undecided = (
        piece_names(board.puzzle, cubes) if cubes else tr("no cube")
        for cubes in board.mixed_cubes(tally.rule.team, tally.rule.place)
    )
    mixed = tr(
        "Mixed for sure: {sure}. Perhaps mixed: {undecided}.", sure=sure, undecided=undecided
    )
    if board.two_pairs_decide(tally):
        return sentences(text, mixed, tr("Two pairs decide whether both directions are even."))
    return sentences(text, mixed)
