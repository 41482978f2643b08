from insanity_gui.puzzle.notes import Locked, Marked, Notes, candidate_of
from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN
from insanity_gui.reasoning.adviser import Adviser
from insanity_gui.reasoning.options import options_of
from insanity_gui.reasoning.orienting import turned_round
from insanity_gui.solver.budget import Budget
from insanity_gui.wording import hints
from tests.samples import CLASSIC

WINNING = list(Adviser(CLASSIC, Budget()).argument())[-1].orientations


def told(notes, orientations):
    step = Adviser(CLASSIC, Budget(), with_locks=True).advise(Notes.of(*notes), orientations)
    sentences = hints.pointer(CLASSIC, step), *(line.sentence for line in hints.why(CLASSIC, step))
    return [sentence.plain(CLASSIC) for sentence in sentences]


def test_two_locks_that_differ_only_in_which_way_round_a_pair_is():
    turned = turned_round(options_of(CLASSIC), WINNING[1], FRONT_BACK)
    assert told([Locked(0), Locked(1)], (WINNING[0], turned, *WINNING[2:])) == [
        "You have locked cube 2. With your earlier notes, no win has it that way.",
        "These roles can win, but a locked cube would have a pair the wrong way round.",
        "So unlock cube 2.",
    ]


def test_a_lock_against_a_mark_on_the_same_cube_needs_no_search():
    green_yellow_hidden = Marked(0, candidate_of(1, HIDDEN), True)
    _, reason, _ = told([green_yellow_hidden, Locked(0)], (0, 0, 0, 0))
    assert reason == "With your other notes on cube 1, that leaves it no way to stand."
