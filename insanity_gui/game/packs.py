"""Packs that people make and hand out."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from insanity_gui.design.identity import puzzle_identity
from insanity_gui.game.challenge import Aids, Challenge, ModeId, Origin, key_of
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.budget import Budget

_IN_IDS = "-pack-"
# These historic titles say whether their sets can be stacked, or are quickly looked up.
TELLING_TITLES = (
    "Carteblanche, 1947",
    "Instant Insanity",
    "Drive Ya Crazy",
    "An impossible set",
    "Knuth's five",
    "Mutando",
    "Schossow, 1900",
)


class PackEntry(NamedTuple):
    puzzle: PuzzleSet  # The set's title is also the challenge's.
    goal: Goal = STACK
    note: str = ""
    shareable: bool = True  # A share code of the set would keep its pack's rules.


@dataclass(frozen=True)
class SharedPack:
    title: str
    entries: tuple[PackEntry, ...]
    hints: bool = True
    secret: bool = False  # The pack hides whether its sets can be stacked.
    mode: ModeId | None = None  # Its puzzles open in this mode.

    @cached_property
    def id(self) -> str:
        """Digest only the rules and pieces, so that correcting a title or note keeps progress."""
        sets = [f"{entry.goal.name}:{key_of(entry.puzzle)}" for entry in self.entries]
        text = ",".join([f"hints:{self.hints:d}", f"secret:{self.secret:d}", *sets])
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @cached_property
    def challenges(self) -> tuple[Challenge, ...]:
        return tuple(map(self._challenge, range(len(self.entries))))

    @property
    def as_played(self) -> list[PackEntry]:
        """Return the entries with the titles and goals that a player gets."""
        return [
            PackEntry(
                each.puzzle, each.goal, each.text, self.hints and each.secret == each.goal.secret
            )
            for each in self.challenges
        ]

    @cached_property
    def identities(self) -> str:
        """Return the identity of each puzzle, joined by spaces."""
        return " ".join(puzzle_identity(entry.puzzle) for entry in self.entries)

    def with_puzzle(self, identity: str) -> list[Challenge]:
        pairs = zip(self.identities.split(), self.challenges, strict=True)
        return [challenge for each, challenge in pairs if each == identity]

    def unwinnable(self, budget: Budget) -> list[Challenge]:
        return [
            each
            for each in self.challenges
            if not each.goal.may_be_impossible and not each.goal.answers(each.puzzle, budget)
        ]

    def _challenge(self, index: int) -> Challenge:
        puzzle, goal, note, _ = self.entries[index]
        if self.secret:
            goal = goal.among_impossible_sets(puzzle)
            title = "" if puzzle.title in TELLING_TITLES else puzzle.title
            puzzle = replace(puzzle, title=title, credit="")  # The credit would give it away too.
        is_last = index + 1 == len(self.entries)
        return Challenge(
            f"{goal.name}{_IN_IDS}{self.id}-{index + 1}",
            replace(puzzle, title=puzzle.title or f"Puzzle {index + 1}"),
            goal,
            Origin.PACK,
            Aids(hints=self.hints, verdict=not self.secret, mode=self.mode),
            chapter=self.title,
            text=note,
            make_next=None if is_last else partial(self._challenge, index + 1),
        )


def pack_id_in(challenge_id: str) -> str:
    """Return the id of the pack that a challenge is from, or "" if it is from none."""
    return challenge_id.partition(_IN_IDS)[2].partition("-")[0]
