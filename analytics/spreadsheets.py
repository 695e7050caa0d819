"""Tables as CSV and XLSX that Excel opens unharmed: text stays text, accents survive, and 3/4 is not a date."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

Table = Iterable[Sequence[str | int | float | None]]

_BARE_FRACTION = re.compile(r"([0-9]+ )?[0-9]+/[0-9]+")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
WIDEST_COLUMN = 40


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

    book, bold = Workbook(write_only=True), Font(bold=True)
    for title, table in tables.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for number, row in enumerate(table):
            cells = [WriteOnlyCell(sheet, _CONTROL.sub("", v) or None if isinstance(v, str) else v) for v in row]
            for column, cell in enumerate(cells, 1):
                if isinstance(cell.value, str):
                    cell.data_type, cell.number_format = "s", "@"
                if not number:
                    cell.font = bold
                    width = min(WIDEST_COLUMN, max(14, len(str(cell.value)) + 3))
                    sheet.column_dimensions[get_column_letter(column)].width = width
            sheet.append(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _inert(text: str) -> str:
    if _BARE_FRACTION.fullmatch(text):
        # The fraction slash looks the same, and no spreadsheet takes it for a date.
        return text.replace("/", "\N{FRACTION SLASH}")
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")) else text
