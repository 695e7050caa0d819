"""Which rows of a list are children, told from a column of roles in whatever words it uses."""

import re
from collections import Counter
from collections.abc import Sequence

from classrooms.rosters import headings
from classrooms.rosters.headings import heading
from classrooms.spreadsheets import Row

STUDENT_ROLES = frozenset({
    "", "student", "students", "pupil", "learner", "5",  # 5 is Moodle's number for the role
    "eleve", "schuler", "schulerin", "leerling", "alumno", "alumna", "estudiante", "aluno", "studente", "aluna",
    "alunno", "alunna", "elev", "oppilas", "uczen",
})  # fmt: skip
_NAMED = STUDENT_ROLES - {"", "5"}
_ADULT = re.compile(
    r"\w*(teacher|coach|admin|administrator|administrative|assistant|instructor|manager|parent|guardian|staff)s?"
    r"|teacher\w+|faculty|tutor|aide|ta|principal|head|owner|proctor|relative|carer|observer|adult|employee|volunteer"
    r"|counsell?or|substitute|mentor|facilitator|eltern|ouder|personnel|responsable|larare|lærer|opettaja|nauczyciel"
)
_ABOUT_ROLES = re.compile(r"role|roll?e?$|ruolo|rola$|type|typ$|tipo|position|title|category|function|profil|status")
_ONLY_ABOUT_ROLES = {*headings.ROLE, "userrole", "usertype", "persontype", "roles"}


def is_an_adult(role: str) -> bool:
    return bool(_ADULT.fullmatch(heading(role))) or headings.is_about_a_teacher(role)


def find(meanings: Sequence[str], rows: Sequence[Row]) -> tuple[int | None, frozenset[str]]:
    """The column of roles, and what it calls the children."""
    places = [at for at, meaning in enumerate(meanings) if _ABOUT_ROLES.search(meaning)]
    said = {at: Counter(row.cell(at).text[:80] for row in rows if row.cell(at).text) for at in places}
    named = sorted(places, key=lambda at: meanings[at] not in headings.ROLE)
    for at in named:
        is_headed_so = meanings[at] in (*headings.ROLE, *headings.MAYBE_ROLE)
        has_students = any(heading(role) in _NAMED for role in said[at])
        if has_students and (is_headed_so or any(map(is_an_adult, said[at]))):
            return at, STUDENT_ROLES
    for at in named:
        others = [heading(role) for role, _count in said[at].most_common() if not is_an_adult(role)]
        if meanings[at] in _ONLY_ABOUT_ROLES and said[at]:
            # No word here is known for a child, but most of a class's list is children.
            is_known = not STUDENT_ROLES.isdisjoint(others)
            return at, STUDENT_ROLES if is_known else STUDENT_ROLES | set(others[:1])
        adults = sum(count for role, count in said[at].items() if is_an_adult(role))
        is_of_a_relative = "relation" in meanings[at] or headings.is_someone_elses(meanings[at])
        if 0 < adults <= len(rows) / 2 and not is_of_a_relative:
            return at, STUDENT_ROLES | set(others)
    return next((at for at in places if meanings[at] in headings.ROLE), None), STUDENT_ROLES
