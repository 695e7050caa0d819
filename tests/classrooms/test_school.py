"""Roles, and the administrator's area."""

import io
from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from classrooms import invitations, mail
from classrooms import students as roster
from classrooms.models import Classroom, Invitation, Student, Teacher
from classrooms.names import Name
from tests import cast
from tests.api.callers import Caller
from tests.classrooms.pages import scan, soup, url, who_is_on, words

CHOSEN = {"password": cast.PASSWORD, "again": cast.PASSWORD}


@pytest.fixture
def head(administrator):
    return cast.client_for(administrator)


def at(name, *teachers):
    return reverse(f"school:{name}", args=[each.pk for each in teachers])


def menu(client):
    return [link.text for link in soup(client.get(url("account"))).select("header nav a")]


def sign_up(link, **answers):
    device = Client()
    device.post(link, CHOSEN | {"name": "Ms New"} | answers)
    return device


def the_link(page):
    [box] = soup(page).select(".invitation input[readonly]")
    return box["value"]


def test_the_first_teacher_administers_but_sees_no_school_until_there_is_a_second(db):
    first = sign_up(invitations.first_teacher_path(), email="ito@school.example")
    assert "School" not in menu(first)
    assert "dministrator" not in words(first.get(url("classes"))) + words(first.get(url("account")))
    link = the_link(first.post(url("invite"), {"email": "chen@school.example"}, follow=True))
    assert "Ms New, who manages accounts and can read every class's reports" in words(Client().get(link))
    second = sign_up(link)
    assert ("School" in menu(first), "School" in menu(second)) == (True, False)
    assert list(Teacher.objects.order_by("pk").values_list("role", flat=True)) == ["administrator", "teacher"]


@pytest.mark.parametrize(("teachers", "administrators"), [(0, 0), (1, 1), (2, 0)])
def test_an_upgrade_makes_only_a_lone_teacher_the_administrator(db, teachers, administrators):
    invitations.sample_owner()
    for _each in range(teachers):
        cast.make_teacher()
    import_module("classrooms.migrations.0005_lone_teacher_administers").carry_over(apps, None)
    assert Teacher.objects.filter(role="administrator").count() == administrators


def test_a_command_names_the_administrator(teacher, owner, outsider):
    assert teacher.get(at("teachers")).status_code == 403
    with pytest.raises(CommandError, match=owner.email):
        call_command("make_administrator", "nobody@school.example")
    call_command("make_administrator", owner.email.upper(), stdout=io.StringIO())
    assert outsider.email in words(teacher.get(at("teachers")))


def test_a_teacher_without_a_password_closes_the_first_teachers_link(db, client):
    path = invitations.first_teacher_path()
    Teacher.objects.create_teacher(email="ito@school.example", name="Ms Ito", password=None)
    assert (invitations.first_teacher_path(), client.get(path).status_code) == (None, 404)


def test_an_invited_coordinator_lands_on_the_schools_classes(head, classroom):
    page = head.post(at("teachers"), {"email": "maths@school.example", "role": "coordinator"}, follow=True)
    landing = sign_up(the_link(page)).get("/", follow=True)
    assert soup(landing).find("a", string=classroom.name)["href"] == f"/classes/{classroom.pk}/report/"


def test_disabling_ends_every_sign_in_token_and_link_for_good(head, teacher, owner, students):
    ada, ben = students[:2]
    tool, bens_tablet, reset = Caller.of(owner), scan(ben.card_key), mail.reset_path(owner)
    as_ada = Caller(tool.post(f"/students/{ada.pk}/sign-in/")["token"])
    link, asleep = invitations.path_of(invitations.invite(by=owner, email="me@home.example")), cast.client_for(owner)
    password = {"username": owner.email, "password": cast.PASSWORD}
    head.post(at("disable", owner))
    assert teacher.get(url("classes")).status_code == 302
    assert Client().post(url("teacher-sign-in"), password).status_code == 200
    assert "This link has ended" in words(Client().get(reset, follow=True))
    assert who_is_on(bens_tablet) == ben
    head.post(at("enable", owner))
    assert (asleep.get(url("classes")).status_code, Client().get(link).status_code) == (302, 404)
    assert (tool.send("get", "/classes/").status_code, as_ada.send("get", "/me/").status_code) == (401, 401)
    assert "Year 5 Otters" in words(Client().post(url("teacher-sign-in"), password, follow=True))


def test_the_school_keeps_an_administrator(head, administrator):
    assert "can't disable your own" in words(head.post(at("disable", administrator), follow=True))
    assert "another administrator" in words(head.post(at("role", administrator), {"role": "teacher"}, follow=True))
    assert Teacher.objects.get().is_administrator


def test_a_role_needs_a_proved_address_and_a_coordinator_has_no_class(head, owner, classroom):
    unproved = cast.make_teacher(is_proved=False)
    assert "confirm their address" in words(head.post(at("role", unproved), {"role": "administrator"}, follow=True))
    assert "Hand their classes over" in words(head.post(at("role", owner), {"role": "coordinator"}, follow=True))
    head.post(at("confirm-address", unproved))
    head.post(at("role", unproved), {"role": "coordinator"})
    assert dict(Teacher.objects.exclude(role="administrator").values_list("pk", "role")) == {
        owner.pk: "teacher",
        unproved.pk: "coordinator",
    }


def test_a_former_administrators_invitations_give_nothing_that_they_no_longer_have(head, classroom):
    other = cast.make_teacher("Mr Deputy", "administrator")
    link = invitations.path_of(invitations.invite(by=other, email="me@home.example", role="administrator"))
    head.post(at("role", other), {"role": "teacher"})
    assert Client().get(link).status_code == 404


def test_a_leavers_classes_are_handed_over_with_their_children(head, teacher, owner, outsider, classroom, ada):
    helped, kept = cast.make_class(cast.make_teacher(), "Helped"), cast.make_class(owner, "Kept")
    helped.co_teachers.add(owner)
    tablet = scan(ada.card_key)
    head.post(at("teacher", owner), {"email": outsider.email, "classes": [classroom.pk, helped.pk]})
    assert set(Classroom.objects.taught_by(outsider)) == {classroom, helped}
    assert (list(Classroom.objects.taught_by(owner)), list(outsider.own_classrooms.all())) == ([kept], [classroom])
    assert who_is_on(tablet) == ada


def test_classes_for_someone_new_wait_behind_one_link_and_a_later_handover_wins(head, owner, outsider, classroom):
    others = [cast.make_class(owner, name) for name in ("Owls", "Wrens")]
    head.post(at("disable", owner))
    asked = {"email": "new@school.example", "classes": [each.pk for each in (classroom, *others)]}
    head.post(at("teacher", owner), asked)
    assert "Waits for new@school.example" in words(head.get(at("classes")))
    head.post(at("teacher", owner), {"email": outsider.email, "classes": [classroom.pk]})
    sign_up(the_link(head.get(at("teachers"))))
    owners = dict(Classroom.objects.values_list("name", "owner__name"))
    assert owners == {"Year 5 Otters": "Mrs Elsewhere", "Owls": "Ms New", "Wrens": "Ms New"}


def test_a_handover_to_an_unproved_account_waits_until_it_is_confirmed(head, owner, classroom):
    unproved = cast.make_teacher(is_proved=False)
    head.post(at("teacher", owner), {"email": unproved.email, "classes": [classroom.pk]})
    assert Classroom.objects.get().owner == owner
    head.post(at("confirm-address", unproved))
    assert (Classroom.objects.get().owner, Invitation.objects.count()) == (unproved, 0)


def test_the_administrator_decides_who_may_invite(head, teacher, outsider, classroom):
    head.post(at("inviting"))
    for path in (url("invite"), url("add-co-teacher", classroom)):
        assert "only an administrator" in words(teacher.post(path, {"email": "new@school.example"}, follow=True))
    teacher.post(url("add-co-teacher", classroom), {"email": outsider.email})
    assert (Invitation.objects.count(), list(classroom.co_teachers.all())) == (0, [outsider])
    assert "Invite a teacher" not in words(teacher.get(url("account")))
    head.post(at("inviting"), {"teachers_may_invite": "on"})
    teacher.post(url("invite"), {"email": "new@school.example"})
    assert Invitation.objects.count() == 1


def test_the_administrator_finds_any_child_and_can_move_them(head, outsider, classroom, students):
    [zoe] = roster.add_students(classroom=classroom, names=[Name("Zoë", "O’Neil", "S-104")])
    roster.remove(student=zoe)
    for typed in ("zoe", "o'neil, ZOË", "s-104"):
        [row] = soup(head.post(at("students"), {"search": typed})).select("#found tbody tr")
        assert row.get_text(" ").split() == "Zoë O’Neil S-104 Year 5 Otters Removed Ms Rivera".split()  # noqa: SIM905
    assert "No student has that name" in words(head.post(at("students"), {"search": "%\0"}))
    head.post(url("move-student", zoe), {"to": (other := cast.make_class(outsider)).pk})
    assert Student.objects.in_class(other).get() == zoe


def test_a_class_may_have_a_grade_from_2_to_7(teacher, owner):
    teacher.post(url("classes"), {"name": "5B", "time_zone": "UTC", "grade": 4})
    classroom, api = Classroom.objects.get(), Caller.of(owner)
    assert api.patch(f"/classes/{classroom.pk}/", name="Owls")["grade"] == 4
    assert "valid choice" in words(
        teacher.post(url("settings", classroom), {"name": "5B", "time_zone": "UTC", "grade": 8})
    )
    assert api.refusal("patch", f"/classes/{classroom.pk}/", {"grade": 1})[::2] == (400, "grade")
    assert api.patch(f"/classes/{classroom.pk}/", grade=None)["grade"] is None
    assert (api.post("/classes/", name="A", grade=7)["grade"], api.post("/classes/", name="B")["grade"]) == (7, None)
