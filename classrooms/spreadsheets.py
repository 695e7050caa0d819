"""CSV, TSV and XLSX files, as people really save them, read into rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from functools import cache, partial
from itertools import islice
from typing import Any

import charset_normalizer
import ftfy
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classrooms import jobs

SEPARATORS = "\t;,|"  # the least likely to stand inside a cell comes first, and wins a tie
LAST_EXCEL_ROW, LAST_EXCEL_COLUMN = 1_048_576, 16_384
MOST_EMPTY_ROWS = 70_000  # a sheet that began as .xls may have all its 65,536 rows formatted
BYTES_AN_ELEMENT = 16  # about what a sheet full of real cells takes, so that a mass of tiny ones costs no more
# What is read in about a twentieth of a second. A class's list is far smaller.
QUICK_BYTES, QUICK_UNPACKED = 30_000, 200_000
# Given every code page, the library takes a short list of names for nearly anything.
DETECTED = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]
# What a person may choose instead. The keys are names that Python knows.
ENCODINGS = {
    "windows-1252": gettext_lazy("Windows-1252 (Western Europe and the Americas)"),
    "mac-roman": gettext_lazy("Mac Roman (older Excel for Mac)"),
    "windows-1250": gettext_lazy("Windows-1250 (Central Europe)"),
    "windows-1251": gettext_lazy("Windows-1251 (Cyrillic)"),
    "windows-1253": gettext_lazy("Windows-1253 (Greek)"),
    "windows-1254": gettext_lazy("Windows-1254 (Turkish)"),
    "windows-1255": gettext_lazy("Windows-1255 (Hebrew)"),
    "windows-1256": gettext_lazy("Windows-1256 (Arabic)"),
    "windows-1257": gettext_lazy("Windows-1257 (Baltic)"),
    "utf-8": gettext_lazy("UTF-8 (Unicode)"),
}
NOT_UNICODE = {"cp1252": "windows-1252", "mac_roman": "mac-roman"}


class Unreadable(ValueError):
    """Says, to the person who chose the file, what is wrong with it."""


class TooManyRows(Unreadable):
    pass


class UnknownEncoding(Unreadable):
    """Choosing one of ENCODINGS may help."""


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
    # One of ENCODINGS, for a text file that isn't Unicode. It may be the wrong one, so tell the person.
    encoding: str = ""
    has_spaced_commas: bool = False  # as people write them, and programs don't
    title: str = ""  # of a workbook's sheet


def read_sheets(
    data: bytes, *, max_bytes: int, max_rows: int, max_unpacked: int, encoding: str = ""
) -> Iterator[Sheet]:
    """A text file's one sheet, or a workbook's visible ones. It gives at least one, or raises Unreadable."""
    if len(data) > max_bytes:
        raise Unreadable(_("This file is larger than %(size)s.") % {"size": _size(max_bytes)})
    set_aside_if_large(data)
    is_workbook = data.startswith(b"PK\3\4")
    sheets = _workbook(data, max_rows, max_unpacked) if is_workbook else [_text(data, max_rows, encoding)]
    is_empty = True
    for sheet in sheets:
        if sheet.rows:
            is_empty = False
            yield sheet
    if is_empty:
        raise Unreadable(_("This file is empty."))


def set_aside_if_large(data: bytes) -> None:
    size = 0
    if len(data) <= QUICK_BYTES:
        with suppress(zipfile.BadZipFile, NotImplementedError, ValueError):
            size = sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist())
    if len(data) > QUICK_BYTES or size > QUICK_UNPACKED:
        jobs.set_aside(_("Working through the file"))
        jobs.progress(_("Reading the file."))


def decode(data: bytes, encoding: str = "") -> str:
    return ftfy.fix_encoding(_as_text(data, encoding)[0])


def encoding_note(encoding: str) -> str:
    """What to tell a person about `Sheet.encoding`."""
    note = _("This file isn't Unicode, and was read as %(encoding)s. If accents look wrong, choose another encoding.")
    return note % {"encoding": ENCODINGS[encoding]} if encoding else ""


def _as_text(data: bytes, encoding: str) -> tuple[str, str]:
    """The text, and its encoding unless that is Unicode."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(_("This is an old or password-protected Office file. Save it as .xlsx or CSV."))
    if data.startswith(b"%PDF"):
        raise Unreadable(_("This is a PDF. Use a CSV or .xlsx file."))
    text, encoding = _in_chosen(data, encoding) if encoding else _in_detected(data)
    text = text.replace("\ufeff", "").rstrip("\x1a\0")
    controls = [found.start() for found in islice(re.finditer(r"[\x00-\x08\x0e-\x1b]", text), 5)]
    if len(controls) == 5:
        raise _not_a_spreadsheet()
    if controls:
        line = len(text[: controls[0] + 1].splitlines())
        raise Unreadable(_("Line %(line)d has an invisible control character. Type it again.") % {"line": line})
    return text, encoding


def _in_detected(data: bytes) -> tuple[str, str]:
    # Left to choose, the library takes short UTF-8 with a "½" or a no-break space for Mac Roman.
    among = ["utf_8"] if b"\0" not in data and data.decode(errors="ignore").encode() == data else DETECTED
    # Names follow no language's letter counts, so those are given a threshold that nothing reaches.
    found = charset_normalizer.from_bytes(data, cp_isolation=among, language_threshold=2).best()
    if found is None:
        raise UnknownEncoding(
            _("This isn't a CSV or .xlsx file, or its letters can't be read. Save it as “CSV UTF-8” or .xlsx.")
        )
    return str(found), NOT_UNICODE.get(found.encoding, "")


def _in_chosen(data: bytes, encoding: str) -> tuple[str, str]:
    try:
        return data.decode(encoding), "" if encoding == "utf-8" else encoding
    except UnicodeDecodeError:
        raise UnknownEncoding(_("This file isn't in %(encoding)s.") % {"encoding": ENCODINGS[encoding]}) from None


def _text(data: bytes, max_rows: int, encoding: str) -> Sheet:
    (text, encoding), first = _as_text(data, encoding), 1
    if hint := re.match(r'"?sep=([^"\r\n])"?[,;\t]*(\r\n|\r|\n)', text, re.IGNORECASE):
        separator, text, first = hint[1], text[hint.end() :], 2
    else:
        separator = max(SEPARATORS, key=partial(_fit, text.lstrip()[:20_000]))
    return Sheet(_filled(_text_rows(text, separator, first), max_rows), separator, encoding, ", " in text)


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
    text = _mended(text)
    # ="004100" is how exports stop Excel from dropping the zeros.
    return Cell(text[2:-1] if text.startswith('="') and text.endswith('"') else text)


def _mended(text: str) -> str:
    """Excel opens UTF-8 as Windows-1252, and saves "Zoë" as "ZoÃ«"."""
    return (text if text.isascii() else ftfy.fix_encoding(text)).strip()


def _workbook(data: bytes, max_rows: int, max_unpacked: int) -> Iterator[Sheet]:
    import openpyxl  # slow to load, and most processes never need it

    try:
        _check_size(zipfile.ZipFile(io.BytesIO(data)), max_rows, max_unpacked)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                yield Sheet(_filled(_workbook_rows(sheet, max_unpacked), max_rows), title=sheet.title)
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
        return Cell(_mended(value))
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
