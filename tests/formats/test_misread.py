"""Texts that could be taken for another set: programs, named faces and pairs, and nets."""

from contextlib import suppress

import pytest

from insanity_gui import SetError, read_set
from insanity_gui.puzzle.shapes import CUBE
from tests.formats.test_reader import NAMED, ORDER, WORDS, each_cube, initials
from tests.samples import CLASSIC_FACES

OTHER_ORDER = "left,top,back,bottom,right,front"
ROWS = each_cube("{f} {b} {l} {r} {t} {d}")
LISTS = each_cube("die{n} = ['{f}', '{b}', '{l}', '{r}', '{t}', '{d}']")
CROSS = "  {t}\n{l} {f} {r} {b}\n  {d}"


def each_face(template, between="\n"):
    """Write the classic cubes a face at a time, in an order that is neither of those above."""
    cubes = (
        between.join(
            template.format(n=n, face=CUBE.faces[i], Face=CUBE.faces[i].title(), c=colours[i])
            for i in (4, 2, 0, 3, 1, 5)
        )
        for n, colours in enumerate(CLASSIC_FACES, 1)
    )
    return "\n".join(cubes)


def each_pair(template, *, by_cube=True):
    pairs = [(n, i) for n in range(4) for i in (0, 2, 4)]
    return "\n".join(
        template.format(*CLASSIC_FACES[n][i : i + 2], n=n + 1)
        for n, i in (pairs if by_cube else sorted(pairs, key=lambda pair: pair[1]))
    )


def for_faces(template):
    return "".join(template.format(f=f, F=f.title(), i=i) for i, f in enumerate(CUBE.faces))


def behind(sign, text):
    return "\n".join(sign + line for line in text.split("\n"))


SAY_THEIR_FACES = {
    "setters": each_face("die{n}.paint{Face}(Ink.{c});"),
    "setters in a class": "void setTop(char c) { top = c; }\n"
    + each_face("d{n}.set{Face}('{c}');"),
    "variables": each_face("die{n}_{face} = '{c}'"),
    "fields in a line": each_face("d.{face} = {c};", " "),
    "the colour first": each_face("d{n}.paint('{c}', Side.{Face})"),
    "tags": each_face("<{face}>{c}</{face}>"),
    "comments": each_face("/* {face} */ {c}", ", "),
    "initials": each_cube("U={t}, L={l}, F={f}, R={r}, B={b}, D={d}"),
    "edges": each_pair("graph.join({}, {}, die={n})"),
    "edges of all cubes in turn": each_pair("Cube {n}: {}-{}", by_cube=False),
    "edges by number": each_pair("{n}: {}-{}", by_cube=False),
    "edges as calls": each_pair("die{n}.add({}, {});", by_cube=False),
    "edges in json": "[" + each_pair('["{}", "{}", {n}],').rstrip(",") + "]",
    "setters in small letters": each_face("d{n}.set{face}({c});"),
    "setters by initial": each_cube(
        "setU({t}); setL({l}); setF({f}); setR({r}); setB({b}); setD({d});"
    ),
    "edges in a table": each_pair("{};{};{n}", by_cube=False),
    "brackets in prose": each_cube(
        "die {n} gets ({f}, {b}), ({l}, {r}), ({t}, {d})", WORDS, " but "
    ),
    "dashes in prose": each_cube("Number {n} shows {f}-{b}, {l}-{r} and {t}-{d}.", WORDS, " "),
    "and": each_cube("{f} and {b}, {l} and {r}, and {t} and {d}", WORDS),
    "semicolons": each_cube("{f},{b}; {l},{r}; {t},{d}"),
    "a count above nets": "4\n" + NAMED["touching nets"],
    "nets in a page": "Form 2B\nWeek 6\n\nHello\nplease fold all four\nthanks\n"
    + each_cube("The next one\n" + CROSS)
    + "\nGood luck\nMs Ito",
    "nets in a quotation": behind("> ", NAMED["nets"]),
    "nets in line comments": behind("# ", NAMED["boxed nets"]),
    "nets in a block comment": f"/*\n{behind(' * ', NAMED['nets'])}\n */\nint main() {{ go(); }}",
    "pairs in comments": behind("// ", NAMED["pairs"]),
}
NOT_SETS = {
    "prints": each_cube("print(" + ", ".join(f"d{{n}}[{i}]" for i in range(6)) + ")"),
    "formats": each_cube('log("%s %s %s %s %s %s", *d{n})'),
    "variables": each_cube("show(u{n}, v{n}, w{n}, x{n}, y{n}, z{n})"),
    "turns": "turns = [[0,1,2,3,4,5], [1,0,3,2,4,5], [2,3,1,0,4,5], [3,2,0,1,4,5]]\n",
    "properties": for_faces("Ink {F} {{\n get {{\n  return inks[{i}];\n }}\n}}\n"),
    "accessors": for_faces(
        "int get{F}() {{\n return {f};\n}}\nvoid set{F}(int v) {{\n {f} = v;\n}}\n"
    ),
    "fields": "struct Die {\n" + for_faces("  {f}: Ink,\n") + "}\n",
    "streams": for_faces('out << "{f}: " << d[{i}] << endl;\n'),
    "calls": "try(a, b, c, d, e, f)\ntry(b, a, d, c, e, f)\ntry(c, d, b, a, e, f)\n",
}
GIVE_AN_ORDER = {
    "above": f"# {ORDER}\n{LISTS}",
    "below": f"{ROWS}\n\nEach line goes {ORDER.replace(',', ', ')}.",
    "wrapped": f"/*\n * It goes front, back, left,\n * right, top, bottom\n */\n{LISTS}",
    "numbered": f"TOP = 4\nBOTTOM = 5\nLEFT = 2\nRIGHT = 3\nFRONT = 0\nBACK = 1\n{LISTS}",
    "parameters": f"def make(self, {ORDER}):\n{for_faces(' self.{f} = {f}' + chr(10))}{LISTS}",
}


@pytest.mark.parametrize("order", [None, OTHER_ORDER])
@pytest.mark.parametrize("form", SAY_THEIR_FACES)
def test_what_the_text_says_of_its_faces_comes_first(form, order):
    assert initials(read_set(SAY_THEIR_FACES[form], order=order)) == CLASSIC_FACES


@pytest.mark.parametrize("form", GIVE_AN_ORDER)
def test_an_order_in_the_text_is_used_and_a_contradiction_refused(form):
    for order in (None, ORDER):
        assert initials(read_set(GIVE_AN_ORDER[form], order=order)) == CLASSIC_FACES
    with pytest.raises(SetError, match="contradicts --order"):
        read_set(GIVE_AN_ORDER[form], order=OTHER_ORDER)


@pytest.mark.parametrize(
    "text",
    [
        each_pair("{} {}"),
        each_cube("{f} {b}   {l} {r}   {t} {d}"),
        f"I put opposite faces next to each other.\n{ROWS}",
    ],
)
def test_an_order_may_not_split_what_stands_in_pairs(text):
    assert initials(read_set(text, order=ORDER)) == CLASSIC_FACES
    with pytest.raises(SetError, match="two by two"):
        read_set(text, order=OTHER_ORDER)


def test_faces_that_are_named_in_part_are_not_overridden():
    text = each_cube("top:{t} bottom:{d} north:{b} south:{f} east:{r} west:{l}")
    with pytest.raises(SetError, match="not all six"):
        read_set(text, order=ORDER)


@pytest.mark.parametrize("form", NOT_SETS)
def test_a_program_is_not_a_set_but_may_hold_one(form):
    with pytest.raises(SetError, match=r"part of a program|No pieces"):
        read_set(NOT_SETS[form], order=ORDER)
    for text in (f"{NOT_SETS[form]}\n{LISTS}", f"{LISTS}\n\n{NOT_SETS[form]}"):
        assert initials(read_set(text, order=ORDER)) == CLASSIC_FACES


def test_a_drawing_in_a_comment_does_not_replace_the_set():
    assert initials(read_set(f"#   U\n# L F R B\n#   D\n{LISTS}", order=ORDER)) == CLASSIC_FACES


def test_a_cube_that_is_commented_out_is_no_piece():
    assert initials(read_set(f"{NAMED['keys']}\n// {NAMED['keys'][:62]}")) == CLASSIC_FACES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (each_cube("{t}\n{l} {f} {r}\n{d}\n{b}\n"), "Line 1: .* lost their spacing"),
        (NAMED["nets"].replace("G R Y G", "G R Y"), "Line 5: .* does not fold"),
        (each_pair("{}-{}  // cube {n}", by_cube=False), "of different cubes"),
        ("5\n" + NAMED["touching nets"], "may count the pieces"),
        (SAY_THEIR_FACES["setters"].replace("die2.paintTop(Ink.B);", ""), "has no"),
    ],
)
def test_a_fault_in_these_forms_is_named(text, cause):
    with pytest.raises(SetError, match=cause):
        read_set(text, order=ORDER)


def test_faces_that_each_occur_three_times_are_not_the_cubes_of_edges():
    cubes = ["113222", "321331", "212313"]
    text = "\n".join(
        f"{face}({n}, {colour})."
        for n, cube in enumerate(cubes, 1)
        for face, colour in sorted(zip(CUBE.faces, cube, strict=True), key=lambda f: f[0][n - 1])
    )
    with suppress(SetError):
        assert initials(read_set(text)) == cubes
