"""Writes drawings of a graph as source text: a TikZ picture for LaTeX, or DOT for Graphviz."""

from collections.abc import Iterator, Sequence

from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.ui.kit.stickers import look_of
from insanity_gui.ui.kit.theme import mix
from insanity_gui.ui.sheets.figures import colour_label
from insanity_gui.ui.sheets.sheet import title_or
from insanity_gui.ui.views.graph.drawing import GraphDrawing
from insanity_gui.ui.views.graph.layout import Curve
from insanity_gui.ui.views.scene import Scene

_PALENESS = 0.55  # Black text can be read on any paint that is this near to white.
_PIXELS_TO_A_CM, _PIXELS_TO_AN_INCH = 60, 72
_IN_TEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {'"': r"\textquotedbl{}", "`": r"\textasciigrave{}"}
    | {sign: f"{sign}{{}}" for sign in "-<>,'"}  # Two of these in a row would make one sign.
    | {"\N{NARROW NO-BREAK SPACE}": r"\,"}  # French has it, and pdflatex does not.
)
_IN_DOT = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
_TIKZ_START = r"""\documentclass[tikz,border=6pt]{standalone}
\usepackage[T1]{fontenc}
\usetikzlibrary{arrows.meta}"""
_TIKZ_STYLES = r"""\begin{document}
\begin{tikzpicture}[
  colour/.style={draw, rounded corners, minimum size=7mm, font=\small},
  cube/.style={circle, fill=white, inner sep=1pt, font=\footnotesize},
  unused/.style={gray}, front-back/.style={very thick}, left-right/.style={very thick, dashed},
  >={Stealth[length=2.6mm]}]"""
_TIKZ_MARKS = {Mark.FRONT_BACK: "front-back", Mark.LEFT_RIGHT: "left-right"}
_DOT_MARKS = {Mark.FRONT_BACK: ", penwidth=2.5", Mark.LEFT_RIGHT: ", penwidth=2.5, style=dashed"}


def as_tikz(scene: Scene, drawings: Sequence[GraphDrawing]) -> str:
    """Write a standalone document, with the nodes and the edges where the figure has them."""
    lines = []
    for colour in drawings[0].nodes:
        paint = _paint(scene, colour).removeprefix("#").upper()
        lines.append(rf"\definecolor{{{_name(colour)}}}{{HTML}}{{{paint}}}")
    if title := title_or(scene.puzzle, ""):
        middle = sum(each.centre.real for each in drawings) / len(drawings)
        lines.append(_tikz_heading(title, complex(middle, 0), r"\large\bfseries"))
    for panel, drawing in enumerate(drawings):
        lines += _tikz_panel(scene, drawing, panel)
    body = "\n".join(f"  {line}" for line in lines)
    start = "\n".join([_TIKZ_START, *_stand_ins(body), _TIKZ_STYLES])
    return f"{start}\n{body}\n\\end{{tikzpicture}}\n\\end{{document}}\n"


def _tikz_panel(scene: Scene, drawing: GraphDrawing, panel: int) -> Iterator[str]:
    if drawing.title:
        yield _tikz_heading(drawing.title, complex(drawing.centre.real, drawing.box.top()), "")
    for colour, node in drawing.nodes.items():
        label = colour_label(scene.puzzle, colour).translate(_IN_TEX)
        place = f"({_name(colour, panel)}) at {_tikz_point(node)}"
        yield rf"\node[colour, fill={_name(colour)}] {place} {{{label}}};"
    for edge, curve in drawing.curves.items():
        start, end = (f"({_name(colour, panel)})" for colour in drawing.ends(edge))
        first, second = map(_tikz_point, _controls(curve))
        mark = scene.marks.get(edge)
        style = _TIKZ_MARKS[mark] if mark else "unused" if scene.marks else ""
        arrow = {True: ", ->", False: ", <-", None: ""}[drawing.direction(scene, edge)]
        yield rf"\draw[{style}{arrow}] {start} .. controls {first} and {second} .. {end};"
    for edge, curve in drawing.curves.items():
        yield rf"\node[cube] at {_tikz_point(curve.label)} {{{edge.piece + 1}}};"


def _tikz_heading(text: str, place: complex, font: str) -> str:
    return rf"\node[font={{{font}}}] at {_tikz_point(place)} {{{text.translate(_IN_TEX)}}};"


def _stand_ins(text: str) -> Iterator[str]:
    """Have pdflatex print the code of a letter that it lacks, where it would otherwise stop."""
    for letter in sorted({letter for letter in text if not letter.isascii()}):
        code = f"{ord(letter):04X}"
        yield (
            rf"\ifdefined\DeclareUnicodeCharacter\ifcsname u8:\detokenize{{{letter}}}\endcsname"
            rf"\else\DeclareUnicodeCharacter{{{code}}}{{[{code}]}}\fi\fi"
        )


def _controls(curve: Curve) -> tuple[complex, complex]:
    """Return the control points of the Bézier curve that meets an edge at its quarter points."""
    start, early, _, late, end = curve.points[:: len(curve.points) // 4]
    first, second = 64 * early - 27 * start - end, 64 * late - start - 27 * end
    return (3 * first - second) / 72, (3 * second - first) / 72


def _tikz_point(pixel: complex) -> str:
    return f"({pixel.real / _PIXELS_TO_A_CM:.2f}, {-pixel.imag / _PIXELS_TO_A_CM:.2f})"


def as_dot(scene: Scene, drawings: Sequence[GraphDrawing]) -> str:
    """Write a graph whose nodes are pinned where the figure has them. Graphviz draws the edges."""
    title = title_or(scene.puzzle, "")
    lines = [
        "layout=neato; splines=true; nodesep=0.45;",
        f"labelloc=t; label={_quoted(title)};",
        'node [shape=box, style="rounded,filled"];',
    ]
    for panel, drawing in enumerate(drawings):
        if drawing.title:
            top = _dot_place(complex(drawing.centre.real, drawing.box.top()))
            label = _quoted(drawing.title)
            lines.append(f'title{panel} [label={label}, shape=plain, style="", pos={top}];')
        for colour, node in drawing.nodes.items():
            label, paint = _quoted(colour_label(scene.puzzle, colour)), _paint(scene, colour)
            looks = f'label={label}, fillcolor="{paint}", pos={_dot_place(node)}'
            lines.append(f"{_name(colour, panel)} [{looks}];")
        lines += (_dot_edge(scene, drawing, panel, edge) for edge in drawing.edges)
    return "graph cubes {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def _dot_edge(scene: Scene, drawing: GraphDrawing, panel: int, edge: CubePair) -> str:
    start, end = (_name(colour, panel) for colour in drawing.ends(edge))
    if start == end:  # A loop goes on the outer side, clear of the other edges.
        is_left = drawing.nodes[drawing.ends(edge)[0]].real < drawing.centre.real
        start, end = (f"{start}:nw", f"{end}:w") if is_left else (f"{start}:ne", f"{end}:e")
    mark = scene.marks.get(edge)
    style = _DOT_MARKS[mark] if mark else ", color=gray45" if scene.marks else ""
    arrow = {True: ", dir=forward", False: ", dir=back", None: ""}[drawing.direction(scene, edge)]
    return f'{start} -- {end} [label="{edge.piece + 1}"{style}{arrow}];'


def _dot_place(pixel: complex) -> str:
    return f'"{pixel.real / _PIXELS_TO_AN_INCH:.2f},{-pixel.imag / _PIXELS_TO_AN_INCH:.2f}!"'


def _quoted(text: str) -> str:
    return f'"{text.translate(_IN_DOT)}"'


def _name(colour: int, panel: int = 0) -> str:
    """Name a node by numbers alone, so that no user's text is taken for code."""
    name = f"colour{colour + 1}" if colour >= 0 else "wildcard"
    return f"{name}in{panel}" if panel else name


def _paint(scene: Scene, colour: int) -> str:
    return mix(look_of(scene.puzzle, colour).paint, "white", _PALENESS).name()
