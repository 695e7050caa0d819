"""A deleted class goes out of sight at once. The rest goes in batches, whenever it can."""

import pytest
from django.db import connection

from analytics.models import Answer, Summary
from analytics.simulation import Child
from classrooms import jobs, students
from classrooms.models import Classroom, LogEntry, Student
from classrooms.names import Name
from classrooms.privacy import batches
from config import tasks
from games import path
from games.models import Event, Match
from tests import cast
from tests.analytics.simulated import play_session
from tests.api.callers import Caller
from tests.classrooms.pages import url, words


@pytest.fixture
def mover(owner, classroom):
    """Has played in the class with Xanthippe, and is in another now."""
    both = students.add_students(classroom=classroom, names=[Name("Ada", "Okafor"), Name("Xanthippe", "Quill")])
    for seed in range(3):
        play_session("frax", dict.fromkeys(both, Child()), rounds=1, seed=seed)
    students.move(student=both[0], to=cast.make_class(owner, "Year 6"))
    return both[0]


def press_delete(classroom):
    return cast.client_for(classroom.owner).post(url("delete-class", classroom), {"name": classroom.name})


def test_the_class_and_its_children_are_out_of_sight_before_any_game_is_deleted(owner, classroom, mover):
    head, going = cast.make_teacher(role="administrator"), Student.objects.get(given="Xanthippe")
    press_delete(classroom)
    assert Match.objects.count() == 3
    assert LogEntry.objects.get(action="erased").student_number == going.pk
    for teacher in (owner, head):
        client, api = cast.client_for(teacher), Caller.of(teacher)
        lists = ("/classes/", "/school/", "/school/students/?q=quill", "/school/report/", "/school/privacy/log/")
        lists += (f"/school/privacy/log/?student={going.pk}", url("merge-student", mover), url("student", mover))
        seen = "".join(client.get(each).text for each in lists)
        assert ("Xanthippe" in seen, "Otters" in seen) == (False, False)
        assert {client.get(each).status_code for each in (url("class", classroom), url("student", going))} == {404}
        assert classroom.pk not in api.ids("/classes/")
    assert cast.client_for(owner).get(f"/card/{going.card_key}/").status_code == 404


def test_a_deletion_that_is_stopped_half_way_is_finished_later(classroom, mover, monkeypatch):
    monkeypatch.setattr(batches, "LARGEST_BATCH", 1)
    teacher, shown = cast.client_for(classroom.owner), []

    def stop_at_the_third(_stage, done, total):
        shown.append((done, total))
        if done == 2:
            raise KeyboardInterrupt

    onwards = press_delete(classroom).url
    with pytest.raises(KeyboardInterrupt), jobs.within(jobs.Setting(report=stop_at_the_third)):
        teacher.get(onwards)
    assert (shown, Match.objects.count()) == ([(0, 3), (1, 3), (2, 3)], 1)
    tasks.tidy_up()
    assert (Classroom.even_if_deleted.get().name, Student.objects.get(), Event.objects.count()) == ("Year 6", mover, 0)
    assert (Answer.objects.count(), Summary.objects.get().is_stale) == (0, True)


def test_an_erased_childs_own_games_go_afterwards_and_nobody_elses(owner, classroom):
    ada, ben = cast.make_students(classroom, 2)
    _adas, bens = (path.play_stage(student=each) for each in (ada, ben))
    teacher = cast.client_for(owner)
    onwards = teacher.post(url("erase-student", ada)).url
    assert (Student.objects.get(), Match.objects.count()) == (ben, 2)
    done = teacher.get(onwards, follow=True)
    assert (done.redirect_chain[-1][0], Match.objects.get().pk) == (url("class", classroom), bens)
    assert "The student's record is erased." in words(done)


def test_pause_on_a_class_that_has_just_gone_says_so(owner, classroom, mover):
    teacher, api, lesson = cast.client_for(owner), Caller.of(owner), classroom.assignments.first()

    def delete_once_found(execute, sql, *rest):
        if sql.startswith('SELECT "classrooms_classroom"."archived_at"'):
            Classroom.objects.filter(pk=classroom.pk).update(is_being_deleted=True)
        return execute(sql, *rest)

    with connection.execute_wrapper(delete_once_found):
        page, reply = teacher.post(f"/sessions/{lesson.pk}/pause/"), api.send("post", f"/sessions/{lesson.pk}/pause/")
    assert (page.status_code, "That is gone now" in page.text) == (404, True)
    assert (reply.status_code, reply.json()["code"], "a moment ago" in reply.json()["detail"]) == (
        404,
        "not-found",
        True,
    )
