"""Sentences in other languages, and what stays the same in all of them."""

import json
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from insanity_gui import PuzzleSet, write_set
from insanity_gui.cli import main
from insanity_gui.language import (
    LANGUAGES,
    format_number,
    in_language,
    nearest_language,
    system_language,
)
from insanity_gui.reasoning.pages import StepPage
from insanity_gui.storage.bundled import classic_set, levels
from insanity_gui.wording import hints
from insanity_gui.wording.pages import page_lines
from insanity_gui.wording.roles import EDGES, PAIRS
from insanity_gui.wording.sentences import Tiles, one_of, say
from insanity_gui.wording.shapes import piece_text
from insanity_gui.wording.words import colour_name, title_of
from tests.game.test_campaign import argument
from tests.samples import CLASSIC, IMPOSSIBLE
from tests.ui.player import answering


def test_every_hint_of_every_level_is_worded_in_every_language():
    steps = (hint for level in levels().challenges for _, hint in argument(level))
    pages = [page for hint in steps for page in hint.pages if isinstance(page, StepPage)]
    reasons = dict.fromkeys((page.puzzle, page.about) for page in pages)
    texts = {}
    for code in LANGUAGES:
        with in_language(code):
            worded = [
                (page.puzzle, page_lines(page, roles)) for page in pages for roles in (PAIRS, EDGES)
            ]
            worded += [(puzzle, hints.why(puzzle, step)) for puzzle, step in reasons]
            texts[code] = [
                " ".join(line.sentence.plain(puzzle) for line in lines) for puzzle, lines in worded
            ]
    english = texts.pop("en")
    assert len(english) > 5000
    for translated in texts.values():
        assert all(map(str.__ne__, translated, english))
        assert not [text for text in translated if re.search(r"[{}|]|  |^[a-z]", text)]


def test_a_colour_agrees_with_its_noun_and_a_users_own_name_is_kept():
    puzzle = PuzzleSet.from_colours([["Red", "Tigre", "blanco"] * 2])
    with in_language("es"):
        team = one_of(Tiles((colour,)) for colour in range(3))
        sentence = say("There are too few {team} faces for the four sides.", team=team)
        assert "caras rojas, de color Tigre o blancas" in sentence.plain(puzzle)
        assert sum(isinstance(part, Tiles) for part in sentence.parts) == 3
    with in_language("de"):
        assert [colour_name(puzzle, n) for n in range(3)] == ["rot", "Tigre", "blanco"]


def test_french_has_its_space_before_a_colon_that_follows_a_name():
    with in_language("fr"):
        assert piece_text(CLASSIC, 0, 0).startswith("Cube 1\N{NO-BREAK SPACE}: ")


def test_our_titles_follow_the_language_and_a_users_do_not():
    with in_language("es"):
        assert title_of("Instant Insanity") == "Locura instantánea"
        assert title_of("1. One turn") != "1. One turn" == levels().challenges[0].puzzle.title
        assert title_of("Daily, 2026-03-03") != "Daily, 2026-03-03"
        assert [title_of(title) for title in ("One turn", "Hands", "Undo")] == [
            "One turn",
            "Hands",
            "Undo",
        ]
    with in_language("de"):
        assert format_number(331776.5) == "331.776,5"


def test_the_language_is_found_as_gettext_finds_it(monkeypatch):
    assert nearest_language(["ja", "pt-PT", "de"]) == "pt_BR"
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "de_AT.UTF-8")
    assert system_language() == "de"
    monkeypatch.setenv("LANGUAGE", "ca:es")
    assert system_language() == "es"


@pytest.mark.parametrize("code", ["es", "pt_BR", "de", "fr"])
def test_what_programs_read_is_the_same_in_every_language(code, monkeypatch, capfd):
    def outputs():
        share_code = write_set(replace(CLASSIC, title=""), "code")
        for words in (
            ["solve", share_code, "--json", "--all"],
            ["turns", "x y", "--json"],
            ["generate", "--pieces", "4", "--seed", "1"],
            ["records", "--csv"],
            ["explain", share_code, "--json"],
        ):
            assert main(words) == 0
        *same, explained = capfd.readouterr().out.splitlines()
        answer = json.loads(explained)
        texts = [step.pop("text") for step in answer["steps"]]
        return (same, answer), texts

    english, english_texts = outputs()
    monkeypatch.setenv("LANGUAGE", code)
    translated, texts = outputs()
    assert translated == english and not set(texts) & set(english_texts)
    with pytest.raises(SystemExit):
        main(["solve", "--help"])
    assert not re.search("usage:|show this help|stop counting", capfd.readouterr().out)


def test_a_colour_is_edited_under_the_name_that_the_palette_shows(speak, launch):
    speak("es")
    (player := launch()).window.opening.send_set("design", classic_set())
    player.keys("F2")
    design, dialog = player.window.screens.design, QApplication.activeModalWidget()
    assert dialog.name.text() == "Rojo"
    dialog.name.setText("azul")
    dialog.accept()
    assert dialog.isVisible() and "azul" in dialog.fault.text()
    dialog.name.setText("Rojo")
    dialog.symbol.setCurrentText("X")
    dialog.accept()
    assert (design.puzzle.palette[0].name, design.puzzle.palette[0].symbol) == ("Red", "X")


def test_a_file_is_named_by_the_stored_title(speak, launch):
    speak("de")
    player, names = launch(replace(IMPOSSIBLE, title="An impossible set")), []
    answering(player, lambda dialog: (names.extend(dialog.selectedFiles()), dialog.reject()))
    player.window.saving.ask_where({".csv": "CSV"})
    assert "An impossible set" in names[0] and title_of("An impossible set") not in names[0]


def test_choosing_a_language_leaves_the_paper_and_typed_numbers_to_the_system(speak):
    speak("de")
    assert QLocale() == QLocale.system()
