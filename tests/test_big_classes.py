"""A page for three times the children is at most three times the size, and asks the database no more often."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classrooms.names import Name
from classrooms.students import add_students
from games import lessons, units
from games.lessons import papers
from tests import cast
from tests.api.callers import Caller


def big_class(owner, size):
    classroom = cast.make_class(owner)
    return classroom, add_students(classroom=classroom, names=[Name("Student", str(1000 + n)) for n in range(size)])


def costs(size):
    """Bytes and queries, by page."""
    owner = cast.make_teacher()
    classroom, students = big_class(owner, size)
    playing = lessons.create(classroom=classroom, game="war", table_size=2)
    lessons.start(assignment=playing, present=students)
    planned = lessons.create(classroom=classroom, game="frax", table_size=2)
    paper = papers.create_check_up(classroom=classroom, grade=4)
    units.choose(classroom=classroom, unit="grade-4")
    here, child = f"/classes/{classroom.pk}", students[0].pk
    misspelt = "\n".join(f"Studnet {each.family}" for each in students)
    pages = {
        "tables by hand": (f"/sessions/{planned.pk}/tables/", None),
        "lobby": (f"/sessions/{planned.pk}/", None),
        "board": (f"/sessions/{playing.pk}/", None),
        "child's menu": (f"/sessions/{playing.pk}/students/{child}/", None),
        "table's menu": (f"/sessions/{playing.pk}/tables/1/", None),
        "session's report": (f"/sessions/{playing.pk}/report/", None),
        "session form": (f"{here}/sessions/new/", None),
        "roster": (f"{here}/students/", None),
        "moving": (f"{here}/students/move/", None),
        "merging": (f"/students/{child}/merge/", None),
        "erasing": (f"/students/{child}/erase/", None),
        "reconciling": (f"{here}/students/import/", {"pasted": misspelt}),
        "paper grid": (f"{here}/papers/{paper.pk}/", None),
        "report": (f"{here}/report/", None),
        "gradebook": (f"{here}/report/gradebook/", None),
        "today": (f"{here}/today/", None),
        "path": (f"{here}/path/", None),
        "names": (f"/join/{classroom.code}/", None),
    }
    client, found = cast.client_for(owner), {}
    for name, (url, form) in pages.items():
        with CaptureQueriesContext(connection) as queries:
            page = client.post(url, form) if form else client.get(url)
        assert page.status_code == 200, name
        found[name] = (len(page.content), len(queries))
    return found


@pytest.mark.slow
def test_pages_grow_in_step_with_the_class(db):
    small, big = costs(50), costs(150)
    # A tenth to spare, for ids that have another digit.
    assert [name for name in small if big[name][0] > 3.3 * small[name][0] or big[name][1] > small[name][1]] == []


def test_in_a_big_class_a_table_is_typed_and_its_level_is_opened(owner):
    classroom, students = big_class(owner, 44)
    lesson, teacher = lessons.create(classroom=classroom, game="frax", table_size=2), cast.client_for(owner)
    url, seats = f"/sessions/{lesson.pk}/tables/", {f"student{s.pk}": n // 2 + 1 for n, s in enumerate(students)}
    assert "<option" not in teacher.get(url).text
    opened = teacher.post(url, seats | {"preview": 1, "opened": 22}).text
    assert ('name="table22-' in opened, 'name="table21-' in opened) == (True, False)
    assert "Choose one again for Student 1000" in teacher.post(url, seats | {f"student{students[0].pk}": 1000}).text
    assert teacher.post(url, seats).status_code == 302
    assert lesson.participants.get(student=students[43]).table == 22


def test_more_than_a_thousand_children_can_be_ticked(owner):
    classroom, students = big_class(owner, 1050)
    form = {"game": "war", "kind": "practice", "who": "some", "students": [each.pk for each in students[1:]]}
    form |= {
        "key": "a" * 32,
        "games": 1,
        "table_size": 2,
        "computer_strength": "gentle",
        "patience": 30,
        "seating": "random",
    }
    sent = cast.client_for(owner).post(f"/classes/{classroom.pk}/sessions/new/", form)
    assert sent.status_code == 302, sent.context["form"].errors
    assert classroom.assignments.get().participants.count() == 1049


def test_a_form_past_the_limit_is_told_the_limit(owner, classroom):
    url, body = f"/classes/{classroom.pk}/students/move/", "&".join(["students=1"] * 10_001)
    reply = cast.client_for(owner).post(url, body, "application/x-www-form-urlencoded")
    assert (reply.status_code, "at most 10000 ticks" in reply.text) == (400, True)


def test_a_worksheet_is_matched_to_a_class_of_at_most_200(owner):
    classroom, _students = big_class(owner, 201)
    sent = {"class_id": classroom.pk, "text": "Name,1/2+1/3\nStudent 1000,2/5"}
    assert Caller.of(owner).refusal("post", "/papers/worksheet/", sent)[1] == "too-many-children"
