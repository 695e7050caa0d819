"""Files as people save them."""

import csv
import io
import json
import zipfile
from pathlib import Path

import openpyxl

SAMPLES = Path(__file__).parent / "rosters"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def as_text(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def as_workbook(*sheets, change=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def with_entry(workbook, name, change):
    """The workbook with one of the files inside it rewritten."""
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as old, zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new:
        for entry in old.namelist():
            new.writestr(entry, change(old.read(entry)) if entry == name else old.read(entry))
    return data.getvalue()


def bomb(size):
    return with_entry(as_workbook([["Name"], ["Ada"]]), "xl/worksheets/sheet1.xml", lambda xml: xml + b" " * size)
