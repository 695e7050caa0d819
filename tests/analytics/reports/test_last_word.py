from io import StringIO

import pytest
from django.core.management import call_command

from analytics.models import Dismissal, Note
from analytics.simulation import Child
from classrooms import students as roster
from tests import cast
from tests.analytics.reports.answering import ACROSS, get, lesson, post, text
from tests.analytics.simulated import named, play_session, record

ADDS_ACROSS = "Adds the tops and adds the bottoms"


@pytest.fixture
def ada(students):
    return students[0]


def test_all_of_it_survives_a_rebuild(owner, teammate, classroom, students):
    ada, ben, cleo = students[:3]
    session = play_session("frax", dict.fromkeys(students[:3], Child("add-across", uses=1)))
    post(teammate, "leave-out", classroom, ada, session)
    post(teammate, "dismiss", classroom, ben, pattern="add-across")
    post(teammate, "add-note", classroom, cleo, text="Uses strips well.")
    call_command("rebuild_reports", stdout=StringIO())
    assert text(get(owner, "class-report", classroom), "group-1").startswith(f"{ADDS_ACROSS} 1 child Cleo")
    assert record(ada).answers == 0
    assert "Uses strips well. Mr Chen" in text(get(owner, "student-report", classroom, cleo), "notes")


def test_a_session_is_left_out_everywhere_and_can_be_counted_again(owner, classroom, ada):
    session = lesson({ada: ACROSS})
    for _twice in range(2):
        page = post(owner, "leave-out", classroom, ada, session).content.decode()
    assert "Left out" in text(page, "sessions")
    assert named(ada) == set()
    assert text(get(owner, "class-report", classroom, session=session.pk), f"student-{ada.pk}").endswith("Left out")
    assert "add-across" not in get(owner, "answers-csv", classroom)
    post(owner, "leave-out", classroom, ada, session, undo="")
    assert named(ada) == {"add-across"}


def test_a_dismissed_pattern_is_named_nowhere_until_it_is_brought_back(owner, classroom, ada):
    session = lesson({ada: ACROSS})

    def mentions():
        return [
            ADDS_ACROSS in get(owner, "class-report", classroom),
            ADDS_ACROSS in get(owner, "session-report", session),
            ADDS_ACROSS in get(owner, "students-csv", classroom),
            ADDS_ACROSS.lower() in get(owner, "parent-pages", classroom),
            "Ada" in get(owner, "today", session),
            "Make the pieces the same size" in get(ada, "my-progress"),
        ]

    for _twice in range(2):
        page = post(owner, "dismiss", classroom, ada, pattern="add-across").content.decode()
    assert f"Dismissed {ADDS_ACROSS}" in text(page, "patterns")
    assert not any(mentions())
    post(owner, "dismiss", classroom, ada, pattern="add-across", undo="")
    assert all(mentions())


def test_only_a_real_pattern_is_dismissed_and_only_by_a_present_teacher(owner, outsider, classroom, ada):
    assert "isn't one of the patterns" in text(post(owner, "dismiss", classroom, ada, pattern="x").content.decode())
    roster.move(student=ada, to=cast.make_class(outsider))
    assert post(owner, "dismiss", classroom, ada, pattern="add-across").status_code == 404
    assert not Dismissal.objects.exists()


def test_a_note_is_saved_once_as_text_for_teachers_only_and_can_be_deleted(owner, classroom, ada):
    lesson({ada: ACROSS})
    for _twice in range(2):
        page = post(owner, "add-note", classroom, ada, text="<b>Shy</b>").content.decode()
    assert "&lt;b&gt;Shy" in page
    assert "Shy" not in get(owner, "parent-pages", classroom) + get(ada, "my-progress")
    post(owner, "delete-note", classroom, ada, Note.objects.get())
    assert not Note.objects.exists()


@pytest.mark.parametrize(("typed", "problem"), [(" ", "Write the note first."), ("x" * 2001, "up to 2000 characters")])
def test_a_refused_note_keeps_what_was_typed(owner, classroom, ada, typed, problem):
    page = post(owner, "add-note", classroom, ada, text=typed).content.decode()
    assert problem in text(page, "note-error")
    assert f">{typed}</textarea>" in page
    assert not Note.objects.exists()
