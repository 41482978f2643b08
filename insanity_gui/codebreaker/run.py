"""The state of a Codebreaker game: one covered cube, or a run of them that hides a message."""

import hashlib
import random
from dataclasses import dataclass, field, replace

from insanity_gui.codebreaker.cipher import CELLS, FILLER, Cipher
from insanity_gui.codebreaker.guessing import Clue
from insanity_gui.codebreaker.scoring import CUBES, FACES, Cube, score
from insanity_gui.game.history import History
from insanity_gui.puzzle.sets import BLANK


@dataclass(frozen=True)
class CoveredCube:
    """A secret cube and the guesses at it. Painting can be undone, but a scored guess cannot."""

    secret: Cube
    guesses: tuple[Cube, ...] = ()
    painting: History[Cube] = field(default_factory=lambda: History(((BLANK,) * FACES,)))
    hints: int = 0

    @property
    def solved(self) -> bool:
        return self.secret in self.guesses

    @property
    def clues(self) -> list[Clue]:
        return [(guess, score(guess, self.secret)) for guess in self.guesses]

    @property
    def ready(self) -> bool:
        """Whether what is painted can be submitted as a guess."""
        now = self.painting.now
        return not (self.solved or BLANK in now or now in self.guesses)

    def painted(self, cube: Cube) -> "CoveredCube":
        return self if self.solved else replace(self, painting=self.painting.then(cube))

    def guessed(self) -> "CoveredCube":
        return replace(self, guesses=(*self.guesses, self.painting.now)) if self.ready else self


@dataclass(frozen=True)
class Run:
    """The cubes that hide one message. Free play is a run of one cube, with no message."""

    levels: tuple[CoveredCube, ...]
    cells: tuple[int, ...] = ()  # See `Cipher.cells`.
    level: int = 0
    nudges: int = 0
    written: str = " " * CELLS
    read: bool = False  # The player has given the right message.

    @staticmethod
    def free(rng: random.Random) -> "Run":
        return Run((CoveredCube(rng.choice(CUBES)),))

    @staticmethod
    def hiding(cipher: Cipher) -> "Run":
        return Run(tuple(map(CoveredCube, cipher.cubes)), cipher.cells)

    @property
    def cipher(self) -> Cipher | None:
        secrets = tuple(level.secret for level in self.levels)
        return Cipher(secrets, self.cells) if self.cells else None

    @property
    def key(self) -> str:
        """The name of the run's save. Free play has one save, and each message its own."""
        numbers = bytes(
            [*(colour for level in self.levels for colour in level.secret), *self.cells]
        )
        return hashlib.sha256(numbers).hexdigest()[:16] if self.cells else "free"

    @property
    def now(self) -> CoveredCube:
        return self.levels[self.level]

    @property
    def solved(self) -> list[int]:
        return [number for number, level in enumerate(self.levels) if level.solved]

    @property
    def following(self) -> int | None:
        """The next level that is still covered."""
        order = [*range(self.level + 1, len(self.levels)), *range(self.level + 1)]
        return next((number for number in order if not self.levels[number].solved), None)

    def with_current(self, now: CoveredCube) -> "Run":
        levels = (*self.levels[: self.level], now, *self.levels[self.level + 1 :])
        return replace(self, levels=levels)

    def writing(self, cell: int, letter: str) -> "Run":
        written = self.written[:cell] + letter + self.written[cell + 1 :]
        return self if self.read else replace(self, written=written)

    def answered(self) -> "Run":
        """Mark the run as read if the written message is right, ignoring spaces and the filler."""
        message = self.cipher.message if self.cipher else ""
        right = _without_filling(self.written) == _without_filling(message)
        return replace(self, read=True, written=message) if right else self


def _without_filling(message: str) -> str:
    return message.replace(" ", "").rstrip(FILLER)
