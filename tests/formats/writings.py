"""Writes a set as people do: in a random form, with random scaffolding and extras."""

import json
from typing import NamedTuple

from insanity_gui.puzzle.shapes import CUBE

PALETTES = [
    list("RBGYWOPK"),
    list("rbgywopk"),
    list("ABCDEFGH"),
    list("01234567"),
    list("12345678"),
    [str(number) for number in range(11, 19)],
    ["Red", "Blue", "Green", "Yellow", "White", "Orange", "Pink", "Black"],
    ["RED", "BLUE", "GREEN", "YELLOW", "WHITE", "ORANGE", "PINK", "BLACK"],
    ["cat", "dog", "horse", "owl", "fox", "mouse", "hen", "bee"],
    ["Dark Red", "Light Blue", "Dark Blue", "Light Red", "Sea Green", "Gold", "Tan", "Hot Pink"],
    ["light-blue", "dark-red", "sea-green", "off-white", "red", "pale-pink", "tan", "gold"],
    list("🟥🟦🟩🟨🟪🟧🟫⬛"),
    ["#FF0000", "#0000FF", "#00FF00", "#FFFF00", "#FFFFFF", "#FF8800", "#FF00FF", "#000000"],
]
# {n} counts from 1, {z} from 0 and {a} from A, and {c} is the piece's colours.
LINES = [
    *("{c}", "{c}", "{n}. {c}", "{n}) {c}", "Cube {n}: {c}", "Piece {a}: {c}", "{a}: {c}"),
    *("- {c}", "* {c}", "• {c}", "> {c}", "- **Cube {n}:** {c}", "{c}  # cube {n}", "[{c}],"),
    *("int[] d{n} = {{{c}}};", "cube{z} = [{c}]", "cubes[{z}] = new Cube({c});", "({c})"),
    *("cubes.add(Cube.of({c}));", "let die_{a} = vec![{c}];", "cube({n}, [{c}]).", "row {c}"),
    *("'{a}': ({c}),", "<Die id={n} sides={{[{c}]}} />", "(setq c{n} '({c}))", "{name} = [{c}]"),
    *("INSERT INTO cubes VALUES ({n}, {c});", "Cube(name='{name}', faces=[{c}]),", "{n} | {c}"),
]
NAMES = ["alpha", "beta", "gamma", "delta", "kappa", "omega", "sigma", "theta"]
ABOVE = [
    *("", "", "", "My puzzle\n", "Here are the cubes that I have:\n\n", "```python\n"),
    *("cubes = [\n", "import sys\n\ndef main():\n", "// from the box\n", "{count}\n"),
    *("{palette}\n", "Colours: {palette}\n", "int n = {count};\n", "Homework 3, problem 2\n"),
]
BELOW = [
    *("", "", "", "]\n", "\nCan anyone solve this? Thanks in advance!\n", "print(solve(cubes))\n"),
    *("\nR = red, G = green, B = blue, Y = yellow\n", "}};\nreturn 0;\n", "\n(from a 1967 box)\n"),
]


class Writing(NamedTuple):
    text: str
    pieces: list  # in the order of the shape's faces
    options: dict


def random_writing(rng):
    shape = rng.choice(["cube"] * 6 + ["prism3", "prism3", "prism4", "prism5"])
    count, faces = rng.choice([2, 3, 4, 4, 4, 4, 5, 6, 7]), 6 if shape == "cube" else int(shape[5])
    palette = rng.choice(PALETTES)[: count + rng.choice([0, 0, 0, 0, 0, 1])]
    colours = [palette[face % len(palette)] for face in range(count * faces)]
    rng.shuffle(colours)
    if rng.random() < 0.1:
        colours[rng.randrange(len(colours))] = "*"
    pieces = [colours[first : first + faces] for first in range(0, len(colours), faces)]
    order = (
        rng.sample(CUBE.faces, 6) if shape == "cube" else [f"Side {n + 1}" for n in range(faces)]
    )
    listed = pieces
    if shape == "cube":
        listed = [[piece[CUBE.faces.index(face)] for face in order] for piece in pieces]
    options = {"order": order} if shape == "cube" else {"shape": shape}
    forms = [_lines] * 6 + [_one_line, _table, _table, _columns, _face_to_a_line, _json]
    form = rng.choice(forms + ([_pairs, _labelled] if shape == "cube" else []))
    text = form(rng, pieces if form is _pairs else listed, order)
    if form is not _json:
        blanks = {"count": count, "palette": ", ".join(palette)}
        # A bare list of more colours than pieces could just as well be one more piece.
        above = [line for line in ABOVE if line != "{palette}\n" or len(palette) == count]
        text = rng.choice(above).format(**blanks) + text + "\n" + rng.choice(BELOW).format()
    return Writing(text, pieces, options)


def with_a_slip(writing, rng):
    """The text with one colour dropped or typed twice, or None if none was found to change."""
    colour = rng.choice(rng.choice(writing.pieces))
    first_line = writing.text.partition("\n")[0].split(", ")
    if len(first_line) > 2 and len(set(first_line)) == len(first_line):
        return None  # a list of the colours with a slip in it is a piece like any other
    for separator in (", ", ",", " "):
        whole = f"{separator}{colour}{separator}"
        places = [i for i in range(len(writing.text)) if writing.text.startswith(whole, i)]
        if places:
            at, new = rng.choice(places), rng.choice([separator, whole + colour + separator])
            return writing.text[:at] + new + writing.text[at + len(whole) :]
    return None


def _listing(rng, pieces):
    """A function that writes one piece's colours."""
    names = {colour for piece in pieces for colour in piece}
    spaced = any(" " in name for name in names)
    wrap = rng.choice(["{}"] * 4 + ["'{}'", '"{}"'] + ["Colour.{}"] * all(map(str.isalpha, names)))
    separator = rng.choice([", ", ", ", ",", "\t", "; "] + ([] if spaced else [" ", " "]))
    if all(len(name) == 1 for name in names) and rng.random() < 0.2:
        return lambda piece: wrap.replace("Colour.", "").format("".join(piece))
    return lambda piece: separator.join(map(wrap.format, piece))


def _each(template, written):
    return [
        template.format(n=z + 1, z=z, a="ABCDEFGH"[z], name=NAMES[z], c=colours)
        for z, colours in enumerate(written)
    ]


def _lines(rng, pieces, _):
    lines = _each(rng.choice(LINES), map(_listing(rng, pieces), pieces))
    return rng.choice(["\n"] * 5 + ["\n\n"]).join(lines)


def _one_line(rng, pieces, _):
    each, between = rng.choice([("[{c}]", ", "), ("{{{c}}}", ","), ("d({c})", " "), ("{c}", ", ")])
    whole = between.join(_each(each, map(_listing(rng, pieces), pieces)))
    return rng.choice(["[{}]", "cubes = [{}]", "int c[4][6] = {{{}}};", "solve({})"]).format(whole)


def _pairs(rng, pieces, _):
    pair, between = rng.choice(
        [("{}-{}", ", "), ("{}/{}", ", "), ("({}, {})", ", "), ("[{},{}]", " ")]
    )
    written = [between.join(pair.format(*piece[i : i + 2]) for i in (0, 2, 4)) for piece in pieces]
    return "\n".join(_each(rng.choice(LINES), written))


def _labelled(rng, pieces, order):
    each = rng.choice(["{}={}", "{}: {}", "{} ({})", '"{}": "{}"', "{} - {}"])
    between = rng.choice([", ", ", ", "\n"])
    written = [between.join(map(each.format, order, piece)) for piece in pieces]
    templates = ["Cube {n}\n{c}\n"] if between == "\n" else LINES
    return "\n".join(_each(rng.choice(templates), written))


def _face_to_a_line(rng, pieces, _):
    each = rng.choice(["{c}", "  {n}: {c}", "side{n} = {c}", "- {c}"])
    block = rng.choice(["Cube {n}:\n{c}", "{c}\n", "{{\n{c}\n}},"])
    return "\n".join(_each(block, ["\n".join(_each(each, piece)) for piece in pieces]))


def _grid(rng, pieces, order):
    label = rng.choice(["{n}", "{n}", "Cube {n}", "{name}", None])
    labels = _each(label or "", pieces)
    rows = [["Cube", *order], *([name, *piece] for name, piece in zip(labels, pieces, strict=True))]
    return rows if label else [row[1:] for row in rows]


def _table(rng, pieces, order):
    rows = _grid(rng, pieces, order)
    if len(rows[0]) > len(order) and rng.random() < 0.4:
        rows.append([rng.choice(["Total", "Count", ""]), *(rng.choice("234") for _ in order)])
    if rng.random() < 0.3:
        notes = ["Notes", *(rng.choice(["ok", "", "chipped", '"a\nb"']) for _ in rows[1:])]
        rows = [[*row, note] for row, note in zip(rows, notes, strict=True)]
    separator = rng.choice(",;\t")
    return "\n".join(separator.join(row) for row in rows)


def _columns(rng, pieces, order):
    rows = _grid(rng, pieces, order)
    if rng.random() < 0.4:
        notes = ["Notes", *(rng.choice(["ok", "near me", "lid"]) for _ in order)]
        rows.append(notes[-len(rows[0]) :])
    separator = rng.choice(",;\t")
    return "\n".join(separator.join(column) for column in zip(*rows, strict=True))


def _json(rng, pieces, order):
    document = rng.choice(
        [
            pieces,
            {"name": "Mine", "cubes": pieces},
            dict(zip(NAMES, pieces, strict=False)),
            [{"id": n, "faces": piece} for n, piece in enumerate(pieces)],
            [colour for piece in pieces for colour in piece],
        ]
    )
    return json.dumps(document, indent=rng.choice([None, 2]), ensure_ascii=False)
