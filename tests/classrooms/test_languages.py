import pytest
from django.test import Client
from django.urls import reverse
from django.utils import translation

from classrooms import classes, languages, merging, privacy, student_session
from classrooms.api.tokens import create_token
from tests import cast
from tests.api.callers import Caller
from tests.speaking import language_of

AMERICAN = {"Accept-Language": "en-US,en;q=0.9"}


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en-gb"),
        ("*", "en-gb"),
        ("en", "en-gb"),
        ("en-GB,en-US;q=0.9,en;q=0.8", "en-gb"),
        ("en-AU,en-US;q=0.9", "en-gb"),
        ("en-US,en;q=0.5", "en-us"),
        ("EN-us-posix", "en-us"),
        ("es", "es"),
        ("es-MX,es;q=0.9,en-US;q=0.8", "es"),
        ("es-419", "es"),
        ("en-US;q=0.5,es-US", "es"),
        ("es;q=0,en-US;q=0.1", "en-us"),
        ("fr", "en-gb"),
        ("ca,es;q=0.8", "es"),
        ("est,eng", "en-gb"),
        ("../../es;;", "en-gb"),
        pytest.param("es," + "fr," * 3000, "es", id="very long"),
    ],
)
def test_with_none_chosen_the_browsers_is_used(db, header, language):
    assert language_of(Client().get("/join/", headers={"Accept-Language": header})) == language
    assert translation.get_language() == "en-gb"


def test_a_teachers_choice_holds_on_any_browser_and_is_theirs_alone(owner, teammate, classroom, students):
    teacher = cast.client_for(owner)
    saved = teacher.post("/account/", {"name": owner.name, "language": "es"}, headers=AMERICAN, follow=True)
    assert language_of(saved) == "es"
    for path in (reverse("classrooms:class", args=[classroom.pk]), "/learn/", "/classes/999999/students/"):
        assert language_of(teacher.get(path, headers=AMERICAN)) == "es"
    assert language_of(cast.client_for(teammate).get("/classes/", headers=AMERICAN)) == "en-us"
    assert language_of(cast.client_for(students[0]).get("/play/", headers=AMERICAN)) == "en-us"

    teacher.post("/account/", {"name": owner.name, "language": ""})
    assert language_of(teacher.get("/classes/", headers=AMERICAN)) == "en-us"


def test_a_childs_comes_before_their_classs_which_comes_before_the_browsers(owner, classroom, students):
    ada, ben, *_others = students
    teacher, settings = cast.client_for(owner), reverse("classrooms:settings", args=[classroom.pk])
    teacher.post(settings, {"name": "Otters", "time_zone": "UTC", "language": "es"})
    teacher.post(reverse("classrooms:languages", args=[ben.pk]), {"language": "en-gb", "family_language": "es"})

    for student, language in [(ada, "es"), (ben, "en-gb")]:
        device, names = Client(headers=AMERICAN), reverse("classrooms:names", args=[classroom.code])
        assert language_of(device.get(names)) == "es"
        assert language_of(device.post(names, {"student": student.pk}, follow=True)) == language
        assert language_of(device.get(f"/card/{student.card_key}/", follow=True)) == language
        assert language_of(device.get("/learn/frax/")) == language
        device.post("/sign-out/")
        assert language_of(device.get("/")) == "es"
    assert language_of(teacher.get(settings, headers=AMERICAN)) == "en-us"


def test_a_child_who_moves_takes_their_new_classs(owner, classroom, students):
    languages.choose_for_class(classroom=classroom, language="es")
    newer = classes.create_class(owner=owner, name="Seals", language="en-us")
    cast.client_for(owner).post(reverse("classrooms:move-student", args=[students[0].pk]), {"to": newer.pk})
    assert language_of(cast.client_for(students[0]).get("/play/")) == "en-us"


def test_finding_a_child_and_their_classs_language_takes_one_query(classroom, students, django_assert_num_queries):
    languages.choose_for_class(classroom=classroom, language="es")
    cookie = cast.student_cookie(students[0])
    with django_assert_num_queries(1):
        assert student_session.student_for(cookie).class_language == "es"


def test_a_language_that_we_lack_is_refused(owner, students):
    address = reverse("classrooms:languages", args=[students[0].pk])
    page = cast.client_for(owner).post(address, {"language": "es", "family_language": "fr"}, follow=True)
    assert "Choose a language from the list" in page.text
    students[0].refresh_from_db()
    assert students[0].language == ""


def test_the_api_sets_each_and_its_own_text_follows_none(owner, classroom, students):
    api = Caller(create_token(teacher=owner, name="Test", can_write=True))
    api.send("put", "/account/language/", {"language": "es"})
    assert api.get("/account/language/") == {"language": "es"}
    assert api.patch(f"/classes/{classroom.pk}/", language="es")["language"] == "es"
    assert api.patch(f"/classes/{classroom.pk}/", name="Seals")["language"] == "es"
    path = f"/students/{students[0].pk}/languages/"
    api.patch(path, language="en-us")
    assert api.patch(path, family_language="es")["languages"] == {"language": "en-us", "family_language": "es"}

    refused = api.send("patch", path, {"language": "fr"})
    assert (refused.status_code, refused.json()["field"], refused["Content-Language"]) == (400, "language", "en-gb")
    child = Caller(api.post(f"/students/{students[1].pk}/sign-in/")["token"])
    assert child.send("get", "/me/", None)["Content-Language"] == "en-gb"


def test_a_childs_languages_survive_a_merge_and_are_in_their_export(students):
    keep, other, *_rest = students
    languages.choose_for_child(student=keep, language="en-us")
    languages.choose_for_child(student=other, language="en-gb", family_language="es")
    merging.merge(keep=keep, other=other)
    exported = privacy.export(student=keep)
    assert (exported["language"], exported["family_language"]) == ("en-us", "es")


def test_the_notice_for_families_can_be_printed_in_each_language(owner):
    teacher = cast.client_for(owner)
    assert 'href="?language=es" lang="es"' in teacher.get("/privacy/").text
    assert [language_of(teacher.get("/privacy/", {"language": each})) for each in ("es", "fr")] == ["es", "en-gb"]
