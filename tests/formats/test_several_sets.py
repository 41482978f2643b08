import json

import pytest

from insanity_gui import SetError, read_set, read_sets, write_set
from tests.formats.test_reader import ORDER
from tests.samples import CLASSIC, CLASSIC_CSV, KNUTH, MUTANDO, balanced

SETS = [CLASSIC, MUTANDO, KNUTH]


def rows(puzzle, line="{colours}", between=" "):
    return "".join(
        line.format(n=n, a=chr(64 + n), colours=between.join(piece)) + "\n"
        for n, piece in enumerate(puzzle.colours, 1)
    )


def labelled(puzzle):
    return "".join(
        f"Cube {n}:\n" + "".join(map("  {}: {}\n".format, ORDER.split(","), piece))
        for n, piece in enumerate(puzzle.colours, 1)
    )


TEXTS = {
    "tables": "\n".join(write_set(each, "table") for each in SETS),
    "tables that touch": "".join(write_set(each, "table") for each in SETS),
    "one line of headings": f"No,{ORDER}\n" + "".join(rows(s, "{n},{colours}", ",") for s in SETS),
    "blank lines": "\n".join(map(rows, SETS)),
    "titles": "\n".join(f"{t}\n{rows(s)}" for t, s in zip(["Ann", "Bo", "Cy"], SETS, strict=True)),
    "headings": "".join(f"Puzzle {n}:\n{rows(each)}" for n, each in enumerate(SETS, 1)),
    "counts": "".join(f"{len(each)}\n{rows(each)}" for each in SETS),
    "labels": "".join(rows(each, "Cube {n}: {colours}") for each in SETS),
    "labelled faces": "".join(map(labelled, SETS)),
    "titles that touch": "".join(
        f"{t}:\n{rows(s)}" for t, s in zip(["Ann", "Bo", "Cy"], SETS, strict=True)
    ),
    "letters": "".join(rows(each, "Cube {a}: {colours}") for each in SETS),
    "letters in a table": f"Cube,{ORDER}\n" + "".join(rows(s, "{a},{colours}", ",") for s in SETS),
    "numbered variables": "".join(rows(each, "c{n} = [{colours}]", ", ") for each in SETS),
    "a column of sets": f"Set,Cube,{ORDER}\n"
    + "".join(rows(s, f"{k},{{n}},{{colours}}", ",") for k, s in enumerate(SETS)),
    "variables": "\n".join(f"s{n} = {each.colours}" for n, each in enumerate(SETS)),
    "json": json.dumps([each.colours for each in SETS]),
    "json by name": json.dumps({f"set {n}": each.colours for n, each in enumerate(SETS)}),
    "json strings": json.dumps([list(map("".join, each.colours)) for each in SETS]),
    "set files": "".join(map(write_set, SETS)),
    "codes": "Try these: " + ", or ".join(write_set(each, "code") for each in SETS),
}


@pytest.mark.parametrize("form", TEXTS)
def test_each_set_can_be_chosen_and_none_is_taken_unasked(form):
    with pytest.raises(SetError, match=r"more than one set.*1 to 3"):
        read_set(TEXTS[form], order=ORDER)
    for number, puzzle in enumerate(SETS, 1):
        assert read_set(TEXTS[form], order=ORDER, number=number).puzzle.colours == puzzle.colours
    with pytest.raises(SetError, match="no set 4"):
        read_set(TEXTS[form], order=ORDER, number=4)


def test_a_long_file_keeps_its_numbering():
    sets = [balanced(5, seed) for seed in range(120)]
    text = "\n".join(write_set(each, "table") for each in sets)
    assert read_set(text, number=120).puzzle == sets[-1]


def test_a_fault_in_one_set_names_its_line_in_the_whole_text():
    text = TEXTS["tables"].replace("2,Y,G,G,Y,G,B", "2,Y,G,G,Y,G")
    assert read_set(text, number=1).puzzle.colours == CLASSIC.colours
    with pytest.raises(SetError, match="Line 9: there is no colour"):
        read_set(text, number=2)


@pytest.mark.parametrize("line", ["{colours}", "{n},{colours}"])
def test_a_long_set_with_gaps_is_one_set(line):
    puzzle = balanced(12, 0)
    lines = rows(puzzle, line, ",").splitlines(keepends=True)
    text = "\n".join("".join(lines[first : first + 4]) for first in (0, 4, 8))
    assert read_set(text, order=ORDER).puzzle.colours == puzzle.colours


def test_headings_repeated_at_a_page_break_do_not_start_a_set():
    headings, *lines = CLASSIC_CSV.splitlines(keepends=True)
    text = "".join([headings, *lines[:2], "\n", headings, *lines[2:]])
    assert read_set(text).puzzle == read_set(text, number=1).puzzle == CLASSIC


def test_a_code_that_is_quoted_again_is_one_set():
    code = write_set(CLASSIC, "code")
    assert read_set(f"{code}\n\n> {code}").puzzle == CLASSIC


def test_the_last_of_a_thousand_sets_without_headings_can_be_chosen():
    text = "\n".join([rows(CLASSIC)] * 999 + [rows(MUTANDO)])
    assert read_set(text, order=ORDER, number=1000).puzzle.colours == MUTANDO.colours


def test_labels_that_start_again_are_not_one_set():
    text = f"Box,Cube,{ORDER}\n" + "".join(rows(s, "x,{n},{colours}", ",") for s in SETS)
    with pytest.raises(SetError, match=r"Line 6: .* start again"):
        read_set(text)


def test_codes_that_start_alike_are_different_sets():
    sets = [balanced(4, seed) for seed in range(100)]
    text = "\n".join(write_set(each, "code") for each in sets)
    with pytest.raises(SetError, match="from 1 to 100"):
        read_set(text)
    assert [read_set(text, number=n).puzzle for n in (1, 57, 100)] == [sets[0], sets[56], sets[99]]


def test_a_code_is_the_same_in_any_case_and_wrapping():
    code = write_set(CLASSIC, "code")
    assert read_set(f"{code} is it.\n> {code[:7]}\n> {code[7:].lower()}").puzzle == CLASSIC


def test_a_damaged_or_wrapped_second_code_is_not_passed_over():
    first, second = write_set(CLASSIC, "code"), write_set(KNUTH, "code")
    assert read_set(f"{first} or {second[:6]}\n{second[6:]}", number=2).puzzle == KNUTH
    with pytest.raises(SetError, match="cut short"):
        read_set(f"{first} or {first[:-4]}", number=2)


def test_a_code_may_end_a_long_message():
    assert read_set("So it goes on. " * 300 + write_set(CLASSIC, "code")).puzzle == CLASSIC


def test_a_bare_list_of_codes_keeps_its_repeats():
    listed = [CLASSIC, KNUTH, CLASSIC, MUTANDO]
    text = "\n".join(write_set(each, "code") for each in listed)
    assert [reading.puzzle for reading in read_sets(text)] == listed


def test_reading_every_set_does_not_pass_over_tables_beside_a_code():
    with pytest.raises(SetError, match="both share codes and typed sets"):
        read_sets(f"{TEXTS['tables']}\n{write_set(KNUTH, 'code')}")
    assert len(read_sets(TEXTS["codes"])) == 3


def test_a_short_set_late_in_a_long_text_is_not_taken_for_a_title():
    sets = [balanced(12, 0)] * 45 + [balanced(4, 0)] * 2
    text = "\n".join(f"s{n} = {each.colours}" for n, each in enumerate(sets))
    assert len(read_set(text, order=ORDER, number=47).puzzle) == 4


def test_too_many_sets_are_refused_as_that():
    with pytest.raises(SetError, match="too many sets: the limit is 1,000"):
        read_set("\n".join([rows(CLASSIC)] * 1001), order=ORDER, number=1)
    assert len(read_sets("\n".join([write_set(balanced(4, 0), "table")] * 1001))) == 1001
