"""The words on a gauge, and what a screen reader says of it."""

from insanity_gui.game.board import Board, Tally
from insanity_gui.puzzle.notes import HIDDEN
from insanity_gui.wording.words import piece_names

TWO_DECIDE = "two decide:"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def target_of(tally: Tally) -> int:
    """Return the lower limit for the hidden faces, and the upper limit for a direction."""
    return tally.rule.least if tally.rule.place == HIDDEN else tally.rule.most


def caption(tally: Tally, *, is_tight: bool, is_broken: bool) -> str:
    rule, target = tally.rule, number(target_of(tally))
    need = f"needs {target}"
    if rule.least != rule.most:
        need = f"at least {target}" if rule.place == HIDDEN else f"at most {target}"
    if is_broken:
        return f"{need}, too many!" if tally.over else f"{need}, too few!"
    if not is_tight:
        return need
    if tally.room <= tally.spare:
        return f"{need}, room for {tally.room}" if tally.room else f"{need}, no room"
    return f"{need}, with {tally.spare} to spare" if tally.spare else f"{need}, none to spare"


def parity_label(tally: Tally) -> str:
    return "mixed, odd:" if tally.rule.least % 2 else "mixed, even:"


def spoken(board: Board, tally: Tally, *, shows_faults: bool, with_parity: bool) -> str:
    words = caption(tally, is_tight=board.is_tight(tally), is_broken=tally.broken and shows_faults)
    text = f"{words}, and can have {number(tally.least)} to {number(tally.most)}."
    if not with_parity or tally.rule.team.against:
        return text
    sure, undecided = (
        piece_names(board.puzzle, cubes) if cubes else "no cube"
        for cubes in board.mixed_cubes(tally.rule.team, tally.rule.place)
    )
    text = f"{text} Mixed for sure: {sure}. Perhaps mixed: {undecided}."
    if board.two_pairs_decide(tally):
        return f"{text} Two pairs decide whether both directions are even."
    return text
