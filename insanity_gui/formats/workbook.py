"""An .xlsx workbook as text: cells with tabs between them, and blank lines between sheets."""

import csv
import io
import warnings
import zipfile
import zlib
from contextlib import closing

import openpyxl
from openpyxl.utils.exceptions import InvalidFileException

from insanity_gui.puzzle.errors import SetError

# What openpyxl lets through from a file that is not as it should be.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, InvalidFileException, EOFError, OSError, SyntaxError),
    *(LookupError, ValueError, TypeError, AttributeError, NotImplementedError, RuntimeError),
)


def workbook_text(data: bytes, limit: int) -> str:
    """Refuses a workbook that is over `limit` bytes once unpacked, or as text."""
    too_large = SetError(
        "This workbook is too large for a set: the limit is 1 MB, unpacked. "
        "Copy the set's cells, and paste them into the window or a new workbook."
    )
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limit:
                raise too_large
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and other things that are not read
            text = _cells(data, limit)
    except SetError:
        raise
    except _DAMAGE:
        raise SetError(
            "This is a damaged workbook, or another kind of document or archive. "
            "Save the sheet as .xlsx or CSV, or copy its cells and paste them into the window."
        ) from None
    if len(text) > limit:
        raise too_large
    return text


def _cells(data: bytes, limit: int) -> str:
    output = io.StringIO()
    writer = csv.writer(output, delimiter="\t", lineterminator="\n")
    with closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # a sheet's stated size is often wrong
            for row in sheet.iter_rows(values_only=True):
                writer.writerow(row)
                if output.tell() > limit:
                    return output.getvalue()
            output.write("\n\n")
    return output.getvalue()
