from itertools import islice

import pytest
from django.test.signals import template_rendered
from playwright.sync_api import expect

from classrooms import languages
from tests.browser import access, pages


def test_no_page_is_left_out(owner, classroom):
    """A page that no plain GET shows has to be added to `pages.every_page`."""
    drawn = set()

    def note(template, **_):
        drawn.add(template.name)

    template_rendered.connect(note)
    list(pages.every_page(owner, classroom))
    template_rendered.disconnect(note)
    assert len(pages.templates()) > 50
    assert pages.templates() - drawn == set()


# In halves, so that two cores can share the work.
@pytest.mark.slow
@pytest.mark.looks
@pytest.mark.parametrize("half", [0, 1])
@pytest.mark.parametrize("language", ["en-gb", "es"])
def test_every_page_is_accessible_and_never_scrolls_sideways(devices, owner, classroom, monkeypatch, language, half):
    # Some pages are fetched without the browser, by clients that ask for no language.
    monkeypatch.setattr(languages, "of_browser", lambda header: language)
    browser, faults = devices.new(locale=language), []
    for page in islice(pages.every_page(owner, classroom, language), half, None, 2):
        browser.context.clear_cookies()
        cookies = [(name, each.value) for name, each in page.client.cookies.items() if each.value]
        browser.context.add_cookies([{"name": name, "value": value, "url": devices.url} for name, value in cookies])
        if page.html:
            # Written over a real page, whose address and security policy it then has.
            browser.goto("/teacher/reset/")
            browser.set_content(page.html)
        else:
            browser.goto(page.path)
        expect(browser.locator("h1").first).to_be_attached()
        shown_in = browser.locator("html").get_attribute("lang").lower()
        if shown_in != language and not page.path.startswith("/api/"):  # whose reference is in English
            faults.append(f"{page.path}: is in {shown_in}")
        expect(browser.locator(".htmx-request")).to_have_count(0)
        browser.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        faults += [f"{page.path}: {fault}" for fault in access.faults(browser)]
        for menu in browser.locator("[data-menu]").all()[:1]:
            menu.click()
            expect(browser.locator("#menu-title")).to_be_visible()
            faults += [f"{page.path}, its menu: {fault}" for fault in access.faults(browser)]
        # Left before the cookies or the class change: many pages then load themselves afresh, which calls off a `goto`.
        browser.goto("about:blank")
    assert not faults, "\n".join(faults)


def test_the_checks_find_faults_that_are_planted(chromium):
    page = chromium.new_page()
    picture = '<div id="screen" style="height: 50vh; overflow: auto"><img width="400" height="600"></div>'
    page.set_content(picture + "<button>Go</button>")
    found = "\n".join(access.faults(page, is_game=True))
    page.close()
    assert "image-alt" in found
    assert "too small to touch" in found
    assert "sideways at (390, 844)" in found
    assert "down at (768, 1024)" in found
    assert "sideways at (1366, 768)" not in found
