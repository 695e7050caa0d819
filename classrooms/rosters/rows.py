"""From rows whose columns are known to the students in them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classrooms.names import Name, capitals_in_front, match_key, split_family_first, split_name, tidy
from classrooms.rosters.columns import STUDENT_ROLES as STUDENT_ROLES
from classrooms.rosters.columns import Columns, heading
from classrooms.rosters.headings import is_about_a_teacher
from classrooms.rosters.roster import Place, one_of_each
from classrooms.rosters.roster import Roster as Roster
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
NO_ID = {"", "na", "null", "none", "unknown", "tbc", "tbd", "nan"}
# What is typed where a system insists on both names and the child has one. FNU is "first name unknown".
NO_NAME = re.compile(r"[\W_]*|(?i:#?n/a|n\.a\.|[(<\[](none|blank|unknown|empty|null)[)>\]])|[FL]NU|N[FL]N")
ADDRESS = re.compile(r"[^\s@<>(),;:/|\"]+@[\w-]+(?:\.[\w-]+)+")
HAS_LEFT = {"withdrawn", "left", "leaver", "exited", "transferred", "transferredout", "graduated", "unenrolled"}
LONGEST_CELL = 300


def students_in(rows: Sequence[Row], columns: Columns, header: Row | None = None) -> Roster:
    roster = Roster()
    columns = replace(columns, is_family_first=columns.is_family_first or _has_capitals_first(rows, columns))
    has_grades = columns.is_of_everyone and any(row.cell(columns.grade).text for row in rows)
    if header:  # it may be repeated at the top of each page
        rows = [row for row in rows if [cell.text for cell in row.cells] != [cell.text for cell in header.cells]]
    for row, place in zip(rows, _places(rows, columns), strict=True):
        name = _name(row, columns)
        reason = _why_not_a_student(row, columns, name) or (not roster.names and _why_a_label(row, columns, rows))
        if columns.is_of_everyone and not reason and not row.cell(columns.grade).text:
            reason = _("no grade, as the students have") if has_grades else _("may be a teacher or a parent")
        if not reason:
            roster.add(_checked(row, replace(name, school_id=_school_id(row, columns))), place)
            continue
        roster.left_out.append((row.number, reason))
        with suppress(Unreadable):
            roster.spare.append((_checked(row, replace(name, school_id=_school_id(row, columns))), place))
    return one_of_each(roster, in_each_class=True)


def grade_in(text: str) -> int | None:
    found = re.fullmatch(r"(?i)(?:grade\s*)?0?(\d{1,2})(?:st|nd|rd|th)?(?:\s*grade)?", text)
    return int(found[1]) if found else None


def _places(rows: Sequence[Row], columns: Columns) -> list[Place]:
    places = _filled_down([_place(row, columns) for row in rows])
    years = [tidy(row.cell(columns.year).text[:LONGEST_CELL]) for row in rows]
    taught: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for place, year in zip(places, years, strict=True):
        taught[place.class_name][year].update(place.teachers)
    # Every year may have its "Maths" or its "1". A class of mixed years has the same teachers throughout.
    shared = {
        name
        for name, held in taught.items()
        if name and len(held) > 1 and all(held) and all(held.values())
        if sum(map(len, held.values())) == len(set().union(*held.values()))
    }
    return [
        replace(place, class_name=f"{place.class_name} ({year})") if place.class_name in shared else place
        for place, year in zip(places, years, strict=True)
    ]


def _filled_down(places: list[Place]) -> list[Place]:
    """Merged cells name each class once, beside its first child."""
    named = [at for at, place in enumerate(places) if place.class_name]
    spans = list(pairwise([*named, len(places)]))
    is_each_once = len({places[at].class_name for at in named}) == len(named) > 1
    if not (is_each_once and named[0] == 0 and all(end - start > 1 for start, end in spans)):
        return places
    return [replace(each, class_name=places[at].class_name) for at, end in spans for each in places[at:end]]


def _place(row: Row, columns: Columns) -> Place:
    name, year = (tidy(row.cell(column).text[:LONGEST_CELL]) for column in (columns.class_name, columns.year))
    letter = row.cell(columns.class_letter).text
    if len(letter) == 1 and letter.isalpha() and (name[-1:].isdigit() or (year and not name)):
        name = f"{name or year}{letter}" if (name or year)[-1].isdigit() else f"{year} {letter}"
    elif len(name) == 1 and name.isalpha() and year:  # every year has its group A
        name = f"{year}{name}" if year.isdigit() else f"{year} {name}"
    is_a_teacher = columns.role is not None and is_about_a_teacher(row.cell(columns.role).text)
    cells = row.cells if is_a_teacher else [row.cell(column) for column in columns.teachers]
    teachers = (address.lower() for cell in cells for address in ADDRESS.findall(cell.text[:LONGEST_CELL]))
    return Place(row.number, name, tuple(dict.fromkeys(teachers)), grade_in(row.cell(columns.grade).text))


def _has_capitals_first(rows: Sequence[Row], columns: Columns) -> bool:
    """Among "VASSEUR Maëlle" and "LE BRAZ Titouan", "NG Wei" and "ROY ZOÉ" are family first too."""
    lines = [words for row in rows if len(words := NUMBERING.sub("", text_of(row, columns.whole)).split()) > 1]
    fronts = ["".join(words[: capitals_in_front(words)]) for words in lines]
    return sum(map(bool, fronts)) * 2 > len(fronts) and any(len(front) > 2 for front in fronts)


def text_of(row: Row, column: int | None) -> str:
    """The cell as part of a name: a number, a date or an email address is none."""
    cell = row.cell(column)
    if isinstance(cell.value, bool):  # Excel's reading of the family name True
        return cell.text
    return "" if cell.value is not None else tidy(EMAIL.sub("", cell.text[:LONGEST_CELL]))


def _name(row: Row, columns: Columns) -> Name:
    given, family, whole = _part(row, columns.given), _part(row, columns.family), _part(row, columns.whole)
    if not LABEL.fullmatch(whole):
        whole = _without_stand_ins(NUMBERING.sub("", whole))
    if whole and given and not family:  # "Name" beside "First name" is the family name, or both
        family = _without(whole, given)
    elif whole and not given and columns.family is not None:
        given = _without(whole, family)
    elif whole and not given:
        return split_family_first(whole) if columns.is_family_first else split_name(whole)
    family = " ".join(filter(None, [_part(row, columns.particle), family, _part(row, columns.second_family)]))
    return Name(given, family) if given else Name(family)


def _part(row: Row, column: int | None) -> str:
    text = "" if column is None else text_of(row, column)
    return "" if NO_NAME.fullmatch(text) else text


def _without_stand_ins(whole: str) -> str:
    """ "Wulandari -" and "FNU, Kartika" have one name each."""
    words = whole.split()
    for end in (0, -1):
        if len(words) > 1 and NO_NAME.fullmatch(words[end].removesuffix(",")):
            del words[end]
    return " ".join(words)


def _without(whole: str, part: str) -> str:
    if "," in whole:
        name = split_name(whole)
        return name.given if match_key(name.family) == match_key(part) else name.family
    return re.sub(rf"^{re.escape(part)} | {re.escape(part)}$", "", whole, count=1, flags=re.IGNORECASE)


def _why_not_a_student(row: Row, columns: Columns, name: Name) -> str:
    if heading(row.cell(columns.role).text) not in columns.student_roles:
        return _("not a student")
    if heading(row.cell(columns.status).text) == "tobedeleted":
        return _("marked as deleted")
    if heading(row.cell(columns.status).text) in HAS_LEFT:
        return _("marked as having left")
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
    text = row.cell(columns.school_id).text.lstrip("'#")  # marks that stop a spreadsheet from dropping zeros
    if re.fullmatch(r"\d[.,]\d+E\+\d+", text, re.IGNORECASE):
        problem = _("Row %(row)d: a spreadsheet has shortened the id to %(id)s. Export the list again, unopened.")
        raise Unreadable(problem % {"row": row.number, "id": text})
    if re.fullmatch(r"[A-Z/0]+[!?]", text):  # a formula's error, such as #REF!
        return ""
    # In Microsoft's exports "UPN" is an email address.
    return "" if "@" in text or heading(text) in NO_ID else re.sub(r"^(\d+)\.0$", r"\1", text)


def _checked(row: Row, name: Name) -> Name:
    try:
        return checked(name)
    except ValidationError as error:
        raise Unreadable(_("Row %(row)d: %(problem)s") % {"row": row.number, "problem": error.messages[0]}) from None
