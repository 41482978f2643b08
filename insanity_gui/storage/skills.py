"""The stored tries of each technique."""

import datetime
from collections import defaultdict
from collections.abc import Iterable

from insanity_gui.game.skills import Skills, Try
from insanity_gui.storage.database import Database, replacement


class SkillRecords:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> Skills:
        skills = defaultdict(list)
        for rung, unaided in self._database.query("SELECT rung, unaided FROM tries ORDER BY at"):
            skills[rung].append(bool(unaided))
        return dict(skills)

    def add(self, tries: Iterable[Try], when: datetime.datetime) -> None:
        """Store the tries a microsecond apart, so that two windows' reviews make the same rows."""
        for at, (rung, unaided) in enumerate(tries, round(when.timestamp() * 1e6)):
            self._database.change(replacement("tries", at, rung, int(unaided)))
