"""Backups that nobody has to ask for."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.urls import reverse

from classrooms import privacy
from classrooms.models import Student
from config import tasks
from config.database import backup, nightly, safety_copies
from tests import cast
from tests.classrooms.pages import url, words
from tests.playing import open_table
from tests.serving import wait_until

MONDAY = datetime(2031, 3, 3, 8, tzinfo=UTC)


@pytest.fixture
def clock(laptop, settings):
    settings.BACKUPS_KEPT = 3
    with time_machine.travel(MONDAY, tick=False) as traveller:
        yield traveller


@pytest.fixture
def children(clock):
    return cast.make_students(cast.make_class(cast.make_teacher(), time_zone="America/New_York"), 3)


def run_for(clock, *, hours):
    for _hour in range(hours):
        tasks.back_up()
        clock.shift(timedelta(hours=1))


def start_in(clock, *, days):
    clock.shift(timedelta(days=days))
    tasks.back_up()


def kept():
    return sorted(each.name.removeprefix("nightly-2031-")[:8] for each in backup.in_usual_folder())


def test_a_server_backs_up_once_each_local_night_and_keeps_the_set_number(clock, children):
    run_for(clock, hours=4 * 24)
    assert kept() == ["03-05-06", "03-06-06", "03-07-06"]  # one in the morning in New York


def test_a_laptop_that_is_off_at_night_backs_up_when_it_starts_and_the_backup_restores(clock, children):
    start_in(clock, days=0)
    start_in(clock, days=7)
    start_in(clock, days=0)
    assert kept() == ["03-03-08", "03-10-08"]
    privacy.erase(student=children[0])
    call_command("restore", str(max(backup.in_usual_folder())), "--overwrite")
    assert Student.objects.count() == 3


def test_serve_makes_the_backup_by_itself(laptop):
    cast.make_students(cast.make_class(cast.make_teacher()), 1)
    with laptop.serve():
        wait_until(lambda: nightly.status().last_worked, what="the backup")


def test_nothing_is_backed_up_until_there_is_a_real_child(clock):
    cast.make_students(cast.make_class(cast.make_teacher(), is_sample=True), 1)
    start_in(clock, days=3)
    assert (kept(), nightly.status().is_overdue) == ([], False)


def test_a_backup_waits_for_play_to_stop_but_not_for_days(clock, children):
    start_in(clock, days=0)
    for expected in (1, 2):
        clock.shift(timedelta(hours=25))
        open_table("war", [children[expected], *cast.make_students(children[0].enrolments.get().classroom, 1)])
        tasks.back_up()
        assert len(kept()) == expected


def test_a_failure_is_reported_and_costs_no_older_backup(clock, children, settings, tmp_path):
    (drive := tmp_path / "drive").mkdir()
    settings.BACKUP_FOLDER = str(drive)
    start_in(clock, days=0)
    drive.rename(tmp_path / "unplugged")
    start_in(clock, days=3)
    assert ("No such file" in nightly.status().failure, nightly.status().is_overdue) == (True, True)
    head = cast.client_for(cast.make_teacher("Dr Head", "administrator"))
    assert "The last automatic backup failed" in words(head.get(url("classes")))
    assert "last one that worked was made on 3 March 2031 at 03:00" in words(head.get(reverse("privacy:settings")))
    (tmp_path / "unplugged").rename(drive)
    assert nightly.status().last_worked == MONDAY
    start_in(clock, days=0)
    assert (nightly.status().failure, nightly.status().kept) == ("", 2)


def test_erasure_says_when_the_last_backup_goes_and_it_goes_then_even_on_a_laptop_seldom_used(clock, children):
    start_in(clock, days=0)
    start_in(clock, days=1)
    teacher = cast.client_for(children[0].enrolments.get().classroom.owner)
    assert "holds them goes by 7 March 2031" in words(teacher.post(url("erase-student", children[0]), follow=True))
    start_in(clock, days=3)
    assert kept() == ["03-07-08"]


def test_a_safety_copy_puts_that_day_later(clock, children):
    assert nightly.status().held_until is None
    start_in(clock, days=0)
    safety_copies.make(before="upgrade", report=str)
    assert nightly.status().held_until == MONDAY + timedelta(days=30)
