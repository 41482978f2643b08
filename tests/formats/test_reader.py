import json
import random

import pytest

from insanity_gui import SetError, read_set, write_set
from insanity_gui.formats.reader import OrderNeeded, ShapeNeeded
from insanity_gui.puzzle.shapes import CUBE
from tests.samples import CLASSIC, CLASSIC_CSV, CLASSIC_FACES

WORDS = {"R": "Red", "B": "Blue", "G": "Green", "Y": "Yellow"}
ORDER = "front,back,left,right,top,bottom"
CELLS = [line.split(",") for line in CLASSIC_CSV.splitlines()]
WORDY = [[WORDS.get(cell, cell) for cell in row] for row in CELLS]


def table(rows, separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in rows)


def each_cube(template, names=None, between="\n"):
    cubes = ([(names or {}).get(c, c) for c in faces] for faces in CLASSIC_FACES)
    return between.join(
        template.format(n=n, **dict(zip("fblrtd", faces, strict=True)))
        for n, faces in enumerate(cubes, 1)
    )


def initials(reading):
    return ["".join(name[0].upper() for name in piece) for piece in reading.puzzle.colours]


NAMED = {
    "csv": CLASSIC_CSV,
    "tabs": table(CELLS, "\t"),
    "semicolons": table(WORDY, "; ", "\r\n").upper(),
    "old mac": table(CELLS, ",", "\r"),
    "quoted": table([[f'"{cell}"' for cell in row] for row in CELLS]),
    "utf-16": table(WORDY, "\t").encode("utf-16"),
    "title and blanks": "\ufeffMine,,,,,,\n,,,,,,\n" + CLASSIC_CSV + ",,,,,,\n\n",
    "footer": CLASSIC_CSV + "\nCopied from the box\n",
    "comments": "sep=,\n# from the box\n" + CLASSIC_CSV,
    "fenced": f"```csv\n{CLASSIC_CSV}```\n",
    "unheaded numbers and notes": table([[*CELLS[0][1:], "Notes"], *CELLS[1:]]),
    "hash numbers": table([CELLS[0], *([f"# {row[0]}", *row[1:]] for row in CELLS[1:])]),
    "keys": each_cube("Cube {n}: front={f}, back={b}, left={l}, right={r}, top={t}, bottom={d}"),
    "a face to a line": each_cube(
        "Cube {n}\nFront: {f}\nBack: {b}\nLeft: {l}\nRight: {r}\nTop: {t}\nBottom: {d}", WORDS
    ),
    "long table": each_cube(
        "".join(f"{{n}},{face},{{{k}}}\n" for face, k in zip(CUBE.faces, "fblrtd", strict=True))
    ),
    "commented pairs": each_cube("{f}-{b} {l}-{r} {t}-{d}  # cube {n}"),
    "margin": table([["", *row, ""] for row in CELLS]),
    "reversed columns": table([row[::-1] for row in CELLS]),
    "no numbers": table([row[1:] for row in CELLS]),
    "notes": table([[*row, "x" if n else "Notes"] for n, row in enumerate(CELLS)]),
    "transposed": table(zip(*CELLS, strict=True)),
    "markdown": table([["", *row, ""] for row in [CELLS[0], ["---"] * 7, *CELLS[1:]]], " | "),
    "spaces": table(WORDY, " "),
    "labels": "  Front Rear Left Right Up Down\n" + each_cube("Cube {n}: {f} {b} {l} {r} {t} {d}"),
    "letter headings": "U,D,F,B,L,R\n" + each_cube("{t},{d},{f},{b},{l},{r}"),
    "letters and words": table([*WORDY[:2], *CELLS[2:]]),
    "pairs": each_cube("{f}-{b} {l}-{r} {t}-{d}"),
    "slashes": each_cube("{n}. {f}/{b}, {l}/{r}, {t}/{d}", WORDS),
    "brackets": each_cube("Cube {n}: ({f}, {b}), ({l}, {r}), ({t}, {d})", WORDS),
    "two letters": each_cube("{f}{b} {l}{r} {t}{d}"),
    "json objects": json.dumps([dict(zip(CUBE.faces, c, strict=True)) for c in CLASSIC_FACES]),
    "json pairs": json.dumps([[[*c[:2]], [*c[2:4]], [*c[4:]]] for c in CLASSIC_FACES]),
    "nets": each_cube("  {t}\n{l} {f} {r} {b}\n  {d}\n"),
    "touching nets": each_cube(" {t}\n{l}{f}{r}{b}\n {d}"),
    "upright nets": each_cube("Cube {n}\n {t}\n{l}{f}{r}\n {d}\n {b}\n"),
    "nets of words": each_cube("        {t}\n{l:8}{f:8}{r:8}{b}\n        {d}\n", WORDS),
    "nets in a sheet": each_cube(",{t},,\n{l},{f},{r},{b}\n,{d},,\n,,,"),
    "boxed nets": each_cube("    | {t} |\n+---+---+\n| {l} | {f} | {r} | {b} |\n    | {d} |\n"),
}
UNNAMED = {
    "strings": each_cube("{f}{b}{l}{r}{t}{d}"),
    "strings in a line": " ".join(CLASSIC_FACES),
    "rows": table([row[1:] for row in WORDY[1:]], " "),
    "numbered rows": table(CELLS[1:]),
    "lettered rows": table(
        [[letter, *row[1:]] for letter, row in zip("ABCD", CELLS[1:], strict=True)], " "
    ),
    "titled": "My own puzzle\n" + table(CELLS[1:]),
    "numbered headings": table([["Cube", *(f"Face {n}" for n in range(1, 7))], *CELLS[1:]]),
    "strange headings": table([["no", *"uvwxzq"], *CELLS[1:]]),
    "json": json.dumps([list(faces) for faces in CLASSIC_FACES]),
    "python": f"cubes = {[list(faces) for faces in CLASSIC_FACES]}",
}


@pytest.mark.parametrize("form", NAMED)
def test_forms_that_name_their_faces(form):
    assert initials(read_set(NAMED[form])) == CLASSIC_FACES


@pytest.mark.parametrize("form", UNNAMED)
def test_an_order_is_never_guessed(form):
    with pytest.raises(OrderNeeded, match="--order"):
        read_set(UNNAMED[form])
    assert initials(read_set(UNNAMED[form], order=ORDER)) == CLASSIC_FACES


def test_the_order_is_applied():
    text = each_cube("{t}{f}{r}{b}{l}{d}")
    for order in ("top,front,right,back,left,bottom", "UFRBLD"):
        assert read_set(text, order=order).puzzle == CLASSIC


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Türkis Weiß Grün Rosé", "cp1252"),
        ("Röd Blå Grön Gul", "cp1252"),
        ("Limão Açaí Azul Roxo", "cp1252"),
        ("красный синий зелёный жёлтый", "utf-8"),
        ("红 蓝 绿 黄", "utf-8"),
        ("é è à ü", "utf-8"),
        ("0\u05d10 B G Y", "utf-8"),
        ("🟥 🟦 🟩 🟨", "utf-8"),
        ("♥ ♠ ♣ ♦", "utf-16"),
        ("Türkis Weiß Grün Rosé", "utf-32"),
    ],
)
def test_names_survive_their_encoding(names, encoding):
    spelt = dict(zip("RBGY", names.split(), strict=True))
    data = table([[spelt.get(cell, cell) for cell in row] for row in CELLS]).encode(encoding)
    assert read_set(data).puzzle.colours[0][:4] == tuple(spelt.values())


@pytest.mark.parametrize("text", ["Piece,Side 1,Side 2,Side 3\n1,7,6,6\n2,2,1,5", "7 6 6\n2 1 5"])
def test_prisms_need_their_shape(text):
    with pytest.raises(ShapeNeeded, match="prism3 or prism3-flip"):
        read_set(text)
    assert read_set(text, shape="prism3").puzzle.colours == (("7", "6", "6"), ("2", "1", "5"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (CLASSIC_CSV.replace("G,Y,R\n", "G,Y\n"), "Line 4: there is no colour for Bottom"),
        (CLASSIC_CSV.replace("2,R,G,G", "2,R,,G"), "Line 3: there is no colour for Back"),
        (CLASSIC_CSV + "5,R,R,R,R,R,R,R", "Line 6: .* beyond the last heading"),
        (CLASSIC_CSV + "5", "Line 6: there is no colour"),
        (CLASSIC_CSV.replace("Bottom", "Top"), "Line 1: the heading Top stands twice"),
        (CLASSIC_CSV.replace("Bottom", "Botom"), "Line 1: there is no heading for Bottom"),
        (table(CELLS[:1]), "no pieces"),
        (table([CELLS[1], CELLS[0], *CELLS[2:]]), "Line 1 looks like a piece"),
        (CLASSIC_CSV + "5 Y G B R R R", "Line 6 looks like a piece"),
        ("R-B G-Y\n" + NAMED["pairs"], "Line 1 looks like a piece"),
        (NAMED["keys"].replace("left=G, ", "", 1), "Line 1: .* no left"),
        (CLASSIC_CSV.replace("2,R,G", "2,?,G"), "Line 3: there is no colour for Front"),
        (NAMED["notes"].replace("2,R,G", "R,G"), "Line 3: .* not with its number"),
        (CLASSIC_CSV + table([["Cube", *CELLS[0][:0:-1]]]), "Line 6: .*"),
        ('{"name": "Insane", "c1": "RBGYBY"}', '"name"'),
        ('{"c1": "RBGYBY", "c1": "RBGYBB"}', "twice"),
        ("BRYBG\nBRYGGB\nYYGBRR\nRYRGBR", "Line 1 .* it has 5 colours"),
        (NAMED["nets"] + "\nR R R R\nR R", "Line 17: .* does not fold"),
        (CLASSIC_CSV + "5,Blue,Black,R,R,R,R", "could be Black or Blue"),
        (b"PK\x03\x04....", "workbook.*CSV"),
        (bytes(range(256)), "binary"),
        (CLASSIC_CSV.encode("utf-16-be"), "encoding.*UTF-8"),
        (CLASSIC_CSV.replace("Y", "Café Crème").encode("mac_roman"), "encoding.*UTF-8"),
        ("[" * 100_000, "nested too deeply"),
        (CLASSIC_CSV + "9,R,R,R,R,R,R\n" * 497, "limit is 500 pieces"),
        (CLASSIC_CSV + " " * 1_000_000, "limit is 1 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(SetError, match=cause):
        read_set(data)


@pytest.mark.parametrize("slip", ["Gren", "Geren", "Grün"])
def test_a_likely_slip_is_warned_of(slip):
    (warning,) = read_set(table(WORDY).replace("Green", slip, 1)).warnings
    assert f'Line 2: "{slip}" looks like a slip for "Green"' in warning
    assert read_set(table(WORDY)).warnings == ()


@pytest.mark.parametrize(
    ("text", "options", "warning"),
    [
        (CLASSIC_CSV + "From the box", {}, "Line 6 is not a piece"),
        (CLASSIC_CSV.replace("R,R,R", "R,ditto,ditto"), {}, '"ditto" was read as a colour'),
        ("1 2 3\n2 3 1\n3 1 2", {"shape": "prism3"}, "first column counts up"),
    ],
)
def test_what_may_be_misread_is_warned_of(text, options, warning):
    assert warning in " ".join(read_set(text, **options).warnings)


def mutate(data, rng):
    data = bytearray(data if isinstance(data, bytes) else data.encode())
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(len(data) + 1)
        junk = rng.choice(
            [b"", b"\n", b'"', b",", b"\t", b" ", b"[", b"{", b"-", b"*", b"\xff", b"9" * 30]
        )
        other = rng.randrange(len(data) + 1)
        data[at : at + rng.choice([0, 1, 1, 9])] = rng.choice([junk, data[other : other + 12]])
    return bytes(data)


def test_fuzzing_gives_a_set_or_the_one_error():
    rng, outcomes = random.Random(1), set()
    for sample in [
        *NAMED.values(),
        *UNNAMED.values(),
        *[write_set(CLASSIC)] * 9,
        write_set(CLASSIC, "code"),
    ] * 15:
        options = rng.choice([{}, {"order": ORDER}, {"shape": "prism3"}, {"shape": "prism6"}])
        try:
            outcomes.add(type(read_set(mutate(sample, rng), **options)).__name__)
        except SetError:
            outcomes.add("refused")
    assert outcomes == {"Reading", "refused"}


@pytest.mark.parametrize(
    "unit", ["a", "a ", "a,", "a\n", " ", "(", "-", '"', "a-", "1.", "[1],", "=a"]
)
def test_a_megabyte_of_anything_is_refused(unit):
    with pytest.raises(SetError):
        read_set(unit * (990_000 // len(unit)) + "x")


def test_a_long_line_of_tabs_is_refused_at_once():
    with pytest.raises(SetError):
        read_set("\t" * 30_000 + "x")
