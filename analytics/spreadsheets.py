"""Tables as CSV and XLSX that Excel opens unharmed: text stays text, accents survive, and 3/4 is not a date."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

Table = Iterable[Sequence[str | int | float | None]]

_BARE_FRACTION = re.compile(r"([0-9]+ )?[0-9]+/[0-9]+")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
NARROWEST_COLUMN = 18


def as_csv(table: Table) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(tables: Mapping[str, Table]) -> bytes:
    # Slow to load, and most processes never need it.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def as_text(value: str) -> Any:
        """Left to itself, openpyxl would store "=1+1" as a formula and "#N/A" as an error. Making a cell is slow."""
        text = _CONTROL.sub("", value)
        if not text.startswith(("=", "#")):
            return text or None
        cell = WriteOnlyCell(sheet, text)
        cell.data_type, cell.number_format = "s", "@"
        return cell

    book = Workbook(write_only=True)
    for title, table in tables.items():
        sheet, rows = book.create_sheet(title), iter(table)
        sheet.freeze_panes = "B2"
        heads = [WriteOnlyCell(sheet, head) for head in next(rows)]
        for column, cell in enumerate(heads, 1):
            cell.font = Font(bold=True)
            sheet.column_dimensions[get_column_letter(column)].width = max(NARROWEST_COLUMN, len(str(cell.value)) + 3)
        sheet.append(heads)
        for row in rows:
            sheet.append([as_text(value) if isinstance(value, str) else value for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _inert(text: str) -> str:
    if _BARE_FRACTION.fullmatch(text):
        # The fraction slash looks the same, and no spreadsheet takes it for a date.
        return text.replace("/", "\N{FRACTION SLASH}")
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")) else text
