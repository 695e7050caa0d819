import pytest
from django.db.models import Exists, OuterRef
from django.utils import timezone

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


def test_a_model_holds_just_what_the_orm_s_would_and_can_be_saved(owner, students):
    def build(ids):
        return Student.objects.filter(pk__in=ids).select_related("signed_in_by").defer("pictures").order_by("pk")

    def held(model):
        fields = {name: (value, type(value), str(value)) for name, value in vars(model).items() if name != "_state"}
        related = {name: other and held(other) for name, other in model._state.fields_cache.items()}
        return fields, related, model._state.adding, model._state.db

    ada, ben, *_ = students
    Student.objects.filter(pk=ada.pk).update(signed_in_by=owner, signed_in_until=timezone.now(), has_bars=True)
    found = prepared(build)([ada.pk, ben.pk])
    assert list(map(held, found)) == list(map(held, build([ada.pk, ben.pk])))
    assert [each.signed_in_by for each in found] == [owner, None]
    assert found[0].pictures == ada.pictures
    found[1].given = "Bo"
    found[1].save()
    assert Student.objects.get(pk=ben.pk).given == "Bo"


def test_rows_of_another_kind_are_refused(students):
    with pytest.raises(TypeError):
        prepared(lambda pk: Student.objects.filter(pk=pk).values("given"))(students[0].pk)
