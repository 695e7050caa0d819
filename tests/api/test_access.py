"""Every operation in the schema, tried by everyone."""

from django.db import transaction

from games import lessons, play
from tests import cast
from tests.api.callers import ROOT, Caller, operations
from tests.api.scene import request_for

# A teacher's decks are their own, and only its owner deletes a class.
NOT_FOR_CO_TEACHERS = {f"decks_{each}": 404 for each in ("retrieve", "update", "destroy", "forecast")}
NOT_FOR_CO_TEACHERS["classes_destroy"] = 403
# Lists that are the same for every teacher.
CATALOGUES = {"games_list", "built_in_decks_list"}


def expected(name, method, path, operation, body):
    """An administrator and a coordinator are outsiders to the class, but for what is said here."""
    statuses, ok = for_teachers_and_children(name, method, path, operation, body), int(min(operation["responses"]))
    is_report = method == "get" and "reports" in operation["tags"]
    is_managed = path.startswith(("/school/", "/students/{id}/"))
    if is_report or name == "school_classes_list":
        coordinator = ok
    else:
        coordinator = 403 if statuses["read-only"] == 403 else statuses["outsider"]
    administrator = ok if is_report or is_managed else statuses["outsider"]
    return statuses | {"administrator": administrator, "coordinator": coordinator, "disabled": statuses["nobody"]}


def for_teachers_and_children(name, method, path, operation, body):
    ok = int(min(operation["responses"]))
    teachers = ("owner", "co-teacher", "outsider", "read-only")
    if name == "signing_in_sign_in":
        return dict.fromkeys((*teachers, "student", "stranger", "nobody"), ok)
    if path.startswith("/school/"):
        return dict.fromkeys((*teachers, "student", "stranger"), 403) | {"nobody": 401}
    is_somebodys = "{id}" in path and not path.startswith("/built-in-decks/")
    if name == "my_path_play":  # the student is in a lesson
        return dict.fromkeys(teachers, 403) | {"student": 409, "stranger": ok, "nobody": 401}
    if path.startswith("/me/"):
        return dict.fromkeys(teachers, 403) | {"student": ok, "stranger": 404 if is_somebodys else ok, "nobody": 401}
    return {
        "owner": ok,
        "co-teacher": NOT_FOR_CO_TEACHERS.get(name, ok),
        "outsider": 404 if is_somebodys else 400 if "class_id" in (body or ()) else ok,
        "read-only": ok if method == "get" and name != "students_card" else 403,
        "student": 403,
        "stranger": 403,
        "nobody": 401,
    }


def test_every_endpoint_answers_each_caller_as_it_should(scene):
    wanted, got = {}, {}
    for name, (method, template, operation) in operations().items():
        path, body = request_for(name, template, scene)
        for who, status in expected(name, method, template, operation, body).items():
            with transaction.atomic():
                wanted[name, who], got[name, who] = status, scene.callers[who].send(method, path, body).status_code
                transaction.set_rollback(True)
    assert got == wanted


def test_an_outsiders_lists_hold_nothing_of_ours_whatever_the_filter(scene):
    outsider, owner = scene.callers["outsider"], scene.callers["owner"]
    ours = {"class_id": scene.classroom.pk, "student_id": scene.ada.pk, "session_id": scene.lesson.pk}
    for name, (_method, path, operation) in operations().items():
        if name.endswith("_list") and name not in {*CATALOGUES, "me_list"} and not path.startswith("/school/"):
            filters = [
                f"{each['name']}={ours[each['name']]}" for each in operation["parameters"] if each["name"] in ours
            ]
            for query in ("", *filters):
                assert owner.ids(f"{path}?{query}")
                assert not set(owner.ids(f"{path}?{query}")) & set(outsider.ids(f"{path}?{query}"))


def test_a_teachers_trial_is_no_session_and_no_match(scene, owner):
    api = scene.callers["owner"]
    before = api.ids("/sessions/"), api.ids("/matches/"), api.ids("/students/")
    trier = Caller(lessons.begin_trial(assignment=scene.planned, teacher=owner))
    assert play.load(trier.get("/me/")["match_id"]).is_open
    assert (api.ids("/sessions/"), api.ids("/matches/"), api.ids("/students/")) == before


def test_cookies_are_not_enough(owner, students):
    assert cast.client_for(owner).get(f"{ROOT}/classes/").status_code == 401
    assert cast.client_for(students[0]).get(f"{ROOT}/me/").status_code == 401
