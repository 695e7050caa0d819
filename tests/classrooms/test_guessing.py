"""A guesser is slowed, the owner of the secret isn't, and the teacher is told."""

from datetime import UTC, datetime
from itertools import count, cycle

import pytest
import time_machine
from django.test import Client

from classrooms import privacy, signing_in
from classrooms.models import WrongPictures
from classrooms.picture_tries import Source
from tests import cast
from tests.classrooms.pages import scan, tap_pictures, url, who_is_on, words

WRONG = "cat cat cat"
PASSWORDS = 12 * 11 * 10


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2026, 3, 4, 14, tzinfo=UTC), tick=False) as traveller:
        yield traveller


@pytest.fixture
def thirty(classroom):
    return cast.make_students(classroom, 30)


def signs_in(device, teacher, password=cast.PASSWORD):
    return device.post(url("teacher-sign-in"), {"username": teacher.email, "password": password}).status_code == 302


def tries_looked_at(children, sources, clock):
    """In six minutes of guessing round the class: two rounds at once, then a try every two seconds."""
    targets = cycle(children)
    for pause in [0] * 60 + [2] * 180:
        clock.shift(pause)
        signing_in.pictures_are_right(student=next(targets), pictures=WRONG, source=next(sources))
    return WrongPictures.objects.count()


@pytest.mark.parametrize(
    ("sources", "chance"),
    [
        pytest.param(lambda: cycle([Source.new("one", "here")]), 0.01, id="one browser"),
        pytest.param(lambda: cycle([Source.known(7)]), 0.01, id="a classmate's own device"),
        pytest.param(lambda: (Source.new(str(n), "here") for n in count()), 0.035, id="a script without cookies"),
        pytest.param(lambda: (Source.new(str(n), n) for n in count()), 0.07, id="a script on many networks"),
    ],
)
def test_guesses_spread_over_a_class_have_little_chance(thirty, clock, sources, chance):
    assert 0 < tries_looked_at(thirty, sources(), clock) / PASSWORDS < chance


def test_a_script_does_not_lock_out_the_classs_devices_its_cards_or_another_network(thirty):
    ada, ben, cleo, dev = thirty[:4]
    own, from_the_trolley, script = scan(ada.card_key), scan(thirty[-1].card_key), Client()
    own.post(url("student-sign-out"))
    for child in [ada, ben, cleo, dev] * 4 + thirty:
        script.cookies.clear()
        tap_pictures(child, WRONG, script)
    assert not who_is_on(tap_pictures(thirty[-2]))
    assert who_is_on(tap_pictures(ada, device=own)) == ada
    assert who_is_on(tap_pictures(ben, device=from_the_trolley)) == ben
    assert who_is_on(scan(cleo.card_key)) == cleo
    assert who_is_on(tap_pictures(dev, device=Client(REMOTE_ADDR="192.0.2.7"))) == dev


def test_a_classmate_who_guesses_holds_up_nobody_else_and_gains_nothing_by_signing_in_again(thirty):
    ada, guesser = thirty[0], thirty[-1]
    device = scan(guesser.card_key)
    for child in [ada] * 6 + thirty[:20]:
        tap_pictures(child, WRONG, device)
    assert who_is_on(tap_pictures(ada, device=scan(guesser.card_key))) == guesser
    assert who_is_on(tap_pictures(ada)) == ada


def test_on_the_first_day_every_child_may_slip_at_once(thirty):
    devices = {child: tap_pictures(child, WRONG) for child in thirty}
    assert [who_is_on(tap_pictures(child, device=device)) for child, device in devices.items()] == thirty
    assert not WrongPictures.objects.exists()


def test_the_teacher_is_told_of_guessing_and_can_unlock_everyone(teacher, classroom, students, clock):
    device = Client()
    for _try in range(8):
        tap_pictures(students[0], WRONG, device)
        clock.shift(300)
    assert "guessing" not in words(teacher.get(url("waiting", classroom)))
    tap_pictures(students[1], WRONG, device)
    assert "guessing pictures. There have been 9 wrong tries" in words(teacher.get(url("waiting", classroom)))
    assert len(privacy.export(student=students[0])["wrong_pictures"]) == 8
    assert not who_is_on(tap_pictures(students[2], device=device))
    assert words(teacher.post(url("waiting", classroom))) == ""
    assert who_is_on(tap_pictures(students[2], device=device)) == students[2]


def test_a_guesser_does_not_keep_a_teacher_from_a_device_they_have_used_or_from_another_network(owner, clock):
    laptop, guesser = Client(), Client()
    assert signs_in(laptop, owner)
    laptop.post(url("teacher-sign-out"))
    for _guess in range(60):
        signs_in(guesser, owner, "a guess")
        clock.shift(0.5)
    assert not signs_in(guesser, owner)
    assert signs_in(laptop, owner)
    # Six are free, and waits of 5 and 10 seconds fit into the half minute.
    assert "8 wrong passwords were tried" in words(laptop.get(url("classes")))
    assert signs_in(Client(REMOTE_ADDR="192.0.2.7"), owner)
    assert not signs_in(guesser, owner)


def test_guesses_are_slowed_on_a_known_device_and_across_networks(owner, outsider):
    laptop = Client()
    assert signs_in(laptop, owner)
    assert not any(signs_in(laptop, owner, "a guess") for _guess in range(6))
    assert not signs_in(laptop, owner)
    elsewhere = Client()
    for network in range(31):
        elsewhere.defaults["REMOTE_ADDR"] = f"192.0.2.{network}"
        assert not signs_in(elsewhere, outsider, "a guess" if network < 30 else cast.PASSWORD)


def test_one_teachers_device_is_not_known_for_another(owner, outsider):
    device = Client()
    assert signs_in(device, outsider)
    device.cookies[f"known-{owner.pk}"] = device.cookies[f"known-{outsider.pk}"].value
    for _guess in range(6):
        signs_in(Client(), owner, "a guess")
    assert not signs_in(device, owner)
