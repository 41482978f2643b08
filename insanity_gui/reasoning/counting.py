"""Single deductions by counting, and short chains of them that end in a contradiction."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from insanity_gui.reasoning.logic import Logic, State, narrowed
from insanity_gui.reasoning.steps import Reason, Step, Technique

_ANY = 9  # more faces than one piece can put anywhere


def broken_count(logic: Logic, state: State) -> Step | None:
    for count in logic.counts:
        sure, possible = count.bounds(state)
        if sure > count.most or possible < count.least:
            reasons = (Reason(count, sure > count.most),)
            return Step(_technique(logic, reasons), state, state, (), reasons)
    return None


def simplest(logic: Logic, state: State) -> Step | None:
    """A broken count, else what one count shows, else what a few show together."""
    if step := broken_count(logic, state):
        return step
    for settled in logic.options.with_known_row(state):
        if step := _clashes_with(logic, state, settled):
            return step
    partial: defaultdict[int, list[Reason]] = defaultdict(list)
    for count, crowded in itertools.product(logic.counts, (True, False)):
        pieces = [piece for piece, _ in kept_by(Reason(count, crowded), state)]
        if pieces and (step := _apply(logic, state, (Reason(count, crowded),), pieces)):
            return step
        for piece in pieces:
            partial[piece].append(Reason(count, crowded))
    for size in range(2, 7):
        for piece, all_reasons in partial.items():
            for reasons in itertools.combinations(all_reasons, size):
                if step := _apply(logic, state, reasons, [piece]):
                    return step
    return None


def _clashes_with(logic: Logic, state: State, settled: int) -> Step | None:
    """All that one piece rules out, as a single step."""
    taken = (Reason(c, True) for c in logic.counts if c.shares(state).get(settled) == (1, 1))
    reasons = tuple(reason for reason in taken if any(kept_by(reason, state)))
    pieces = sorted({piece for reason in reasons for piece, _ in kept_by(reason, state)})
    return _apply(logic, state, reasons, pieces)


def kept_by(reason: Reason, state: State) -> Iterator[tuple[int, int]]:
    """Each piece that this reason bears on, with the options that it leaves."""
    count = reason.about
    sure, possible = count.bounds(state)
    room, spare = (count.most - sure, _ANY) if reason.crowded else (_ANY, possible - count.least)
    return count.keeps(state, room, spare) if min(room, spare) >= 0 else iter(())


def consequences(logic: Logic, state: State) -> tuple[list[Step], State]:
    """Every counting step from here, and the state at which they stop or break down."""
    steps: list[Step] = []
    while not (steps and is_contradiction(steps[-1])) and (step := simplest(logic, state)):
        steps.append(step)
        state = step.after
    return steps, state


def is_contradiction(step: Step) -> bool:
    return not step.pieces or not all(step.after)


def trimmed(logic: Logic, start: State, chain: Sequence[Step]) -> tuple[Step, ...]:
    """The chain without the conclusions that its contradiction does not need."""
    plan = [(step, list(step.pieces)) for step in chain]
    for _, pieces in reversed(plan[:-1]):
        for piece in list(pieces):
            pieces.remove(piece)
            if _replay(logic, start, plan) is None:
                pieces.append(piece)
        pieces.sort()
    return _replay(logic, start, plan) or tuple(chain)


def _replay(
    logic: Logic, state: State, plan: Sequence[tuple[Step, list[int]]]
) -> tuple[Step, ...] | None:
    """The steps taken again for just these pieces, or None if they then prove nothing."""
    steps = []
    for step, pieces in plan:
        again: Step | None = None
        if not step.pieces:
            count, crowded = step.reasons[0]
            sure, possible = count.bounds(state)
            if sure > count.most if crowded else possible < count.least:
                again = replace(step, before=state, after=state)
        elif step.reasons:
            again = _apply(logic, state, step.reasons, pieces)
        elif pieces:  # a choice or a supposition, which holds only in the state it was made in
            if state != step.before:
                return None
            again = step
        if again:
            steps.append(again)
            state = again.after
            if is_contradiction(again):
                return tuple(steps)
    return None


def _apply(
    logic: Logic, state: State, reasons: tuple[Reason, ...], pieces: Sequence[int]
) -> Step | None:
    left = {piece: state[piece] for piece in pieces}
    for reason in reasons if pieces else ():
        for piece, kept in kept_by(reason, state):
            if piece in left:
                left[piece] &= kept
    after, changed = state, []
    for piece, options in left.items():
        if logic.written(options) != state[piece]:
            after = narrowed(after, piece, logic.written(options))
            changed.append(piece)
    return (
        Step(_technique(logic, reasons), state, after, tuple(changed), reasons) if changed else None
    )


def _technique(logic: Logic, reasons: Sequence[Reason]) -> Technique:
    return logic.options.counting_technique([reason.about.place for reason in reasons])
