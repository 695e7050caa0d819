"""A pasted list or an uploaded file, read into names."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classrooms.names import PARTICLES, SUFFIX, Name, loose_key, split_name
from classrooms.rosters import bundles, sheets
from classrooms.rosters.columns import (
    FAMILY,
    ROWS_ABOVE_HEADER,
    Columns,
    find_header,
    heading,
    heads_things,
    is_a_heading,
    is_private,
)
from classrooms.rosters.roster import Place, Roster, for_one_class
from classrooms.rosters.rows import EMAIL, LONGEST_CELL, NUMBERING, students_in, text_of
from classrooms.spreadsheets import (
    EMPTY,
    Cell,
    Row,
    Sheet,
    TooManyRows,
    UnknownEncoding,
    Unreadable,
    encoding_note,
    read_sheets,
)
from classrooms.students import checked

MAX_BYTES = 5 * 1024 * 1024
MAX_ROWS = 2000
MAX_UNPACKED = 10 * 1024 * 1024
MAX_SHEETS, MAX_SHEETS_TOGETHER = 10, 500
MAX_COLUMNS_OFFERED = 12
TITLE_WORDS = re.compile(
    r"\b(class|classe|klasse|grade|year|room|period|homeroom|roster|register|list|students|pupils|names|school"
    r"|report|export|exported|generated|teacher|mrs?|ms|miss)\b",
    re.IGNORECASE,
)
CLASS_OR_DATE = re.compile(r"\b(\d{1,2}[A-Za-z]{1,2}|\d{4}|\d+/\d+)\b")
PRIVATE_VALUE = re.compile(r"@|\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}|\d{1,2}[- ]\w{3,9}[- ]\d{2,4}|\w{3,9} \d{1,2}, \d{4}")


class NotARoster(Unreadable):
    pass


class ColumnsUnclear(Unreadable):
    """There are names, but someone must say which column is which. `rows` is without the private columns."""

    def __init__(self, rows: Sequence[Row], encoding: str = "") -> None:
        super().__init__(_("The columns of this list can't be told from its headings."))
        self.rows, self.encoding = rows, encoding


def read_paste(text: str) -> Roster:
    return for_one_class(everyone_in_paste(text))


def read_file(data: bytes, filename: str = "", *, encoding: str = "") -> Roster:
    return for_one_class(everyone_in_file(data, filename, encoding=encoding))


def everyone_in_paste(text: str) -> Roster:
    # What a teacher typed is taken at its word: the preview shows what came of it.
    return _read(sheets_of(text.encode(errors="replace"), encoding="utf-8")[0], MAX_ROWS, is_typed=True, is_csv=False)


def everyone_in_file(
    data: bytes, filename: str = "", *, encoding: str = "", max_rows: int = MAX_ROWS, every_sheet: bool = False
) -> Roster:
    """Of however many classes. `for_one_class` then chooses among them."""
    if bundles.is_a_bundle(data):
        return bundles.read_bundle(data, encoding=encoding)
    found = sheets_of(data, encoding=encoding, max_rows=max_rows, every_sheet=every_sheet)
    if every_sheet and len(found) > 1:
        return sheets.together(found, lambda each: _read(each, max_rows, is_typed=False, is_csv=False))
    sheet = found[0]
    try:
        roster = _read(sheet, max_rows, is_typed=False, is_csv=filename.lower().endswith(".csv"))
    except NotARoster as error:
        # In the wrong encoding, names have signs where their accents were.
        raise UnknownEncoding(f"{error} {encoding_note(sheet.encoding)}") if sheet.encoding else error from None
    return sheets.noting_the_rest(replace(roster, encoding=sheet.encoding), found)


def read_columns(rows: Sequence[Row], columns: Columns, *, has_header: bool) -> Roster:
    """The answer to ColumnsUnclear."""
    return _not_empty(students_in(rows[has_header:], columns))


def sheets_of(data: bytes, *, encoding: str = "", max_rows: int = MAX_ROWS, every_sheet: bool = False) -> list[Sheet]:
    """Unless every sheet is wanted: those with a header, or all if none has one."""
    most = max_rows + ROWS_ABOVE_HEADER
    found = read_sheets(data, max_bytes=MAX_BYTES, max_rows=most, max_unpacked=MAX_UNPACKED, encoding=encoding)
    seen = []
    try:
        if every_sheet:
            seen = list(islice(found, MAX_SHEETS_TOGETHER + 1))
            if len(seen) > MAX_SHEETS_TOGETHER:
                raise Unreadable(_("This workbook has more than %(most)d sheets.") % {"most": MAX_SHEETS_TOGETHER})
        for sheet in () if every_sheet else islice(found, MAX_SHEETS):
            seen.append(sheet)
            if find_header(sheet.rows):
                return [sheet, *_other_lists(found)]
    except TooManyRows:
        raise _too_many_rows(max_rows) from None
    return seen


def _other_lists(rest: Iterator[Sheet]) -> Iterator[Sheet]:
    with suppress(Unreadable):  # they are only to be named
        yield from (sheet for sheet in islice(rest, MAX_SHEETS) if find_header(sheet.rows))


def _read(sheet: Sheet, max_rows: int, *, is_typed: bool, is_csv: bool) -> Roster:
    # "Tremblay, Zoë" is a name. In a .csv, "Zoë,Tremblay" is two columns in an order that can't be told.
    is_written_out = sheet.separator == "," and sheet.has_spaced_commas
    commas_are_in_names = is_written_out or (sheet.separator == "," and not is_csv)
    header = find_header(sheet.rows)
    if header and is_written_out and _is_a_child(sheet.rows[header[0]], sheet.rows):
        header = None
    if len(sheet.rows) - (header[0] + 1 if header else 0) > max_rows:
        raise _too_many_rows(max_rows)
    if header:
        return _under_header(sheet, *header, is_typed=is_typed)
    titles = _title_rows(sheet.rows)
    rows = sheet.rows[len(titles) :]
    lines = _one_name_a_line(rows, commas_are_in_names)
    is_half_a_header = any(heading(cell.text) in FAMILY for cell in rows[0].cells)
    if lines is None or (is_half_a_header and not (is_written_out and _is_a_child(rows[0], rows))):
        raise _ask_or_refuse(rows, is_typed, sheet.encoding)
    if not (is_typed or _mostly_names([text_of(line, 0) for line in lines])):
        raise _not_a_roster()
    roster = _not_empty(students_in(lines, Columns(whole=0)))
    left_out = [(row.number, _("“%(text)s” is a title") % {"text": _line(row)[:60]}) for row in titles]
    spare = [entry for row in titles for entry in _as_a_student(row)]
    return replace(roster, left_out=left_out + roster.left_out, spare=spare + roster.spare)


def _as_a_student(title: Row) -> list[tuple[Name, Place]]:
    """In case it was no title, but a child called Miss or Grade."""
    try:
        return [(checked(split_name(EMAIL.sub("", _line(title)))), Place(title.number))]
    except ValidationError:
        return []


def _is_a_child(row: Row, rows: Sequence[Row]) -> bool:
    """Whether a row that could be a header is rather "Given, Shay" among other names."""
    if len(row.cells) != 2 or is_a_heading(row.cells[1].text) or not _is_like_a_name(row.cells[1].text):
        return False
    return _one_name_a_line(rows[len(_title_rows(rows)) :], commas_are_in_names=True) is not None


def _under_header(sheet: Sheet, place: int, columns: Columns, *, is_typed: bool) -> Roster:
    header = sheet.rows[place]
    rows = [_rejoined(row, sheet, place, columns) for row in sheet.rows[place + 1 :]]
    roster = students_in(rows, columns, header)
    if not (columns.is_of_everyone and roster.spare):
        _not_empty(roster)
    if columns.given is not None and columns.whole is not None and _mostly_logins(roster.names):
        raise _ask_or_refuse(sheet.rows[place:], is_typed, sheet.encoding)
    if columns.whole is None and not any(text_of(row, columns.given) for row in rows):
        raise Unreadable(_("The column “%(heading)s” is empty.") % {"heading": header.cell(columns.given).text})
    if columns.given is None and columns.family is not None and not any(text_of(row, columns.whole) for row in rows):
        raise Unreadable(_("The column “%(heading)s” is empty.") % {"heading": header.cell(columns.whole).text})
    # "First name" heads names for certain, but "Name" or "Student" may head anything.
    is_certain = columns.given is not None or columns.is_family_first or columns.is_canvas
    is_likely = not heads_things(header) and _mostly_names([f"{n.given} {n.family}" for n in roster.names])
    if not (is_typed or is_certain or is_likely):
        raise _not_a_roster()
    return roster


def _mostly_logins(names: Sequence[Name]) -> bool:
    """Whether "Name" beside "First name" holds "obia", "a.obi" or "ObiAda", and no family name."""

    def is_login(name: Name) -> bool:
        pieces = re.split(r"(?<=[a-z])(?=[A-Z])", name.family)
        is_joined = len(pieces) > 1 and any(loose_key(name.given).startswith(loose_key(each)) for each in pieces)
        is_small = name.family.islower() and not name.given.islower()
        return " " not in name.family and (is_joined or is_small or bool(re.search(r"[\d_]|\.\w", name.family)))

    return sum(map(is_login, names)) * 2 > len(names)


def _rejoined(row: Row, sheet: Sheet, header_place: int, columns: Columns) -> Row:
    """Mends "Family, Given" where it was written without quotes between other commas."""
    at, spare = columns.whole, len(row.cells) - len(sheet.rows[header_place].cells)
    if at is None or spare < 1 or sheet.separator != "," or "," in row.cell(at).text:
        return row
    parts = [cell.text for cell in row.cells[at : at + spare + 1]]
    if not all(map(_is_like_a_name, parts[1:])):
        return row
    return Row(row.number, (*row.cells[:at], Cell(", ".join(parts)), *row.cells[at + spare + 1 :]))


def _line(row: Row) -> str:
    return ", ".join(cell.text for cell in row.cells if cell.text)[:LONGEST_CELL]


def _title_rows(rows: Sequence[Row]) -> Sequence[Row]:
    """The lines above a list that has no header, such as "Class 5B"."""
    top, last = [_line(row) for row in rows[:ROWS_ABOVE_HEADER]], _line(rows[-1])
    if NUMBERING.match(last):
        for place, line in enumerate(top):
            if re.match(r"\W?0?1\b", line) and NUMBERING.match(line):
                return rows[:place]
    if _stands_apart(rows, top):
        return rows[:1]
    for place, line in enumerate(top):
        is_worded_so = TITLE_WORDS.search(line) and ("," not in line or re.search(r"\d", line))
        is_dated = CLASS_OR_DATE.search(line) and not CLASS_OR_DATE.search(last)
        if (NUMBERING.match(line) and NUMBERING.match(last)) or not (is_worded_so or is_dated or line.endswith(":")):
            return rows[:place]
    return []


def _stands_apart(rows: Sequence[Row], top: Sequence[str]) -> bool:
    """ "Otters", then the list's only gap, then lines that all have a comma or a space as it has not."""
    if len(rows) < 4 or rows[1].number == rows[0].number + 1 or rows[-1].number - rows[1].number != len(rows) - 2:
        return False
    is_unlike = any(mark not in top[0] and all(mark in line for line in top[1:]) for mark in ", ")
    return is_unlike and not (TITLE_WORDS.search(top[1]) or CLASS_OR_DATE.search(top[1]))


def _one_name_a_line(rows: Sequence[Row], commas_are_in_names: bool) -> list[Row] | None:
    """Each row as one cell, or None if the rows have real columns."""
    lines = []
    for count, row in enumerate(rows, 1):
        parts = [cell.text for cell in row.cells if cell.text]
        if len(parts) > 1 and re.fullmatch(rf"0?{count}[.)]?|\d+[.)]|[•·*-]", parts[0]):
            del parts[0]
        apart = [part for part in parts[1:] if not SUFFIX.fullmatch(part)]
        if len(parts) > 1 and not (commas_are_in_names and len(apart) <= 1 and all(map(_could_be_a_name, apart))):
            return None
        lines.append(Row(row.number, (Cell(", ".join(parts)),)))
    return lines


def _ask_or_refuse(rows: Sequence[Row], is_typed: bool, encoding: str) -> Unreadable:
    if len(rows) == 1 and is_typed and len(rows[0].cells) > 3:
        return Unreadable(_("Put each student on a line of their own."))
    if heads_things(rows[0]) and not is_typed:
        return _not_a_roster()
    offered = [column for column in range(min(max(len(row.cells) for row in rows), 100)) if _is_offered(rows, column)]
    offered = offered[:MAX_COLUMNS_OFFERED]
    if not any(_mostly_names([text_of(row, column) for row in rows[1:] or rows]) for column in offered):
        return _not_a_roster()
    places = range(offered[-1] + 1)
    return ColumnsUnclear(
        [
            Row(row.number, tuple(Cell(row.cell(at).text[:LONGEST_CELL]) if at in offered else EMPTY for at in places))
            for row in rows
        ],
        encoding,
    )


def _is_offered(rows: Sequence[Row], column: int) -> bool:
    values = [text[:LONGEST_CELL] for row in rows if (text := row.cell(column).text)]
    if not values or is_private(rows[0].cell(column).text):
        return False
    return sum(bool(PRIVATE_VALUE.search(value)) for value in values) * 3 < len(values)


def _could_be_a_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not any(map(str.isdigit, text)) and "@" not in text


def _is_like_a_name(text: str) -> bool:
    # "Student 12" and "Pupil12" stand in for names.
    text = re.sub(r" \d+$|(?<=[a-z]{2})\d+\b", "", NUMBERING.sub("", text).strip())
    is_letters = all(
        unicodedata.category(letter)[0] in "LM" or letter in " .,，،'’‘`\"()-‐·・\u200c\u200d" for letter in text
    )
    small_words = [word for word in text.split() if word.islower() and word.strip(",") not in PARTICLES]
    is_a_sentence = len(small_words) > (4 if text.islower() else 1)
    return is_letters and any(map(str.isalpha, text)) and len(text.split()) <= 7 and not is_a_sentence


def _mostly_names(texts: Sequence[str]) -> bool:
    """Names are made of letters, and few of them repeat."""
    names = [text for text in texts if _is_like_a_name(text)]
    return len(names) * 2 > len(texts) and (len(set(names)) * 4 > len(names) or len(set(names)) > 20)


def _not_empty(roster: Roster) -> Roster:
    if not roster.names:
        raise Unreadable(_("No students were found in this list."))
    return roster


def _not_a_roster() -> Unreadable:
    return NotARoster(
        _("This doesn't look like a class list. It needs one name on each line, or columns such as First name.")
    )


def _too_many_rows(limit: int) -> Unreadable:
    return Unreadable(
        _("This list has more than %(rows)s rows. Import a part of it at a time.") % {"rows": f"{limit:,}"}
    )
