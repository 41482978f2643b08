import datetime
import io
import random
import re
import zipfile

import openpyxl
import pytest

from insanity_gui import SetError, read_set
from tests.formats.test_reader import CELLS, mutate
from tests.samples import CLASSIC, KNUTH


def workbook(*sheets, row=0, column=0):
    book, output = openpyxl.Workbook(), io.BytesIO()
    for cells in sheets:
        sheet = book.create_sheet()
        for r, values in enumerate(cells, row + 1):
            for c, value in enumerate(values, column + 1):
                sheet.cell(r, c, int(value) if str(value).isdigit() else value)
    book.save(output)
    return output.getvalue()


def repacked(data, change):
    output = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
    return output.getvalue()


def test_a_table_anywhere_on_a_sheet_is_read():
    assert read_set(workbook(CELLS, row=3, column=2)).puzzle == CLASSIC
    assert (
        read_set(workbook([["Read me first"]], CELLS, [["Bought in 1967"]])).puzzle.colours
        == CLASSIC.colours
    )


def test_each_sheet_is_a_set():
    knuth = [CELLS[0], *([str(n), *piece] for n, piece in enumerate(KNUTH.colours, 1))]
    with pytest.raises(SetError, match="more than one"):
        read_set(workbook(CELLS, knuth))
    assert read_set(workbook(CELLS, knuth), number=2).puzzle == KNUTH


def test_the_limit_holds_once_unpacked():
    padded = repacked(workbook(CELLS), lambda part: part + b" " * 200_000)
    assert len(padded) < 20_000
    with pytest.raises(SetError, match="1 MB, unpacked"):
        read_set(padded)


def test_damage_gives_a_set_or_the_one_error():
    rng, data, refused = random.Random(0), workbook(CELLS), 0
    for _ in range(100):
        damaged = repacked(data, lambda part: mutate(part, rng) if rng.random() < 0.2 else part)
        try:
            read_set(rng.choice([damaged, mutate(data, rng)]))
        except SetError:
            refused += 1
    assert refused > 50


def with_formulas(stored):
    """Make a workbook whose last cube is all formulas, with this XML for each stored result."""
    data = workbook([*CELLS[:4], ["=A4+1", *(f"={column}2" for column in "BCDEFG")]])
    return repacked(data, lambda part: re.sub(rb"</f><v ?/>|</f><v></v>", b"</f>" + stored, part))


@pytest.mark.parametrize("stored", [b"", b"<v/>", b"<v>0</v>"])
def test_a_formula_that_was_never_computed_is_refused(stored):
    with pytest.raises(SetError, match=r"Cell A5 .* formula"):
        read_set(with_formulas(stored))


def test_a_computed_formula_is_read_as_its_result():
    assert read_set(with_formulas(b"<v>4</v>")).puzzle.colours[3] == ("4",) * 6
    empty = repacked(with_formulas(b"<v/>"), lambda part: part.replace(b'"><f>', b'" t="str"><f>'))
    assert len(read_set(empty).puzzle) == 3


@pytest.mark.parametrize("place", ["A1048576", "XFD2", "XFD1048576"])
def test_a_formatted_cell_far_away_is_nothing(place):
    book, output = openpyxl.load_workbook(io.BytesIO(workbook(CELLS))), io.BytesIO()
    book.worksheets[1][place].number_format = "0.00"
    book.save(output)
    assert read_set(output.getvalue()).puzzle == CLASSIC


def test_a_strict_workbook_is_refused_as_that():
    usual = b"schemas.openxmlformats.org/spreadsheetml/2006/main"
    strict = b"purl.oclc.org/ooxml/spreadsheetml/main"
    with pytest.raises(SetError, match="Strict Open XML"):
        read_set(repacked(workbook(CELLS), lambda part: part.replace(usual, strict)))


@pytest.mark.parametrize(
    "cell", [datetime.date(2026, 1, 2), datetime.time(1, 2), "02-Jan", "1/2/2026", "01. Feb"]
)
def test_a_pair_that_became_a_date_is_refused_as_that(cell):
    with pytest.raises(SetError, match=r"Line 2: .* is a date"):
        read_set(workbook([["0-1", "0-2", "0-0"], ["0-2", cell, "2-0"], [cell] * 3]))
    assert read_set(workbook([["Bought", cell], *CELLS])).puzzle.colours == CLASSIC.colours


def test_a_formula_that_failed_is_not_a_colour():
    with pytest.raises(SetError, match=r"Line 6: .*#REF!.* formula"):
        read_set(workbook([*CELLS, ["5", "#REF!", *"RRGGB"]]))
