"""What is the API's own in classes, rosters, decks and sessions. The services have their own tests."""

from pathlib import Path

import pytest
from django.test import Client

from classrooms.models import Student
from games.models import Assignment
from games.rules.decks.built_in import built_in
from games.rules.decks.forecast import forecast
from tests import playing
from tests.api.callers import ROOT, Caller

ROSTER = Path(__file__).parent.parent / "classrooms" / "rosters" / "excel-europe.csv"
NAMES = [{"given": "Sam", "family": "Lee"}, {"given": "Zoë", "school_id": "007"}, {"given": "Sam", "family": "Lee"}]


@pytest.fixture
def deck(api):
    recipe = next(each["recipe"] for each in api.get("/built-in-decks/")["results"] if each["id"] == "medium-2")
    return api.post("/decks/", name="Mine", recipe=recipe)


def test_a_roster_is_previewed_imported_and_safely_sent_again(api, classroom):
    def send(**more):
        found = api.post(f"/classes/{classroom.pk}/roster/", students=NAMES, **more)["students"]
        return [(each["outcome"], each["student_id"]) for each in found]

    assert send(dry_run=True) == [("new", None)] * 3
    assert not Student.objects.exists()
    made = send()
    assert made == [("new", each) for each in api.ids("/students/")]
    assert send() == [("same", each) for _outcome, each in made]
    assert api.ids("/students/?school_id=007") == [made[1][1]]


def test_a_roster_file_is_uploaded(api, classroom):
    with ROSTER.open("rb") as file:
        reply = Client().post(f"{ROOT}/classes/{classroom.pk}/roster/", {"file": file}, headers=api.headers)
    assert [each["student_id"] for each in reply.json()["students"]] == api.ids("/students/") != []


def test_a_change_leaves_alone_what_it_does_not_name(api):
    made = api.post("/classes/", name="Otters", time_zone="Asia/Tokyo")
    assert api.patch(f"/classes/{made['id']}/", name="Owls") == made | {"name": "Owls"}
    child = api.post("/students/", class_id=made["id"], given="Zoe", family="Roy", school_id="7")
    assert api.patch(f"/students/{child['id']}/", family="Ray") == child | {"family": "Ray"}
    session = api.post("/sessions/", class_id=made["id"], game="war", options={"level": "hard"}, patience=45)
    changed = api.patch(f"/sessions/{session['id']}/", options={"battles": 5})
    assert changed == session | {"options": session["options"] | {"battles": 5}}
    assert api.patch(f"/sessions/{session['id']}/", game="match")["options"]["level"] == "medium"


def test_an_erased_child_leaves_a_nameless_seat(api, students):
    match = playing.open_table("war", students[:2])
    playing.play_on(match)
    api.ok("delete", f"/students/{students[0].pk}/")
    assert [each["student_id"] for each in api.get(f"/matches/{match.pk}/")["players"]] == [None, students[1].pk]
    events = api.get(f"/matches/{match.pk}/events/")["results"]
    assert {each["student_id"] for each in events} == {None, students[1].pk}


def test_one_deck_gets_one_forecast_by_every_road(api, deck):
    said = api.get(f"/decks/{deck['id']}/forecast/")
    assert said == api.post("/decks/forecast/", recipe=deck["recipe"]) == api.get("/built-in-decks/medium-2/forecast/")
    assert (said["any_card"], said["level"]) == (forecast(built_in()["medium-2"].deck).any_card, "medium")


def test_a_session_keeps_its_deck_through_a_co_teachers_change_and_a_deletion(api, teammate, classroom, students, deck):
    session = api.post("/sessions/", class_id=classroom.pk, game="frax", options={"deck": deck["option"]})
    api.ok("delete", f"/decks/{deck['id']}/")
    path = f"/sessions/{session['id']}/"
    assert Caller.of(teammate).patch(path, options=session["options"] | {"rounds": 3})["options"]["rounds"] == 3
    assert Assignment.objects.get().options["recipe"] == deck["recipe"]
    changed = api.post(f"{path}table-options/", table=2, options={"deck": "hard"})
    assert changed["table_options"] == [{"table": 2, "options": {"deck": "hard"}}]
    assert api.post(f"{path}table-options/", table=2, options={})["table_options"] == []
    assert api.patch(path, options={"deck": "easy"})["options"]["deck"] == "easy"


def test_another_teachers_deck_and_children_cannot_be_named(outsider, students, deck):
    other = Caller.of(outsider)
    own = other.post("/classes/", name="Owls")["id"]
    other.post("/students/", class_id=own, given="Zoë")
    session = {"class_id": own, "game": "frax"}
    with_deck, with_child = session | {"options": {"deck": deck["option"]}}, session | {"student_ids": [students[0].pk]}
    assert other.refusal("post", "/sessions/", with_deck) == (400, "bad-option", "options.deck")
    assert other.refusal("post", "/sessions/", with_child) == (400, "not-in-class", "student_ids")


def test_a_key_makes_one_session(api, classroom, students):
    made = [api.post("/sessions/", class_id=classroom.pk, game="war", key=key)["id"] for key in ("a", "a", "b")]
    assert made[0] == made[1] != made[2]


def test_the_controls_reach_the_lesson(api, classroom, students):
    ada, ben, cleo, dev = (each.pk for each in students)
    for student in students:
        Caller.of(student)
    made = api.post("/sessions/", class_id=classroom.pk, game="war", ends_at="2999-01-01T10:00:00+01:00")
    path = f"/sessions/{made['id']}"

    def tables(session):
        return [each["table"] for each in session["progress"]]

    seats = [{"student_id": child, "table": table} for child, table in {ada: 1, ben: 2, cleo: 1, dev: 2}.items()]
    assert tables(api.post(f"{path}/arrange/", students=seats)) == [1, 2, 1, 2]
    statuses = [api.post(f"{path}/{control}/")["status"] for control in ("start", "pause", "resume")]
    assert statuses == ["running", "paused", "running"]
    assert api.post(f"{path}/add-time/", minutes=7)["ends_at"] == "2999-01-01T09:07:00+00:00"
    assert tables(api.post(f"{path}/swap-seats/", student_id=ada, other_id=dev)) == [2, 2, 1, 1]
    assert tables(api.post(f"{path}/move-student/", student_id=ben, table=5)) == [2, 5, 1, 1]
    assert api.refusal("post", f"{path}/cancel/") == (409, "started", None)
    following = api.post(f"{path}/next-activity/", game="match", options={"pairs": 4})
    assert (following["status"], following["options"]["pairs"], tables(following)[2:]) == ("running", 4, [1, 1])
    assert api.get(f"{path}/")["status"] == "ended"
    assert api.post(f"/sessions/{following['id']}/finish/")["finishing_at"]


def test_practice_that_has_begun_may_still_get_another_due_date(api, classroom, students):
    practice = api.post("/sessions/", class_id=classroom.pk, game="war", kind="practice")["id"]
    Caller.of(students[0]).post(f"/me/sessions/{practice}/play/")
    assert api.patch(f"/sessions/{practice}/", due_at="2999-01-01T00:00:00Z")["due_at"] == "2999-01-01T00:00:00+00:00"
    assert api.refusal("patch", f"/sessions/{practice}/", {"games": 2}) == (409, "started", None)
