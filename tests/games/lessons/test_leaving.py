"""Children who are removed or erased, and classes that close."""

import json

import pytest
from django.core import serializers
from django.urls import reverse

from classrooms import privacy
from classrooms.models import Classroom
from classrooms.names import Name
from classrooms.signals import class_closed
from classrooms.students import add_students, remove
from games import lessons
from games.lessons import records, tables
from games.models import Assignment, Event, Match
from tests import cast
from tests.games.lessons.scenes import SHORT, by_hand, play_out, seating, table_of


@pytest.mark.parametrize("take_away", [remove, privacy.erase])
def test_the_table_goes_on_and_every_page_opens_without_a_child(owner, classroom, students, take_away):
    lesson, client = by_hand(students[:2], students[2:], **SHORT), cast.client_for(owner)
    old = play_out(students[2]).match
    for child in students[1:3]:
        take_away(student=child)
    assert seating(lesson)[0] == "Ada robot"
    match = play_out(students[0]).match
    pages = [("lesson", lesson), ("sessions", classroom), ("replay", old), ("replay", match), ("watch", old)]
    for _state in ("running", "ended"):
        assert {client.get(reverse(f"games:{name}", args=[each.pk])).status_code for name, each in pages} == {200}
        lessons.end(assignment=lesson)


def test_a_table_that_loses_its_last_child_closes(students):
    lesson = by_hand(students[:1], students[1:])
    remove(student=students[0])
    assert tables.open_matches(lesson) == [table_of(students[1]).match.pk]


def test_an_erased_name_is_in_no_title_or_name_of_a_deck(classroom, students):
    [child] = add_students(classroom=classroom, names=[Name("Zoë", "Hard-Li")])
    lesson = by_hand([child, students[0]], title="ZOE HARD-LI's and Lily's extra", options={"deck": "hard"})
    own = {"deck_name": "For Zoë Hard-Li"}
    Assignment.objects.update(options=lesson.options | own, table_options={"1": own})
    privacy.erase(student=child)
    lesson.refresh_from_db()
    assert lesson.title.endswith("and Lily's extra")
    assert lesson.options["deck"] == "hard"
    stored = serializers.serialize("json", [lesson, *Match.objects.all(), *Event.objects.all()], ensure_ascii=False)
    assert "ZOE" not in stored
    assert "Zoë" not in stored
    assert "Hard-Li" not in stored


def test_an_export_has_the_childs_own_moves_and_no_classmate(students):
    by_hand(students[:2], **SHORT)
    match = play_out(students[0]).match
    [session] = records.export(students[0])
    assert len(session["games"][0]["moves"]) == match.events.filter(seat=0).exclude(move_id=None).count() > 0
    assert "Ben" not in json.dumps(session, default=str)


def test_closing_a_class_ends_its_lesson_and_cancels_what_has_not_begun(classroom, students):
    by_hand(students)
    lessons.create(classroom=classroom, game="war", kind="practice")
    class_closed.send(Classroom, classroom=classroom)
    assert [each.status for each in Assignment.objects.order_by("pk")] == ["ended", "cancelled"]
    assert not table_of(students[0]).is_open
