import io
import re
from datetime import timedelta

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from classrooms import invitations, mail
from classrooms.models import Classroom, Invitation, Teacher
from tests import cast
from tests.classrooms.pages import soup, url, words

NEW = "five eighths of a cake"
CHOSEN = {"password": NEW, "again": NEW}
SIGN_UP = {"name": "Ms Ito", "email": "Ito@School.example"} | CHOSEN


@pytest.fixture
def with_mail(settings):
    settings.EMAIL_HOST, settings.PUBLIC_URL = "mail.school.example", "https://maths.school.example"


def signs_in(email, password):
    return Client().post(url("teacher-sign-in"), {"username": email, "password": password}).status_code == 302


def is_signed_in(device):
    return device.get(url("classes")).status_code == 200


def link_in(text):
    return re.search(r"https?://\S+", text)[0]


def reset_with(link):
    device = Client()
    return device.post(device.get(link, follow=True).request["PATH_INFO"], CHOSEN, follow=True)


def test_the_first_teachers_link_works_once(db, client):
    path = invitations.first_teacher_path()
    assert path == invitations.first_teacher_path()
    assert path.split("/")[-2] not in client.get(url("teacher-sign-in")).text
    assert client.post(url("welcome", "a-guess"), SIGN_UP).status_code == 404
    assert client.post(path, SIGN_UP).url == url("classes")
    assert is_signed_in(client)
    assert Client().post(path, SIGN_UP | {"email": "second@school.example"}).status_code == 404
    assert invitations.first_teacher_path() is None
    assert signs_in("ITO@school.example", NEW)


def test_two_people_who_opened_one_link_do_not_both_get_an_account(owner):
    invitation = invitations.invite(by=owner, email="ito@school.example")
    invitations.accept(invitation=invitation, name="A", email="", password=NEW)
    with pytest.raises(ValidationError, match="already been used"):
        invitations.accept(invitation=invitation, name="B", email="", password=NEW)


@pytest.mark.parametrize(
    ("fields", "reason"), [({"password": "short", "again": "short"}, "too short"), ({"again": "other"}, "differ")]
)
def test_a_poor_password_does_not_use_up_the_link(db, client, fields, reason):
    path = invitations.first_teacher_path()
    assert reason in words(client.post(path, SIGN_UP | fields))
    assert invitations.first_teacher_path() == path


def test_the_sample_class_goes_to_the_first_teacher_and_is_shared_with_the_rest(db, client):
    sample = cast.make_class(invitations.sample_owner(), is_sample=True)
    assert not sample.owner.has_usable_password()
    client.post(invitations.first_teacher_path(), SIGN_UP)
    first = Classroom.objects.get().owner
    assert (first.name, invitations.sample_owner()) == ("Ms Ito", first)
    second = invitations.accept(
        invitation=invitations.invite(by=first, email="b@school.example"), name="B", email="", password=NEW
    )
    assert list(Classroom.objects.taught_by(second)) == [sample]


def test_without_mail_an_invitation_is_a_link_to_pass_on(teacher, client, classroom, mailoutbox):
    page = teacher.post(url("add-co-teacher", classroom), {"email": "new@school.example"}, follow=True)
    client.post(soup(page).select_one(".invitation input[readonly]")["value"], SIGN_UP)
    assert classroom.co_teachers.get().email == "new@school.example"
    assert not mailoutbox


def test_with_mail_an_invitation_is_sent_and_shares_no_class(teacher, client, classroom, with_mail, mailoutbox):
    teacher.post(url("invite"), {"email": "new@school.example"})
    client.post(link_in(mailoutbox[0].body), SIGN_UP)
    assert is_signed_in(client)
    assert client.get(url("class", classroom)).status_code == 404


def test_when_the_mail_server_is_down_the_link_is_still_given(teacher, with_mail, monkeypatch):
    def refuse(*message):
        raise ConnectionRefusedError

    monkeypatch.setattr(mail, "get_connection", refuse)
    page = teacher.post(url("invite"), {"email": "new@school.example"}, follow=True)
    assert "No mail was sent" in words(page)
    assert soup(page).select(".invitation input[readonly]")


def test_an_invitation_ends_after_two_weeks_or_when_its_sender_withdraws_it(teacher, client, owner, outsider):
    invitation = invitations.invite(by=owner, email="new@school.example")
    with time_machine.travel(timezone.now() + timedelta(days=14, seconds=1)):
        assert client.get(invitations.path_of(invitation)).status_code == 404
    cast.client_for(outsider).post(url("withdraw-invitation"), {"key": invitation.key})
    assert client.get(invitations.path_of(invitation)).status_code == 200
    teacher.post(url("withdraw-invitation"), {"key": invitation.key})
    assert not Invitation.objects.exists()


def test_guessing_a_password_is_slowed_for_that_account_only(owner, outsider):
    with time_machine.travel(timezone.now(), tick=False) as clock:
        assert not any(signs_in(owner.email, "a guess") for _try in range(6))
        assert not signs_in(owner.email, cast.PASSWORD)
        assert signs_in(outsider.email, cast.PASSWORD)
        clock.shift(5)
        assert signs_in(owner.email, cast.PASSWORD)


def test_changing_a_password_needs_the_old_one_and_signs_out_other_devices(teacher, owner):
    other_device = cast.client_for(owner)
    assert "isn't your current" in words(teacher.post(url("change-password"), CHOSEN | {"current": "a guess"}))
    teacher.post(url("change-password"), CHOSEN | {"current": cast.PASSWORD})
    assert (is_signed_in(teacher), is_signed_in(other_device), signs_in(owner.email, NEW)) == (True, False, True)


def test_signing_out(teacher):
    teacher.post(url("teacher-sign-out"))
    assert not is_signed_in(teacher)


def test_reset_mail_ignores_the_host_header_and_its_link_works_once(client, owner, with_mail, mailoutbox):
    client.post(url("forgotten-password"), {"email": owner.email}, headers={"Host": "elsewhere.example"})
    link = link_in(mailoutbox[0].body)
    assert link.startswith("https://maths.school.example/")
    assert "New class" in words(reset_with(link))
    assert signs_in(owner.email, NEW)
    assert "This link has ended" in words(reset_with(link))


def test_reset_says_the_same_of_any_address_and_cannot_flood_one(client, owner, with_mail, mailoutbox):
    asked = ["nobody@school.example", *[owner.email] * 5]
    assert len({words(client.post(url("forgotten-password"), {"email": each}, follow=True)) for each in asked}) == 1
    assert len(mailoutbox) == 3


def test_without_mail_a_command_resets_the_password(client, owner):
    assert "fraction-table reset_password" in words(client.get(url("forgotten-password")))
    with pytest.raises(CommandError, match=owner.email):
        call_command("reset_password", "nobody@school.example")
    call_command("reset_password", owner.email, stdout=(out := io.StringIO()))
    reset_with(link_in(out.getvalue()))
    assert Teacher.objects.get().check_password(NEW)
