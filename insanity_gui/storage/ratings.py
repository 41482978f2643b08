"""The ratings that have been computed, by challenge."""

from collections.abc import Callable, Sequence
from typing import Any

from insanity_gui.game.challenge import Challenge
from insanity_gui.game.ratings import Rated
from insanity_gui.reasoning.grades import METHOD, Rating
from insanity_gui.storage.database import Database, replacement


class Ratings:
    def __init__(self, database: Database, changed: Callable[[str], object]) -> None:
        self._database, self._changed = database, changed

    def of(self, challenge: Challenge) -> Rated | None:
        """Return a challenge's rating, or None if the present method has yet to compute it."""
        if challenge.rating:
            return Rated(challenge.puzzle.shape.name, len(challenge.puzzle), challenge.rating)
        sql = "SELECT * FROM ratings WHERE challenge = ? AND method = ?"
        return next(map(rated_in, self._database.query(sql, challenge.id, METHOD)), None)

    def set(self, challenge: str, rated: Rated) -> None:
        figures = rated.rating or (None, None, None)
        row = challenge, METHOD, rated.shape, rated.pieces, int(rated.impossible), *figures
        self._database.change(replacement("ratings", *row))
        self._changed(challenge)


def rated_in(row: Sequence[Any]) -> Rated:
    _, _, shape, pieces, impossible, rung, work, grade, _ = row
    return Rated(shape, pieces, Rating(rung, work, grade) if grade else None, bool(impossible))
