from django.db.models import Exists, OuterRef

from classrooms.models import Enrolment, Student
from classrooms.prepared import MOST_IDS, prepared
from tests import cast


def counted(build):
    built = []
    return prepared(lambda *ids, **shape: (built.append(ids), build(*ids, **shape))[1]), built


def test_a_query_is_written_once_and_reads_the_rows_of_each_call_afresh(classroom, students):
    other = cast.make_class(classroom.owner, "Foxes")
    cast.make_students(other, 1)
    names, built = counted(lambda pk: Student.objects.in_class(pk).values_list("given", flat=True))
    assert names(classroom.pk) == ["Ada", "Ben", "Cleo", "Dev"]
    assert names(other.pk) == ["Ada"]
    Student.objects.filter(pk=students[0].pk).update(given="Zoe")
    assert names(classroom.pk) == ["Ben", "Cleo", "Dev", "Zoe"]
    assert len(built) == 1


def test_models_come_with_their_relations_annotations_and_times(classroom, students):
    @prepared
    def enrolments(student_ids, classroom_id):
        in_class = Enrolment.objects.filter(pk=OuterRef("pk"), classroom=classroom_id)
        found = Enrolment.objects.filter(student__in=student_ids).annotate(is_here=Exists(in_class))
        return found.select_related("student").order_by("pk")

    ada, ben, cleo, _dev = students
    found = enrolments([cleo.pk, ben.pk], classroom.pk)
    assert [(each.student.given, each.is_here) for each in found] == [("Ben", True), ("Cleo", True)]
    assert found[0].joined_at == ben.enrolments.get().joined_at
    assert [(each.student, each.is_here) for each in enrolments({ada.pk}, classroom.pk + 1)] == [(ada, False)]


def test_each_value_of_a_keyword_has_its_own_query(classroom, students):
    named = prepared(lambda pk, *, given: Student.objects.in_class(pk).filter(given=given))
    assert [named(classroom.pk, given=each) for each in ("Ada", "Ben", "Ada")] == [[students[n]] for n in (0, 1, 0)]


def test_no_ids_very_many_and_one_too_large_for_the_database(students):
    some = prepared(lambda ids: Student.objects.filter(pk__in=ids))
    assert some([]) == []
    assert some([students[0].pk, *range(-MOST_IDS, 0)]) == [students[0]]
    assert prepared(lambda pk: Student.objects.filter(pk=pk))(10**30) == []
