"""Rows that look like pieces, but may be totals or a second set."""

import json

import pytest

from insanity_gui import SetError, read_set

ORDER = "front,back,left,right,top,bottom"
CUBES = [[1, 2, 3, 4, 2, 4], [1, 3, 3, 4, 2, 2], [4, 2, 1, 3, 4, 1], [4, 3, 2, 1, 1, 1]]


def test_a_row_of_sums_in_json_is_not_taken_for_a_cube():
    with pytest.raises(SetError, match="Piece 5 is the sum of the others"):
        read_set(json.dumps({"cubes": [*CUBES, [10, 10, 9, 12, 9, 8]]}), order=ORDER)
    assert len(read_set(json.dumps([*CUBES, [10, 10, 9, 12, 9, 7]]), order=ORDER).puzzle) == 5


def test_two_sets_under_one_heading_are_not_taken_for_one():
    rows = [",".join("RGBY"[n - 1] for n in cube) for cube in CUBES]
    rows += [row[::-1] for row in rows]
    with pytest.raises(SetError, match="may be more than one set"):
        read_set("\n".join([ORDER, *rows]))
    numbered = [f"{number},{row}" for number, row in enumerate(rows, 1)]
    assert len(read_set("\n".join([f"cube,{ORDER}", *numbered])).puzzle) == 8
