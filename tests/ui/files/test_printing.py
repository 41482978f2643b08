"""The PDFs, as another program reads them."""

import io
import itertools
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pypdfium2
import pytest
from pypdfium2.raw import FPDFText_GetUnicode
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from insanity_gui import PuzzleSet, Shape, generate, read_set, solve, write_set
from insanity_gui.cli import main
from insanity_gui.formats.share_code import read_set_and_goal, write_share_code
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.game.packs import PackEntry
from insanity_gui.puzzle.cutout import cutout_of
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.puzzle.shapes import SHAPE_NAMES
from insanity_gui.solver.budget import Budget
from insanity_gui.teaching.report import make_report
from insanity_gui.teaching.worksheets import Method, WorksheetOptions, hand_out, make_class
from insanity_gui.ui.files.print_dialog import PrintDialog
from insanity_gui.ui.files.print_form import Subject
from insanity_gui.ui.kit.theme import mix
from insanity_gui.ui.sheets.answer_key import answer_key
from insanity_gui.ui.sheets.cutouts import cutouts
from insanity_gui.ui.sheets.print_jobs import Kind
from insanity_gui.ui.sheets.report import report_pages
from insanity_gui.ui.sheets.sticker_sheets import StickerOptions, sticker_sheets
from insanity_gui.ui.sheets.worksheets import worksheets
from tests import oracle
from tests.samples import CLASSIC, CLASSIC_CSV, IMPOSSIBLE, balanced, planted
from tests.ui.paper import DISTINCT, opened, text_of
from tests.ui.player import paste, questions

FROZEN = Path(__file__).parents[2] / "frozen"


def painted_with(pixels, colour):
    """The rows and the columns of the pixels that have this paint."""
    red, green, blue = bytes.fromhex(colour.paint[1:])
    matches = (pixels[..., 0] == red) & (pixels[..., 1] == green) & (pixels[..., 2] == blue)
    return numpy.nonzero(matches)


def printed_centres(page, puzzle):
    """The middle of each face's paint, in mm, with x to the right and y up."""
    pixels = page.render(scale=4 * 25.4 / 72, rev_byteorder=True).to_numpy()[..., :3]
    centres = []
    for colour in puzzle.palette:
        ys, xs = painted_with(pixels, colour)
        centres.append(complex(xs.min() + xs.max(), 2 * len(pixels) - ys.min() - ys.max()) / 8)
    return centres


def handedness(*directions):
    return round(numpy.linalg.det(directions))


def test_a_cubes_net_folds_into_the_cube_on_screen_and_not_its_mirror_image(qapp):
    puzzle = PuzzleSet.from_colours([DISTINCT[:6]])
    centres = printed_centres(opened(cutouts(puzzle, 30))[0], puzzle)
    # Face 0 stays on the table, print upwards. Each neighbour is folded away from the reader.
    frames = {0: numpy.eye(3)}  # a face's right, up and outwards
    for face, other in itertools.product(list(range(6)) * 6, range(6)):
        step = (centres[other] - centres[face]) / 30
        if face in frames and other not in frames and abs(abs(step) - 1) < 0.03:
            right, up, out = frames[face]
            x, y = round(step.real), round(step.imag)
            frames[other] = (-x * out, up, x * right) if x else (right, -y * out, y * up)
    folded = [frames[face][2] for face in range(6)]
    shown = [facet.normal for facet in puzzle.shape.solid.facets]
    for faces in itertools.combinations(range(6), 3):
        assert handedness(*(folded[f] for f in faces)) == handedness(*(shown[f] for f in faces))


@pytest.mark.parametrize("name", SHAPE_NAMES[1:])
def test_a_prisms_net_goes_round_its_top_the_way_that_it_does_on_screen(qapp, name):
    shape = Shape.named(name)
    puzzle = PuzzleSet.from_colours([DISTINCT[: len(shape.faces)]], shape)
    page = opened(cutouts(puzzle, 16), "letter")[0]
    centres = printed_centres(page, puzzle)
    words = page.get_textpage()

    def place_of(word):
        letters = [chr(FPDFText_GetUnicode(words, n)) for n in range(words.count_chars())]
        first = [*re.finditer(r"\s*".join(word), "".join(letters))][-1].start()  # not the footer
        left, low, right, high = words.get_charbox(first)
        return complex(left + right, low + high) / 2 * 25.4 / 72

    facets = shape.solid.facets
    upwards = place_of("top") - place_of("bottom")
    for face in range(len(facets) - 1):
        step = centres[face + 1] - centres[face]
        distance = (facets[face].width + facets[face + 1].width) / 2 * 16 / shape.solid.height
        assert abs(step) == pytest.approx(distance, abs=0.6)
        # Folded print outwards, what lies to the right goes anticlockwise as seen from the top.
        on_paper = (upwards / step).imag > 0
        assert on_paper == (numpy.cross(facets[face].normal, facets[face + 1].normal)[1] > 0)


@pytest.mark.parametrize("name", SHAPE_NAMES)
def test_every_open_edge_has_one_tab_and_nothing_overlaps(name):
    solid = Shape.named(name).solid
    cutout = cutout_of(solid)
    assert len(cutout.tabs) == 2 * len(solid.outline) - 1
    shrunk = [
        QPolygonF(
            [QPointF(c.real, c.imag) * 100 for c in (0.98 * p + 0.02 * sum(o) / len(o) for p in o)]
        )
        for o in cutout.outlines
    ]
    assert not any(a.intersects(b) for a, b in itertools.combinations(shrunk, 2))


@pytest.mark.parametrize("puzzle", [CLASSIC, planted(60, 0, "prism3")], ids=["short", "long"])
@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_nets_are_vectors_with_the_title_and_a_code_that_opens(qapp, puzzle, paper, width):
    puzzle = replace(puzzle, title="<b>R&B</b>")
    pdf = opened(cutouts(puzzle, 12), paper)
    assert round(pdf[0].get_width()) == width
    assert not any(isinstance(o, pypdfium2.PdfImage) for page in pdf for o in page.get_objects())
    assert "<b>R&B</b>" in text_of(pdf)
    assert read_set(text_of(pdf)[text_of(pdf).rindex("II1-") :]).puzzle == puzzle


def test_a_net_has_its_tabs_and_in_greyscale_a_number_and_a_symbol_on_every_face(qapp):
    puzzle = PuzzleSet.from_colours([DISTINCT[:6]])
    page = opened(cutouts(puzzle, 30))[0]
    grey = page.render(scale=4 * 25.4 / 72, grayscale=True).to_numpy().squeeze().astype(int)
    symbols = set()
    for centre in printed_centres(page, puzzle):
        x, y = round(centre.real * 4), len(grey) - round(centre.imag * 4)
        inked = abs(grey[y - 40 : y + 40, x - 40 : x + 40] - grey[y + 50, x]) > 70
        assert 0.1 < inked.mean() < 0.6
        symbols.add(round(inked.mean(), 2))
    assert len(symbols) >= 5
    assert (grey == 0xEC).sum() / 16 == pytest.approx(7 * 6 * 22.5, rel=0.12)  # square mm of tab
    assert text_of([page]).replace("Page 1", "").split().count("1") == 6


def test_a_class_has_different_puzzles_or_its_key_says_how_many_are_not(qapp):
    for sheets, grade in ((12, None), (25, "easy")):
        handout = make_class(WorksheetOptions(sheets, 3, grade, seed=0), Budget())
        puzzles = [each.puzzle for each in handout.exercises]
        different = len({in_any_colours(puzzle) for puzzle in puzzles})
        assert different == sheets - handout.repeated
        assert len({graph_of(puzzle.pieces) for puzzle in puzzles}) == sheets
        summary = text_of([opened(answer_key(handout))[0]])
        assert (f"so {sheets - different} of them" in summary) == (different < sheets)
        assert f"Puzzle {sheets}" in summary


def graph_of(cubes):
    return str(sorted(sorted(sorted(cube[n : n + 2]) for n in (0, 2, 4)) for cube in cubes))


def in_any_colours(puzzle):
    orders = itertools.permutations(range(len(puzzle)))
    return min(graph_of([[order[c] for c in cube] for cube in puzzle.pieces]) for order in orders)


def test_the_key_replaces_only_a_key_and_a_class_is_written_whole_or_not_at_all(
    qapp, tmp_path, capsys
):
    def make():
        options = "--worksheets", "1", "--pieces", "3", "-o", str(tmp_path / "a.pdf")
        return main(["print", *options]), capsys.readouterr().err

    assert make() == make() == (0, "")  # The second replaces the key that the first wrote.
    (tmp_path / "a.pdf").unlink()
    key = tmp_path / "a-key.pdf"
    key.chmod(0o444)
    assert "a-key.pdf cannot be written" in make()[1]
    key.chmod(0o644)
    key.write_text("mine")
    assert "would replace" in make()[1]
    assert [path.name for path in tmp_path.glob("*.pdf*")] == ["a-key.pdf"]


def test_printed_cards_count_as_a_solution_shown(player, tmp_path):
    player.keys("Ctrl+P")
    player.window.findChild(PrintDialog).form.choose(Kind.CARDS)
    player.will_save_to(tmp_path / "cards.pdf")
    player.press_button("Save…")
    player.qtbot.waitUntil(lambda: player.attempt.cost.revealed)
    told = player.window.notice.text.text()
    assert "cards.pdf" in told and "counts as shown" in told
    assert player.window.settings.get("printed", "") == "cards"
    again = PrintDialog(
        player.window, player.window.jobs, player.window.user_data, None, Subject(CLASSIC)
    )
    assert again.form.kind == Kind.CARDS


def test_a_size_that_does_not_fit_names_the_largest_that_does(qapp):
    with pytest.raises(PrintError, match="10 to 54 mm"):
        opened(cutouts(CLASSIC, 55))
    assert len(opened(cutouts(CLASSIC, 54))) == 4


def test_a_class_is_repeatable_different_and_follows_its_options():
    options = WorksheetOptions(sheets=6, cubes=4, grade="easy", seed=5, impossible=2)
    exercises = make_class(options, Budget()).exercises
    assert [e.puzzle for e in exercises] == [
        e.puzzle for e in make_class(options, Budget()).exercises
    ]
    assert len({e.puzzle.pieces for e in exercises}) == 6
    answers = sorted(
        (solve(e.puzzle).solutions, e.answer.rating and e.answer.rating.grade) for e in exercises
    )
    assert answers == [(0, None)] * 2 + [(1, "easy")] * 4


@pytest.fixture
def insanity_print(qapp, monkeypatch, capfd):
    """Return a function that runs the command in this process, with a set as its input."""

    def run(*arguments, given=CLASSIC_CSV):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given.encode())))
        try:
            status = main(["print", *map(str, arguments)])
        except SystemExit as refusal:  # This is how argparse refuses.
            status = refusal.code
        return subprocess.CompletedProcess(arguments, status, *capfd.readouterr())

    return run


def test_the_command_needs_no_display_and_puts_the_cards_on_one_page(tmp_path):
    no_display = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
    arguments = "print", "-", "--cards", "-o", tmp_path / "cards.pdf"
    command = [sys.executable, "-m", "insanity_gui", *arguments]
    done = subprocess.run(
        command, input=CLASSIC_CSV, capture_output=True, text=True, env=no_display
    )
    assert (done.returncode, done.stderr) == (0, "")
    pdf = pypdfium2.PdfDocument((tmp_path / "cards.pdf").read_bytes())
    held = r"(\w+) towards you, (\w+) on the left, (\w+) on the right, (\w+) at the back"
    rows = re.findall(held, text_of(pdf).lower())
    assert (len(pdf), [len(set(side)) for side in zip(*rows, strict=True)]) == (1, [4] * 4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-", "--cards"], "cannot be stacked"),
        (["-", "--seed", "0"], "--seed does not apply"),
        (["--worksheets", "2", "--impossible", "3"], "3 impossible sets among 2"),
        (["-", "--kerf", "0.1", "--stickers"], "--kerf does not apply"),
        (["-", "--stickers", "--size", "400"], "does not fit on this paper"),
        (["-", "--stickers", "--bleed", "nan"], "not a length"),
        (["-", "--worksheets", "601"], "up to 600"),
        (["-", "--graph", "--solved"], "cannot be stacked"),
        (["-", "--solved"], "--solved does not apply"),
        ([], "either a FILE or --worksheets"),
    ],
)
def test_what_cannot_be_printed_is_refused(insanity_print, tmp_path, arguments, cause):
    done = insanity_print(*arguments, "-o", tmp_path / "out.pdf", given=write_set(IMPOSSIBLE))
    assert (done.returncode, (tmp_path / "out.pdf").exists()) == (2, False)
    assert cause in done.stderr


def test_worksheets_from_the_window_keep_the_answers_in_the_key(player, tmp_path):
    player.keys("Ctrl+P")
    dialog = player.window.findChild(PrintDialog)
    dialog.form.choose(Kind.CLASS)
    dialog.form.sheets.setValue(3)
    dialog.form.impossible.setValue(1)
    player.will_save_to(tmp_path / "class.pdf")
    player.press_button("Save…")
    assert dialog.bar.isVisible()
    player.qtbot.waitUntil(player.window.notice.isVisible)
    sheets, key = (
        pypdfium2.PdfDocument((tmp_path / name).read_bytes())
        for name in ("class.pdf", "class-key.pdf")
    )
    assert (len(sheets), text_of(sheets).count("Draw an edge")) == (3, 3)
    assert not any(word in text_of(sheets) for word in ("impossible", "at the left"))
    codes = [text_of([page]).split("share code: ")[1].split(" 1.")[0] for page in sheets]
    opened_codes = [read_set_and_goal(re.match(r"IG1-\S+( [A-Z0-9]+\b)+", c)[0]) for c in codes]
    assert {goal for _, goal in opened_codes} == {REFUTE}  # so that no code gives its answer away
    assert sorted(solve(puzzle).solutions for puzzle, _ in opened_codes) == [0, 1, 1]
    assert text_of(key).count("Left-right, cube") == 2 * 4
    assert "Answer key: impossible" in text_of(key)
    assert text_of(key).count("Front Cube 1") == 2


def test_worksheets_of_a_pack_have_its_notes_and_goals(insanity_print, tmp_path):
    pack = FROZEN / "pack-1.insanity-pack"
    done = insanity_print(pack, "--worksheets", 2, "--method", "dominoes", "-o", tmp_path / "a.pdf")
    assert (done.returncode, done.stderr) == (0, "")
    sheets, key = (
        text_of(pypdfium2.PdfDocument((tmp_path / name).read_bytes()))
        for name in ("a.pdf", "a-key.pdf")
    )
    assert [sheets.count(text) for text in ("Count first.", "Its three pairs", "may be that")] == [
        2,
        6,
        4,
    ]
    assert re.search(r"Answer key: without cube \d\.", key)


def test_cards_that_cannot_be_printed_give_a_secret_away(player, tmp_path):
    paste(player, write_share_code(IMPOSSIBLE, REFUTE))
    player.keys("Ctrl+P")
    player.window.findChild(PrintDialog).form.choose(Kind.CARDS)
    player.will_save_to(tmp_path / "cards.pdf")
    with questions(player, agree=True) as asked:
        player.press_button("Save…")
        player.qtbot.waitUntil(lambda: player.attempt.cost.revealed)
    assert len(asked) == 1


@pytest.mark.parametrize(("size", "bleed"), [(19.5, 0), (30, 2.5)])
def test_a_sticker_measures_its_size_and_its_bleed(qapp, size, bleed):
    puzzle = PuzzleSet.from_colours([DISTINCT[:6]])
    for numbers in (True, False):
        page = opened(sticker_sheets(puzzle, StickerOptions(size, numbers, bleed)))[0]
        words = text_of([page]).replace("Page 1", "").split()
        assert words.count("1") == (12 if numbers else 6)  # six are captions
    pixels = page.render(scale=10 * 25.4 / 72, rev_byteorder=True).to_numpy()[..., :3]
    for colour in puzzle.palette:
        ys, xs = painted_with(pixels, colour)
        measured = [(numpy.ptp(axis) + 1) / 10 for axis in (xs, ys)]
        assert measured == pytest.approx([size + 2 * bleed] * 2, abs=0.21)
    above = pixels[ys.min() - 10, xs.min() - 5 : xs.max() + 5].min(axis=1)
    (marks,) = numpy.nonzero(above < 160)
    assert numpy.ptp(marks) / 10 == pytest.approx(size, abs=0.21)


@pytest.mark.parametrize("shape", ["cube", "prism5"])
def test_the_cutting_file_is_in_millimetres_with_two_layers_and_a_kerf(
    insanity_print, tmp_path, shape
):
    puzzle = replace(planted(4, 0, shape), title="<b>R&B</b>")
    path = tmp_path / "tiles.svg"
    arguments = "-", "--stickers", "--size", 20, "--kerf", 0.2, "-o", path
    assert insanity_print(*arguments, given=write_set(puzzle)).returncode == 0
    svg = ElementTree.parse(path).getroot()
    assert svg.get("viewBox").split()[2:] == [
        svg.get(n).removesuffix("mm") for n in ("width", "height")
    ]
    assert svg.get("width").endswith("mm") and svg.find("{*}title").text == "<b>R&B</b>"
    engrave, cut = svg.findall("{*}g")
    faces, solid = len(puzzle.shape.faces), puzzle.shape.solid
    assert (engrave.get("id"), len(engrave), cut.get("id"), len(cut)) == (
        "engrave",
        8 * faces,
        "cut",
        4 * faces,
    )
    boxes = [QRectF(*(float(tile.get(n)) for n in ("x", "y", "width", "height"))) for tile in cut]
    wanted = (20 * solid.facets[0].width / solid.height + 0.2, 20.2)
    assert all(box.size().toTuple() == pytest.approx(wanted, abs=0.001) for box in boxes)
    assert not any(a.intersects(b) for a, b in itertools.combinations(boxes, 2))
    for box, outline in zip(boxes, engrave[::2], strict=True):
        points = re.findall(r"([\d.]+),([\d.]+)", outline.get("d"))
        assert all(box.contains(float(x), float(y)) for x, y in points)


def test_a_pdf_is_not_written_under_an_svgs_name(insanity_print, tmp_path):
    done = insanity_print("-", "-o", tmp_path / "nets.svg")
    assert (done.returncode, list(tmp_path.glob("*.svg"))) == (2, [])


def test_a_report_has_the_pairs_and_a_tower_with_its_subgraphs(qapp):
    text = text_of(opened(report_pages(make_report(planted(20, 0), 20, Budget()))))
    assert all(f"Cube {n}: " in text and text.count(f"[{n}]") == 2 for n in range(1, 21))


def test_a_report_has_the_obstacle_its_argument_and_a_tower_without_each_piece(
    insanity_print, tmp_path
):
    puzzle = balanced(9, 3, "prism3")
    done = insanity_print("-", "--report", "-o", tmp_path / "r.pdf", given=write_set(puzzle))
    assert (done.returncode, done.stderr) == (0, "")
    text = text_of(pypdfium2.PdfDocument((tmp_path / "r.pdf").read_bytes()))
    size = oracle.smallest_obstacle(puzzle)
    assert f"smallest obstacle has {size} " in text and "So this set cannot be stacked" in text
    assert len(re.findall(r"Without \w+ \d", text)) == size


@pytest.mark.parametrize("shape", ["cube", "prism3"])
def test_a_reports_argument_calls_the_pieces_by_their_numbers_in_the_file(qapp, shape):
    core = IMPOSSIBLE if shape == "cube" else balanced(9, 3, shape)
    harmless = [[f"{piece} {face}" for face in core.shape.faces] for piece in range(10)]
    puzzle = PuzzleSet.from_colours([*harmless, *core.colours], shape)
    report = make_report(puzzle, 20, Budget())
    text = text_of(opened(report_pages(report)))
    why = text[text.index("Why the obstacle") : text.index("So this set cannot be stacked")]
    named = {int(n) for n in re.findall(r"(?:cube|piece|slice)s? (\d+)", why, re.IGNORECASE)}
    assert named and named <= {piece + 1 for piece in report.findings.obstacle.pieces}


def test_a_report_is_named_after_its_file_and_gives_a_count_that_rules_out_the_set(
    insanity_print, tmp_path
):
    path = tmp_path / "week 3.csv"
    path.write_text("front,back,left,right,top,bottom\na,a,a,a,a,a\na,a,a,a,a,a\nb,b,c,c,b,a\n")
    assert insanity_print(path, "--report", "-o", tmp_path / "r.pdf").returncode == 0
    text = text_of(pypdfium2.PdfDocument((tmp_path / "r.pdf").read_bytes()))
    assert text.startswith("week 3") and "must show on all four sides, but has only 2" in text


@pytest.mark.parametrize("flags", [[], ["--stickers"]])
def test_the_code_on_a_makers_page_is_optional_and_keeps_the_goal(qapp, tmp_path, flags):
    path = tmp_path / "pieces.pdf"
    assert main(["print", write_share_code(IMPOSSIBLE, REFUTE), "-o", str(path), *flags]) == 0
    with pypdfium2.PdfDocument(path) as pdf:
        assert "share code" not in text_of(pdf) and "Page 1" in text_of(pdf)
    flags = [*flags, "--code"]
    assert main(["print", write_share_code(IMPOSSIBLE, REFUTE), "-o", str(path), *flags]) == 0
    with pypdfium2.PdfDocument(path) as pdf:
        assert read_set_and_goal(text_of(pdf).partition("share code")[2]) == (IMPOSSIBLE, REFUTE)


@pytest.mark.parametrize("cubes", [3, 5, 8])
@pytest.mark.parametrize(
    ("method", "ours", "theirs"), [("graph", "subgraph", "domino"), ("dominoes", "domino", "edge")]
)
def test_a_worksheet_is_one_page_of_one_method_with_no_answer_on_it(
    qapp, cubes, method, ours, theirs
):
    names = [f"Colour number {n}" for n in range(cubes)]
    puzzle = generate(cubes, seed=0)
    palette = tuple(replace(c, name=name) for c, name in zip(puzzle.palette, names, strict=True))
    entry = PackEntry(replace(puzzle, palette=palette, title="T " * 100), note="A note. " * 62)
    handout = hand_out([entry], 2, Budget(), Method(method))
    sheets, key = opened(worksheets(handout, None), "letter"), opened(answer_key(handout))
    assert len(sheets) == 2 and ours in text_of(sheets)
    assert theirs not in text_of(sheets) + text_of(key)
    # Only the nets show a cube's faces. The colours are also drawn for the legend and the tables.
    pixels = sheets[0].render(scale=2, rev_byteorder=True).to_numpy()[..., :3].astype(int)
    paint = mix(palette[0].paint, "white", 0.6).getRgb()[:3]
    rows = (abs(pixels - paint).max(axis=2) < 3).any(axis=1)
    below_the_nets = rows[len(rows) * 9 // 20 :]
    assert rows.any() and below_the_nets.any() == (method == "graph")  # A graph has its nodes.


NAMES = {"R": "50%_&", "B": '"{x}', "G": "a\\b", "Y": "<b>"}


@pytest.fixture
def figure(qapp, tmp_path, capsys):
    def make(suffix, *flags):
        puzzle = PuzzleSet.from_colours([[NAMES[c] for c in cube] for cube in CLASSIC.colours])
        path = tmp_path / f"graph{suffix}"
        assert main(["print", write_set(puzzle, "code"), "--graph", "-o", str(path), *flags]) == 0
        return path

    return make


def test_a_figure_keeps_users_names_as_text(figure):
    pdf = pypdfium2.PdfDocument(figure(".pdf").read_bytes())
    assert all(name in text_of(pdf) for name in NAMES.values()) and pdf[0].get_height() < 400
    svg = ElementTree.parse(figure(".svg"))
    assert set(NAMES.values()) <= {each.text for each in svg.iterfind(".//{*}text")}
    assert figure(".png").read_bytes().startswith(b"\x89PNG")
    tikz, dot = (figure(suffix).read_text() for suffix in (".tex", ".dot"))
    assert r"{50\%\_\&}" in tikz and r"{\textquotedbl{}\{x\}}" in tikz
    assert all(f'label="{each}"' in dot for each in ("50%_&amp;", r"\"{x}", r"a\\b"))


def test_a_figures_edges_are_the_pairs_and_its_arrows_make_a_tower(figure):
    def edges(*flags):
        pattern = r'colour(\d)(?:in(\d))?\S* -- colour(\d)\S* \[label="(\d)".*?(?:dir=(\w+))?\]'
        return re.findall(pattern, figure(".dot", *flags).read_text())

    pairs = [(n, *sorted(c[k : k + 2])) for n, c in enumerate(CLASSIC.pieces) for k in (0, 2, 4)]
    drawn = [(int(n) - 1, *sorted((int(a) - 1, int(b) - 1))) for a, _, b, n, _ in edges()]
    assert sorted(drawn) == sorted(pairs)
    for panel in "12":
        arrows = [
            (a, b)[:: 1 if way == "forward" else -1]
            for a, at, b, _, way in edges("--solved")
            if at == panel
        ]
        assert [sorted(ends) for ends in zip(*arrows, strict=True)] == [list("1234")] * 2
