"""Chromium, made to behave as an old browser or an iPad does. tests/floor/ checks the sources themselves."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from games import play
from tests import playing
from tests.browser.following import catch_up
from tests.serving import PROJECT

BEFORE_SAFARI_15 = "CSS.supports = () => false"
SAFARI_15_0 = """
  for (const name of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
  Object.setPrototypeOf(HTMLDialogElement.prototype, HTMLUnknownElement.prototype);
  delete window.HTMLDialogElement;
  delete SubmitEvent.prototype.submitter;
  delete AbortSignal.timeout;
"""
# As WebKit's SpeechSynthesis::speak does on an iPad, with voices marked as Safari marks them.
IPAD_SPEECH = """
  window.said = [];
  let isAllowed = false;
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => [
    ["es-MX", "voice.compact.es-MX.Paulina"], ["en-AU", "voice.compact.en-AU.Karen"],
    ["en-US", "speech.synthesis.voice.BadNews"], ["en-US", "voice.compact.en-US.Samantha"],
    ["en-GB", "eloquence.en-GB.Grandpa"], ["en-GB", "voice.compact.en-GB.Daniel"],
  ].map(([lang, id]) => (
    { lang, name: id.split(".").pop(), voiceURI: `com.apple.${id}`, localService: true, default: true }
  ));
  speechSynthesis.speak = ({ text, voice }) => {
    isAllowed ||= window.event?.type === "click";
    if (isAllowed && text) said.push([voice.name, text]);
  };
"""


def with_script(devices, person, script, path="/play/"):
    page = devices.of(person, "/healthz")
    page.add_init_script(script)
    page.goto(path)
    return page


@pytest.mark.slow
def test_only_a_browser_below_the_floor_is_told_so(devices):
    for agent, script, is_too_old in [
        ("Chrome/102.0.0.0 Safari/537.36", "", True),
        ("Chrome/103.0.0.0 Safari/537.36", "", False),
        ("Gecko/20100101 Firefox/114.0", "", True),
        ("Gecko/20100101 Firefox/115.0", "", False),
        ("Version/15.0 Safari/605.1.15", "", False),
        ("Version/14.1 Safari/605.1.15", BEFORE_SAFARI_15, True),
    ]:
        page = devices.new(user_agent=f"Mozilla/5.0 {agent}")
        page.add_init_script(script)
        page.goto("/learn/")
        notice = page.get_by_text("This browser is too old")
        assert notice.is_visible() == is_too_old, agent
    page.get_by_role("button", name="Try anyway").click()
    expect(notice).to_be_hidden()


@pytest.mark.slow
def test_dialogs_and_the_live_board_work_without_what_safari_15_lacks(devices, owner, students):
    match = playing.open_table("war", students[:2], patience=600)
    child = with_script(devices, students[0], SAFARI_15_0)
    child.get_by_role("button", name="How to play").click()
    expect(child.locator("#aids")).to_be_in_viewport(ratio=1)
    child.get_by_role("button", name="Close").click()
    expect(child.locator("#aids")).to_be_hidden()

    teacher = with_script(devices, owner, SAFARI_15_0, reverse("games:lesson", args=[match.assignment_id]))
    teacher.get_by_role("button", name="Pause").first.click()
    expect(teacher.get_by_role("button", name="Pause")).to_have_count(0)
    expect(child.locator(".veil")).to_contain_text("Eyes on your teacher")


@pytest.mark.slow
@pytest.mark.parametrize(("language", "name"), [("en-gb", "Daniel"), ("en-us", "Samantha"), ("es", "Paulina")])
def test_an_ipad_reads_every_step_from_the_first_tap_in_the_pages_language(devices, students, language, name):
    students[0].reads_aloud, students[0].language = True, language
    students[0].save()
    match = playing.open_table("war", students[:2], patience=600)
    page = with_script(devices, students[0], IPAD_SPEECH)
    assert page.evaluate("said") == []

    page.locator("[data-prompt]").click()
    assert [name, page.locator("[data-prompt]").inner_text()] in page.evaluate("said")
    battle = play.load(match.pk).standing.round
    playing.play_on(match, until=lambda table: table.standing.round > battle)
    catch_up(page, match)
    assert any(re.match(r"\w+ 2\b", text) for _name, text in page.evaluate("said"))


def test_every_mark_that_a_style_asks_for_is_made():
    styles = "".join(path.read_text(encoding="utf-8") for path in PROJECT.glob("*/static/**/*.css"))
    script = (PROJECT / "config/static/js/has.js").read_text(encoding="utf-8")
    made = {*re.findall(r'^ +\["([\w-]+)",', script, re.MULTILINE), "5-terms", "6-terms", "7-terms"}
    assert set(re.findall(r'data-has~="([^"]+)"', styles)) == made
