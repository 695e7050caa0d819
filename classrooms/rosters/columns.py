"""Which column is which, told from a header row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from classrooms.names import PARTICLES, loose_key
from classrooms.rosters import headings, roles
from classrooms.rosters.headings import DECORATION as DECORATION
from classrooms.rosters.headings import FAMILY as FAMILY
from classrooms.rosters.headings import FAMILY_FIRST, GIVEN, KNOWN, SCHOOL_ID, WHOLE
from classrooms.rosters.headings import heading as heading
from classrooms.rosters.roles import STUDENT_ROLES as STUDENT_ROLES
from classrooms.spreadsheets import Row

# Beside these, a column headed only "ID" counts a form's responses.
OF_A_FORM = {"starttime", "completiontime", "timestamp", "submitdate", "datesubmitted", "submittedon", "heurededebut",
             "startzeit", "horadeinicio", "begintijd"}  # fmt: skip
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
    second_family: int | None = None
    particle: int | None = None  # "van der", in a column of its own
    class_name: int | None = None
    year: int | None = None
    grade: int | None = None  # the year, where it is counted in US grades
    teachers: tuple[int, ...] = ()
    # A list of every account in a school, whose roles are in another file.
    is_of_everyone: bool = False
    student_roles: frozenset[str] = STUDENT_ROLES
    class_letter: int | None = None

    @property
    def certainty(self) -> int:
        """0 if the names can't be read from these. A title such as "Students" scores less than a real header."""
        if self.given is None and self.whole is None:
            return 0
        return sum(column is not None for column in (self.given, self.family, self.whole, self.school_id))


def is_private(text: str) -> bool:
    return bool(PRIVATE.search(heading(text)))


def heads_things(header: Row) -> bool:
    return any(OF_THINGS.fullmatch(heading(cell.text)) for cell in header.cells[:300])


def is_a_heading(text: str) -> bool:
    return headings.meaning(text) in KNOWN or is_private(text) or bool(BESIDE_A_NAME.fullmatch(heading(text)))


def find_header(rows: Sequence[Row]) -> tuple[int, Columns] | None:
    """The header's place among the rows, and what it says."""
    found = [(place, _columns(row, rows[place + 1 :])) for place, row in enumerate(rows[:ROWS_ABOVE_HEADER])]
    # A single telling word may be a title, somebody's role, or the family name Child.
    headers = [(place, columns) for place, columns in found if columns.certainty > 1 or _heads(rows, place, columns)]
    if len(headers) > 1 and len(rows[headers[0][0]].cells) == 1 and headers[1][0] == headers[0][0] + 1:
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
    meanings = _without_adults_names(header, _meanings(header), below)

    def find(known: Sequence[str]) -> int | None:
        places = [meanings.index(text) for text in known if text in meanings]
        filled = (place for place in places if any(row.cell(place).text for row in below))
        return next(filled, places[0] if places else None)

    def fill(place: int | None) -> int:
        return sum(bool(row.cell(place).text) for row in _whole_rows(below))

    def fullest(known: Sequence[str]) -> int | None:
        """A preferred name is often filled in for a few children only."""
        places = [meanings.index(text) for text in known if text in meanings]
        return max(places, key=fill) if len(places) > 1 else next(iter(places), None)

    given, family, whole = fullest(GIVEN), fullest(FAMILY), find(WHOLE)
    if given is None and whole is None:
        return Columns(family=family)
    if given is not None and family is not None:
        # "Nom" beside "Nom d'usage", which few children have.
        is_spare = whole is not None and meanings[whole] == "nom" and fill(family) < fill(whole)
        family, whole = whole if is_spare else family, None
    # Canvas's "ID" is its own number for the child, not the school's.
    is_canvas = "id" in meanings and bool(
        {"sisuserid", "sisloginid"} & set(meanings) or {"student", "section"} <= set(meanings)
    )
    is_id_a_counter = is_canvas or bool(OF_A_FORM & set(meanings))
    role, student_roles = roles.find(meanings, below)
    class_name, teacher = find(headings.CLASS), find(headings.CLASS_TEACHER)
    if class_name is None and not any("@" in row.cell(teacher).text for row in below):
        class_name = teacher
    particle = find(headings.PARTICLE)
    return Columns(
        given=given,
        family=family,
        whole=whole,
        school_id=find([text for text in SCHOOL_ID if text != "id" or not is_id_a_counter]),
        role=role,
        status=find(["status"]),
        is_family_first=whole is not None and meanings[whole] in FAMILY_FIRST,
        is_canvas=is_canvas,
        second_family=find(headings.SECOND_FAMILY),
        particle=_particles_before(family, below) if particle is None else particle,
        class_name=class_name,
        class_letter=next(
            (at for at, it in enumerate(meanings) if it in headings.CLASS_LETTER and at != class_name), None
        ),
        student_roles=student_roles,
        year=find(headings.YEAR),
        grade=find(headings.GRADE),
        teachers=_teachers(header, below),
        is_of_everyone=role is None and "sourcedid" in meanings and bool({"username", "enableduser"} & set(meanings)),
    )


def _meanings(header: Row) -> list[str]:
    """Names are looked for inside longer headings only if the plain ones don't give them."""
    texts = [cell.text for cell in header.cells[:300]]
    meanings = [headings.meaning(text) for text in texts]
    found = set(meanings)
    if len(texts) < 2 or found & set(WHOLE) or (found & set(GIVEN) and found & set(FAMILY)):
        return meanings
    within = ["" if plain in KNOWN else headings.name_within(text) for text, plain in zip(texts, meanings, strict=True)]
    for kind in (GIVEN, FAMILY):
        # Of "A: first name" and "B: first name", nobody can say which is the child's.
        if found & set(kind) or sum(each in kind for each in within) > 1:
            within = ["" if each in kind else each for each in within]
    return [each or plain for each, plain in zip(within, meanings, strict=True)]


def _without_adults_names(header: Row, meanings: list[str], rows: Sequence[Row]) -> list[str]:
    """Beside "Child's name", a plain "First name" that holds other names is that of whoever filled in the form."""
    names = [at for at, meaning in enumerate(meanings) if meaning in (*GIVEN, *FAMILY, *WHOLE)]
    childs = [at for at in names if headings.is_about_a_child(header.cell(at).text)]
    own = next((at for at in childs if meanings[at] not in FAMILY), None)
    plain = [at for at in names if at not in childs and meanings[at] not in FAMILY]
    if own is None or not plain:
        return meanings
    rows = [row for row in rows[:200] if row.cell(own).text]
    theirs = [row.cell(own).text for row in rows]
    if len(set(theirs)) * 2 <= len(theirs) or any(text.islower() or re.search(r"[\d@_]", text) for text in theirs):
        return meanings  # logins, numbers, or yes and no

    def is_anothers(at: int) -> bool:
        words = (
            (set(map(loose_key, re.split(r"[\s,]+", row.cell(each).text[:300]))) for each in (own, at)) for row in rows
        )
        return sum(not (one <= other or other <= one) and other != {""} for one, other in words) * 2 > len(rows)

    has_family = meanings[own] in WHOLE or any(meanings[at] in FAMILY for at in childs)
    others = {at for at in plain if is_anothers(at)}
    # "Name" beside "Student's first name" may be the family name.
    if not (others and has_family):
        return meanings
    return ["" if at in names and at not in childs else meaning for at, meaning in enumerate(meanings)]


def _teachers(header: Row, rows: Sequence[Row]) -> tuple[int, ...]:
    """With a plain "Email" that follows the teacher's name, if all that teacher's children have the same one."""
    found = [at for at, cell in enumerate(header.cells[:300]) if headings.is_about_a_teacher(cell.text)]
    for at in list(found):
        if heading(header.cell(at + 1).text) in ("email", "emailaddress", "mail"):
            pairs = [(row.cell(at).text, row.cell(at + 1).text.lower()) for row in rows if row.cell(at + 1).text]
            if len(dict(pairs)) == len(set(pairs)) <= len(pairs) / 2:
                found.append(at + 1)
    return tuple(found)


def _particles_before(family: int | None, rows: Sequence[Row]) -> int | None:
    """The column before the family name's, whatever its heading, if it holds only "van", "de" and the like."""
    if not family:
        return None
    words = [word for row in _whole_rows(rows) for word in row.cell(family - 1).text.split()]
    return family - 1 if words and set(words) <= {*PARTICLES, "in", "het", "aan", "uit"} else None


def _whole_rows(rows: Sequence[Row]) -> Iterator[Row]:
    """Without totals and the like, which fill one cell."""
    return (row for row in rows if sum(bool(cell.text) for cell in row.cells) > 1)
