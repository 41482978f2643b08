"""The packs that the player has opened. Each is kept whole, so its file is not needed again.

The pack reader is imported only once there is a pack, to keep it out of the start.
"""

from functools import partial

from insanity_gui.formats.saves.fields import DamagedSave
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.packs import SharedPack, pack_id_in
from insanity_gui.puzzle.errors import SetError
from insanity_gui.storage.database import Database, replacement, statement
from insanity_gui.storage.restoring import Change


class Packs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._parsed: dict[str, tuple[int, SharedPack | None]] = {}  # The int is a row's checksum.

    def all(self) -> list[SharedPack]:
        return self._where("opened ORDER BY opened DESC")

    def of(self, challenge_id: str) -> SharedPack | None:
        """Return the pack that a challenge is from, if it is on the shelf."""
        return next(iter(self._where("id = ? AND opened", pack_id_in(challenge_id))), None)

    def with_puzzle(self, identity: str) -> list[Challenge]:
        packs = self._where("instr(puzzles, ?)", identity)
        return [challenge for pack in packs for challenge in pack.with_puzzle(identity)]

    def is_own(self, pack_id: str) -> bool:
        return bool(self._database.query("SELECT 1 FROM packs WHERE id = ? AND own", pack_id))

    def add(self, pack: SharedPack, *, own: bool = False) -> None:
        """Put a pack on the shelf. If it is there already, `own` keeps its earlier value."""
        self._store(pack, self._database.new_stamp(), own=own)

    def remove(self, pack: SharedPack) -> None:
        """Take a pack off the shelf. Its games and results come back if it is opened again."""
        self._store(pack, 0, own=False)  # The row stays, so that answers seen are still noted.

    def _store(self, pack: SharedPack, opened: int, *, own: bool) -> None:
        from insanity_gui.formats.pack_file import write_pack

        known = self._database.query("SELECT own FROM packs WHERE id = ?", pack.id)
        head = pack.id, pack.identities, known[0][0] if known else int(own)
        self._database.change(replacement("packs", *head, opened, write_pack(pack)))

    def _where(self, condition: str, *values: object) -> list[SharedPack]:
        rows = self._database.query(f"SELECT id, checksum FROM packs WHERE {condition}", *values)
        for key, checksum in rows:
            if self._parsed.get(key, (None,))[0] != checksum:
                pack = self._database.checked(partial(self._read, key), _removal(key))
                self._parsed[key] = checksum, pack
        return list(filter(None, (self._parsed[key][1] for key, _ in rows)))

    def _read(self, key: str) -> SharedPack | None:
        from insanity_gui.formats.pack_file import pack_in

        rows = self._database.query("SELECT text FROM packs WHERE id = ?", key)
        try:
            return pack_in(rows[0][0]) if rows else None
        except SetError as error:
            raise DamagedSave from error


def _removal(key: str) -> Change:
    return statement("DELETE FROM packs WHERE id = ?", key)
