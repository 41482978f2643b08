"""Disks that misbehave."""

import sqlite3
from contextlib import closing


def refuse_writes(user_data):
    """Until the function that this returns is called. SQLite cannot make its journal meanwhile."""
    user_data.queue.flush()
    obstacle = user_data.folder / "saves.sqlite-journal"
    obstacle.mkdir()
    return obstacle.rmdir


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(sql).fetchall()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
