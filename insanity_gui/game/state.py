"""The state of a game, which is exactly what undo restores, and the moves that change it."""

import itertools
import random
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from insanity_gui.game.history import History
from insanity_gui.puzzle.notes import Note, Notes, Supposition
from insanity_gui.puzzle.position import Check, Position, check
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.solid import Turn

_MOST_SHUFFLES = 100


@dataclass(frozen=True)
class Turned:
    piece: int
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Placed:
    piece: int
    place: int | None  # Places count from the top of the stack, and None means aside.


class GoalMove:
    """A move that belongs to one goal, which alone acts on it."""


PieceMove = Turned | Placed | Note
Move = PieceMove | Supposition | GoalMove


@dataclass(frozen=True)
class Game:
    puzzle: PuzzleSet
    start: Position
    position: Position
    turns: int = 0
    notes: Notes = field(default_factory=Notes)
    # While any piece is aside, this lists all pieces from the top, each in its former place.
    places: tuple[int, ...] = ()
    goal_state: Hashable = None  # The goal's own state is saved as JSON, with tuples as lists.

    @staticmethod
    def begin(puzzle: PuzzleSet, rng: random.Random) -> "Game":
        """Start with the pieces as listed, or shuffled if the listing is a solution."""
        listed = Position.as_listed(len(puzzle))
        game = Game(puzzle, listed, listed)
        return game.shuffled(rng) if game.check.won else game

    @cached_property
    def check(self) -> Check:
        return check(self.puzzle, self.position)

    def after(self, moves: Iterable[Move]) -> "Game":
        """Return the game after the moves, ignoring any turn of a locked piece."""
        position, turns, notes, places = self.position, self.turns, self.notes, self.places
        for move in moves:
            if isinstance(move, Placed):
                before, position = position, position.placed(move.piece, move.place)
                places = _places_after(places or before.order, position)
            elif isinstance(move, Note | Supposition):
                notes = notes.after(move)
            elif isinstance(move, Turned) and move.piece not in notes.locked:
                position = position.turned(self.puzzle.shape.solid, move.piece, move.turns)
                turns += len(move.turns)
        return replace(self, position=position, turns=turns, notes=notes, places=places)

    def bringing_back(self, *pieces: int) -> list[Placed]:
        """Return the moves that put these pieces back in their places, if they are aside."""
        stacked, moves = set(self.position.stack), []
        places = self.places or sorted(self.position.order)
        for piece in (piece for piece in pieces if piece not in stacked):
            above = stacked.intersection(places[: places.index(piece)])
            moves.append(Placed(piece, len(above)))
            stacked.add(piece)
        return moves

    def restarted(self) -> "Game":
        return Game(self.puzzle, self.start, self.start)

    def shuffled(self, rng: random.Random) -> "Game":
        count, choices = len(self.puzzle), range(len(self.puzzle.shape.configurations))
        for _ in range(_MOST_SHUFFLES):
            start = Position(tuple(rng.choices(choices, k=count)), tuple(range(count)))
            if not check(self.puzzle, start).won:
                break
        else:  # Nearly every position wins, so set a piece aside to leave something to do.
            start = start.placed(0, None)
        return Game(self.puzzle, start, start)

    def spun(self, rng: random.Random) -> "Game":
        """Start anew with the pieces spun, so that the turns which won before are still enough."""
        start, solid = self.start, self.puzzle.shape.solid
        for piece in range(len(self.puzzle)):
            spins = rng.randrange(len(self.puzzle.shape.sides))
            start = start.turned(solid, piece, (Turn.SPIN_LEFT,) * spins)
        return Game(self.puzzle, start, start)


def _places_after(places: tuple[int, ...], position: Position) -> tuple[int, ...]:
    """Keep the place of each piece that is aside, and fill the others in the stack's order."""
    aside, stack = set(position.aside), iter(position.stack)
    return tuple(piece if piece in aside else next(stack) for piece in places) if aside else ()


def turns_made(history: History[Game], piece: int) -> list[Turn]:
    """Return one piece's turns since the start, counting each gesture as its shortest way."""
    games = [history.now]
    while games[-1].turns and len(games) <= history.index:
        games.append(history.state(history.index - len(games)))
    stood = (game.position.orientations[piece] for game in reversed(games))
    route = history.now.puzzle.shape.solid.route
    return [turn for before, after in itertools.pairwise(stood) for turn in route(before, after)]
