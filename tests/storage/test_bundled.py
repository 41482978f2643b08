from dataclasses import replace

from insanity_gui import solve
from insanity_gui.formats.share_code import read_set_and_goal, write_share_code
from insanity_gui.game.challenge import Origin
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.nearest import nearest_win
from insanity_gui.storage.bundled import challenge_for, classic_set, historic_sets, levels
from tests.samples import CLASSIC_FACES, level_named

LEVELS = levels().challenges


def test_the_bundled_set_is_the_classic():
    assert ["".join(name[0] for name in cube) for cube in classic_set().colours] == CLASSIC_FACES


def test_the_first_levels_take_the_turns_that_they_promise():
    puzzles = [level.puzzle for level in LEVELS[:6]]
    pars = [nearest_win(puzzle, [0] * len(puzzle), Budget()).turns for puzzle in puzzles]
    assert pars == [1, 1, 1, 2, 1, 2]


def test_no_two_levels_share_a_saved_game_and_each_leads_to_the_next():
    assert len({level.id for level in LEVELS}) == len(LEVELS) == 65
    assert [level.next_in_pack for level in LEVELS] == [*LEVELS[1:], None]
    assert historic_sets()[0].next_in_pack is None


def test_the_historic_sets_have_credit_and_only_the_last_is_impossible():
    *solvable, impossible = puzzles = [challenge.puzzle for challenge in historic_sets()]
    assert {solve(puzzle).status for puzzle in solvable} == {"solvable"}
    assert solve(impossible).status == "impossible"
    assert all(puzzle.title and puzzle.credit for puzzle in puzzles)


def test_only_a_bundled_set_itself_is_a_bundled_challenge():
    for challenge in (*LEVELS, *historic_sets()):
        assert (
            challenge_for(*read_set_and_goal(write_share_code(challenge.puzzle, challenge.goal)))
            == challenge
        )
    mine = challenge_for(replace(LEVELS[0].puzzle, title="Mine"))
    assert (mine.origin, mine.id) == (Origin.OWN, LEVELS[0].id)
    assert challenge_for(replace(LEVELS[1].puzzle, title=LEVELS[0].puzzle.title)).text == ""


def test_a_game_saved_under_a_levels_former_title_is_still_that_level():
    level = level_named("Two teams")
    for title in ("26. Fiendish", "26. Two teams"):
        assert challenge_for(replace(level.puzzle, title=title)) == level
