from playwright.sync_api import expect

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
