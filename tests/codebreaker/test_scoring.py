from hypothesis import given
from hypothesis import strategies as st

from insanity_gui.codebreaker.scoring import CUBES, score
from tests.oracle import mastermind_score

cubes = st.sampled_from(CUBES)


@given(cubes)
def test_scoring_agrees_with_plain_counting(secret):
    assert all(
        score(guess, secret) == mastermind_score(guess, secret) for guess in CUBES[secret[0] :: 29]
    )
