import pytest
from playwright.sync_api import expect

from games.lessons import papers
from tests import cast
from tests.analytics.paperwork.worksheet import WORKSHEET
from tests.browser.access import faults


def test_a_teacher_uploads_a_worksheet_and_sees_what_to_reteach(devices):
    page = devices.of(cast.make_teacher())
    page.get_by_role("link", name="Paper work").click()
    file = {"name": "sums.csv", "mimeType": "text/csv", "buffer": WORKSHEET.encode()}
    page.get_by_label("The table of answers").set_input_files(file)
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_role("heading", name="Adds the tops and adds the bottoms")).to_be_visible()
    assert faults(page) == []


@pytest.mark.slow
def test_a_teacher_types_a_printed_check_up_by_keyboard_and_loses_nothing_when_the_network_drops(
    devices, owner, classroom, students
):
    paper = papers.create_check_up(classroom=classroom, grade=5)
    page = devices.of(owner, f"/classes/{classroom.pk}/papers/{paper.pk}/")
    page.get_by_role("textbox", name="Ada Okafor 1", exact=True).click()
    page.keyboard.type("oops\n" + " " * (len(paper.questions) - 1))
    expect(page.get_by_role("textbox", name="Ben Okafor 1", exact=True)).to_be_focused()
    expect(page.locator("#fault")).to_contain_text("Ada Okafor: 1.")

    page.route("**/students/*/", lambda route: route.abort())
    page.keyboard.type("2/9\n?")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("7/9")
    expect(page.locator(".is-unsaved")).to_have_count(2)
    page.unroute("**/students/*/")
    page.get_by_role("link", name="See the report").click()
    expect(page.locator(f"#check-up-{students[0].pk}")).to_be_visible()
    key = {number: each.right_answer for number, each in enumerate(paper.questions, 1)}
    assert papers.answers_to(paper) == {students[0].pk: key | {1: "7/9"}, students[1].pk: {1: "2/9", 2: "?"}}
