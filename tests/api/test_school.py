from django.test import Client

from classrooms.models import Classroom
from tests import cast
from tests.api.callers import Caller

SIGN_UP = {"name": "Ms New", "password": cast.PASSWORD, "again": cast.PASSWORD}


def test_a_teacher_leaves_and_someone_new_takes_their_class(api, owner, classroom, students):
    head = Caller.of(cast.make_teacher("Dr Head", "administrator"))
    assert head.post(f"/school/teachers/{owner.pk}/disable/")["disabled_at"]
    assert api.send("get", "/classes/").status_code == 401
    handing_over = f"/school/teachers/{owner.pk}/hand-over/"
    wrong = {"email": "new@school.example", "class_ids": [classroom.pk + 1]}
    assert head.refusal("post", handing_over, wrong) == (400, "no-such-class", "class_ids")
    link = head.post(handing_over, email="New@school.example")["link"]
    assert [each["class_id"] for each in head.get("/school/invitations/")["results"]] == [classroom.pk]
    Client().post(link, SIGN_UP)
    new = head.get("/school/teachers/")["results"][-1]
    assert (new["email"], new["address_proved_at"]) == ("new@school.example", None)
    assert head.get("/school/classes/")["results"][0]["owner_id"] == Classroom.objects.get().owner_id == new["id"]
    assert head.ids("/school/students/?search=cleo+oka") == [students[2].pk]
    assert head.ids("/classes/") == head.ids("/students/") == []


def test_who_may_invite_and_a_coordinators_invitation(db):
    head = Caller.of(cast.make_teacher("Dr Head", "administrator"))
    head.ok("put", "/school/inviting/", {"teachers_may_invite": False})
    assert head.get("/school/inviting/") == {"teachers_may_invite": False}
    Client().post(head.post("/school/invitations/", email="maths@school.example", role="coordinator")["link"], SIGN_UP)
    assert [each["role"] for each in head.get("/school/teachers/")["results"]] == ["administrator", "coordinator"]
    assert head.refusal("post", "/school/invitations/", {"email": "maths@school.example"})[::2] == (400, "email")
