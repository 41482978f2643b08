import random
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui.codebreaker.cipher import (
    ALPHABET,
    KEY,
    Cipher,
    encipher,
    on_the_board,
    spellings,
    spelt_by,
)
from insanity_gui.codebreaker.scoring import Peg, pegs
from insanity_gui.formats.run_code import read_run_code, write_run_code
from insanity_gui.puzzle.errors import MessageError
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import hidden_messages
from insanity_gui.wording.codebreaker import unpaired_text


def test_the_cipher_is_as_the_nudges_say():
    blue, red, yellow, green = range(4)
    assert (blue, red, yellow, blue, green, red) == KEY
    cube = (green, red, green, blue, blue, blue)
    assert pegs(cube, KEY) == (Peg.WHITE, Peg.BLACK, Peg.EMPTY, Peg.BLACK, Peg.WHITE, Peg.EMPTY)
    assert spelt_by(cube) == "OU"
    assert len(spellings()) == 561
    easy = [a for a in ALPHABET if all({a + b, b + a} & spellings().keys() for b in ALPHABET)]
    assert "".join(easy) == "BEFGJLMTVX"


@pytest.mark.parametrize("text", hidden_messages())
def test_every_shipped_message_decodes_and_travels_as_a_code(text):
    for seed in range(5):
        cipher = encipher(on_the_board(text), random.Random(seed), Budget())
        assert cipher.message.rstrip() == text
        assert read_run_code(f"Try {write_run_code(cipher).lower()} today") == cipher


@given(st.lists(st.sampled_from(" ADHIQSUZE"), min_size=3, max_size=3), st.randoms())
def test_a_message_is_refused_only_if_no_pairing_works(alphabet, rng):
    @cache
    def pairable(letters):
        return not letters or any(
            {letters[0] + other, other + letters[0]} & spellings().keys()
            and pairable(letters[1:].replace(other, "", 1))
            for other in set(letters[1:])
        )

    message = "".join(rng.choices(alphabet, k=22))
    found = encipher(message, random.Random(0), Budget())
    assert isinstance(found, Cipher) == bool(pairable("".join(sorted(message))))
    assert not isinstance(found, Cipher) or found.message == message


@pytest.mark.parametrize(
    ("text", "cause"), [("HELLO", "17 spaces, but only 5"), ("I" * 13 + "S" * 9, "Every way")]
)
def test_a_message_that_cannot_be_hidden_is_explained(text, cause):
    assert cause in unpaired_text(encipher(on_the_board(text), random.Random(0), Budget()))


@pytest.mark.parametrize(("text", "cause"), [("NO 1", '"1"'), ("E" * 23, "has 23"), (" ", "has 0")])
def test_a_message_must_fit_the_board(text, cause):
    assert on_the_board(" café  au lait") == "CAFE AU LAIT".ljust(22)
    with pytest.raises(MessageError, match=cause):
        on_the_board(text)
