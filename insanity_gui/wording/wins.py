from collections.abc import Sequence

from insanity_gui.game.records import Result, best
from insanity_gui.wording.play import clock, kinds_of_help
from insanity_gui.wording.ratings import RUNG_NAMES
from insanity_gui.wording.records import against_par, kind_text
from insanity_gui.wording.words import counted, listed

PROVED = "Proved, with no guess and no hint."
SHOWN = "You were shown the answer, so this win counts as shown, and has no medal."


def achievement(result: Result, *, by_hand: bool, timed: bool) -> str:
    if result.medal is None:
        return SHOWN
    slips = kinds_of_help(result.hints, result.turns_told)
    if result.mistakes:
        slips.append(counted(result.mistakes, "mistake"))
    why = listed(slips) if slips else "no hints" if by_hand else "no hints and no mistakes"
    figures = [against_par(result.turns, result.par)] if by_hand else []
    if timed:
        figures.append(clock(result.seconds))
    took = f" You took {listed(figures)}." if figures else ""
    return f"{result.medal.name.capitalize()} medal: {why}.{took}"


def techniques(rungs: Sequence[int]) -> str:
    names = [RUNG_NAMES.get(rung, "a search").lower() for rung in rungs]
    return (
        f"{'Techniques' if len(names) > 1 else 'Technique'} needed: {', '.join(names)}."
        if names
        else ""
    )


def personal_best(result: Result, earlier: Sequence[Result], *, timed: bool) -> str:
    """Compare a win with the `earlier` wins of the same kind."""
    record = best(earlier)
    if not (result.kind and result.medal):
        return ""
    kind = f"this kind ({kind_text(result.kind)})"
    if record is None or record.medal is None:
        return f"Your first win of {kind}."
    if best([record, result]) is result:
        return f"A personal best for {kind}!"
    time = f" in {clock(record.seconds)}" if timed else ""
    return f"Your best for {kind} is {record.medal.name.lower()}{time}."
