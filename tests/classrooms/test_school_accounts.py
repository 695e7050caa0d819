"""Signing in through OpenID Connect."""

import socket
import subprocess
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.urls import reverse

from classrooms import invitations, privacy, sharing, signing_in
from classrooms import students as roster
from classrooms.models import Classroom, SchoolAccount, Student, Teacher
from classrooms.school_accounts.provider import GOOGLE, identity_in
from config import environment
from tests import cast, school_provider, serving
from tests.api.callers import Caller
from tests.classrooms.pages import scan, tap_pictures, url, who_is_on, words
from tests.classrooms.test_privacy import everything_stored

ADAS = "ada.okafor@pupils.school.example"


@pytest.fixture(scope="module")
def running_provider():
    with school_provider.running() as running:
        yield running


@pytest.fixture
def provider(running_provider, settings, monkeypatch, db):
    for name, value in running_provider.environment.items():
        monkeypatch.setenv(name, value)
    settings.OIDC = environment.school_accounts()
    return running_provider


def way_back(provider, device, subject, start="school:sign-in", **query):
    """The address to which the provider returns the browser."""
    there = device.get(reverse(start), query).url
    return provider.http.post(there, data={"sub": subject} if subject else {"action": "deny"}).headers["Location"]


def as_teacher(provider, subject, device=None, **query):
    device = device or Client()
    return device.get(way_back(provider, device, subject, **query), follow=True)


def as_student(provider, subject, device=None):
    return as_teacher(provider, subject, device, start="school:student-sign-in")


def who(page):
    return Teacher.objects.filter(pk=page.client.session.get("_auth_user_id")).first()


def test_a_teacher_is_tied_to_the_subject_and_not_to_the_address(provider, owner):
    assert who(as_teacher(provider, provider.add("first", owner.email.upper()))) == owner
    assert who(as_teacher(provider, provider.add("first", "married.name@school.example"))) == owner
    page = as_teacher(provider, provider.add("newcomer", owner.email))
    assert (who(page), "linked to an earlier school account" in words(page)) == (None, True)
    cast.client_for(cast.make_teacher(role="administrator")).post(reverse("school:unlink", args=[owner.pk]))
    assert who(as_teacher(provider, "newcomer")) == owner


def test_the_same_subject_at_another_issuer_is_somebody_else(provider, owner):
    as_teacher(provider, provider.add("1", owner.email))
    SchoolAccount.objects.update(issuer="https://earlier.example")
    assert who(as_teacher(provider, provider.add("1", "stranger@school.example"))) is None


@pytest.mark.parametrize(
    ("email", "claims", "why"),
    [
        ("ito@school.example", {"email_verified": False}, "didn't confirm"),
        ("ito@school.example", {"email_verified": "false"}, "didn't confirm"),
        ("ito@elsewhere.example", {}, "isn't one of the school's addresses"),
        ("ito@notschool.example", {}, "isn't one of the school's addresses"),
        ("ito@pupils.school.example", {}, "isn't one of the school's addresses"),
    ],
)
def test_an_unverified_address_or_another_domain_gets_nobody_in(provider, email, claims, why):
    Teacher.objects.create_teacher(email=email, name="Ms Ito", password=cast.PASSWORD)
    page = as_teacher(provider, provider.add("ito", email, **claims))
    assert (who(page), SchoolAccount.objects.count()) == (None, 0)
    assert why in words(page)


def test_what_google_and_microsoft_say_of_an_address():
    said = {"sub": "1", "email": "ito@school.example"}
    assert identity_in(said | {"email_verified": True}, issuer=GOOGLE).email == ""
    assert identity_in(said | {"email_verified": True, "hd": "school.example"}, issuer=GOOGLE).email == said["email"]
    microsoft = "https://login.microsoftonline.com/tenant/v2.0"
    assert identity_in(said, issuer=microsoft).email == ""
    assert identity_in(said | {"xms_edov": True}, issuer=microsoft).email == said["email"]


def test_only_an_invitation_makes_an_account_and_it_brings_every_waiting_class(provider, owner, outsider, classroom):
    provider.add("ito", "ito@school.example", name="Ms Ito")
    assert "no invitation" in words(as_teacher(provider, "ito"))
    for each in (classroom, cast.make_class(outsider)):
        sharing.offer(by=each.owner, email="ito@school.example", classroom=each)
    ito = who(as_teacher(provider, "ito"))
    assert (ito.name, ito.role, ito.has_usable_password()) == ("Ms Ito", "teacher", False)
    assert Classroom.objects.taught_by(ito).count() == 2


def test_the_owner_of_an_address_shuts_out_whoever_had_taken_it(provider, owner):
    link = invitations.invite(by=owner, email="head@school.example")
    taken = invitations.accept(invitation=link, name="Mr B", email="", password=cast.PASSWORD)
    squatter, token = cast.client_for(taken), Caller.of(taken)
    page = as_teacher(provider, provider.add("head", "head@school.example"))
    assert (who(page), who(page).has_usable_password()) == (taken, False)
    assert (squatter.get(url("classes")).status_code, token.send("get", "/classes/").status_code) == (302, 401)


def test_linking_while_signed_in_keeps_the_password(provider):
    teacher = cast.make_teacher(is_proved=False)
    page = as_teacher(provider, provider.add("me", teacher.email), cast.client_for(teacher), next=url("account"))
    assert "Linked to your school account" in words(page)
    assert who(page).check_password(cast.PASSWORD)


def test_a_disabled_teacher_is_refused(provider, owner, administrator):
    as_teacher(provider, provider.add("leaver", owner.email))
    cast.client_for(administrator).post(reverse("school:disable", args=[owner.pk]))
    page = as_teacher(provider, "leaver")
    assert (who(page), "This account is disabled" in words(page)) == (None, True)


def test_an_answer_meant_for_another_browser_or_a_cancelled_one_signs_nobody_in(provider, owner):
    answer, other = way_back(provider, Client(), provider.add("own", owner.email)), Client()
    assert who(other.get(answer, follow=True)) is None
    other.get(reverse("school:sign-in"))
    for page in (other.get(answer, follow=True), as_teacher(provider, None)):
        assert (who(page), "didn't finish" in words(page)) == (None, True)


def test_an_answer_with_another_nonce_signs_nobody_in(provider, owner, client):
    there = client.get(reverse("school:sign-in")).url.replace("nonce=", "nonce=another")
    answer = provider.http.post(there, data={"sub": provider.add("own", owner.email)}).headers["Location"]
    page = client.get(answer, follow=True)
    assert (who(page), "didn't finish" in words(page)) == (None, True)


@pytest.mark.parametrize("wanted", ["https://elsewhere.example/", "//elsewhere.example/", "games:play"])
def test_a_sign_in_leads_to_no_other_site(provider, owner, client, wanted):
    assert client.get(way_back(provider, client, provider.add("own", owner.email), next=wanted)).url == url("classes")


def test_when_the_provider_is_down_the_password_is_offered(provider, settings, owner, client):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        settings.OIDC = settings.OIDC | {"ISSUER": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        said = words(client.get(reverse("school:sign-in"), follow=True))
    assert "can't be reached" in said
    assert "Or use a password" in said


def test_a_child_is_linked_once_by_their_card_and_no_address_is_stored(provider, ada):
    device = as_student(provider, provider.add(ADAS, ADAS)).client
    assert not who_is_on(device)
    assert ADAS in words(device.get(url("card", ada.card_key), follow=True))
    device.post(reverse("school:link"), {"yes": ""})
    assert who_is_on(as_student(provider, ADAS).client) == ada
    assert "pupils.school" not in everything_stored()
    assert [each["issuer"] for each in privacy.export(student=ada)["school_accounts"]] == [provider.url]
    signing_in.reissue_card(student=ada)
    assert "use your card" in words(as_student(provider, ADAS))


def test_a_classmate_who_takes_the_device_next_is_not_linked_unasked(provider, students):
    ben = students[1]
    device = tap_pictures(ben, device=as_student(provider, provider.add("ada", ADAS)).client)
    device.post(reverse("school:link"))
    device.post(reverse("school:link"), {"yes": ""})
    assert (who_is_on(device), SchoolAccount.objects.count()) == (ben, 0)


def test_a_child_has_one_school_account_and_it_ends_with_their_class(provider, ada):
    for subject in ("ada", "another"):
        device = scan(ada.card_key, as_student(provider, provider.add(subject, ADAS)).client)
        page = device.post(reverse("school:link"), {"yes": ""})
    assert "linked to another school account" in words(page)
    roster.remove(student=ada)
    assert "aren't in a class" in words(as_student(provider, "ada"))


@pytest.mark.parametrize("claim", ["email", "pupil_number"])
def test_a_child_is_linked_by_the_rosters_id_unless_two_have_it(provider, settings, outsider, students, claim):
    settings.OIDC = settings.OIDC | {"STUDENT_ID_CLAIM": claim}
    ada, ben = students[:2]
    [elsewhere] = cast.make_students(cast.make_class(outsider), 1)
    Student.objects.filter(pk=ada.pk).update(school_id="S104")
    Student.objects.filter(pk__in=[ben.pk, elsewhere.pk]).update(school_id="7")
    for number, child in (("s104", ada), ("7", None), ("8", None)):
        subject = provider.add(number, f"{number}@pupils.school.example", pupil_number=number)
        assert who_is_on(as_student(provider, subject).client) == child
    assert not who_is_on(as_student(provider, provider.add("x", "s104@home.example", pupil_number="s104")).client)


def test_when_it_is_off_nothing_of_it_shows_or_loads(owner, client, tmp_path):
    assert "school account" not in words(client.get(url("teacher-sign-in"))) + words(client.get(url("join")))
    assert {client.get(reverse(f"school:{name}")).status_code for name in ("sign-in", "signed-in")} == {404}
    script = "import sys, django; django.setup(); import config.urls; sys.exit('authlib' in sys.modules)"
    laptop = serving.own_environment(tmp_path) | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    assert subprocess.run([sys.executable, "-c", script], env=laptop, cwd=serving.PROJECT).returncode == 0


@pytest.mark.parametrize(
    ("name", "value"),
    [("ISSUER", "http://accounts.example"), ("CLIENT_SECRET", ""), ("TEACHER_DOMAINS", ""), ("STUDENT_DOMAINS", "*")],
)
def test_a_setting_that_cannot_be_used_is_named(provider, monkeypatch, name, value):
    monkeypatch.setenv(f"FRACTION_TABLE_OIDC_{name}", value)
    with pytest.raises(ImproperlyConfigured, match=name):
        environment.school_accounts()
