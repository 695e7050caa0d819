import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from classrooms import classes, students
from classrooms.models import Enrolment, Student
from classrooms.rosters.importing import import_roster
from classrooms.rosters.reading import read_paste
from tests import cast
from tests.classrooms.files import EXPECTED, SAMPLES, bomb
from tests.classrooms.pages import hidden_fields, soup, url, words


def load(classroom, text):
    return [change.outcome.value for change in import_roster(classroom=classroom, names=read_paste(text).names)]


def register(classroom):
    return [(each.given, each.family, each.school_id) for each in Student.objects.in_class(classroom).order_by("pk")]


def everything():
    return list(Student.objects.order_by("pk").values()), list(Enrolment.objects.order_by("pk").values())


@pytest.mark.parametrize("sample", EXPECTED)
def test_an_upload_is_previewed_then_imported_and_a_second_time_changes_nothing(teacher, classroom, sample):
    preview = teacher.post(
        url("import", classroom), {"file": SimpleUploadedFile(sample, (SAMPLES / sample).read_bytes())}
    )
    assert "New: 5" in words(preview)
    assert not any(private in preview.text for private in ("secret", "school.example", "01/02/2016"))
    assert not Student.objects.exists()
    teacher.post(url("confirm-import", classroom), hidden_fields(preview))
    assert register(classroom) == [tuple(student.values()) for student in EXPECTED[sample]]
    before = everything()
    teacher.post(url("confirm-import", classroom), hidden_fields(preview))
    assert everything() == before


def test_after_a_paste_the_teacher_has_the_code_and_each_childs_pictures(teacher, classroom):
    preview = teacher.post(url("import", classroom), {"pasted": "Ada Obi\n<b>Ben</b> Ito"})
    page = teacher.post(url("confirm-import", classroom), hidden_fields(preview), follow=True)
    assert classroom.code in words(page)
    assert all(f"{each.full_name} {each.pictures}" in words(page) for each in students.register(classroom))
    assert "<b>Ben" not in preview.text + page.text
    assert not soup(teacher.get(url("class", classroom))).select(".password")


def test_the_preview_asks_which_column_is_which(teacher, classroom):
    asked = teacher.post(url("import", classroom), {"pasted": "Uzvards\tPasts\tVards\nObi\tada@school.example\tAda"})
    assert [select["name"] for select in soup(asked).select("select")] == ["column_0", "column_2"]
    answer = hidden_fields(asked) | {"column_0": "family", "has_header": "on"}
    assert "Choose the column with given names" in words(teacher.post(url("import", classroom), answer))
    preview = teacher.post(url("import", classroom), answer | {"column_2": "given"})
    teacher.post(url("confirm-import", classroom), hidden_fields(preview))
    assert register(classroom) == [("Ada", "Obi", "")]


def test_names_read_the_wrong_way_round_can_be_swapped(teacher, classroom):
    preview = teacher.post(url("import", classroom), {"pasted": "Obi Ada\nBen"})
    swapped = teacher.post(url("import", classroom), hidden_fields(preview) | {"swap": ""})
    teacher.post(url("confirm-import", classroom), hidden_fields(swapped))
    assert register(classroom) == [("Ada", "Obi", ""), ("Ben", "", "")]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        (dict, "Paste some names"),
        (lambda: {"pasted": "Ada, Ben, Cleo, Dev"}, "a line of their own"),
        (lambda: {"pasted": "Ada\0"}, "Null characters"),
        (lambda: {"rows": "stale"}, "out of date"),
        (lambda: {"file": SimpleUploadedFile("a.csv", b"Ada\n" * 1_400_000)}, "larger than 5 MB"),
        (lambda: {"file": SimpleUploadedFile("a.csv", b"Ada\n" * 2001)}, "more than 2,000 rows"),
        (lambda: {"file": SimpleUploadedFile("a.xlsx", bomb(11 * 2**20))}, "unpacks to more than"),
        (lambda: {"file": SimpleUploadedFile("a.csv", b"1,2\n3,4")}, "doesn't look like a class list"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_page_refuses_with_the_reason(teacher, classroom, fields, reason):
    assert reason in words(teacher.post(url("import", classroom), fields() | {"go": ""}, follow=True))
    assert not Student.objects.exists()


def test_an_id_decides_who_is_who_and_nobody_is_removed(classroom):
    load(classroom, "Name,Id\nAda Obi,1\nBen Ito,2")
    assert load(classroom, "Name,Id\nAda Obi-King,1\nAda Obi,3") == ["updated", "new"]
    assert register(classroom) == [("Ada", "Obi-King", "1"), ("Ben", "Ito", "2"), ("Ada", "Obi", "3")]


def test_without_an_id_names_match_whatever_their_case_encoding_and_spacing(classroom):
    load(classroom, 'Name,Id\nZoë O\'Neill,1\n"García López, José",2')
    before = everything()
    assert load(classroom, "ZOE\u0308   O’NEILL\nJosé García López") == ["same", "same"]
    assert everything() == before


def test_a_pasted_child_gains_an_id_and_keeps_its_zeros(classroom):
    load(classroom, "Ada Obi")
    assert load(classroom, "Name,Id\nAda Obi,007") == ["updated"]
    assert load(classroom, "Name,Id\nAda Obi,7") == ["same"]
    assert register(classroom) == [("Ada", "Obi", "007")]


def test_a_name_listed_twice_is_two_children_however_often_it_is_imported(classroom):
    assert load(classroom, "Sam Lee\nSam Lee") == ["new", "new"]
    assert load(classroom, "Sam Lee\nSam Lee") == ["same", "same"]
    assert load(classroom, "Name,Id\nSam Lee,1\nSam Lee,2\nSam Lee,3") == ["updated", "updated", "new"]


def test_a_removed_child_returns_but_one_who_moved_stays_there(owner, classroom):
    load(classroom, "Ada Obi\nBen Ito")
    (ada, ben), other = students.register(classroom), cast.make_class(owner, "5C")
    students.remove(student=ada)
    students.move(student=ben, to=other)
    assert load(classroom, "Ada Obi\nBen Ito") == ["returns", "elsewhere"]
    assert (students.register(classroom), students.register(other)) == ([ada], [ben])


def test_next_years_list_finds_last_years_children_but_never_another_teachers(owner, outsider, classroom):
    load(classroom, "Name,Id\nAda Obi,1\nBen Ito,2")
    ada = students.register(classroom)[0]
    classes.archive(classroom=classroom)
    assert load(cast.make_class(outsider), "Name,Id\nAda Obi,1") == ["new"]
    next_year = cast.make_class(owner, "Year 6")
    assert load(next_year, "Name,Id\nAda Obi,1\nCleo Park,2") == ["returns", "new"]
    assert students.class_of(ada) == next_year


def test_real_children_cannot_be_put_in_the_sample_class(teacher, owner):
    sample = cast.make_class(owner, is_sample=True)
    preview = teacher.post(url("import", sample), {"pasted": "Ada Obi"})
    assert "sample class" in words(teacher.post(url("confirm-import", sample), hidden_fields(preview), follow=True))
    assert "sample class" in words(teacher.post(url("add-student", sample), {"given": "Ada"}))
    assert not Student.objects.exists()


def test_a_class_is_imported_in_a_few_queries(classroom, django_assert_max_num_queries):
    with django_assert_max_num_queries(20):
        load(classroom, "\n".join(f"Student {number}" for number in range(30)))
