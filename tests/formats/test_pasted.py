"""Text as it comes from programs, lists and posts."""

import json
import random
import textwrap
from collections import Counter
from contextlib import suppress

import pytest

from insanity_gui import SetError, read_set
from insanity_gui.formats.reader import Doubtful, ShapeNeeded
from tests.formats.test_reader import CELLS, NAMED, ORDER, WORDS, WORDY, each_cube, initials, table
from tests.formats.writings import random_writing, with_a_slip
from tests.samples import CLASSIC_CSV, CLASSIC_FACES

SIX = "{f}, {b}, {l}, {r}, {t}, {d}"
ROWS = each_cube(SIX)
WITHOUT_FACES = {
    "declarations": each_cube(f"char[] c{{n}} = {{{{{SIX}}}}};"),
    "bullets": each_cube(f"* {SIX}", WORDS),
    "bullets and spaces": each_cube("* {f} {b} {l} {r} {t} {d}"),
    "calls": each_cube("cubes.push(make('{f}', '{b}', '{l}', '{r}', '{t}', '{d}'));"),
    "no brackets": each_cube("cube{n} = Die {f} {b} {l} {r} {t} {d}"),
    "qualified": each_cube("[C::{f}, Ink.{b}, C::{l}, C::{r}, C::{t}, C::{d}],", WORDS),
    "variables": "use strict;\n" + each_cube("my $c{n} = '{f}{b}{l}{r}{t}{d}';"),
    "list of strings": f"cubes = {CLASSIC_FACES}",
    "wrapped": "x = [" + each_cube("[{f}, {b}, {l},\n {r}, {t}, {d}]", between=",\n") + "]",
    "flat": each_cube(SIX, between=", "),
    "dashes": each_cube("{f},{b},{l},{r},{t},{d}", between="-"),
    "count": f"4\n{ROWS}\n0\n",
    "count and pairs": "4\n" + each_cube("{f} {b}\n{l} {r}\n{t} {d}"),
    "palette": "RGBY\n" + "\n".join(CLASSIC_FACES),
    "a side to a line": each_cube(
        "{{\nONE: {f},\nTWO: {b},\nTHREE: {l},\nFOUR: {r},\nFIVE: {t},\nSIX: {d}\n}}"
    ),
    "numbered sides": each_cube(
        "{{\ns1 = {f}\ns2 = {b}\ns3 = {l}\ns4 = {r}\ns5 = {t}\ns6 = {d}\n}}"
    ),
    "strings among rows": ROWS.replace("R, G, G, Y, B, B", "RGGYBB"),
    "json with labels": json.dumps([*CELLS[1:]]),
    "json with a palette": json.dumps({"colours": list("RGBY"), "cubes": CLASSIC_FACES}),
    "a disabled line": each_cube(f"c{{n}} = [{SIX}]") + "\n#c5 = [R, R, G, G, B, Y]",
    "a gap": ROWS.replace("B, B\n", "B, B\n\n"),
}
WITH_FACES = {
    "totals": table([*WORDY, ["", *"223333"]]),
    "totals without labels": table([row[1:] for row in [*WORDY, ["", *"223333"]]]),
    "count row": table([*CELLS, ["Count", *"444444"]]),
    "summary": table([*WORDY, [], ["Red", "7"], ["Blue", "6"], ["Green", "5"], ["Yellow", "6"]]),
    "notes down the side": table(zip(*CELLS, ["Notes", *"uvwxzq"], strict=True)),
    "legend": CLASSIC_CSV + "\nR = red, B = blue, G = green, Y = yellow",
    "legend by line": CLASSIC_CSV + "\nR: red\nB: blue\nG: green\nY: yellow",
    "note of two lines": NAMED["notes"].replace(",x", ',"chipped,\nso repaint it"', 1),
    "initials and notes": table([["Cube", *"FBLRUD", "Notes"], *CELLS[1:]]),
    "post": "My faces are top, bottom, left, right, front and back:\n\n"
    f"{NAMED['spaces']}\nCan they be stacked at all?",
    "sentence": f"I list the faces as {ORDER.replace(',', ', ')}.\n{ROWS}",
    "comment over code": f"# {ORDER}\n" + each_cube(f"c{{n}} = [{SIX}]"),
    **{
        f"a bare {sign}": f"{sign}\n# {ORDER}\n{sign}\n{ROWS}\n{sign}"
        for sign in ("#", "###", "%", "#-----")
    },
    "a bare # in a table": CLASSIC_CSV.replace("\n3", "\n#\n3"),
    "brackets": each_cube(
        "- Front ({f}), Back ({b}), Left ({l}), Right ({r}), Top ({t}), Bottom ({d})"
    ),
    "colour first": each_cube(
        "{f} front, {b} back, {l} left, {r} right, {t} top, {d} bottom", WORDS
    ),
    "records": each_cube(
        "".join(
            f"{{{{'side': '{s}', 'is': '{{{k}}}'}}}},\n"
            for s, k in zip(ORDER.split(","), "fblrtd", strict=True)
        )
    ),
    "prolog": "[" + each_cube("c(p({f},{b}),p({l},{r}),p({t},{d}))", between=",\n").lower() + "]",
    "portuguese": table(
        [["Cubo", "Frente", "Tras", "Esquerda", "Direita", "Cima", "Baixo"], *CELLS[1:]]
    ),
    "spanish": table(
        [["Cubo", "Delante", "Detrás", "Izquierda", "Derecha", "Arriba", "Abajo"], *CELLS[1:]]
    ),
    "anterior": f"Anterior,Posterior,Lateral izquierda,Derecha,Superior,Inferior\n{ROWS}",
    "vorderseite": f"Vorderseite,Rückseite,Linke Seite,Rechte Seite,Oberseite,Unterseite\n{ROWS}",
    "italian": table(
        [["Cubo", "Fronte", "Retro", "Sinistra", "Destra", "Sopra", "Sotto"], *CELLS[1:]]
    ),
    "dutch": table([["Kubus", "Voor", "Achter", "Links", "Rechts", "Boven", "Onder"], *CELLS[1:]]),
    "lists under headings": f"Cube,{ORDER}\n" + each_cube(f"{{n}}, [{SIX}]"),
    "commas under spaced headings": f"Cube {ORDER.replace(',', ' ')}\n" + each_cube(f"{{n}} {SIX}"),
    "remarks under headings": f"{ORDER}\n" + each_cube(f"{SIX}  # cube {{n}}"),
    "a list for each face": "".join(
        f"{f} = [{', '.join(c)}]\n" for f, *c in [*zip(*CELLS, strict=True)][1:]
    ),
    "a tight list for each face": "".join(
        f"{f}: {','.join(c)}\n" for f, *c in [*zip(*CELLS, strict=True)][1:]
    ),
    "boxes": "┌─┬─┐\n" + "".join(f"│ {' │ '.join(row)} │\n├─┼─┤\n" for row in CELLS),
    "latex": "".join(" & ".join(row) + " \\\\\n\\hline\n" for row in CELLS),
    "json with headings": json.dumps([row[1:] for row in CELLS]),
    "faces in brackets": each_cube(
        "{f} (front), {b} (back), {l} (left), {r} (right), {t} (top), {d} (bottom)"
    ),
    "a pair to a line": each_cube("{f} <-> {b}\n{l} <-> {r}\n{t} <-> {d}\n"),
    "nets in a post": f"These are my cubes, unfolded.\n\n{NAMED['nets']}\nThanks!",
}


@pytest.mark.parametrize("form", WITHOUT_FACES)
def test_scaffolding_is_left_out(form):
    assert initials(read_set(WITHOUT_FACES[form], order=ORDER)) == CLASSIC_FACES


@pytest.mark.parametrize("form", WITH_FACES)
def test_extras_are_left_out(form):
    assert initials(read_set(WITH_FACES[form])) == CLASSIC_FACES


def test_names_may_have_hyphens_and_spaces():
    shades = {"R": "Dark Red", "B": "Light Blue", "G": "Big Cat", "Y": "Gold"}
    pairs = read_set(each_cube("{f}-{b}, {l}-{r}, {t}-{d}", shades))
    assert pairs.puzzle.colours[0][:4] == tuple(shades.values())
    hyphens = "ice-cream, hot-dog, tea\nhot-dog, tea, ice-cream\ntea, tea, hot-dog"
    assert read_set(hyphens, shape="prism3").puzzle.colours[0] == ("ice-cream", "hot-dog", "tea")
    with pytest.raises(ShapeNeeded):
        read_set(hyphens)


@pytest.mark.parametrize("letters", ["ДЛФЯ", "RÄÖG", "δλφω", "🟥🟦🟩🟨"])
def test_pairs_may_be_in_any_alphabet(letters):
    spelt = str.maketrans("RBGY", letters)
    colours = read_set(NAMED["two letters"].translate(spelt)).puzzle.colours
    assert list(map("".join, colours)) == [faces.translate(spelt) for faces in CLASSIC_FACES]


def test_a_name_of_two_ideographs_is_not_a_pair():
    with pytest.raises(ShapeNeeded):
        read_set("红色 蓝色 绿色\n蓝色 蓝色 红色\n绿色 红色 绿色")


def test_a_first_colour_may_count_up():
    text = "1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3"
    assert read_set(text, shape="prism4").puzzle.colours[1] == tuple("2341")
    assert read_set(text, shape="prism3").puzzle.colours[1] == tuple("341")
    with pytest.raises(ShapeNeeded, match=r"prism3.*prism4"):
        read_set(text)


def test_a_legend_paints_the_colours():
    puzzle = read_set(CLASSIC_CSV + "B = black").puzzle
    assert (puzzle.palette[1].name, puzzle.palette[1].paint) == ("B", "#16171c")


def test_a_formula_is_a_colour_under_headings():
    assert read_set(CLASSIC_CSV.replace("R,", "=1+1,")).puzzle.colours[0][0] == "=1+1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (each_cube("c{n} = [{f}, {b}, {l}, {r}, {t}]"), "5 colours each, but a cube has 6"),
        (each_cube("{n},{f},{b},{l},{r},{t}"), "5 colours each"),
        (each_cube("Die {f} {b} {l} {r} {t}"), "5 colours each"),
        (each_cube("* {f} {b} {l} {r} {t}"), "5 colours each"),
        (WITHOUT_FACES["calls"].replace("'R', ", "", 1), "Line 1: a piece has 5 colours"),
        (f"5\n{ROWS}", "Line 1 may count the pieces, but there are 4"),
        (f"{ROWS}\n{ROWS}", "more than one"),
        (f"u, v, w, x, z, q\n{ROWS}", "Line 1: .* shares no colour"),
        (WITHOUT_FACES["flat"].replace("G", "W", 1), "Nothing shows where one piece ends"),
        ("Cube 1Cube 2\nBB\nG R YG R Y\nYB\nBG", "drawn nets"),
        ("1, 2, 3, 4, 5, 6\n" + ROWS.translate(str.maketrans("RBGY", "1234")), "number the faces"),
        ("c = [{2 1 1 2 2 1},{* 1 2 2 2}]", "Line 1"),
        ("please tell me how to solve", "occur nowhere else"),
        (NAMED["notes"].replace("2,R,G,", "2,R,").replace("x", "ok"), "Line 3: .* like a note"),
    ],
    ids=lambda value: value[:30],
)
def test_what_may_be_another_set_is_refused_without_advising_a_shape(text, cause):
    with pytest.raises(SetError, match=cause) as refusal:
        read_set(text, order=ORDER)
    assert "--shape" not in str(refusal.value)


def test_an_unlabelled_last_row_of_numbers_is_in_doubt():
    numbered = CLASSIC_CSV.translate(str.maketrans("RBGY", "1234")).split("\n", 1)[1]
    with pytest.raises(Doubtful, match="Line 6 has no label"):
        read_set(f"{table(CELLS[:1])}{numbered},2,2,3,3,3,3")
    assert len(read_set(f"{table(CELLS[:1])}{numbered},10,10,9,12,9,8").puzzle) == 4  # the sums


def outcome(text, writing):
    try:
        colours = read_set(text, **writing.options).puzzle.colours
    except SetError:
        return "refused"
    assert [list(piece) for piece in colours] == writing.pieces, text
    return "read"


def test_a_set_in_any_form_is_read_as_itself_or_refused():
    writings = [random_writing(random.Random(seed)) for seed in range(250)]
    outcomes = Counter(outcome(writing.text, writing) for writing in writings)
    assert outcomes["refused"] < 0.06 * len(writings)


def test_a_colour_dropped_or_doubled_never_makes_another_set():
    outcomes = Counter()
    for seed in range(250):
        writing = random_writing(rng := random.Random(seed))
        if text := with_a_slip(writing, rng):
            outcomes[outcome(text, writing)] += 1
    assert outcomes["refused"] > 40  # the others fell on a note or a sentence


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("* 2*0\n* 312\n* 032\n* 113", "prism3"),
        ("1 1 1\n2 1 2 2", "prism4"),
        ("c = [d(D E B E E) d(B D C E C) d(D D A C A) d(A C A B B)]\nf(g(cubes))", "prism5"),
        ("tan, red, sea-green\nred, tan, sea-green sea-green\ntan, red, red", "prism3"),
    ],
)
def test_no_piece_is_lost_or_made_up(text, shape):
    with suppress(SetError):
        colours = read_set(text, shape=shape).puzzle.colours
        assert len(colours) == 4


@pytest.mark.parametrize("rest", ["; top and bottom do not matter", ", but not the top and bottom"])
def test_a_sentence_about_the_rules_gives_no_order(rest):
    with pytest.raises(SetError, match="--order"):
        read_set(f"The front, back, left and right must show all colours{rest}.\n{ROWS}")


def test_empty_rows_by_the_thousand_are_skipped_or_refused():
    assert initials(read_set(CLASSIC_CSV + "\n" * 110_000)) == CLASSIC_FACES
    with pytest.raises(SetError, match="too many lines"):
        read_set("a" + "\n" * 110_000 + "b")


def test_three_numbered_strings_of_digits_are_three_cubes():
    assert len(read_set("1 | 211232\n2 | 313112\n3 | 323123", order=ORDER).puzzle) == 3


def test_a_note_is_not_taken_for_a_colour_where_colours_are_any_words():
    text = "No,S1,S2,S3,Notes\n1,cat,dog,owl,ok\n2,owl,cat,lid\n3,dog,owl,cat,old"
    with pytest.raises(Doubtful, match=r"Line 3: .* like a note"):
        read_set(text, shape="prism3")


@pytest.mark.parametrize("name", ["Polar Bear", "racing green", "Great White Shark"])
def test_a_name_of_several_words_stays_whole_where_only_spaces_divide_the_faces(name):
    """With six uses, its extra words would make whole cubes in as many more colours."""
    names = dict(zip("RGBY", (name, "Frog", "Cat", "Owl"), strict=True))
    rows = "BBRRBB", "BYRGBR", "RYRYGY", "GYGGYG"
    pieces = tuple(tuple(names[letter] for letter in row) for row in rows)
    lines = [" ".join(piece) for piece in pieces]
    for text in ("\n".join(lines), " ".join(lines), textwrap.fill(" ".join(lines), 60)):
        assert read_set(text, order=ORDER).puzzle.colours == pieces
    with pytest.raises(SetError):
        read_set("\n".join([lines[0] + " Cat", *lines[1:-1], lines[-1][5:]]), order=ORDER)
