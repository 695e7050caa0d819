"""Which column is which, told from a header row."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from classrooms.spreadsheets import Row

# Headings without case, accents, spacing or punctuation. Where a file has several of a kind, the earliest here wins.
GIVEN = (
    "firstname", "givenname", "forename", "firstnames", "givennames", "forenames", "first", "given", "fname",
    "legalforename", "legalfirstname", "legalgivenname", "preferredforename", "preferredfirstname", "chosenname",
    "christianname", "prenom", "vorname", "voornaam", "nombres",
)  # fmt: skip
FAMILY = (
    "lastname", "familyname", "surname", "last", "family", "lname", "legalsurname", "legallastname", "legalfamilyname",
    "preferredsurname", "preferredlastname", "nomdefamille", "nachname", "familienname", "achternaam", "apellidos",
    "apellido", "cognome", "sobrenome",
)  # fmt: skip
FAMILY_FIRST = (
    "lastfirst", "lastnamefirstname", "surnameforename", "surnamefirstname", "familygiven", "namelastfirst",
    "sortablename", "nomprenom",
)  # fmt: skip
WHOLE = (
    *FAMILY_FIRST, "fullname", "name", "names", "firstlast", "firstnamelastname", "forenamesurname", "student",
    "students", "pupil", "pupils", "learner", "child", "children", "displayname", "nom", "nombre", "nome", "naam",
    "eleve", "alumno",
)  # fmt: skip
SCHOOL_ID = (
    "sisuserid", "sisid", "sourcedid", "studentnumber", "idnumber", "upn", "uniquepupilnumber", "admissionnumber",
    "admissionno", "admno", "studentid", "pupilid", "studentno", "pupilnumber", "localid", "schoolsid", "id",
)  # fmt: skip
KNOWN = frozenset((*GIVEN, *FAMILY, *WHOLE, *SCHOOL_ID))
# PowerSchool's "[1]LastFirst" and "STUDENTS.LastFirst", and a template's "First name (required)".
DECORATION = re.compile(r"^\[\w+\]|^students\.|\((required|optional|upn)\)", re.IGNORECASE)
BESIDE_A_NAME = re.compile(r"age|class|form|grade|group|level|notes?|room|section|table|team|teacher|year")
PRIVATE = re.compile(r"mail|birth|dob|born|pass|pwd|pin$|phone|address|gender|sex|naissance|geburt|nacimiento")
# Beside these, "Name" is a product's, a place's, or a school's in another file of the same export.
OF_THINGS = re.compile(
    r"(unit|total|sale|list)?(price|cost)\w{0,3}|quantity|qty|sku|(in)?stock|products?(name|id)?|items?|isbn"
    r"|population|capital|latitude|longitude|calories|parentsourcedid|schoolncesid"
)
ROWS_ABOVE_HEADER = 30


@dataclass(frozen=True, slots=True)
class Columns:
    given: int | None = None
    family: int | None = None
    whole: int | None = None
    school_id: int | None = None
    role: int | None = None
    status: int | None = None
    is_family_first: bool = False
    is_canvas: bool = False

    @property
    def certainty(self) -> int:
        """0 if the names can't be read from these. A title such as "Students" scores less than a real header."""
        if self.given is None and self.whole is None:
            return 0
        return sum(column is not None for column in (self.given, self.family, self.whole, self.school_id))


def heading(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:80]).casefold()))


def is_private(text: str) -> bool:
    return bool(PRIVATE.search(heading(text)))


def heads_things(header: Row) -> bool:
    return any(OF_THINGS.fullmatch(heading(cell.text)) for cell in header.cells[:300])


def is_a_heading(text: str) -> bool:
    return _meaning(text) in KNOWN or is_private(text) or bool(BESIDE_A_NAME.fullmatch(heading(text)))


def _meaning(text: str) -> str:
    text = DECORATION.sub("", text[:80])
    numbered = heading(text.replace("#", "number"))
    return numbered if numbered in KNOWN else heading(text)


def find_header(rows: Sequence[Row]) -> tuple[int, Columns] | None:
    """The header's place among the rows, and what it says."""
    found = [(place, _columns(row, rows[place + 1 :])) for place, row in enumerate(rows[:ROWS_ABOVE_HEADER])]
    # A single telling word may be a title, somebody's role, or the family name Child.
    headers = [(place, columns) for place, columns in found if columns.certainty > 1 or _heads(rows, place, columns)]
    if len(headers) > 1 and headers[0][1].certainty == 1 and headers[1][0] == headers[0][0] + 1:
        del headers[0]  # "Students", then "Name"
    return max(headers, key=lambda header: header[1].certainty, default=None)


def _heads(rows: Sequence[Row], place: int, columns: Columns) -> bool:
    if not columns.certainty:
        return False
    width = len(rows[place].cells)
    above = max((sum(bool(cell.text) for cell in row.cells) for row in rows[:place]), default=0)
    if width <= 2 and heading(rows[place].cells[0].text) == "child" and (place or width == 2):
        return False
    if width == 1:
        return above <= 1 and all(len(row.cells) <= 3 for row in rows[place:])
    return above < max(width, 3)


def _columns(header: Row, below: Sequence[Row]) -> Columns:
    headings = [_meaning(cell.text) for cell in header.cells[:300]]
    plain = [re.sub(r"^(student|pupil|child|learner)(s(?!urname))?(?=.{4})", "", text) for text in headings]

    def find(known: Sequence[str], among: list[str] = plain) -> int | None:
        places = [among.index(text) for text in known if text in among]
        filled = (place for place in places if any(row.cell(place).text for row in below))
        return next(filled, places[0] if places else None)

    def fullest(known: Sequence[str]) -> int | None:
        """A preferred name is often filled in for a few children only."""
        places = [plain.index(text) for text in known if text in plain]
        if len(places) < 2:
            return next(iter(places), None)
        return max(places, key=lambda place: sum(bool(row.cell(place).text) for row in _whole_rows(below)))

    # Canvas's "ID" is its own number for the child, not the school's.
    is_canvas = "id" in headings and bool(
        {"sisuserid", "sisloginid"} & set(headings) or {"student", "section"} <= set(headings)
    )
    school_id = find([text for text in SCHOOL_ID if text != "id" or not is_canvas], headings)
    given, family, whole = fullest(GIVEN), fullest(FAMILY), find(WHOLE)
    return Columns(
        given=given,
        family=family,
        whole=None if given is not None and family is not None else whole,
        school_id=school_id,
        role=find(["role", "role1"]),
        status=find(["status"]),
        is_family_first=whole is not None and plain[whole] in FAMILY_FIRST,
        is_canvas=is_canvas,
    )


def _whole_rows(rows: Sequence[Row]) -> Iterator[Row]:
    """Without totals and the like, which fill one cell."""
    return (row for row in rows if sum(bool(cell.text) for cell in row.cells) > 1)
