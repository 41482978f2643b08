"""The sets on the player's own shelf."""

from insanity_gui.design.identity import puzzle_identity
from insanity_gui.formats.saves.fields import stored_set
from insanity_gui.formats.saves.games import read_game_set
from insanity_gui.game.challenge import Challenge, goal_of
from insanity_gui.storage.database import Database, replacement, statement
from insanity_gui.storage.restoring import Change
from insanity_gui.storage.settings import Settings


class OwnSets:
    """The shelf is stored apart from the games, since a level may share its game with a set."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings

    def stored_keys(self) -> list[str]:
        """Return the keys of all sets, hidden or not, the last one opened first."""
        rows = self._database.query("SELECT key FROM own_sets ORDER BY opened DESC")
        return [str(key) for (key,) in rows]

    def get(self, key: str) -> Challenge | None:
        def read() -> Challenge | None:
            rows = self._database.query("SELECT * FROM own_sets WHERE key = ?", key)
            return Challenge(key, read_game_set(rows[0][1]), goal_of(key)) if rows else None

        return self._database.checked(read, statement("DELETE FROM own_sets WHERE key = ?", key))

    def with_puzzle(self, identity: str) -> list[Challenge]:
        keys = self._database.query("SELECT key FROM own_sets WHERE puzzle = ?", identity)
        return list(filter(None, (self.get(key) for (key,) in keys)))

    def add(self, challenge: Challenge) -> None:
        self._database.change(own_set_insertion(challenge, self._database.new_stamp()))
        if self.is_hidden(challenge.id):
            self._settings.set(f"hidden {challenge.id}", False)

    def note_generated(self, key: str, grade: str | None) -> None:
        self._database.change(replacement("generated", key, grade or ""))

    def generated_as(self, key: str) -> str | None:
        """Return the grade that was asked for, "" for any, or None for a set not generated."""
        rows = self._database.query("SELECT grade FROM generated WHERE challenge = ?", key)
        return str(rows[0][0]) if rows else None

    def is_hidden(self, key: str) -> bool:
        return self._settings.get(f"hidden {key}", False)

    def hide(self, key: str) -> None:
        """Take a set off the shelf until it is played again, keeping its game."""
        self._settings.set(f"hidden {key}", True)


def own_set_insertion(challenge: Challenge, opened: int) -> Change:
    code, identity = stored_set(challenge.puzzle), puzzle_identity(challenge.puzzle)
    return replacement("own_sets", challenge.id, code, opened, identity)
