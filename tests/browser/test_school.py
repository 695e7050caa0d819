"""A school's accounts, from an invitation to a handover, with a provider that isn't ours."""

import pytest
from playwright.sync_api import expect

from classrooms.models import Classroom
from tests import cast, school_provider, serving
from tests.browser import access

ADAS = "ada.okafor@pupils.school.example"


@pytest.fixture
def provider():
    with school_provider.running() as running:
        yield running


@pytest.fixture
def server(transactional_db, tmp_path, provider):
    with serving.running(
        tmp_path, serving.shared_environment(tmp_path) | provider.environment, worker=False
    ) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


def at_the_provider(devices, page, subject):
    expect(page.get_by_role("heading", name="Authorize Client")).to_be_visible()
    page.get_by_placeholder("sub").fill(subject)
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.wait_for_url(f"{devices.url}/**")
    # Going there is the one time that a browser asks another host.
    devices.faults[:] = [
        each for each in devices.faults if not each.startswith("asked another host: http://127.0.0.1:")
    ]


@pytest.mark.slow
def test_a_new_teacher_and_a_child_come_in_with_school_accounts(devices, provider, owner, classroom, students):
    leaver = devices.of(owner)
    head = devices.of(cast.make_teacher("Dr Head", "administrator"))
    head.on("dialog", lambda question: question.accept())
    head.get_by_role("link", name="School", exact=True).click()
    head.get_by_role("link", name="Ms Rivera").first.click()
    head.get_by_role("button", name="Disable this account").click()
    head.get_by_label("Email address").fill("ito@school.example")
    head.get_by_role("button", name="Hand over").click()
    expect(head.locator("#awaited")).to_contain_text("Year 5 Otters")

    leaver.reload()
    leaver.get_by_role("link", name="Sign in with your school account").click()
    at_the_provider(devices, leaver, provider.add("rivera", owner.email))
    expect(leaver.get_by_text("This account is disabled")).to_be_visible()
    leaver.get_by_role("link", name="Sign in with your school account").click()
    at_the_provider(devices, leaver, provider.add("ito", "ito@school.example", name="Ms Ito"))
    expect(leaver.get_by_role("link", name="Year 5 Otters")).to_be_visible()
    assert Classroom.objects.get(pk=classroom.pk).owner.name == "Ms Ito"

    tablet = devices.new()
    tablet.goto("/")
    tablet.get_by_role("link", name="Use my school account").click()
    at_the_provider(devices, tablet, provider.add("ada", ADAS))
    expect(tablet.get_by_role("heading")).to_have_text("Just this once, use your card too")
    tablet.goto(f"/card/{students[0].card_key}/")
    expect(tablet.get_by_text(ADAS)).to_be_visible()
    assert access.faults(tablet) == []
    tablet.get_by_role("button", name="Yes, it's mine").click()
    tablet.wait_for_url("**/play/")

    chromebook = devices.new()
    chromebook.goto(f"/join/{classroom.code}/")
    chromebook.get_by_role("link", name="Use my school account").click()
    at_the_provider(devices, chromebook, "ada")
    expect(chromebook.get_by_text("Ada").first).to_be_visible()
    assert chromebook.url.endswith("/play/")
