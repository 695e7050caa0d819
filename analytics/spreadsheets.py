"""Tables as CSV and XLSX that Excel opens unharmed: text stays text, accents survive, and 3/4 is not a date."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

Table = Iterable[Sequence[str | int | float | None]]

_BARE_FRACTION = re.compile(r"([0-9]+ )?[0-9]+/[0-9]+")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
NARROWEST_COLUMN = 18


def as_csv(table: Table) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(tables: Mapping[str, Table]) -> bytes:
    from xlsxwriter import Workbook  # slow to load, and most processes never need it

    file = io.BytesIO()
    with Workbook(file, {"constant_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for title, table in tables.items():
            sheet, rows = book.add_worksheet(title), iter(table)
            sheet.freeze_panes(1, 1)
            for column, head in enumerate(map(str, next(rows))):
                sheet.set_column(column, column, max(NARROWEST_COLUMN, len(head) + 3))
                sheet.write_string(0, column, head, bold)
            for number, row in enumerate(rows, 1):
                for column, value in enumerate(row):
                    if isinstance(value, str):
                        if text := _CONTROL.sub("", value):
                            sheet.write_string(number, column, text)  # write() would take "=1+1" for a formula
                    elif value is not None:
                        sheet.write_number(number, column, value)
    return file.getvalue()


def _inert(text: str) -> str:
    if _BARE_FRACTION.fullmatch(text):
        # The fraction slash looks the same, and no spreadsheet takes it for a date.
        return text.replace("/", "\N{FRACTION SLASH}")
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")) else text
