from datetime import date, datetime

import pytest

from classrooms.spreadsheets import Cell, Unreadable, read_sheets
from tests.classrooms.files import as_text, as_workbook, bomb, with_entry

SHEET = "xl/worksheets/sheet1.xml"
ROWS = [["Name", "Note"], ["Côté, Zoë", 'a; "b"'], ["Priya", "3/4"]]


def read(data, **limits):
    return next(read_sheets(data, **{"max_bytes": 100_000, "max_rows": 50, "max_unpacked": 100_000} | limits)).rows


def texts(data):
    return [[cell.text for cell in row.cells] for row in read(data)]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_separator_and_encoding_are_told_from_the_file(separator, encoding):
    assert texts(as_text(ROWS, separator).encode(encoding)) == ROWS


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
def test_rows_keep_their_numbers_when_empty_ones_are_dropped(ending):
    rows = read(ending.join(["sep=;", "", "a;b", ";", " c ;d;;"]).encode())
    assert [(row.number, row.cells) for row in rows] == [(3, (Cell("a"), Cell("b"))), (5, (Cell("c"), Cell("d")))]


def test_commas_in_names_do_not_outvote_the_separator():
    assert texts(b"Year 5, autumn\nRoom 2, Ms Li\nName;Id\nRoy, Al;1\nLi, Bo;2")[-1] == ["Li, Bo", "2"]


def test_a_workbook_tells_dates_and_numbers_from_text():
    [row] = read(as_workbook([[], ["3/4", date(2026, 3, 4), 0.75, 12.0]]))
    assert row.number == 2
    midnight = datetime.fromisoformat("2026-03-04")
    assert row.cells == (Cell("3/4"), Cell("2026-03-04", midnight), Cell("0.75", 0.75), Cell("12", 12))


def test_leading_zeros_survive_a_number_format_and_a_formula():
    def pad(book):
        book.worksheets[0]["A1"].number_format = "000000"

    assert texts(as_workbook([[4100]], change=pad)) == texts(b'"=""004100"""') == [["004100"]]


def test_hidden_and_empty_sheets_are_passed_over():
    def hide(book):
        book.worksheets[0].sheet_state, book.active = "hidden", 1

    assert texts(as_workbook([["secret"]], [], [["shown"]], change=hide)) == [["shown"]]


def test_a_workbook_that_understates_its_size_is_read_whole():
    assert texts(with_entry(as_workbook(ROWS), SHEET, lambda xml: xml.replace(b'"A1:B3"', b'"A1:A1"'))) == ROWS


def test_a_workbook_may_have_empty_rows_but_not_without_end():
    def padded(rows):
        return with_entry(as_workbook(ROWS), SHEET, lambda xml: xml.replace(b"</row>", b"</row>" + b"<row/>" * rows, 1))

    assert read(padded(500))[0].cell(0).text == "Name"
    with pytest.raises(Unreadable, match="more than 50 rows"):
        read(padded(80_000), max_unpacked=10_000_000)


def far_cells(xml):
    rows = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(9, 99))
    return xml.replace(b"</sheetData>", rows + b"</sheetData>")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b" \n,,\n", "empty"),
        (b"a" * 100_001, "larger than"),
        (b"a\n" * 51, "more than 50 rows"),
        (as_workbook([["a"]] * 51), "more than 50 rows"),
        (bomb(100_000), "unpacks to more than"),
        (with_entry(as_workbook(ROWS), SHEET, far_cells), "unpacks to more than"),
        (
            with_entry(as_workbook(ROWS), SHEET, lambda xml: xml.replace(b"<c ", b"<c/>" * 9000 + b"<c ", 1)),
            "many cells",
        ),
        (as_workbook(ROWS)[:-300], "damaged"),
        (with_entry(as_workbook(ROWS), SHEET, lambda xml: xml[:-40]), "damaged"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "isn't a CSV"),
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0", "Save it as .xlsx"),
        ("Имя\nМария".encode("cp1251"), "CSV UTF-8"),
        (b"Ada Okafor\nBe\0n Ito", "Line 2"),
        (b'a,b\nc,"d\ne,f', "Row 2 opens a quotation mark"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_reason(data, reason):
    with pytest.raises(Unreadable, match=reason):
        read(data)


def sheet_of(data, **options):
    return next(read_sheets(data, max_bytes=100_000, max_rows=50, max_unpacked=100_000, **options))


@pytest.mark.parametrize(("saved_as", "told"), [("utf-8", ""), ("utf-16", ""), ("cp1252", "windows-1252")])
def test_a_sheet_names_its_encoding_unless_that_is_unicode(saved_as, told):
    assert sheet_of(as_text(ROWS).encode(saved_as)).encoding == told


@pytest.mark.parametrize(
    ("name", "encoding"), [("Seán Obi", "mac-roman"), ("Мария", "windows-1251"), ("Łucja Żak", "windows-1250")]
)
def test_an_encoding_can_be_chosen(name, encoding):
    sheet = sheet_of(name.encode(encoding), encoding=encoding)
    assert (sheet.rows[0].cell(0).text, sheet.encoding) == (name, encoding)


def test_a_chosen_encoding_that_does_not_fit_is_refused():
    with pytest.raises(Unreadable, match="isn't in UTF-8"):
        sheet_of("Zoë".encode("cp1252"), encoding="utf-8")


WORLD = [
    "Nguyễn Thị Ánh",
    "Łucja Żak",
    "محمد علي",
    "王小明",
    "Zoë",
    "JOSÉ’S",
    "Ömer Çağrı",
    "½ + ¼",
    "Bo\xa0Li\u200b",
    "à",
]


@pytest.mark.parametrize("name", WORLD)
def test_utf_8_is_never_taken_for_a_code_page(name):
    for rows in ([[name]], [["Name", "Id"], [name, "1"]], [[name, "x"]] * 9):
        assert texts(as_text(rows).encode()) == rows


@pytest.mark.parametrize("name", ["Zoë", "Côté", "José", "O’Neill", "Müller", "Núñez", "Søren", "Éva", "Niccolò"])
def test_letters_that_excel_garbled_are_put_back_in_text_and_in_workbooks(name):
    garbled = [[name.encode().decode("cp1252"), "Renée"]]
    assert texts(as_text(garbled).encode()) == texts(as_workbook(garbled)) == [[name, "Renée"]]
