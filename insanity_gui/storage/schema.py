"""The tables of the player's database. docs/formats.md says what they hold."""

VERSION = 5
OLDEST_VERSION = 2  # Version 1 was a JSON file for each save.

TABLES = {
    # Every transaction replaces this random text, so that one look tells whether a copy is stale.
    "revision": "(value TEXT NOT NULL)",
    "saves": """(
        id INTEGER PRIMARY KEY, kind TEXT NOT NULL, key TEXT NOT NULL,
        token TEXT NOT NULL, moved_at INTEGER NOT NULL, now INTEGER NOT NULL,
        steps INTEGER NOT NULL, details INTEGER NOT NULL, checksum INTEGER NOT NULL)""",
    "steps": """(
        save INTEGER, number INTEGER, change TEXT NOT NULL, checksum INTEGER NOT NULL,
        PRIMARY KEY (save, number)) WITHOUT ROWID""",
    "details": """(
        save INTEGER, name TEXT, value TEXT NOT NULL, checksum INTEGER NOT NULL,
        PRIMARY KEY (save, name)) WITHOUT ROWID""",
    "results": """(
        challenge TEXT, finished TEXT, title TEXT NOT NULL, code TEXT NOT NULL,
        seconds REAL NOT NULL, turns INTEGER NOT NULL, par INTEGER,
        hints INTEGER NOT NULL, turns_told INTEGER NOT NULL, revealed INTEGER NOT NULL,
        number INTEGER NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (challenge, finished))""",
    "dailies": """(
        challenge TEXT PRIMARY KEY, day TEXT NOT NULL, code TEXT NOT NULL,
        checksum INTEGER NOT NULL)""",
    "pending_scores": """(
        challenge TEXT, finished TEXT, task TEXT, goal TEXT NOT NULL, code TEXT NOT NULL,
        game TEXT NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (challenge, finished, task))""",
    "told": """(
        puzzle TEXT, item TEXT, counted INTEGER NOT NULL, checksum INTEGER NOT NULL,
        PRIMARY KEY (puzzle, item))""",
    "own_sets": """(
        key TEXT PRIMARY KEY, code TEXT NOT NULL, opened INTEGER NOT NULL,
        puzzle TEXT NOT NULL, checksum INTEGER NOT NULL)""",
    "ratings": """(
        challenge TEXT PRIMARY KEY, method INTEGER NOT NULL, shape TEXT NOT NULL,
        pieces INTEGER NOT NULL, impossible INTEGER NOT NULL, rung INTEGER, work INTEGER,
        grade TEXT, checksum INTEGER NOT NULL)""",
    "imported": "(name TEXT PRIMARY KEY)",
    "mistakes": """(
        challenge TEXT, finished TEXT, number INTEGER NOT NULL, checksum INTEGER NOT NULL,
        PRIMARY KEY (challenge, finished))""",
    "guesses": """(
        challenge TEXT, finished TEXT, number INTEGER NOT NULL, checksum INTEGER NOT NULL,
        PRIMARY KEY (challenge, finished))""",
    "tries": """(
        at INTEGER PRIMARY KEY, rung INTEGER NOT NULL, unaided INTEGER NOT NULL,
        checksum INTEGER NOT NULL)""",
    "packs": """(
        id TEXT PRIMARY KEY, puzzles TEXT NOT NULL, own INTEGER NOT NULL,
        opened INTEGER NOT NULL, text TEXT NOT NULL, checksum INTEGER NOT NULL)""",
    "generated": "(challenge TEXT PRIMARY KEY, grade TEXT NOT NULL, checksum INTEGER NOT NULL)",
}
# These tables end each row with a checksum. The number says how many columns make the key.
CHECKED_TABLES = {
    "results": 2,
    "mistakes": 2,
    "guesses": 2,
    "tries": 1,
    "dailies": 1,
    "own_sets": 1,
    "packs": 1,
    "pending_scores": 3,
    "generated": 1,
    "ratings": 1,
    "told": 2,
}
