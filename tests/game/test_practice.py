import pytest

from insanity_gui.game.practice import Verdict, deal
from insanity_gui.puzzle.notes import Marked
from insanity_gui.reasoning.ladder import Ladder
from insanity_gui.reasoning.pages import Point
from insanity_gui.solver.budget import Budget
from insanity_gui.wording.pages import page_lines
from tests.reasoning.cases import every_win, wins_within

# docs/reasoning.md works through these examples. If one changes, rewrite it and remake its picture.
IN_THE_MANUAL = (
    "Hidden takes 0 red faces",
    "1 + 0 + 0 + 2 = 3",
    "Cubes 2 and 5 must give a mixed pair. Only cube 3",
    "cube 1's yellow-red and cube 3's blue-green",
    "−1 + 0 + 0 + 1 = 0",
    "0 + 0 + 1 + 1 + 0 + 1 = 3",
    "Hidden takes 2 blue faces. The cubes give at least 0 + 1 + 2 + 0",
    "takes 2 orange faces. The cubes give at least 1 + 0 + 1 + 1 + 0 + 0",
)


@pytest.mark.parametrize("rung", range(1, 9))
def test_a_dealt_position_has_its_technique_as_the_next_step(rung):
    exercise = deal(rung, 1, Budget())
    ladder, state = Ladder(exercise.game.puzzle, Budget()), exercise.answer.pages[0].step.before
    assert ladder.simplest_steps(state, 8)[0].rung == rung
    lines = page_lines(next(p for p in exercise.answer.pages[::-1] if p.point == Point.REASON))
    reason = " ".join(line.sentence.plain(exercise.game.puzzle) for line in lines)
    assert IN_THE_MANUAL[rung - 1] in reason


@pytest.mark.parametrize("rung", [1, 2, 4, 5])
def test_some_marks_are_accepted_and_none_of_them_loses_a_win(rung):
    exercise, accepted = deal(rung, 2, Budget()), 0
    game, wins = exercise.game, every_win(exercise.game.puzzle)
    board = exercise.goal.marker(game).board
    for cube, candidate in board.options.open_candidates(board.state):
        for placed in (True, False):
            after, verdict = exercise.judge(game, [Marked(cube, candidate, placed)])
            accepted += verdict == Verdict.RIGHT
            left = exercise.goal.marker(after).board.noted_state
            assert wins_within(board.options, wins, left) == wins_within(
                board.options, wins, board.noted_state
            )
    assert accepted
