"""Stores the work that a recorded win still needs, so that quitting only delays it."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum

from insanity_gui.formats.saves import fields, games
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.state import Game
from insanity_gui.storage.database import Database, replacement, statement
from insanity_gui.storage.save_rows import to_json


class ScoreTask(Enum):
    PAR = "par"
    REVIEW = "review"
    DAILY = "daily"  # Find out whether the set is a daily puzzle.


@dataclass(frozen=True)
class PendingScore:
    task: ScoreTask
    challenge: Challenge
    game: Game  # This is the win itself.
    finished: datetime.datetime  # This time and the challenge's id identify the result.


class PendingScores:
    def __init__(self, database: Database) -> None:
        self._database = database

    def __iter__(self) -> Iterator[PendingScore]:
        """Yield the tasks, the quick ones first, and skip any unreadable row."""
        tasks = {task.value: task for task in ScoreTask}
        rows = self._database.query(
            "SELECT * FROM pending_scores ORDER BY task = 'daily', finished"
        )
        for key, finished, task, goal, code, game, _ in rows:
            with suppress(fields.DamagedSave, fields.NewerSave):
                puzzle = games.read_game_set(code)
                yield PendingScore(
                    fields.one_of(task, tasks),
                    Challenge(fields.typed(key, str), puzzle, games.read_goal(goal)),
                    games.read_steps(puzzle, [fields.parse_json(fields.typed(game, str))])[0],
                    fields.moment(finished),
                )

    def add(self, score: PendingScore) -> None:
        goal, puzzle = score.challenge.goal, score.challenge.puzzle
        game = to_json(games.write_step(None, score.game))
        row = *_key(score), goal.name, write_share_code(puzzle), game
        self._database.change(replacement("pending_scores", *row))

    def remove(self, score: PendingScore) -> None:
        sql = "DELETE FROM pending_scores WHERE challenge = ? AND finished = ? AND task = ?"
        self._database.change(statement(sql, *_key(score)))


def _key(score: PendingScore) -> tuple[str, str, str]:
    return score.challenge.id, score.finished.isoformat(), score.task.value
