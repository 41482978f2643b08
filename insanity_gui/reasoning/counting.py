"""Counting a team in a place, which is all of rungs 1, 2 and 5 and part of rung 6.

An option is crossed out if it makes too many even when every other piece gives its least, or too
few even when every other gives its most.

All the counts of a rung are checked at once. Each has one byte, a *lane*, of a long integer, so
adding two such integers adds up every count. A lane starts from a number that makes its top bit
come on just when its limit is passed.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from insanity_gui.puzzle.roles import ROLES
from insanity_gui.reasoning.options import (
    PAIR_IN_ROLE,
    CubeOptions,
    Options,
    Pair,
    RowOptions,
    State,
    each_option,
    set_bits,
)
from insanity_gui.reasoning.steps import AtLimit, Clashes, Reason, Step
from insanity_gui.reasoning.teams import Team, count_of
from insanity_gui.reasoning.technique import Technique

_TOP_BIT = 0x80
_OFFSET = 2  # This is added to what each piece gives, as a lane cannot hold a balance of -2.

Misfit = tuple[int, int, int, int]  # A misfit is a piece, an option, and lanes over and under.


class _Shares:
    """What each option of one piece gives to every count."""

    def __init__(self, by_option: Sequence[bytes]) -> None:
        self._by_option = by_option
        self.packed = [_pack(lanes) for lanes in by_option]
        self._ranges: dict[int, tuple[int, int]] = {}

    def least_and_most(self, options: int) -> tuple[int, int]:
        if options not in self._ranges:
            rows = [self._by_option[option] for option in each_option(options)]
            rows.append(rows[0])  # min and max need at least two.
            self._ranges[options] = _pack(bytes(map(min, *rows))), _pack(bytes(map(max, *rows)))
        return self._ranges[options]


class Counting(Technique):
    """The counts of some teams in every place. The sums of up to 12 pieces fit in a lane."""

    def __init__(self, options: Options, teams: tuple[Team, ...]) -> None:
        puzzle = options.puzzle
        if isinstance(options, CubeOptions):
            places: Sequence[int] = ROLES
            self._shares = [_cube_shares(teams, pairs) for pairs in options.pairs]
        else:
            assert isinstance(options, RowOptions)
            places = range(len(puzzle.shape.sides))
            self._shares = [_row_shares(teams, tuple(rows)) for rows in options.rows]
        self._counts = [count_of(puzzle, team, place) for place in places for team in teams]
        zero = _TOP_BIT - 1
        offsets = _OFFSET * len(puzzle)
        self._over_start = _pack(bytes(zero - count.most - offsets for count in self._counts))
        self._under_start = _pack(bytes(zero + count.least + offsets for count in self._counts))
        self._top_bits = _pack(bytes([_TOP_BIT]) * len(self._counts))

    def round(self, state: State) -> State | None:
        over, under = self._totals(state)
        if (over | under) & self._top_bits:
            return None
        left = self._without_misfits(state, over, under, self._top_bits)
        return left if all(left) else None

    def deductions(self, state: State) -> State:
        over, under = self._totals(state)
        return self._without_misfits(state, over, under, self._top_bits & ~(over | under))

    def steps(self, state: State) -> Iterator[Step]:
        """Yield a step for each count that rules something out, or only the broken ones if any."""
        return self._steps(state, self._top_bits)

    def again(self, reason: Reason, state: State) -> Step | None:
        if not isinstance(reason, AtLimit) or reason.count not in self._counts:
            return None
        steps = self._steps(state, _TOP_BIT << 8 * self._counts.index(reason.count))
        return next((step for step in steps if step.reason == reason), None)

    def _totals(self, state: State) -> tuple[int, int]:
        over, under = self._over_start, self._under_start
        for shares, options in zip(self._shares, state, strict=True):
            least, most = shares.least_and_most(options)
            over += least
            under -= most
        return over, under

    def _without_misfits(self, state: State, over: int, under: int, watched: int) -> State:
        left = list(state)
        for piece, option, _, _ in self._misfits(state, over, under, watched):
            left[piece] ^= option
        return tuple(left)

    def _misfits(self, state: State, over: int, under: int, watched: int) -> list[Misfit]:
        misfits = []
        for piece, options in enumerate(state):
            if options.bit_count() > 1:
                shares = self._shares[piece]
                least, most = shares.least_and_most(options)
                others_over, others_under = over - least, under + most
                for option in each_option(options):
                    gives = shares.packed[option]
                    too_many = (others_over + gives) & watched
                    too_few = (others_under - gives) & watched
                    if too_many or too_few:
                        misfits.append((piece, 1 << option, too_many, too_few))
        return misfits

    def _steps(self, state: State, watched: int) -> Iterator[Step]:
        over, under = self._totals(state)
        if (over | under) & watched:
            for crowded, lanes in ((True, over & watched), (False, under & watched)):
                for lane in _lanes_in(lanes):
                    yield Step(AtLimit(self._counts[lane], crowded), state, state, broken=True)
            return
        found: dict[tuple[int, bool], list[int]] = {}
        for piece, option, too_many, too_few in self._misfits(state, over, under, watched):
            for crowded, lanes in ((True, too_many), (False, too_few)):
                for lane in _lanes_in(lanes):
                    found.setdefault((lane, crowded), list(state))[piece] ^= option
        for (lane, crowded), after in found.items():
            yield Step(AtLimit(self._counts[lane], crowded), state, tuple(after))


class SideCounting(Counting):
    """Counting for shapes without pairs, where all that one piece rules out can be one step."""

    def steps(self, state: State) -> Iterator[Step]:
        steps = list(super().steps(state))
        if not any(step.broken for step in steps):
            for piece, options in enumerate(state):
                if options.bit_count() == 1 and (step := self.again(Clashes(piece), state)):
                    yield step
        yield from steps

    def again(self, reason: Reason, state: State) -> Step | None:
        if not isinstance(reason, Clashes):
            return super().again(reason, state)
        if state[reason.piece].bit_count() > 1:
            return None
        shown, _ = self._shares[reason.piece].least_and_most(state[reason.piece])
        watched = shown << 7 & self._top_bits  # A face that shows makes its lane odd.
        after = list(state)
        over, under = self._totals(state)
        for piece, option, too_many, _ in self._misfits(state, over, under, watched):
            if too_many:
                after[piece] ^= option
        # Where a piece would have no row left, the counts one by one say why.
        is_a_step = all(after) and tuple(after) != state and not over & watched
        return Step(reason, state, tuple(after)) if is_a_step else None


def _pack(lanes: bytes) -> int:
    return int.from_bytes(lanes, "little")


def _lanes_in(top_bits: int) -> Iterator[int]:
    return (bit // 8 for bit in set_bits(top_bits))


# The generator changes one cube at a time, so the others' shares are kept.
@lru_cache(maxsize=256)
def _cube_shares(teams: tuple[Team, ...], pairs: tuple[Pair, ...]) -> _Shares:
    by_pair = [_values(teams, pair) for pair in pairs]
    return _Shares([b"".join(by_pair[pair] for pair in in_role) for in_role in PAIR_IN_ROLE])


@lru_cache(maxsize=64)
def _row_shares(teams: tuple[Team, ...], rows: tuple[tuple[int, ...], ...]) -> _Shares:
    return _Shares([b"".join(_values(teams, (colour,)) for colour in row) for row in rows])


@lru_cache(maxsize=512)
def _values(teams: tuple[Team, ...], faces: tuple[int, ...]) -> bytes:
    return bytes(team.value(faces) + _OFFSET for team in teams)
