"""The packs that the player has opened. Each is kept whole, so its file is not needed again."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from insanity_gui.formats.saves.fields import DamagedSave, require, typed
from insanity_gui.game.challenge import Challenge
from insanity_gui.puzzle.errors import SetError
from insanity_gui.storage.checksums import is_sound
from insanity_gui.storage.database import Database, replacement, statement
from insanity_gui.storage.restoring import Change

if TYPE_CHECKING:
    from insanity_gui.game.packs import SharedPack


class Packs:
    """Their reader is imported only once there is a pack, to keep it out of the start."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list["SharedPack"]:
        """The last one opened first."""
        ids = self._database.query("SELECT id FROM packs ORDER BY opened DESC")
        packs = (self._database.checked(partial(self._read, key), _removal(key)) for (key,) in ids)
        return list(filter(None, packs))

    def challenges(self) -> dict[str, Challenge]:
        return {challenge.id: challenge for pack in self.all() for challenge in pack.challenges}

    def add(self, pack: "SharedPack") -> None:
        from insanity_gui.formats.pack_file import write_pack

        self._database.change(
            replacement("packs", pack.id, write_pack(pack), self._database.new_stamp())
        )

    def remove(self, pack: "SharedPack") -> None:
        """Its games and results are kept, and come back if it is opened again."""
        self._database.change(_removal(pack.id))

    def _read(self, key: object) -> "SharedPack | None":
        rows = self._database.query("SELECT * FROM packs WHERE id = ?", key)
        return _pack_of(tuple(rows[0])) if rows else None


def _removal(key: object) -> Change:
    return statement("DELETE FROM packs WHERE id = ?", key)


@lru_cache(maxsize=64)
def _pack_of(row: tuple[object, ...]) -> "SharedPack | None":
    from insanity_gui.formats.pack_file import pack_in

    require(is_sound(row))
    try:
        return pack_in(typed(row[1], str))
    except SetError as error:
        raise DamagedSave from error
