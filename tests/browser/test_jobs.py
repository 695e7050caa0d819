"""With a real job's process, which is suspended for as long as a test needs the work to be unfinished."""

import psutil
import pytest
from playwright.sync_api import expect

from classrooms.models import Student
from tests.serving import wait_until


def suspended_job_process(server):
    """The deck builder's page starts one."""
    family = psutil.Process(server.process.pid).children
    (process,) = wait_until(lambda: len(found := family()) == 1 and found)
    process.suspend()
    return process


@pytest.mark.slow
def test_long_work_shows_progress_tells_of_a_crash_and_outlasts_its_page(devices, server, owner, classroom):
    page = devices.of(owner, "/decks/new/")
    page.fill("#deck-name", "Typed before")
    page.select_option("#level", "hard")
    process = suspended_job_process(server)
    try:
        page.click("#balance")
        expect(page.get_by_role("progressbar", name="Balancing the deck")).to_be_visible(timeout=60_000)
    finally:
        process.kill()
    expect(page.locator("#builder [data-job]")).to_contain_text("stopped before it had finished", timeout=60_000)

    other_tab = page.context.new_page()
    other_tab.goto("/decks/new/")
    process = suspended_job_process(server)
    try:
        page.click("#balance")
        expect(page.get_by_role("progressbar")).to_be_visible(timeout=60_000)
        other_tab.goto(f"/classes/{classroom.pk}/students/import/")
        other_tab.locator("textarea").fill("\n".join(f"Student {number}" for number in range(101)))
        other_tab.locator("main button.primary").first.click()
        other_tab.wait_for_url("**/jobs/**")
        other_tab.reload()
        expect(other_tab.get_by_role("status")).to_have_text("Waiting for other work to finish.")
    finally:
        process.resume()
    expect(page.locator(".proposal")).to_be_visible(timeout=60_000)
    expect(page.locator("#deck-name")).to_have_value("Typed before")
    other_tab.wait_for_url("**/import/**", timeout=60_000)
    other_tab.locator("main button.primary").first.click()
    expect(other_tab.get_by_text("101 students are ready to sign in.")).to_be_visible(timeout=60_000)
    assert Student.objects.count() == 101
    assert process.nice() == min(19, psutil.Process().nice() + 1)

    server.process.kill()
    wait_until(lambda: not process.is_running() or process.status() == psutil.STATUS_ZOMBIE)
