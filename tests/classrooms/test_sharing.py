"""A class goes only to an address that has been proved, or to whoever is handed its link."""

import re

import pytest
from django.test import Client

from classrooms import invitations, sharing
from classrooms.models import Classroom, Invitation, Teacher
from tests import cast
from tests.api.callers import Caller
from tests.classrooms.pages import soup, url, words

HEAD = "head@school.example"
CHOSEN = {"password": "five eighths of a cake", "again": "five eighths of a cake"}


@pytest.fixture
def with_mail(settings):
    settings.EMAIL_HOST, settings.PUBLIC_URL = "mail.school.example", "https://maths.school.example"


def share(client, classroom, email=HEAD):
    return client.post(url("add-co-teacher", classroom), {"email": email}, follow=True)


def links_on(page):
    return [box["value"] for box in soup(page).select(".invitation input[readonly]")]


def mailed_link(mailoutbox):
    return re.search(r"https?://\S+", mailoutbox[-1].body)[0]


def sign_up(link):
    device = Client()
    assert device.post(link, CHOSEN | {"name": "The Head"}).status_code == 302
    return device


def heads_classes():
    return {each.name for each in Classroom.objects.taught_by(Teacher.objects.get(email=HEAD))}


def squat(by):
    """A teacher invites the head's address, and opens the link himself."""
    return sign_up(invitations.path_of(invitations.invite(by=by, email=HEAD)))


@pytest.mark.parametrize("role", ["teacher", "administrator"])
def test_whoever_opens_their_own_invitation_collects_nobodys_class(teacher, owner, classroom, role):
    share(teacher, cast.make_class(owner, "Shared before"))
    squat(cast.make_teacher("Mr B", role))
    page = share(teacher, classroom)
    assert heads_classes() == set()
    assert "pass it to head@school.example" in words(page)
    assert len(links_on(page)) == 1


def test_a_link_gives_an_existing_account_the_class_once_it_is_signed_in(teacher, outsider, classroom):
    head = squat(outsider)
    [link] = links_on(share(teacher, classroom))
    for stranger in (Client(), cast.client_for(outsider), teacher):
        assert "Sign in to it" in words(stranger.post(link, CHOSEN | {"name": "Me"}))
    assert "invited you to teach Year 5 Otters" in words(head.get(link))
    assert not classroom.co_teachers.exists()
    head.post(link)
    assert (heads_classes(), head.get(link).status_code) == ({"Year 5 Otters"}, 404)
    assert sharing.recipient(HEAD) is None


def test_a_second_invitation_to_a_new_colleague_works(teacher, owner, outsider, classroom):
    [first] = links_on(share(teacher, classroom))
    share(teacher, cast.make_class(owner, "Also mine"))
    [second] = links_on(share(cast.client_for(outsider), cast.make_class(outsider, "Another's")))
    head = sign_up(first)
    assert heads_classes() == {"Year 5 Otters", "Also mine"}
    head.post(second)
    assert heads_classes() == {"Year 5 Otters", "Also mine", "Another's"}


def test_a_mailed_link_is_never_shown_and_proves_the_address(teacher, outsider, classroom, with_mail, mailoutbox):
    share(cast.client_for(outsider), cast.make_class(outsider, "Earlier"))
    page = share(teacher, classroom)
    assert mailed_link(mailoutbox).split("/")[-2] not in page.text
    sign_up(mailed_link(mailoutbox))
    share(cast.client_for(outsider), cast.make_class(outsider, "Later"))
    assert heads_classes() == {"Earlier", "Year 5 Otters", "Later"}


def test_a_link_that_its_sender_has_seen_proves_nothing_even_if_it_is_mailed(teacher, classroom, with_mail, mailoutbox):
    share(teacher, classroom)
    asked = {"invitation": Invitation.objects.get().pk, "renew": "link"}
    [seen] = links_on(teacher.post(url("withdraw-invitation"), asked, follow=True))
    assert Client().get(mailed_link(mailoutbox)).status_code == 404
    teacher.post(url("withdraw-invitation"), asked | {"renew": "mail"})
    assert Client().get(seen).status_code == 404
    sign_up(*links_on(teacher.post(url("withdraw-invitation"), asked, follow=True)))
    assert sharing.recipient(HEAD) is None


def test_the_real_owner_takes_an_address_back_by_a_reset(teacher, outsider, classroom, with_mail, mailoutbox):
    squatter = squat(outsider)
    token = Caller.of(Teacher.objects.get(email=HEAD))
    share(teacher, classroom)
    head = Client()
    head.post(url("forgotten-password"), {"email": HEAD})
    page = head.post(head.get(mailed_link(mailoutbox), follow=True).request["PATH_INFO"], CHOSEN, follow=True)
    assert "Year 5 Otters" in words(page)
    assert "API tokens and invitations made before that have ended" in words(page)
    assert (squatter.get(url("classes")).status_code, token.send("get", "/classes/").status_code) == (302, 401)


def test_removing_a_co_teacher_cancels_only_the_links_they_saw_and_says_so(teacher, teammate, classroom):
    colleague = cast.client_for(teammate)
    [owners] = links_on(share(teacher, classroom))
    page = share(colleague, classroom, "friend@school.example")
    [theirs] = links_on(page)
    assert owners.split("/")[-2] not in page.text
    Invitation.objects.create(
        invited_by=classroom.owner, email="old@school.example", classroom=classroom, delivery="shown-to-all"
    )
    page = teacher.post(url("remove-co-teacher", classroom), {"teacher": teammate.pk}, follow=True)
    assert "invitations to friend@school.example, old@school.example, so those are withdrawn" in words(page)
    assert (links_on(page), Client().get(theirs).status_code) == ([owners], 404)


def test_a_co_teacher_cannot_get_a_link_to_anothers_invitation(teacher, teammate, classroom):
    [link] = links_on(share(teacher, classroom))
    asked = {"invitation": Invitation.objects.get().pk, "renew": "link"}
    assert links_on(cast.client_for(teammate).post(url("withdraw-invitation"), asked, follow=True)) == []
    assert Client().get(link).status_code == 200


def test_a_disabled_account_or_a_coordinator_is_given_no_class(teacher, outsider, coordinator, classroom):
    Teacher.objects.filter(pk=outsider.pk).update(disabled_at=classroom.created_at)
    assert "is disabled" in words(share(teacher, classroom, outsider.email))
    assert "is a coordinator" in words(share(teacher, classroom, coordinator.email))
    assert not classroom.co_teachers.exists()
    assert not Invitation.objects.exists()
