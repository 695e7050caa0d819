import csv
import io
import re
from datetime import UTC, datetime

import pytest
from openpyxl import load_workbook

from analytics.spreadsheets import as_csv, as_xlsx
from classrooms.names import Name
from classrooms.students import add_students
from tests import cast
from tests.analytics.reports.answering import ACROSS, RIGHT, WILD, call, lesson, total, url


@pytest.fixture
def session(classroom):
    classroom.name, classroom.time_zone = 'Año 5 "B"', "America/New_York"
    classroom.save()
    names = [Name("=1+1", "Formula", "007"), Name("Inès", "Müller", ""), Name("Zed", "Away", "")]
    formula, ines, zed = add_students(classroom=classroom, names=names)
    given = {formula: [total("1/4+2/4", "3/4"), call("1/4+2/4", "1", "score")], ines: ACROSS, zed: None}
    return lesson(given, at=datetime(2025, 3, 4, 2, tzinfo=UTC))


def download(teacher, name, session):
    return cast.client_for(teacher).get(url(name, session.classroom, session=session.pk))


def csv_rows(response):
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def sheet_rows(response, title):
    head, *rows = load_workbook(io.BytesIO(response.content))[title].values
    return [dict(zip(head, row, strict=True)) for row in rows]


def by_family(rows):
    return {row["Family name"]: row for row in rows}


def test_absent_is_blank_and_zero_is_zero_in_both_formats(owner, session):
    for rows, blank, zero in (
        (by_family(csv_rows(download(owner, "students-csv", session))), "", "0"),
        (by_family(sheet_rows(download(owner, "workbook", session), "Students")), None, 0),
    ):
        away, ines = rows["Away"], rows["Müller"]
        assert away["Status"] == "Absent"
        assert set(list(away.values())[5:]) == {blank}
        assert (ines["Given name"], ines["Right"], ines["Wrong calls"]) == ("Inès", zero, blank)
        assert (ines["Pattern ids"], ines["Add unlike denominators"]) == ("add-across", "Needs help")
        assert rows["Formula"]["Wrong calls"] == zero


def test_a_csv_has_no_formula_and_no_fraction_that_excel_would_take_for_a_date(owner, session):
    rows = csv_rows(download(owner, "answers-csv", session))
    first = next(row for row in rows if row["Family name"] == "Formula")
    assert (first["Given name"], first["Question"], first["Answer"]) == ("'=1+1", "1/4 + 2/4", "3⁄4")
    assert first["When"] == "2025-03-03 21:00:01"
    assert not any(re.fullmatch(r"[\d ]+/\d+", cell) for row in rows for cell in row.values())


def test_a_workbook_holds_text_as_text(owner, session):
    response = download(owner, "workbook", session)
    first = next(row for row in sheet_rows(response, "Answers") if row["Family name"] == "Formula")
    assert (first["Given name"], first["School id"], first["Answer"]) == ("=1+1", "007", "3/4")
    assert "a%C3%B1o-5-b-" in response["Content-Disposition"]


@pytest.mark.parametrize("typed", ["=A1", "+1", "-1", "@x", " =A1", "\t1", "#N/A", "bell\x07", "{=A1}", "<r>&</r>"])
def test_no_typed_text_becomes_a_formula_or_an_error(typed):
    assert not as_csv([[typed]]).decode("utf-8-sig").strip('"').lstrip(" ").startswith(("=", "+", "-", "@", "\t"))
    cell = load_workbook(io.BytesIO(as_xlsx({"Sheet": [["Name"], [typed]]})))["Sheet"]["A2"]
    assert (cell.data_type, cell.value) == ("s", typed.replace("\x07", ""))


def test_every_answer_has_a_row_and_the_rushed_ones_are_those_that_the_report_sets_aside(owner, classroom, students):
    ada = students[0]
    for day, (answers, seconds) in enumerate(
        [(WILD[:2], 0.5), (WILD[:2], 5), ([*WILD[:4], call("1/4+2/4", "1", "fail")], 0.5), (RIGHT[:2], 0.5)], 1
    ):
        lesson({ada: answers}, at=datetime(2025, 3, day, tzinfo=UTC), seconds=seconds)
    client = cast.client_for(owner)
    outcomes = [row["Outcome"] for row in csv_rows(client.get(url("answers-csv", classroom)))]
    assert outcomes == ["wrong"] * 4 + ["rushed"] * 5 + ["right"] * 2
    totals = csv_rows(client.get(url("students-csv", classroom)))[0]
    assert (totals["Answers"], totals["Right"], totals["Rushed"]) == ("6", "2", "4")
