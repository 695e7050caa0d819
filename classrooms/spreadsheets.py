"""CSV, TSV and XLSX files, as people really save them, read into rows of cells."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from functools import cache, partial
from itertools import islice
from typing import Any

from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _

SEPARATORS = "\t;,|"  # the least likely to stand inside a cell comes first, and wins a tie
LAST_EXCEL_ROW, LAST_EXCEL_COLUMN = 1_048_576, 16_384
MOST_EMPTY_ROWS = 70_000  # a sheet that began as .xls may have all its 65,536 rows formatted
BYTES_AN_ELEMENT = 16  # about what a sheet full of real cells takes, so that a mass of tiny ones costs no more
BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


class Unreadable(ValueError):
    """Says, to the person who chose the file, what is wrong with it."""


class TooManyRows(Unreadable):
    pass


@dataclass(frozen=True, slots=True)
class Cell:
    # Trimmed. A date is in ISO form, and a number keeps the leading zeros that its format shows.
    text: str
    # Only where a workbook stored something other than text.
    value: bool | int | float | date | time | timedelta | None = None
    number_format: str = field(default="", compare=False)


EMPTY = Cell("")


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet shows it, from 1
    cells: tuple[Cell, ...]  # up to the last that isn't empty

    def cell(self, column: int | None) -> Cell:
        return self.cells[column] if column is not None and column < len(self.cells) else EMPTY


@dataclass(frozen=True, slots=True)
class Sheet:
    rows: tuple[Row, ...]  # without the empty ones
    separator: str = ""  # of a text file


def read_sheets(data: bytes, *, max_bytes: int, max_rows: int, max_unpacked: int) -> Iterator[Sheet]:
    """A text file's one sheet, or a workbook's visible ones. It gives at least one, or raises Unreadable."""
    if len(data) > max_bytes:
        raise Unreadable(_("This file is larger than %(size)s.") % {"size": _size(max_bytes)})
    sheets = _workbook(data, max_rows, max_unpacked) if data.startswith(b"PK\3\4") else [_text(data, max_rows)]
    is_empty = True
    for sheet in sheets:
        if sheet.rows:
            is_empty = False
            yield sheet
    if is_empty:
        raise Unreadable(_("This file is empty."))


def decode(data: bytes) -> str:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(_("This is an old or password-protected Office file. Save it as .xlsx or CSV."))
    if data.startswith(b"%PDF"):
        raise Unreadable(_("This is a PDF. Use a CSV or .xlsx file."))
    try:
        text = _repaired(data.decode(_encoding(data))).replace("\ufeff", "").rstrip("\x1a\0")
    except UnicodeDecodeError:
        raise _not_a_spreadsheet() from None
    controls = [found.start() for found in islice(re.finditer(r"[\x00-\x08\x0e-\x1b]", text), 5)]
    if len(controls) == 5:
        raise _not_a_spreadsheet()
    if controls:
        line = len(text[: controls[0] + 1].splitlines())
        raise Unreadable(_("Line %(line)d has an invisible control character. Type it again.") % {"line": line})
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    if start.rstrip(b"\0").count(0) > len(start) / 8:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        # No Western word has five accents running: this is another alphabet's code page, which can't be told.
        if re.search(rb"[\xc0-\xff]{5}", data) and 0 not in data:
            raise Unreadable(_("The letters in this file can't be read. Save it as “CSV UTF-8” or .xlsx.")) from None
        # Older Excel for Mac writes "José" with a byte that Windows has as Ž, which follows no small letter.
        is_mac = re.search(rb"[a-z][\x87-\x90\x98\x9b\x9d\x9f]|[A-Za-z]\x99[a-z]", data)
        return "mac_roman" if is_mac and not re.search(rb"[\xe0-\xff]", data) else "cp1252"
    return "utf-8"


def _repaired(text: str) -> str:
    """Excel opens UTF-8 as Windows-1252 and saves "Zoë" as "ZoÃ«". Real words never survive the way back."""
    try:
        return text.removeprefix("\ufeff").encode("cp1252").decode()
    except UnicodeError:
        return text


def _text(data: bytes, max_rows: int) -> Sheet:
    text, first = decode(data), 1
    if hint := re.match(r'"?sep=([^"\r\n])"?[,;\t]*(\r\n|\r|\n)', text, re.IGNORECASE):
        separator, text, first = hint[1], text[hint.end() :], 2
    else:
        separator = max(SEPARATORS, key=partial(_fit, text.lstrip()[:20_000]))
    return Sheet(_filled(_text_rows(text, separator, first), max_rows), separator)


def _text_rows(text: str, separator: str, first: int) -> Iterator[tuple[int, Iterable[Cell]]]:
    # The empty line added here is the last record, unless an open quotation mark has swallowed the rest of the file.
    records = csv.reader(io.StringIO(text + "\r\n\r\n", newline=""), delimiter=separator, skipinitialspace=True)
    number, record = first - 1, [""]
    cell = cache(_text_cell)  # a wide gradebook is millions of the same few marks
    try:
        for number, record in enumerate(records, first):
            if len(record) > LAST_EXCEL_COLUMN:
                raise _not_a_spreadsheet()
            if any(record):
                yield number, map(cell, record)
    except csv.Error:
        problem = _("Row %(row)d has a cell that is far too long. A quotation mark may have been left open.")
        raise Unreadable(problem % {"row": number + 1}) from None
    if record:
        raise Unreadable(_("Row %(row)d opens a quotation mark that is never closed.") % {"row": number})


def _fit(text: str, separator: str) -> float:
    """How many rows the separator cuts to the same width. A comma before a space may be prose, so counts half."""
    widths: Counter[int] = Counter()
    for record in islice(csv.reader(io.StringIO(text, newline=""), delimiter=separator), 200):
        if len(record) > 1:
            is_prose = separator == "," and any(cell.startswith(" ") for cell in record[1:])
            widths[len(record)] += 1 if is_prose else 2
    return max(widths.values(), default=0) + widths.total() / 2


def _text_cell(text: str) -> Cell:
    text = text.strip()
    # ="004100" is how exports stop Excel from dropping the zeros.
    return Cell(text[2:-1] if text.startswith('="') and text.endswith('"') else text)


def _workbook(data: bytes, max_rows: int, max_unpacked: int) -> Iterator[Sheet]:
    import openpyxl  # slow to load, and most processes never need it

    try:
        _check_size(zipfile.ZipFile(io.BytesIO(data)), max_rows, max_unpacked)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                yield Sheet(_filled(_workbook_rows(sheet, max_unpacked), max_rows))
    except Unreadable:
        raise
    except Exception as error:  # a damaged workbook can raise nearly anything
        raise _not_a_spreadsheet() from error


def _check_size(archive: zipfile.ZipFile, max_rows: int, max_unpacked: int) -> None:
    """Counting what a workbook holds is far quicker than reading it."""
    # zipfile never unpacks more than an entry declares, so the declared sizes can be trusted.
    if sum(entry.file_size for entry in archive.infolist()) > max_unpacked:
        raise _too_much_inside(max_unpacked)
    elements = 0
    for entry in archive.infolist():
        xml = archive.read(entry)
        elements += xml.count(b"<") - xml.count(b"</")
        if xml.count(b"<row") > max_rows + MOST_EMPTY_ROWS:
            raise _too_many_rows(max_rows)
    if elements * BYTES_AN_ELEMENT > max_unpacked:
        raise Unreadable(_("This spreadsheet has too many cells. Copy the list into a new one."))


def _workbook_rows(sheet: Any, max_unpacked: int) -> Iterator[tuple[int, Iterable[Cell]]]:
    sheet.reset_dimensions()  # some programs write the wrong ones
    room = max_unpacked // 4  # one far-off cell in each row makes millions of empty ones
    for number, cells in enumerate(islice(sheet.iter_rows(), LAST_EXCEL_ROW), 1):
        room -= len(cells)
        if room < 0:
            raise _too_much_inside(max_unpacked)
        if cells:
            yield number, map(_workbook_cell, cells)


def _workbook_cell(cell: Any) -> Cell:
    value = cell.value
    if value is None:
        return EMPTY
    if isinstance(value, str):
        return Cell(value.strip())
    if isinstance(value, date | time):
        return Cell(value.isoformat().removesuffix("T00:00:00"), value, cell.number_format or "")
    if isinstance(value, int | float) and not isinstance(value, bool) and value % 1 == 0:
        digits = len(cell.number_format) if set(cell.number_format) == {"0"} else 0
        return Cell(str(int(value)).zfill(digits), int(value))
    return Cell(str(value), value, cell.number_format or "")


def _filled(rows: Iterable[tuple[int, Iterable[Cell]]], max_rows: int) -> tuple[Row, ...]:
    kept: list[Row] = []
    for number, row in rows:
        cells = list(row)
        while cells and not cells[-1].text:
            cells.pop()
        if cells:
            kept.append(Row(number, tuple(cells)))
        if len(kept) > max_rows:
            raise _too_many_rows(max_rows)
    return tuple(kept)


def _too_many_rows(limit: int) -> TooManyRows:
    return TooManyRows(_("This file has more than %(rows)s rows.") % {"rows": f"{limit:,}"})


def _not_a_spreadsheet() -> Unreadable:
    return Unreadable(_("This isn't a CSV or .xlsx file, or it is damaged. Save it again as one of those."))


def _too_much_inside(limit: int) -> Unreadable:
    return Unreadable(_("This spreadsheet unpacks to more than %(size)s.") % {"size": _size(limit)})


def _size(size: int) -> str:
    return filesizeformat(size).replace(".0\xa0", " ")
