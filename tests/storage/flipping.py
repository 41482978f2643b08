"""Flips bits in the rows of a small home, and says what each flip does."""

import datetime
import os
import shutil
from dataclasses import replace
from pathlib import Path

from insanity_gui.design.draft import Draft
from insanity_gui.formats.saves.drafts import DRAFT_KEY, DRAFTS, SavedDraft
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.goals import STACK
from insanity_gui.game.history import History
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.game.ratings import rated
from insanity_gui.game.skills import Try
from insanity_gui.game.state import Turned
from insanity_gui.game.tray import KeptSet
from insanity_gui.puzzle.notes import Marked
from insanity_gui.puzzle.solid import Turn
from insanity_gui.solver.budget import Budget
from insanity_gui.storage import schema
from insanity_gui.storage.answers import Spoiler
from insanity_gui.storage.bundled import levels
from insanity_gui.storage.user_data import UserData
from tests.samples import CLASSIC

DAY, OWN, FIRST = datetime.date(2026, 3, 2), Challenge.of(CLASSIC), levels().challenges[0]
PAGE, TREE_PAGES = 1024, (2, 5, 10, 13)  # the first byte of a page of a table or an index


def fill_home():
    """Put a row in every table."""
    data = UserData(print)
    won = data.open_attempt(FIRST)
    data.save_attempt(won, won.make(Turned(0, (Turn.SPIN_RIGHT,))))
    data.records.add(replace(won.result, challenge=OWN.id, mistakes=2), CLASSIC)
    attempt = data.open_attempt(OWN)
    attempt.make(Marked(0, 6, False))
    data.save_attempt(attempt, attempt.make(Turned(1, (Turn.SPIN_LEFT,))) + attempt.undo())
    data.answers.tell(Spoiler.SOLUTION, [CLASSIC])
    data.records.add_daily(DAY, OWN)
    data.records.set_guesses(OWN.id, data.records.results()[-1].finished, 1)
    data.skills.add([Try(2, True)], datetime.datetime(2026, 3, 2))
    data.own_sets.note_generated(OWN.id, "hard")
    data.ratings.set(OWN.id, rated(OWN, Budget()))
    data.packs.add(SharedPack("Pack", (PackEntry(FIRST.puzzle),)))
    draft = SavedDraft(History((Draft(CLASSIC),)), CLASSIC, tray=(KeptSet(CLASSIC, STACK),))
    data.saves(DRAFTS).save(DRAFT_KEY, draft)
    assert data.flush()
    assert all(data.database.query(f"SELECT * FROM {table}") for table in schema.TABLES)
    data.queue.stop()


def opened():
    """Return all that a player can see of the home, and what they were told on opening it."""
    problems = []
    data = UserData(problems.append)
    games = [data.games.peek(challenge.id) for challenge in (FIRST, OWN)]
    seen = (
        [game and (game.challenge, game.history.states, game.history.index) for game in games],
        [game and game.efforts for game in games],
        (data.games.stored_keys(), data.saves(DRAFTS).peek(DRAFT_KEY), data.packs.all()),
        (data.records.results(), data.records.daily(DAY), list(data.pending_scores)),
        ([data.own_sets.get(key) for key in data.own_sets.stored_keys()], data.ratings.of(OWN)),
        (data.own_sets.generated_as(OWN.id), data.answers.help_for(OWN), data.skills.all()),
    )
    data.queue.stop()
    return seen, problems


def bytes_of_rows(path):
    """Return the places in the file of every cell of a table or an index, headers included."""
    data, places = path.read_bytes(), []
    for start in range(PAGE, len(data), PAGE):
        page = data[start : start + PAGE]
        if b"CREATE TABLE" not in page:
            first = int.from_bytes(page[5:7]) if page[0] in TREE_PAGES else 0
            places += range(start + first, start + (PAGE if first else len(page.rstrip(b"\0"))))
    return places


def outcomes(choose):
    """Yield what each flip does. `choose` picks (place, bit) pairs from the places of the rows."""
    folder = Path(os.environ["INSANITY_HOME"])
    fill_home()
    path, (sound, _) = folder / "saves.sqlite", opened()
    good = {each: each.read_bytes() for each in folder.iterdir()}
    for place, bit in choose(bytes_of_rows(path)):
        shutil.rmtree(folder)
        folder.mkdir()
        data = bytearray(good[path])
        data[place] ^= 1 << bit
        for each, content in (good | {path: data}).items():
            each.write_bytes(content)
        seen, problems = opened()
        if seen == sound:
            yield "reported and restored" if problems else "harmless"
        else:
            yield "reported" if problems else f"SILENT: bit {bit} of byte {place}"
