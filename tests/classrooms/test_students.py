import pytest

from classrooms import students as roster
from classrooms.models import Student
from classrooms.names import Name
from classrooms.privacy import export
from classrooms.students import rename
from tests import cast
from tests.classrooms.pages import scan, tap_pictures, url, who_is_on, words
from tests.playing import open_table


def shown(classroom):
    return [(each.display_name, each.full_name) for each in roster.register(classroom)]


def test_a_corrected_name_keeps_the_card_the_pictures_the_sign_in_and_the_history(teacher, classroom, students, ada):
    match, device = open_table("frax", students), scan(ada.card_key)
    teacher.post(url("student", ada), {"given": "Adaeze", "family": "Okafor"})
    assert who_is_on(device).display_name == "Adaeze"
    assert who_is_on(tap_pictures(ada)) == who_is_on(scan(ada.card_key)) == ada
    assert match.occupancies.filter(student__given="Adaeze").exists()


def test_children_with_one_name_are_told_apart_and_keep_their_numbers(classroom):
    first, _second, _third, other = roster.add_students(
        classroom=classroom, names=[Name("Sam", "Lee")] * 3 + [Name("Sam", "Obi")]
    )
    roster.remove(student=first)
    assert shown(classroom) == [("Sam L. 2", "Sam Lee (2)"), ("Sam L. 3", "Sam Lee (3)"), ("Sam O.", "Sam Obi")]
    roster.rename(student=other, name=Name("Émile", "Obi"))
    assert shown(classroom) == [("Émile", "Émile Obi"), ("Sam 2", "Sam Lee (2)"), ("Sam 3", "Sam Lee (3)")]


def test_adding_a_name_that_is_there_asks_first_and_a_double_post_adds_one(teacher, classroom, ada):
    fields = {"given": "ada", "family": "Okafor"}
    assert "already has a student with this name" in words(teacher.post(url("add-student", classroom), fields))
    for _press in range(2):
        teacher.post(url("add-student", classroom), fields | {"namesakes": 1})
    assert Student.objects.filter(given__iexact="ada").count() == 2


@pytest.mark.parametrize(
    ("fields", "reason"),
    [({"given": "\u200b"}, "needs a given name"), ({"given": "Ada", "school_id": "7"}, "has the id 7")],
)
def test_a_bad_correction_is_refused(teacher, classroom, ada, fields, reason):
    roster.add_students(classroom=classroom, names=[Name("Zed", "", "7")])
    assert reason in words(teacher.post(url("student", ada), fields))
    assert Student.objects.get(pk=ada.pk).full_name == "Ada Okafor"


def test_a_removed_child_is_signed_out_and_can_be_brought_back(teacher, client, classroom, ada):
    device = scan(ada.card_key)
    assert "Former students (1)" in words(teacher.post(url("remove-student", ada), follow=True))
    assert not who_is_on(device)
    assert not who_is_on(scan(ada.card_key))
    assert "Ada" not in words(client.get(url("names", classroom.code)))
    assert "Bring back" in words(teacher.get(url("student", ada)))
    teacher.post(url("move-student", ada), {"to": classroom.pk})
    assert who_is_on(scan(ada.card_key)) == ada
    assert ada.enrolments.count() == 1


def test_a_child_moves_only_to_one_of_the_teachers_classes(teacher, owner, outsider, classroom, ada):
    teacher.post(url("move-student", ada), {"to": cast.make_class(outsider).pk})
    assert roster.class_of(ada) == classroom
    other = cast.make_class(owner, "5C")
    teacher.post(url("move-student", ada), {"to": other.pk})
    assert roster.class_of(ada) == other
    assert who_is_on(tap_pictures(ada)) == ada


@pytest.mark.parametrize("is_removed_there", [False, True])
def test_last_years_teacher_loses_the_childs_card_export_and_erasure(teacher, outsider, ada, is_removed_there):
    roster.move(student=ada, to=cast.make_class(outsider))
    if is_removed_there:
        roster.remove(student=ada)
    assert {teacher.get(url(page, ada)).status_code for page in ("student", "student-card", "export-student")} == {404}
    assert teacher.post(url("erase-student", ada)).status_code == 404
    assert cast.client_for(outsider).get(url("student", ada)).status_code == 200


def test_each_earlier_name_is_kept_once_and_exported(ada):
    for name in (Name("Ada", "Okafor", "7"), Name("Ada", "King", "7")) * 2:
        rename(student=ada, name=name)
    kept = [(each["family"], each["school_id"]) for each in export(student=ada)["earlier_names"]]
    assert kept == [("Okafor", "7"), ("King", "7")]
