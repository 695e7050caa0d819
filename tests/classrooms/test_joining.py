from dataclasses import replace
from datetime import UTC, datetime, timedelta
from unittest.mock import Mock

import pytest
import time_machine
from django.contrib.staticfiles import finders
from django.test import Client
from django.urls import reverse

from classrooms import signals, tries
from classrooms.pictures import PICTURES
from tests import cast
from tests.classrooms.pages import hidden_fields, scan, soup, tap_pictures, url, who_is_on, words

WRONG = "cat cat cat"


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2026, 3, 4, 14, tzinfo=UTC), tick=False) as traveller:
        yield traveller


def test_code_then_name_then_pictures_lands_on_the_play_page(client, classroom, ada):
    typed = f" {classroom.code[:3].lower()}-{classroom.code[3:]}"
    names = client.get(url("join"), {"code": typed}, follow=True)
    assert [button.text for button in soup(names).select("[name=student]")] == ["Ada", "Ben", "Cleo", "Dev"]
    assert "Okafor" not in names.text
    pictures = client.post(url("names", classroom.code), {"student": ada.pk}, follow=True)
    assert "Hi, Ada" in words(pictures)
    done = client.post(url("pictures", classroom.code), hidden_fields(pictures) | {"pictures": ada.pictures})
    assert (done.url, who_is_on(client)) == (reverse("games:play"), ada)
    assert client.get("/").url == reverse("games:play")


def test_every_picture_is_drawn():
    assert all(finders.find(f"classrooms/pictures/{slug}.svg") for slug in PICTURES)


def test_the_right_pictures_in_another_order_are_wrong(ada):
    assert not who_is_on(tap_pictures(ada, " ".join(reversed(ada.pictures.split()))))


def test_another_classs_code_does_not_sign_a_child_in(client, outsider, ada):
    client.post(url("pictures", cast.make_class(outsider).code), {"student": ada.pk, "pictures": ada.pictures})
    assert not who_is_on(client)


@pytest.mark.parametrize("nonsense", ["", "\0", "9" * 30, "-1", "²", "é" * 5000])
def test_nonsense_is_turned_away_politely(client, classroom, ada, nonsense):
    assert "isn't a class code" in words(client.get(url("join"), {"code": nonsense}))
    for fields in ({"student": nonsense, "pictures": ada.pictures}, {"student": ada.pk, "pictures": nonsense}):
        assert client.post(url("pictures", classroom.code), fields, follow=True).status_code == 200
    assert not who_is_on(client)


def test_thirty_children_at_one_address_all_get_in_though_each_mistypes(classroom, clock):
    for child in cast.make_students(classroom, 30):
        device = Client()
        for _slip in range(3):
            assert device.get(url("join"), {"code": "OOPS"}).status_code == 404
            tap_pictures(child, WRONG, device)
        assert who_is_on(tap_pictures(child, device=device)) == child


def test_wrong_tries_slow_that_child_alone_and_more_each_time(classroom, students, clock):
    ada, ben = students[:2]
    waits = []
    for _try in range(10):
        clock.shift(waits[-1] if waits else 0)
        page = tap_pictures(ada, WRONG).get(url("pictures", classroom.code))
        waits.append(int(soup(page).select_one("[data-wait]")["data-wait"]))
    assert waits == [0, 0, 0, 10, 20, 40, 80, 160, 300, 300]
    assert not who_is_on(tap_pictures(ada))
    assert who_is_on(tap_pictures(ben)) == ben
    clock.shift(300)
    assert who_is_on(tap_pictures(ada)) == ada


def test_the_teacher_sees_who_is_waiting_and_unlocks_them(teacher, classroom, ada, clock):
    for _try in range(4):
        device = tap_pictures(ada, WRONG)
    assert "Let's wait" in words(device.get(url("pictures", classroom.code)))
    assert "Ada Okafor" in words(teacher.get(url("waiting", classroom)))
    assert "Ada" not in teacher.get(url("waiting", classroom), {"hide_names": 1}).text
    assert words(teacher.post(url("unlock", ada), headers={"HX-Request": "true"})) == ""
    assert who_is_on(tap_pictures(ada)) == ada


def test_a_card_gets_past_a_wait_that_a_classmate_caused(ada, clock):
    for _try in range(4):
        tap_pictures(ada, WRONG)
    assert who_is_on(scan(ada.card_key)) == ada


def test_running_through_codes_is_slowed_but_not_for_the_classs_own_devices(classroom, ada, clock, monkeypatch):
    monkeypatch.setattr(tries, "CLASS_CODES", replace(tries.CLASS_CODES, free=3))
    known = tap_pictures(ada)
    for _guess in range(3):
        Client().get(url("names", "BBBBBB"))
    assert Client().get(url("names", classroom.code)).status_code == 429
    assert known.get(url("names", classroom.code)).status_code == 200
    clock.shift(2)
    assert Client().get(url("names", classroom.code)).status_code == 200


def test_a_new_card_ends_the_old_code_pictures_and_sign_in(teacher, ada):
    old_key, old_pictures, device = ada.card_key, ada.pictures, scan(ada.card_key)
    teacher.post(url("reissue-card", ada))
    ada.refresh_from_db()
    assert not who_is_on(device)
    assert "doesn't work any more" in words(Client().get(url("card", old_key)))
    assert not who_is_on(tap_pictures(ada, old_pictures))
    assert who_is_on(scan(ada.card_key)) == who_is_on(tap_pictures(ada)) == ada


def test_a_browser_guessing_ahead_does_not_use_a_card(client, ada):
    device = scan(ada.card_key)
    client.get(url("card", ada.card_key), headers={"Sec-Purpose": "prefetch;prerender"})
    assert (who_is_on(device), who_is_on(client)) == (ada, None)


def test_a_sign_in_ends_with_the_day_in_the_classs_time_zone(classroom, ada, clock):
    classroom.time_zone = "America/Los_Angeles"
    classroom.save()
    device = scan(ada.card_key)  # at 06:00 there
    clock.shift(timedelta(hours=17, minutes=59))
    assert who_is_on(device) == ada
    clock.shift(timedelta(minutes=1))
    assert not who_is_on(device)


def test_the_next_child_on_a_device_ends_the_last_ones_sign_in(students):
    ada, ben = students[:2]
    heard = Mock()
    signals.student_signed_out.connect(heard)
    assert who_is_on(scan(ben.card_key, scan(ada.card_key))) == ben
    signals.student_signed_out.disconnect(heard)
    assert [call.kwargs["student"] for call in heard.call_args_list] == [ada]


def test_after_signing_out_the_device_offers_the_class_and_no_child(classroom, ada):
    device = Client()
    device.post(url("names", classroom.code), {"student": ada.pk})
    cookie = tap_pictures(ada, device=device).cookies["student"].value
    assert "Tap your name" in words(device.post(url("student-sign-out"), follow=True))
    assert "type a class code" in words(device.get(url("join"), {"another": ""}))
    assert device.get(url("pictures", classroom.code)).url == url("names", classroom.code)
    assert classroom.name in words(device.get("/"))
    device.cookies["student"] = cookie
    assert not who_is_on(device)
