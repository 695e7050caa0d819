from datetime import UTC, datetime

import pytest
import time_machine
from django.urls import reverse

from analytics.models import Note
from classrooms import classes, languages
from classrooms import students as roster
from classrooms.models import Classroom, LogEntry, School, Student
from config import tasks
from tests import cast
from tests.api.callers import Caller
from tests.classrooms.pages import url, words
from tests.speaking import in_spanish

JULY = datetime(2031, 7, 31, 12, tzinfo=UTC)


@pytest.fixture
def clock(db):
    with time_machine.travel(JULY, tick=False) as traveller:
        yield traveller


@pytest.fixture
def head(db):
    return cast.make_teacher("Dr Head", "administrator")


@pytest.fixture
def year_over(clock, owner, classroom, students):
    """The class is archived. Ada moves up and stays; Ben moves up and then leaves; Cleo and Dev move nowhere."""
    classes.archive(classroom=classroom)
    roster.move_all(students=students[:2], to=cast.make_class(owner, "Year 6"))
    roster.remove(student=students[1])


def tidy_on(clock, year, month, day):
    clock.move_to(datetime(year, month, day, 13, tzinfo=UTC))
    tasks.tidy_up()
    return sorted(Student.objects.values_list("given", flat=True))


def home_of(teacher):
    return words(cast.client_for(teacher).get(url("classes")))


EVERYONE = ["Ada", "Ben", "Cleo", "Dev"]


def test_it_is_off_until_it_is_set(clock, year_over, owner):
    assert tidy_on(clock, 2060, 1, 1) == EVERYONE
    assert "deleted" not in home_of(owner)
    assert tidy_on(clock, 2061, 1, 1) == EVERYONE


def test_thirty_days_after_the_warning_old_classes_and_leavers_go_and_nothing_else(clock, year_over, head, owner):
    cast.client_for(head).post(reverse("privacy:settings"), {"saving": "retention", "retention_months": 12})
    tidy_on(clock, 2032, 6, 30)
    assert "deleted" not in home_of(owner)
    tidy_on(clock, 2032, 7, 1)
    assert "From 31 July 2032, these will be deleted" in home_of(owner)
    assert "The archived class Year 5 Otters 1 former student" in home_of(head)
    assert "Ben Okafor" in words(cast.client_for(head).get(reverse("privacy:settings")))
    assert "deleted" not in home_of(cast.make_teacher())
    assert tidy_on(clock, 2032, 7, 30) == EVERYONE
    assert tidy_on(clock, 2032, 7, 31) == ["Ada"]
    assert [each.name for each in Classroom.objects.all()] == ["Year 6"]
    assert [each.what for each in LogEntry.objects.filter(action="erased", way="automatic")] == ["retention"] * 3


def test_nothing_goes_until_somebody_has_really_been_warned(clock, year_over, head):
    School.change(retention_months=1)
    assert [tidy_on(clock, year, 1, 1) for year in (2033, 2034)] == [EVERYONE, EVERYONE]
    assert "From 31 January 2034" in home_of(head)
    assert tidy_on(clock, 2034, 1, 31) == ["Ada"]


def test_mail_warns_the_administrator_once_and_names_no_child(clock, year_over, head, settings, mailoutbox):
    settings.EMAIL_HOST, settings.PUBLIC_URL = "mail.example", "https://fractions.example"
    School.change(retention_months=1)
    languages.choose_for_teacher(teacher=head, language="es")
    tidy_on(clock, 2033, 1, 1)
    assert tidy_on(clock, 2033, 1, 2) == EVERYONE
    assert [(each.to, "Okafor" in each.body) for each in mailoutbox] == [([head.email], False)]
    assert mailoutbox[0].subject == in_spanish("Fraction Table will soon delete old records")
    assert tidy_on(clock, 2033, 1, 31) == ["Ada"]


@pytest.mark.parametrize("rescue", ["reopen and archive again", "switch off", "lengthen"])
def test_what_has_been_warned_of_can_still_be_kept(clock, year_over, head, classroom, students, rescue):
    School.change(retention_months=6)
    tidy_on(clock, 2033, 1, 1)
    home_of(head)
    if rescue == "reopen and archive again":
        classes.reopen(classroom=classroom)
        roster.move(student=students[1], to=classroom)
        classes.archive(classroom=classroom)
    else:
        months = None if rescue == "switch off" else 60
        state = Caller.of(head).ok("post", "/school/privacy/settings/", {"retention_months": months})
        assert (state["retention_months"], state["expiring"]) == (months, [])
    assert tidy_on(clock, 2033, 3, 1) == EVERYONE


def test_only_full_names_are_blotted_since_nobody_is_asked(clock, year_over, head, students):
    note = Note.objects.create(
        student=students[0], classroom=roster.class_of(students[0]), text="Ben Okafor, Ben Nevis"
    )
    School.change(retention_months=1)
    tidy_on(clock, 2033, 1, 1)
    home_of(head)
    tidy_on(clock, 2033, 2, 1)
    assert Note.objects.get(pk=note.pk).text == "…, Ben Nevis"


@pytest.mark.parametrize("months", ["0", "-3", "a year", "9999"])
def test_a_period_that_makes_no_sense_is_refused(head, months):
    page = cast.client_for(head).post(reverse("privacy:settings"), {"saving": "retention", "retention_months": months})
    assert ("errorlist" in page.text, School.current().retention_months) == (True, None)


def test_families_read_the_schools_own_choices_without_signing_in(client, head):
    assert reverse("privacy:notice") in client.get(url("join")).text
    assert "No time limit has been set" in words(client.get(reverse("privacy:notice")))
    School.change(retention_months=18)
    sent = {"saving": "notice", "name": "<b>Elm</b> School", "privacy_contact": "office@elm.example"}
    cast.client_for(head).post(reverse("privacy:settings"), sent)
    notice = words(client.get(reverse("privacy:notice")))
    assert all(text in notice for text in ("<b>Elm</b> School uses", "office@elm.example", "about 18 months"))


def test_the_facts_are_this_installations_and_claim_no_certification(head, settings):
    def facts():
        return words(cast.client_for(head).get(reverse("privacy:review")))

    assert all(text in facts() for text in ("holds no certification", "uses plain HTTP", "None is sent"))
    settings.EMAIL_HOST, settings.PUBLIC_URL = "mail.example", "https://fractions.example"
    assert ("plain HTTP" in facts(), "Through mail.example" in facts()) == (False, True)


def test_a_lone_teacher_is_shown_none_of_it(head):
    cast.make_students(cast.make_class(head), 1)
    assert not any(word in home_of(head).lower() for word in ("privacy", "retention", "backup"))
