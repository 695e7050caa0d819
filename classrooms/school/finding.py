"""Finding a child anywhere in the school."""

import unicodedata

from django.db.models import OuterRef, QuerySet, Subquery

from classrooms.models import Enrolment, Student, Teacher
from classrooms.names import in_order

LONGEST_SEARCH = 200


def find_students(*, by: Teacher, text: str) -> list[Student]:
    """Those whose name or id holds every word, whatever its case and accents. Each has `last_enrolment_id`.

    It is done here because neither database ignores accents by itself.
    """
    words = _plain(text.replace(",", " ")).split()
    everyone = _with_last_enrolment(Student.objects.managed_by(by).exclude(enrolments__classroom__is_sample=True))
    names = ((each, _plain(f"{each.given} {each.family} {each.school_id}")) for each in everyone)
    found = [student for student, name in names if all(word in name for word in words)]
    return sorted(found, key=lambda student: (in_order(student.full_name), student.pk))


def last_enrolments(students: list[Student]) -> list[Enrolment]:
    """The present or last class of each that `find_students` gave, in the same order."""
    ids = [vars(student)["last_enrolment_id"] for student in students]
    found = Enrolment.objects.select_related("student", "classroom__owner").in_bulk(ids)
    return [found[each] for each in ids if each in found]


def _with_last_enrolment(students: QuerySet[Student]) -> QuerySet[Student]:
    latest = Enrolment.objects.filter(student=OuterRef("pk")).latest_first().values("pk")[:1]
    return students.annotate(last_enrolment_id=Subquery(latest))


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace("’", "'")).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
