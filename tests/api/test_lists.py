from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from analytics import judgement
from analytics.simulation import Child
from classrooms import invitations
from classrooms import students as roster
from games import lessons
from games.decks.saving import save_deck
from games.lessons import papers
from games.models import Assignment, Match
from tests import cast, playing
from tests.analytics.simulated import play_session
from tests.api.callers import operations
from tests.api.scene import RECIPE

ADDS_ACROSS = Child("add-across", uses=1, slips=0)


def add_some_of_everything(owner, classroom, pairs):
    children = dict.fromkeys(cast.make_students(classroom, 2 * pairs), ADDS_ACROSS)
    session = play_session("frax", children, size=2, deck="recipe", recipe=RECIPE, rounds=6 + 2 * pairs)
    for _each in range(pairs):
        cast.make_class(owner).co_teachers.add(colleague := cast.make_teacher())
        invitations.invite(by=colleague, email="new@example.org")
        lessons.create(classroom=classroom, game="war")
        papers.create_check_up(classroom=classroom, grade=4)
        save_deck(owner=owner, name=f"Deck {owner.decks.count()}", recipe=RECIPE)
    return session.matches.first()


def test_no_list_makes_more_queries_as_it_grows(api, owner, classroom):
    def measure(match):
        found = {}
        for name, (method, path, operation) in operations().items():
            is_list = "page" in {each["name"] for each in operation.get("parameters", ())}
            # Each check-up in its list is a whole report, whose queries don't grow with the class.
            if method == "get" and (is_list or name == "reports_report") and name != "check_ups_check_ups":
                path = path.replace("{id}", str(match.pk if name == "matches_events" else classroom.pk))
                with CaptureQueriesContext(connection) as queries:
                    reply = api.get(path + "?page_size=500" * is_list)
                found[name] = len(queries), len(reply["results" if is_list else "students"])
        return found

    owner.role = "administrator"
    owner.save()
    api.get("/games/")  # a token's first use is noted
    small = measure(add_some_of_everything(owner, classroom, 1))
    large = measure(add_some_of_everything(owner, classroom, 3))
    assert {name: queries for name, (queries, _) in large.items()} == {n: q for n, (q, _) in small.items()}
    assert {name for name in small if large[name][1] <= small[name][1]} == {"games_list", "built_in_decks_list"}


def test_following_next_gives_every_row_once(api, classroom):
    everyone, seen, path = cast.make_students(classroom, 7), [], "/students/?page_size=3"
    while path:
        page = api.get(path)
        seen += [each["id"] for each in page["results"]]
        path = page["next"] and page["next"].partition("/api/v1")[2]
    assert (page["count"], seen) == (7, [each.pk for each in everyone])


def test_lists_are_filtered_by_class_student_game_and_state(api, owner, classroom, students):
    other = cast.make_class(owner)
    elsewhere = playing.open_table("war", cast.make_students(other, 2))
    first, second = playing.open_table("war", students[:2]), playing.open_table("frax", students[2:])
    lessons.end(assignment=first.assignment)
    for query, wanted in {
        f"class_id={other.pk}": [elsewhere],
        f"student_id={students[2].pk}": [second],
        f"class_id={classroom.pk}&game=war": [first],
    }.items():
        assert api.ids(f"/matches/?{query}") == [each.pk for each in wanted]
        assert api.ids(f"/sessions/?{query}") == [each.assignment_id for each in wanted]
    assert api.ids("/matches/?is_finished=true") == [first.pk]
    assert api.ids("/matches/?is_finished=false") == [elsewhere.pk, second.pk]
    assert api.ids("/sessions/?status=ended") == [first.assignment_id]
    roster.remove(student=students[0])
    assert api.ids(f"/students/?class_id={classroom.pk}") == [each.pk for each in students[1:]]
    api.post(f"/classes/{other.pk}/archive/")
    assert (api.ids("/classes/?is_archived=true"), api.ids("/classes/?is_archived=false")) == (
        [other.pk],
        [classroom.pk],
    )


def test_a_session_for_the_whole_class_is_listed_for_a_newcomer(api, classroom, students):
    session = lessons.create(classroom=classroom, game="war")
    newcomer = api.post("/students/", class_id=classroom.pk, given="Zoë")["id"]
    assert api.ids(f"/sessions/?student_id={newcomer}") == [session.pk]


@pytest.mark.parametrize(("path", "id_of"), [("/matches/", "pk"), ("/sessions/", "assignment_id")])
def test_a_day_is_each_classs_own(api, owner, path, id_of):
    zones = ("America/Los_Angeles", "Pacific/Auckland")
    west, east = (
        getattr(playing.open_table("war", cast.make_students(cast.make_class(owner, time_zone=zone), 2)), id_of)
        for zone in zones
    )
    for model in (Match, Assignment):
        model.objects.update(started_at=datetime(2030, 5, 17, 2, tzinfo=UTC))
    assert api.ids(f"{path}?until=2030-05-16") == [west]
    assert api.ids(f"{path}?since=2030-05-17&until=2030-05-17") == [east]
    assert api.get(f"{path}{east}/")["started_at"] == "2030-05-17T02:00:00+00:00"


def test_reports_follow_the_period_the_student_and_the_teachers_dismissals(api, classroom, students):
    ada, ben = students[:2]
    adding = play_session(
        "frax", {ada: ADDS_ACROSS, ben: Child(slips=0)}, deck="recipe", recipe=RECIPE, rounds=12, days_ago=9
    )
    comparing = play_session("war", dict.fromkeys((ada, ben), Child(slips=0)), days_ago=2)
    base = f"/classes/{classroom.pk}"

    def named(query=""):
        found = api.get(f"{base}/patterns/?{query}")["results"]
        return {(each["student"]["id"], each["patterns"][0]["id"]) for each in found}

    def sums(student, query=""):
        (row,) = api.get(f"{base}/mastery/?student_id={student.pk}&{query}")["results"]
        return next(each for each in row["skills"] if each["skill_id"] == "add-unlike")

    assert (ada.pk, "add-across") in named() == named(f"session_id={adding.pk}")
    assert named(f"student_id={ben.pk}") == named(f"session_id={comparing.pk}") == set()
    assert (sums(ada)["level"], sums(ada)["right"]) == ("needs-help", 0)
    assert sums(ben)["right"] == sums(ben)["answers"] > 0
    assert sums(ada, f"since={comparing.started_at.date()}")["answers"] == 0
    judgement.dismiss(student=ada, patterns=["add-across"])
    assert (ada.pk, "add-across") not in named()


def test_capture_evidence_shows_the_board_and_a_better_move(api, classroom, students):
    play_session("capture", dict.fromkeys(students[:2], Child("overfills", uses=1, slips=0)), games=2)
    findings = api.get(f"/classes/{classroom.pk}/patterns/")["results"]
    turn = findings[0]["evidence"][0]["turn"]
    assert turn["board"]
    assert turn["sections"] != turn["better_sections"] != []
