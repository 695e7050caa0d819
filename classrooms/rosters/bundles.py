"""A zip of OneRoster 1.1 or 1.2, or School Data Sync 2.1. All three keep users, classes and enrolments alike."""

import io
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.names import match_key, tidy
from classrooms.rosters.columns import Columns, heading
from classrooms.rosters.roster import Place, Roster
from classrooms.rosters.rows import ADDRESS, grade_in, students_in
from classrooms.spreadsheets import Row, Unreadable, read_sheets, set_aside_if_large

MEGABYTE = 1024 * 1024
LARGEST_ZIP, LARGEST_FILE = 10 * MEGABYTE, 20 * MEGABYTE
MOST_ROWS = {"manifest": 200, "users": 30_000, "roles": 40_000, "classes": 10_000, "enrollments": 100_000}
# Of the columns that the specifications require, those that are read.
REQUIRED = {
    "manifest": ("propertyName", "value"),
    "users": ("sourcedId", "givenName", "familyName"),
    "roles": ("userSourcedId", "role"),
    "classes": ("sourcedId", "title"),
    "enrollments": ("classSourcedId", "userSourcedId", "role"),
}
# OneRoster has only the first. An aide or a proctor isn't given the class.
TEACHING = {"teacher", "professor", "instructor", "lecturer", "faculty"}


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    columns: dict[str, int]
    rows: tuple[Row, ...] = ()
    encoding: str = ""

    def get(self, row: Row, column: str) -> str:
        return row.cell(self.columns.get(column.lower())).text

    def is_deleted(self, row: Row) -> bool:
        return heading(self.get(row, "status")) == "tobedeleted"

    def refusal(self, row: Row, problem: str) -> Unreadable:
        where = {"file": f"{self.name}.csv", "row": row.number, "problem": problem}
        return Unreadable(_("%(file)s, row %(row)d: %(problem)s") % where)

    def by_id(self) -> dict[str, Row]:
        found: dict[str, Row] = {}
        for row in self.rows:
            if not (key := self.get(row, "sourcedId")):
                raise self.refusal(row, _("It has no sourcedId."))
            if found.setdefault(key, row) is not row:
                raise self.refusal(row, _("Row %(row)d has the same sourcedId.") % {"row": found[key].number})
        return found


def is_a_bundle(data: bytes) -> bool:
    """A zip of CSV files, where a workbook is a zip of XML."""
    if not data.startswith(b"PK\3\4"):
        return False
    try:
        return any(name.lower().endswith(".csv") for name in zipfile.ZipFile(io.BytesIO(data)).namelist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        if len(data) > LARGEST_ZIP:
            raise _too_large() from None
        return False


def read_bundle(data: bytes, *, encoding: str = "") -> Roster:
    """Each student once for each of their classes. Row numbers are those of users.csv."""
    if len(data) > LARGEST_ZIP:
        raise _too_large()
    set_aside_if_large(data)
    tables = _tables(zipfile.ZipFile(io.BytesIO(data)), encoding)
    _check_files(tables)
    users = tables["users"]
    people = users.by_id()
    grades = _students(tables, people)
    places = _places(tables, people)
    at = users.columns
    columns = Columns(at["givenname"], at["familyname"], school_id=at["sourcedid"], status=at.get("status"))
    try:
        read = students_in([people[key] for key in people if key in grades], columns)
    except Unreadable as error:
        raise Unreadable(f"users.csv: {error}") from None
    if not read.names:
        raise Unreadable(_("No students were found in this list."))
    keys = {row.number: key for key, row in people.items()}
    entries = [
        (name, replace(place, row=own.row, grade=place.grade or grades[keys[own.row]]))
        for name, own in read.entries
        for place in places.get(keys[own.row]) or [own]
    ]
    return replace(read.holding(entries), encoding=max(table.encoding for table in tables.values()))


def _tables(archive: zipfile.ZipFile, encoding: str) -> dict[str, Table]:
    tables: dict[str, Table] = {}
    for entry in archive.infolist():
        path = PurePosixPath(entry.filename.replace("\\", "/").lower())
        if path.suffix == ".csv" and path.stem in REQUIRED:
            if path.stem in tables:
                raise Unreadable(_("This zip has more than one %(file)s. Use one export.") % {"file": path.name})
            try:
                tables[path.stem] = _table(path.stem, _unpacked(archive, entry), encoding)
            except Unreadable as error:
                raise type(error)(f"{path.name}: {error}") from None
    return tables


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(entry) as file:
            return file.read(LARGEST_FILE + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise Unreadable(_("The zip is damaged, or has a password. Export it again.")) from None


def _table(name: str, data: bytes, encoding: str) -> Table:
    most = MOST_ROWS[name] + 1
    sheet = next(read_sheets(data, max_bytes=LARGEST_FILE, max_rows=most, max_unpacked=0, encoding=encoding))
    columns = {heading(cell.text): at for at, cell in enumerate(sheet.rows[0].cells)}
    if missing := [column for column in REQUIRED[name] if column.lower() not in columns]:
        raise Unreadable(_("Its first row has no column headed %(heading)s.") % {"heading": missing[0]})
    return Table(name, columns, sheet.rows[1:], sheet.encoding)


def _check_files(tables: dict[str, Table]) -> None:
    manifest = tables.get("manifest", Table("manifest", {}))
    said = {manifest.get(row, "propertyName").lower(): manifest.get(row, "value").lower() for row in manifest.rows}
    if not (version := said.get("oneroster.version", "1.1")).startswith(("1.1", "1.2")):
        raise Unreadable(_("This is OneRoster %(version)s. Export version 1.1 or 1.2.") % {"version": version[:20]})
    if any(said.get(f"file.{name}") == "delta" for name in REQUIRED):
        raise Unreadable(_("This export holds only changes (“delta”). Export everything (“bulk”)."))
    needed = ["users", *(name for name in REQUIRED if said.get(f"file.{name}") == "bulk")]
    needed += ["roles"] if "users" in tables and "role" not in tables["users"].columns else []
    needed += ["classes", "enrollments"] if {"classes", "enrollments"} & tables.keys() else []
    if missing := [name for name in needed if name not in tables]:
        problem = _("This zip has no %(file)s. Use a whole OneRoster 1.1 or 1.2, or School Data Sync 2.1, export.")
        raise Unreadable(problem % {"file": f"{missing[0]}.csv"})


def _students(tables: dict[str, Table], people: dict[str, Row]) -> dict[str, int | None]:
    """Each student's grade, by sourcedId."""
    users = tables["users"]
    grades = {key: grade_in(users.get(row, "grades")) for key, row in people.items()}
    if "role" in users.columns:
        return {key: grades[key] for key, row in people.items() if heading(users.get(row, "role")) == "student"}
    roles, found = tables["roles"], {}
    for row in _not_ended(roles):
        key = _reference(roles, row, "userSourcedId", people, "users")
        if heading(roles.get(row, "role")) == "student":
            found[key] = grades[key] or grade_in(roles.get(row, "grade"))
    return found


def _places(tables: dict[str, Table], people: dict[str, Row]) -> dict[str, list[Place]]:
    """Each student's classes, by sourcedId."""
    if "classes" not in tables:
        return {}
    users, classes, enrolments = tables["users"], tables["classes"], tables["enrollments"]
    rooms = classes.by_id()
    teachers: dict[str, list[str]] = defaultdict(list)
    members: dict[str, list[str]] = defaultdict(list)
    for row in sorted(_not_ended(enrolments), key=lambda row: enrolments.get(row, "primary").lower() != "true"):
        room = _reference(enrolments, row, "classSourcedId", rooms, "classes")
        user = _reference(enrolments, row, "userSourcedId", people, "users")
        if classes.is_deleted(rooms[room]) or users.is_deleted(people[user]):
            continue
        if (role := heading(enrolments.get(row, "role"))) == "student":
            members[user].append(room)
        elif role in TEACHING:
            written = f"{users.get(people[user], 'email')[:300]} {users.get(people[user], 'username')[:300]}"
            teachers[room] += ADDRESS.findall(written.lower())[:1]
    used = {room: rooms[room] for held in members.values() for room in held}
    places = {
        room: Place(
            row=0,
            class_name=name,
            teachers=tuple(dict.fromkeys(teachers[room])),
            grade=grade_in(classes.get(rooms[room], "grades")),
            is_homeroom=heading(classes.get(rooms[room], "classType")) == "homeroom",
        )
        for room, name in _class_names(classes, used).items()
    }
    return {user: [places[room] for room in dict.fromkeys(held)] for user, held in members.items()}


def _not_ended(table: Table) -> Iterable[Row]:
    """Enrolments or roles: one who moved or left keeps the old. If all have ended, it is an old export, taken whole."""
    today = timezone.localdate().isoformat()
    rows = [row for row in table.rows if not table.is_deleted(row)]
    ends = [table.get(row, "endDate") or table.get(row, "roleEndDate") for row in rows]
    current = [row for row, end in zip(rows, ends, strict=True) if not (end[4:5] == "-" and end[:10] <= today)]
    return current if any(heading(table.get(row, "role")) == "student" for row in current) else rows


def _class_names(classes: Table, rooms: dict[str, Row]) -> dict[str, str]:
    """Titles, with a code or an id where several classes share one."""
    titles = {key: tidy(classes.get(row, "title")[:300]) or key for key, row in rooms.items()}
    codes = {key: classes.get(row, "classCode") or classes.get(row, "code") for key, row in rooms.items()}
    sharing = Counter(match_key(title) for title in titles.values())
    coded = Counter(match_key(title, codes[key]) for key, title in titles.items())
    return {
        key: title
        if sharing[match_key(title)] == 1
        else f"{title} ({codes[key] if codes[key] and coded[match_key(title, codes[key])] == 1 else key})"
        for key, title in titles.items()
    }


def _reference(table: Table, row: Row, column: str, among: dict[str, Row], file: str) -> str:
    if (key := table.get(row, column)) not in among:
        problem = _("Its %(column)s, “%(id)s”, isn't in %(file)s. Export the files again, together.")
        raise table.refusal(row, problem % {"column": column, "id": key[:64], "file": f"{file}.csv"})
    return key


def _too_large() -> Unreadable:
    return Unreadable(_("This file is larger than %(size)s.") % {"size": f"{LARGEST_ZIP // MEGABYTE} MB"})
