import base64
import csv
import json
import random
import textwrap
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from insanity_gui import PuzzleSet, SetError, read_set, write_set
from insanity_gui.formats.source import Source
from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.sets import checked_palette, clean_title
from tests.samples import CLASSIC, balanced
from tests.strategies import small_sets

FROZEN = Path(__file__).parents[1] / "frozen"
AWKWARD = [
    "<b>R&B</b>",
    "=1+1",
    "-",
    "?",
    "'x",
    "@a",
    'say "hi"',
    "a,b;c|d",
    "Front",
    "# c",
    "Weiß",
    "\U0001fa77",
    "0",
]
names = st.one_of(st.sampled_from(AWKWARD), st.text(min_size=1, max_size=8))


@st.composite
def named_sets(draw):
    puzzle = draw(small_sets())
    puzzle = puzzle.with_only(sorted(puzzle.face_counts))
    chosen = draw(
        st.lists(names, min_size=len(puzzle.palette), max_size=len(puzzle.palette), unique=True)
    )
    try:
        palette = checked_palette(
            replace(c, name=n) for c, n in zip(puzzle.palette, chosen, strict=True)
        )
    except SetError:
        assume(False)
    return replace(
        puzzle, palette=palette, title=clean_title(draw(names)), credit=clean_title(draw(st.text()))
    )


@pytest.mark.parametrize("form", ["file", "code"])
@given(puzzle=named_sets())
def test_a_file_or_code_holds_the_whole_set(form, puzzle):
    assert read_set(write_set(puzzle, form).encode()).puzzle == puzzle


@given(small_sets(), st.permutations(AWKWARD))
def test_a_table_holds_the_colours_and_no_formula(puzzle, awkward):
    puzzle = replace(
        puzzle, palette=tuple(map(lambda c, n: replace(c, name=n), puzzle.palette, awkward))
    )
    table = write_set(puzzle, "table")
    assert read_set(table, shape=puzzle.shape).puzzle.colours == puzzle.colours
    assert not any(cell[0] in "=+-@" for row in csv.reader(table.splitlines()) for cell in row)


def test_a_table_that_would_be_misread_is_not_written():
    with pytest.raises(SetError, match="read back as another"):
        write_set(PuzzleSet.from_colours([["R", "Red", "G"]], "prism3"), "table")


def test_the_largest_set_fits_every_form():
    puzzle = balanced(500, 0, "prism8", colours=4000)
    for form in ("file", "table", "code"):
        assert read_set(write_set(puzzle, form), shape="prism8").puzzle.colours == puzzle.colours


def test_a_code_is_short_and_survives_being_mailed():
    code = write_set(CLASSIC, "code")
    assert len(code) < 60
    for mangled in (
        " ".join(code),
        "> " + "\r\n> ".join(textwrap.wrap(code, 9)),
        code.lower() + ".",
        *(code.replace("-", dash) for dash in "\u2010\u2011\u2012\u2013"),
        f"Try this:\n<{textwrap.fill(code, 20)}>\nCheers, Sam",
    ):
        assert read_set(mangled).puzzle == CLASSIC


def test_a_slip_in_a_code_is_caught():
    code = write_set(CLASSIC, "code")
    for index in range(4, len(code) - 1):
        wrong = "A" if code[index] != "A" else "Z"
        for slip in (code[:index] + wrong + code[index + 1 :], code[:index]):
            with pytest.raises(SetError, match="mistyped or cut short"):
                read_set(slip)


def junk(rng, depth=0):
    plain = [None, True, -1, 0, 3, 10**30, 1.5, "", "cube", "#ffffff", "\ud800"]
    if depth > 2 or rng.random() < 0.6:
        return rng.choice(plain)
    items = [junk(rng, depth + 1) for _ in range(rng.randrange(4))]
    return (
        items
        if rng.random() < 0.7
        else dict(zip(("faces", "configurations", "name"), items, strict=False))
    )


def spoil(value, rng):
    if not isinstance(value, list | dict) or not value or rng.random() < 0.15:
        return junk(rng)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = spoil(value[key], rng)
    return value


def test_well_formed_nonsense_gives_a_set_or_the_one_error():
    rng, refused = random.Random(0), 0
    for _ in range(1500):
        document = json.loads(
            (FROZEN / rng.choice(["draft-1.insanity", "custom-1.insanity"])).read_bytes()
        )
        head = spoil([document["shape"], "", "", [["a", "#ffffff", "ring"]], 2], rng)
        body = zlib.compress(json.dumps(head).encode(), wbits=-15) + rng.randbytes(3)
        code = "II1-" + base64.b32encode(body + zlib.crc32(body).to_bytes(4)[1:]).decode().rstrip(
            "="
        )
        for text in (json.dumps(spoil(document, rng)), code):
            try:
                write_set(Source(text).read().puzzle).encode()
            except SetError:
                refused += 1
    assert 2000 < refused < 3000


@pytest.mark.parametrize("suffix", ["insanity", "code"])
def test_version_1_still_opens(suffix):
    draft = Source((FROZEN / f"draft-1.{suffix}").read_bytes()).read().puzzle
    assert (draft.title, draft.credit, draft.shape.name) == (
        "<b>R&B</b>",
        "Made for the tests",
        "prism3-flip",
    )
    assert draft.colours == (("Weiß", "=1+1", "*"), ("Red", "", "Weiß"))
    assert draft.palette[:2] == (Colour("Weiß", "#ffffff", "ring"), Colour("=1+1", "#102030", "Q"))
    custom = read_set((FROZEN / f"custom-1.{suffix}").read_bytes()).puzzle
    assert custom.shape.configurations == ((0, 1), (2, 0))
    assert custom.colours == (("A", "B", "C"), ("C", "A", "B"))


def test_a_draft_cannot_be_solved_and_a_newer_version_is_named():
    with pytest.raises(SetError, match="unfinished"):
        read_set((FROZEN / "draft-1.code").read_bytes())
    for newer in (
        write_set(CLASSIC).replace('"version": 3', '"version": 5'),
        "II2-AAAA",
        "II10-AAAA",
    ):
        with pytest.raises(SetError, match="newer"):
            read_set(newer)


def test_version_3_keeps_its_goal_and_refuses_one_that_does_not_suit():
    text = (FROZEN / "impostor-3.insanity").read_text("utf-8")
    puzzle = (source := Source(text)).read().puzzle
    assert (len(puzzle), source.goal_for(puzzle).name) == (4, "impostor")
    for goal, fault in (("refute", "does not suit"), ("juggle", "is not one of")):
        with pytest.raises(SetError, match=fault):
            Source(text.replace('"impostor"', f'"{goal}"')).goal_for(puzzle)
