"""From rows whose columns are known to the students in them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classrooms.names import Name, match_key, split_family_first, split_name, tidy
from classrooms.rosters.columns import Columns, heading
from classrooms.spreadsheets import Row, Unreadable
from classrooms.students import checked

EMAIL = re.compile(r"(?<!\S)[<(]?[^\s@]+@[^\s@]+\.[^\s@]+")
NUMBERING = re.compile(r"^(?:[#(]?\d+\s*[.):,–、．）-]\s*|#?\d+\s+|[a-z]\)\s+|[-*–]\s+|[•·▪◦]\s*)")
# What gradebooks and reports put where a name would be.
LABEL = re.compile(
    r"date|points( possible)?|(class )?average|(grand )?totals?( \w+)?|count|end of \w+|[^:]+:(\s.*)?"
    r"|(total|page|printed|generated|exported)\b.*\d.*|\d+ (students|pupils|records|rows)|```.*"
    r"|(manual|automatic) posting|(class|year|grade|room|period|group) \d\w*",
    re.IGNORECASE,
)
STUDENT_ROLES = {"", "student", "students", "pupil", "learner", "5"}  # 5 is Moodle's number for the role
NO_ID = {"", "na", "null", "none", "unknown", "tbc", "tbd"}
LONGEST_CELL = 300


@dataclass(frozen=True, slots=True)
class Roster:
    names: list[Name] = field(default_factory=list)
    # Row numbers, each with the reason, so that nobody is dropped without a word.
    left_out: list[tuple[int, str]] = field(default_factory=list)


def students_in(rows: Sequence[Row], columns: Columns, header: Row | None = None) -> Roster:
    roster = Roster()
    with_id: dict[str, tuple[int, Name]] = {}
    for row in rows:
        if header and [cell.text for cell in row.cells] == [cell.text for cell in header.cells]:
            continue  # repeated at the top of each page
        name = _name(row, columns)
        if reason := _why_not_a_student(row, columns, name) or (not roster.names and _why_a_label(row, columns, rows)):
            roster.left_out.append((row.number, reason))
            continue
        name = _checked(row, replace(name, school_id=_school_id(row, columns)))
        first_row, first = with_id.setdefault(match_key(name.school_id), (row.number, name))
        if not name.school_id or first_row == row.number:
            roster.names.append(name)
        elif match_key(first.given, first.family) == match_key(name.given, name.family):
            roster.left_out.append((row.number, _("the same student as row %(row)d") % {"row": first_row}))
        else:
            problem = _("Rows %(one)d and %(other)d give the id %(id)s to different students. Correct one of them.")
            raise Unreadable(problem % {"one": first_row, "other": row.number, "id": name.school_id})
    return roster


def text_of(row: Row, column: int | None) -> str:
    """The cell as part of a name: a number, a date or an email address is none."""
    cell = row.cell(column)
    if isinstance(cell.value, bool):  # Excel's reading of the family name True
        return cell.text
    return "" if cell.value is not None else tidy(EMAIL.sub("", cell.text[:LONGEST_CELL]))


def _name(row: Row, columns: Columns) -> Name:
    given, family = text_of(row, columns.given), text_of(row, columns.family)
    whole = text_of(row, columns.whole)
    if not LABEL.fullmatch(whole):
        whole = NUMBERING.sub("", whole)
    if whole and given and not family:  # "Name" beside "First name" is the family name, or both
        family = _without(whole, given)
    elif whole and not given and columns.family is not None:
        given = _without(whole, family)
    elif whole and not given:
        return split_family_first(whole) if columns.is_family_first else split_name(whole)
    return Name(given, family) if given else Name(family)


def _without(whole: str, part: str) -> str:
    if "," in whole:
        name = split_name(whole)
        return name.given if match_key(name.family) == match_key(part) else name.family
    return re.sub(rf"^{re.escape(part)} | {re.escape(part)}$", "", whole, count=1, flags=re.IGNORECASE)


def _why_not_a_student(row: Row, columns: Columns, name: Name) -> str:
    if heading(row.cell(columns.role).text) not in STUDENT_ROLES:
        return _("not a student")
    if heading(row.cell(columns.status).text) == "tobedeleted":
        return _("marked as deleted")
    if not any(map(str.isalnum if name.given and name.family else str.isalpha, name.given + name.family)):
        return _("no name")
    is_a_test = match_key(name.given, name.family) == "teststudent"
    if is_a_test and columns.is_canvas:
        return _("the gradebook's test student")
    parts = [text for column in (columns.whole, columns.given, columns.family) if (text := text_of(row, column))]
    if not row.cell(columns.school_id).text:
        if len(parts) == 1 and LABEL.fullmatch(parts[0]):
            return _("“%(text)s” isn't a student") % {"text": parts[0][:60]}
        if is_a_test and columns.whole is not None and len(row.cells) > 1:
            return _("the gradebook's test student")
    return ""


def _why_a_label(row: Row, columns: Columns, rows: Sequence[Row]) -> str:
    """Google Classroom's rows of dates and points, in any language: no given name, and no email as students have."""
    has_email = [any("@" in cell.text for cell in each.cells) for each in (row, rows[-1])]
    if columns.given is None or row.cell(columns.given).text or has_email != [False, True]:
        return ""
    return _("“%(text)s” isn't a student") % {"text": text_of(row, columns.family)[:60]}


def _school_id(row: Row, columns: Columns) -> str:
    text = row.cell(columns.school_id).text.removeprefix("'")
    if re.fullmatch(r"\d[.,]\d+E\+\d+", text, re.IGNORECASE):
        problem = _("Row %(row)d: a spreadsheet has shortened the id to %(id)s. Export the list again, unopened.")
        raise Unreadable(problem % {"row": row.number, "id": text})
    # In Microsoft's exports "UPN" is an email address.
    return "" if "@" in text or heading(text) in NO_ID else re.sub(r"^(\d+)\.0$", r"\1", text)


def _checked(row: Row, name: Name) -> Name:
    try:
        return checked(name)
    except ValidationError as error:
        raise Unreadable(_("Row %(row)d: %(problem)s") % {"row": row.number, "problem": error.messages[0]}) from None
