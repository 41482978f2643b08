import itertools
from collections import Counter

from insanity_gui import PuzzleSet
from insanity_gui.puzzle.position import Position, check
from insanity_gui.puzzle.shapes import CUBE
from tests.samples import CLASSIC


def test_the_classic_set_has_8_wins_and_every_position_is_within_8_turns_of_one():
    rows = [[CLASSIC.row(piece, o) for o in range(24)] for piece in range(4)]
    masks = [[sum(1 << 4 * c + side for side, c in enumerate(row)) for row in r] for r in rows]
    positions = list(itertools.product(range(24), repeat=4))
    wins = [
        (a, b, c, d)
        for a, b, c, d in positions
        if masks[0][a] | masks[1][b] | masks[2][c] | masks[3][d] == 0xFFFF
    ]
    assert (len(positions), len(wins)) == (331_776, 8)
    assert all(check(CLASSIC, Position(win, (0, 1, 2, 3))).won for win in wins)
    towers = [["".join(CLASSIC.names(rows[p][o])) for p, o in enumerate(win)] for win in wins]
    assert ["RYBB", "GGRY", "BRYG", "YBGR"] in towers

    away = [[len(CUBE.solid.route(o, goal)) for o in range(24)] for goal in range(24)]
    to_each_win = [map(sum, itertools.product(*(away[goal] for goal in win))) for win in wins]
    distances = Counter(map(min, *to_each_win))
    assert (max(distances), distances[8]) == (8, 2688)


def test_the_check_names_clashes_and_what_is_lacking():
    front = check(CLASSIC, Position.as_listed(4)).sides[0]
    assert front.clashing == {0, 1, 2, 3}
    assert set(CLASSIC.names(front.lacking)) == {"B", "G"}


def test_a_piece_set_aside_neither_clashes_nor_wins():
    twins = PuzzleSet.from_colours(["ABC", "ABC"], "prism3")
    result = check(twins, Position.as_listed(2).placed(0, None))
    assert not result.won
    assert not any(side.clashing for side in result.sides)


def test_wildcards_never_clash_and_each_counts_as_a_colour():
    puzzle = PuzzleSet.from_colours(["*AB", "*BA"], "prism3")
    assert check(puzzle, Position.as_listed(2)).won
    assert (puzzle.rule, CLASSIC.rule) == ("partial", "complete")
