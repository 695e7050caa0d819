"""A teacher's evening with the reports, in Chromium."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from analytics.diagnosis.patterns import PATTERNS
from analytics.simulation import Child
from tests.analytics.reports.answering import url
from tests.analytics.simulated import play_session
from tests.browser.access import faults


@pytest.fixture
def lesson(students):
    habits = (Child("add-across", uses=1), Child("overfills", uses=1), Child(guesses=0.8, unsure=0.3), Child(slips=0))
    children = dict(zip(students, habits, strict=True))
    play_session("capture", children, size=2, days_ago=3, board="standard")
    return play_session("frax", children)


def printed(page):
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages]


@pytest.mark.slow
def test_a_teacher_reads_assigns_discusses_and_prints(lesson, devices, owner, classroom, students):
    ada = students[0]
    page = devices.of(owner, url("class-report", classroom))
    group = page.locator(".group", has_text="Adds the tops and adds the bottoms")
    group.get_by_role("button", name="Assign practice").click()
    expect(page.locator("#follow-up")).to_contain_text("Ada Okafor")
    page.get_by_text("Choose a session or dates").click()
    assert faults(page) == []
    page.locator("#sort-add-unlike").click()
    expect(page.locator("#grid tbody tr").last).not_to_contain_text("Ada")

    page.locator("#grid").get_by_role("link", name="Ada Okafor").click()
    expect(page.locator("#add-across .answer")).to_have_count(6)
    page.get_by_label("Add a note").fill("Try paper strips.")
    page.get_by_role("button", name="Save the note").click()
    expect(page.locator("#notes li")).to_contain_text("Try paper strips.")

    page.goto(url("session-report", lesson))
    page.get_by_role("link", name="Discuss this round").first.click()
    first = page.url
    page.get_by_role("button", name="Full screen").click()
    expect(page.locator("html:fullscreen")).to_have_count(1)
    page.get_by_role("link", name="Next round").click()
    expect(page).not_to_have_url(first)
    expect(page.locator("html:fullscreen")).to_have_count(1)
    page.get_by_text("Show why").click()
    expect(page.locator(".proof")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    page.goto(url("parent-pages", classroom))
    assert [re.findall(r"(\w+) Okafor", sheet) for sheet in printed(page)] == [[each.given] for each in students]
    page.goto(url("reteach", classroom) + "?" + "&".join(f"pattern={each}" for each in PATTERNS))
    assert len(printed(page)) == 2 * len(PATTERNS)

    child = devices.of(ada)
    expect(child.get_by_role("button", name="Play", exact=True)).to_be_visible()
    child.get_by_role("link", name="My progress").click()
    expect(child.locator("#next")).to_contain_text("Make the pieces the same size")
