from collections import Counter, defaultdict

from hypothesis import given
from hypothesis import strategies as st

from insanity_gui.codebreaker.guessing import fitting, minimax
from insanity_gui.codebreaker.scoring import CUBES, score
from insanity_gui.solver.budget import Budget
from tests.oracle import mastermind_score

cubes = st.sampled_from(CUBES)


@given(cubes, st.lists(cubes, min_size=2, max_size=3))
def test_the_suggestion_leaves_as_few_as_it_says_and_no_guess_fewer(secret, guesses):
    fits = fitting([(guess, mastermind_score(guess, secret)) for guess in guesses], Budget())
    assert secret in fits

    def worst(guess):
        return max(Counter(mastermind_score(guess, cube) for cube in fits[:25]).values())

    suggestion = minimax(fits[:25], Budget())
    assert suggestion.worst == worst(suggestion.guess) <= min(map(worst, CUBES[::197]))


def test_the_suggestions_crack_every_secret_within_six_guesses():
    def lengths(fits, made):
        guess, parts = minimax(fits, Budget()).guess, defaultdict(list)
        for cube in fits:
            parts[score(guess, cube)].append(cube)
        for given_score, part in parts.items():
            yield from [made] if given_score.black == 6 else lengths(part, made + 1)

    taken = list(lengths(CUBES, 1))
    assert (len(taken), max(taken), round(sum(taken) / 4096, 2)) == (4096, 6, 4.39)
