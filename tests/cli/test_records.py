import csv
import io
import json
import shutil
from dataclasses import replace
from pathlib import Path

from insanity_gui.cli import main
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.hints import turn_hint
from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.user_data import UserData
from tests.samples import MUTANDO
from tests.storage.disk import contents

FROZEN = Path(__file__).parents[1] / "frozen"


def records(capsys, *options):
    assert main(["records", *options]) == 0
    return capsys.readouterr().out


def test_without_wins_it_says_so_and_makes_no_folder(capsys, tmp_path):
    assert records(capsys) == "No wins yet.\n"
    assert json.loads(records(capsys, "--json")) == {"records": []}
    assert not (tmp_path / "home").exists()


def test_old_and_new_wins_come_oldest_first_and_nothing_is_written(capfd, tmp_path):
    home = shutil.copytree(FROZEN / "home-1", tmp_path / "home")
    (old,) = (home / "results").iterdir()
    old.write_text(old.read_text().replace("2026-12-25", "2020-12-25"))
    before = contents(home)
    assert json.loads(records(capfd, "--json"))["records"] == [
        {
            "title": "1. One turn",
            "finished": "2020-12-25T09:31:38+00:00",
            "seconds": 0.05,
            "turns": 1,
            "hints": 0,
            "revealed": False,
            "turns_told": 0,
            "par": 1,
            "daily": None,
            "goal": "stack",
            "mistakes": 0,
            "medal": "gold",
            "guesses": None,
            "proved": None,
        }
    ]
    assert contents(home) == before

    user_data = UserData(print)
    attempt = user_data.open_attempt(Challenge.of(replace(MUTANDO, title='=1+1, "x"')))
    route = route_to_win(attempt.game, Budget())
    attempt.show_hint(turn_hint(attempt.game, route))
    user_data.save_attempt(attempt, attempt.make(*route.moves))
    user_data.queue.stop()
    table = records(capfd, "--csv")
    assert table.startswith("\ufefftitle,")
    rows = list(csv.DictReader(io.StringIO(table[1:])))
    assert [(row["title"], row["hints"]) for row in rows] == [
        ("1. One turn", "0"),
        ('\'=1+1, "x"', "1"),
    ]
    assert records(capfd).splitlines()[2].endswith('1 turn given  =1+1, "x"')


def test_unreadable_saves_are_an_error_and_not_an_empty_list(capsys, tmp_path):
    (home := tmp_path / "home").mkdir()
    for name in ("saves.sqlite", "saves.backup.sqlite"):
        (home / name).write_bytes(b"rubbish" * 99)
    before = contents(home)
    assert main(["records", "--json"]) == 2
    printed = capsys.readouterr()
    assert (printed.out, contents(home)) == ("", before)
    assert "cannot be read" in printed.err
