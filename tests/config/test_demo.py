import pytest

from classrooms import invitations
from classrooms.models import Classroom, Student, Teacher
from config.demo import add_sample_class, sample
from config.demo.term import CHILDREN
from games import lessons, units
from games.models import Assignment, Event
from tests import cast
from tests.analytics.reports.answering import text
from tests.analytics.simulated import named

pytestmark = pytest.mark.django_db


@pytest.mark.slow
def test_a_newcomer_finds_a_filled_report_and_a_seat():
    add_sample_class(report=print)
    assert not any(teacher.has_usable_password() for teacher in Teacher.objects.all())
    events = Event.objects.count()
    add_sample_class(report=print)
    assert Event.objects.count() == events

    found = {student.given: named(student) for student in Student.objects.all()}
    assert sum(map(bool, found.values())) >= 5
    assert all(bool(found[each.given]) <= bool(each.child.patterns) for each in CHILDREN)
    parts = [part for some in lessons.progress(Assignment.objects.all()).values() for part in some]
    assert {part.games_done for part in parts if part.took_part} == {1}

    teacher = invitations.accept(
        invitation=invitations.first_teacher_path() and invitations.still_open().get(),
        name="Ms Rivera",
        email="rivera@example.org",
        password=cast.PASSWORD,
    )
    client, classroom = cast.client_for(teacher), Classroom.objects.taught_by(teacher).get()
    assert "Sample: simulated children" in client.get("/classes/").text
    growth = client.get(f"/classes/{classroom.pk}/report/growth/").text
    moved_up = text(growth, "names").split("Stayed level")[0]
    assert all(name in moved_up for name in ("Hugo", "Keiko"))
    assert classroom.assignments.get(game="frax", kind="live").options["rules"] == "classroom"
    assert [bool(each.step) for each in units.schedule_of(classroom).entries][:4] == [True, True, True, False]
    practice = classroom.assignments.unfinished().get(game="frax")
    assert "frax-hand" in client.post(f"/sessions/{practice.pk}/try/", follow=True).text


def test_an_interrupted_sample_leaves_nothing(monkeypatch):
    def interrupt(**_game):
        raise KeyboardInterrupt

    monkeypatch.setattr(sample, "play_game", interrupt)
    with pytest.raises(KeyboardInterrupt):
        add_sample_class(report=print)
    assert not Classroom.objects.exists()
    assert not Student.objects.exists()
