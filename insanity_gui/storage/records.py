"""The stored results, and which sets are daily puzzles."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

from insanity_gui.formats.saves import fields
from insanity_gui.formats.saves.games import read_game_set
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.game.challenge import Challenge, goal_of
from insanity_gui.game.records import Kind, Result
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import METHOD
from insanity_gui.storage.checksums import is_sound, with_checksum
from insanity_gui.storage.database import TOO_LARGE, Database, replacement, statement
from insanity_gui.storage.ratings import rated_in
from insanity_gui.storage.restoring import Change, discard_rows_failing

_PAR_COLUMN = 6


@dataclass(frozen=True)
class _Results:
    generation: int  # The database had this generation when the results were read.
    oldest_first: list[Result]
    by_challenge: dict[str, list[Result]]


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._read: _Results | None = None

    def results(self) -> Sequence[Result]:
        """Return every win, oldest first. A daily puzzle's has its day, however it was opened."""
        return self._results().oldest_first

    def results_of(self, challenge: str) -> Sequence[Result]:
        return self._results().by_challenge.get(challenge, ())

    def is_won(self, challenge: str) -> bool:
        """Return whether a challenge has a result, without the cost of reading them all."""
        return bool(self._database.query("SELECT 1 FROM results WHERE challenge = ?", challenge))

    def results_for(self, challenge: Challenge) -> list[Result]:
        """Return a challenge's wins, after those of any level that it replaces."""
        return [
            each for key in (*challenge.replaces, challenge.id) for each in self.results_of(key)
        ]

    def medals_of(self, challenge: Challenge) -> int:
        return sum(result.medal is not None for result in self.results_for(challenge))

    def add(self, result: Result, puzzle: PuzzleSet) -> None:
        self._change(result_insertion(result, write_share_code(puzzle)))
        if result.mistakes:
            finished = result.finished.isoformat()
            self._change(replacement("mistakes", result.challenge, finished, result.mistakes))

    def unrated_sets(self, most: int) -> dict[str, object]:
        """Return, by id, the share codes of challenges that have been won and not yet rated."""
        sql = """SELECT challenge, code FROM results WHERE typeof(challenge) = 'text'
            AND challenge NOT IN (SELECT challenge FROM ratings WHERE method = ?)
            ORDER BY number DESC LIMIT ?"""
        return dict(self._database.query(sql, METHOD, most))

    def follow_rating(self, challenge: str) -> None:
        """Read the wins again if a new rating gives some of them their kind."""
        if self._read and challenge in self._read.by_challenge:
            self._read = None

    def set_par(self, challenge: str, finished: datetime.datetime, par: int | None) -> None:
        self._change(partial(_set_par, challenge, finished.isoformat(), par))

    def set_guesses(self, challenge: str, finished: datetime.datetime, guesses: int) -> None:
        self._change(replacement("guesses", challenge, finished.isoformat(), guesses))

    def add_daily(self, day: datetime.date, challenge: Challenge) -> None:
        self._change(daily_insertion(challenge.id, day, write_share_code(challenge.puzzle)))

    def is_daily(self, challenge: str) -> bool:
        return bool(self._database.query("SELECT 1 FROM dailies WHERE challenge = ?", challenge))

    def daily(self, day: datetime.date) -> Challenge | None:
        """Return a day's puzzle, if it has been made before."""

        def read() -> Challenge | None:
            rows = self._database.query("SELECT * FROM dailies WHERE day = ?", day.isoformat())
            return Challenge.of(read_game_set(rows[0][2]), goal_of(rows[0][0])) if rows else None

        discard = statement("DELETE FROM dailies WHERE day = ?", day.isoformat())
        return self._database.checked(read, discard)

    def _change(self, change: Change) -> None:
        self._read = None
        self._database.change(change)

    def _results(self) -> _Results:
        generation = self._database.generation
        if self._read is None or self._read.generation != generation:
            read = self._database.checked(self._read_results, _discard_damaged)
            results = self._read_results() if read is None else read
            by_challenge = defaultdict(list)
            for result in results:
                by_challenge[result.challenge].append(result)
            self._read = _Results(generation, results, by_challenge)
        return self._read

    def _read_results(self) -> list[Result]:
        dailies = self._database.query("SELECT * FROM dailies")
        days = dict(map(_daily, dailies))
        mistakes = dict(map(_number_of_win, self._database.query("SELECT * FROM mistakes")))
        guesses = dict(map(_number_of_win, self._database.query("SELECT * FROM guesses")))
        kinds = {}
        for row in self._database.query("SELECT * FROM ratings WHERE method = ?", METHOD):
            rated = rated_in(row)
            kinds[row[0]] = Kind(goal_of(row[0]), rated.shape, rated.pieces, rated.grade)
        rows = self._database.query("SELECT * FROM results ORDER BY number")
        return [
            _result(
                row,
                days.get(row[0]),
                mistakes.get(row[:2], 0),
                kinds.get(row[0]),
                guesses.get(row[:2]),
            )
            for row in rows
        ]


def result_insertion(result: Result, code: str) -> Change:
    """Return the change that adds a win after all others, whatever the clock says."""

    def insert(database: Connection) -> None:
        ((last,),) = database.execute(f"SELECT max(number) FROM results WHERE number < {TOO_LARGE}")
        row = (
            *(result.challenge, result.finished.isoformat(), result.title, code),
            *(float(result.seconds), result.turns, result.par),
            *(result.hints, result.turns_told, int(result.revealed), (last or 0) + 1),
        )
        replacement("results", *row)(database)

    return insert


def daily_insertion(challenge: str, day: datetime.date, code: str) -> Change:
    sql = "INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?)"
    return statement(sql, *with_checksum(challenge, day.isoformat(), code))


def _set_par(challenge: str, finished: str, par: int | None, database: Connection) -> None:
    """Store a win's par, unless its row is damaged, since a new checksum would hide that."""
    sql = "SELECT * FROM results WHERE challenge = ? AND finished = ?"
    for row in filter(is_sound, database.execute(sql, (challenge, finished)).fetchall()):
        values = *row[:_PAR_COLUMN], par, *row[_PAR_COLUMN + 1 : -1]
        replacement("results", *values)(database)


def _daily(row: Sequence[object]) -> tuple[object, datetime.date]:
    fields.require(is_sound(row))
    challenge, day, *_ = row
    return challenge, fields.day(day)


def _number_of_win(row: Sequence[object]) -> tuple[object, int]:
    fields.require(is_sound(row))
    return row[:2], fields.whole(row[2])


def _result(
    row: Sequence[object],
    day: datetime.date | None = None,
    mistakes: int = 0,
    kind: Kind | None = None,
    guesses: int | None = None,
) -> Result:
    fields.require(is_sound(row))
    challenge, finished, title, _, seconds, turns, par, hints, turns_told, revealed, *_ = row
    return Result(
        challenge=fields.typed(challenge, str),
        title=fields.typed(title, str),
        finished=fields.moment(finished),
        seconds=fields.seconds(seconds),
        turns=fields.whole(turns),
        par=None if par is None else fields.whole(par),
        hints=fields.whole(hints),
        revealed=bool(revealed),
        turns_told=fields.whole(turns_told),
        daily=day,
        mistakes=mistakes,
        kind=kind,
        guesses=guesses,
    )


def _discard_damaged(database: Connection) -> None:
    discard_rows_failing(_daily, "dailies", database)
    discard_rows_failing(_number_of_win, "mistakes", database)
    discard_rows_failing(_number_of_win, "guesses", database)
    discard_rows_failing(_result, "results", database)
