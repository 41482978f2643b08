"""An .xlsx workbook as text: cells with tabs between them, and blank lines between sheets."""

import csv
import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import openpyxl
from openpyxl.utils.exceptions import InvalidFileException

from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.errors import SetError, quoted

# openpyxl lets these through from a file that is not as it should be.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, InvalidFileException, EOFError, OSError, SyntaxError),
    *(LookupError, ValueError, TypeError, AttributeError, NotImplementedError, RuntimeError),
)
_STRICT = b"purl.oclc.org/ooxml/spreadsheetml"
# A program that cannot compute formulas may store 0 for each, and then asks for this.
_COMPUTE_ON_OPENING = re.compile(rb'fullCalcOnLoad="(?:1|true)"')
_MOST_CELLS = 10_000_000  # Empty cells count, because they take time too.
_MOST_EMPTY_ROWS = 1000  # A longer gap is cut to this length.
_TOO_LARGE = tr_later(
    "This workbook is too large for a set: the limit is 1 MB, unpacked. Copy the set's cells, and "
    "paste them into the window or a new workbook."
)


def workbook_text(data: bytes, limit: int) -> str:
    """Return the visible sheets' cells. Refuse over `limit` bytes, unpacked or as text."""
    try:
        settings = _settings(data, limit)
        if _STRICT in settings:
            raise SetError(
                tr(
                    "This is a Strict Open XML workbook, which cannot be read. Save it as an "
                    "ordinary Excel workbook or as CSV."
                )
            )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and the like.
            _check_formulas(data, doubt_zeros=bool(_COMPUTE_ON_OPENING.search(settings)))
            return _as_text(data, limit)
    except SetError:
        raise
    except _DAMAGE:
        raise SetError(
            tr(
                "This is a damaged workbook, or another kind of document or archive. Save the "
                "sheet as .xlsx or CSV, or copy its cells and paste them into the window."
            )
        ) from None


def _settings(data: bytes, limit: int) -> bytes:
    """Return the XML that describes the whole workbook, unless the archive is too large."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limit:
            raise SetError(_TOO_LARGE())
        names = [name for name in archive.namelist() if name.endswith("workbook.xml")]
        return b"".join(map(archive.read, names))


def _check_formulas(data: bytes, *, doubt_zeros: bool) -> None:
    """Refuse a formula that has no stored result, since its cell would read as empty."""
    formulas = {
        (sheet, cell.coordinate)
        for sheet, _, row in _rows(data, computed=False)
        for cell in row
        if cell.data_type == "f"
    }
    for sheet, _, row in _rows(data, computed=True) if formulas else ():
        for cell in row:
            is_missing = cell.value is None and cell.data_type != "str"  # "str" is an empty text.
            is_in_doubt = is_missing or (doubt_zeros and cell.value == 0)
            if is_in_doubt and (sheet, getattr(cell, "coordinate", "")) in formulas:
                raise SetError(
                    tr(
                        "Cell {cell} of the sheet {sheet} holds a formula that was never "
                        "computed. Open the workbook in a spreadsheet program, and save it.",
                        cell=cell.coordinate,
                        sheet=quoted(sheet),
                    )
                )


def _as_text(data: bytes, limit: int) -> str:
    output = io.StringIO()
    writer = csv.writer(output, delimiter="\t", lineterminator="\n")
    last_sheet, last_number = "", 0
    for sheet, number, row in _rows(data, computed=True):
        values = [cell.value for cell in row]
        while values and values[-1] is None:
            values.pop()
        if not values:
            continue
        if last_sheet not in ("", sheet):
            output.write("\n\n")
            last_number = 0
        output.write("\n" * min(number - last_number - 1, _MOST_EMPTY_ROWS))
        writer.writerow(values)
        last_sheet, last_number = sheet, number
        if output.tell() > limit:
            raise SetError(_TOO_LARGE())
    return output.getvalue()


def _rows(data: bytes, *, computed: bool) -> Iterator[tuple[str, int, tuple[Any, ...]]]:
    """Yield the sheet's title, the number and the cells of each row that has any cells."""
    cells = 0
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=computed)
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # A sheet's stated size is often wrong.
            for number, row in enumerate(sheet.iter_rows(), 1):
                cells += len(row) or 1
                if cells > _MOST_CELLS:
                    raise SetError(_TOO_LARGE())
                if row:
                    yield sheet.title, number, row
