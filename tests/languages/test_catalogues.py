"""The catalogues are whole, and the checks that say so can fail."""

import itertools
import random

import pytest
import translations
from babel.messages import Catalog
from find_messages import Found

from insanity_gui import read_set
from insanity_gui.codebreaker.cipher import Unpaired, encipher, on_the_board
from insanity_gui.language import ENGLISH, LANGUAGES, load_language, set_language
from insanity_gui.puzzle.colour_names import STANDARD, standard_name
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import hidden_messages
from insanity_gui.wording.words import standard_colour
from tests.samples import CLASSIC

CODES = sorted(LANGUAGES.keys() - {ENGLISH})
HERE = translations.ROOT / "a.py"


def test_the_template_is_fresh_and_every_translation_is_there_with_its_blanks():
    assert not list(itertools.islice(translations.all_faults(CODES), 20))


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "not translated"),
        ("Gira {pieza}.", "needs the blanks"),
        ("Gira.", "needs the blanks"),
        ("Gira {piece:el}.", "which no word has"),
        ("Gira {piece.", "brace"),
        ("Gira {piece} {}.", "without a name"),
        ("&Gira {Piece}.", "mnemonic"),
    ],
)
def test_a_faulty_translation_is_found(translation, fault):
    (catalogue := Catalog("es")).add("Turn {piece}.", translation)
    template = translations.template_of([Found(HERE, "Turn {piece}.")])
    (found,) = translations.catalogue_faults(catalogue, template)
    assert fault in found


def test_a_call_that_does_not_fill_its_blanks_is_found():
    assert list(translations.source_faults([Found(HERE, "Turn {piece}.", given=frozenset())]))


@pytest.mark.parametrize("code", CODES)
def test_the_reader_knows_our_own_words_for_colours_and_faces(code):
    set_language(load_language(code))
    assert [standard_name(standard_colour(name).replace(" ", "-")) for name in STANDARD] == list(
        STANDARD
    )
    rows = [map(slot_name, CUBE.faces), *CLASSIC.colours]
    assert read_set("\n".join(map(",".join, rows))).puzzle.colours == CLASSIC.colours


@pytest.mark.parametrize("code", CODES)
def test_every_message_of_the_codebreaker_can_be_hidden(code):
    set_language(load_language(code))
    for message in hidden_messages():
        assert not isinstance(
            encipher(on_the_board(message), random.Random(0), Budget()), Unpaired
        ), message
