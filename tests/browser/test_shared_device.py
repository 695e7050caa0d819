"""Two children on one tablet and a third on another, in two languages, through whole games."""

from random import Random

import pytest
from playwright.sync_api import expect

from analytics import aggregation
from analytics.models import Answer
from classrooms import languages
from games import lessons, play
from games.lessons import tables
from games.live import presence
from games.rules import codec
from games.rules.game import Strength
from tests.browser.access import faults
from tests.browser.devices import TABLET
from tests.browser.following import catch_up
from tests.speaking import in_spanish

PRIVATE = ".frax-hand, .frax-review, .frax-step, .turn-actions, #after-game"
SEND = "move => document.dispatchEvent(new CustomEvent('table:move', {detail: move}))"


def words_for(student, message):
    return in_spanish(message) if student.language == "es" else message


def expect_language_of(student, page):
    expect(page.locator("html")).to_have_attribute("lang", student.language or "en-gb")


def open_cover(tablet, student, checked):
    """`checked` holds the kinds of cover that have had the checks of access and fit."""
    cover = tablet.locator(f"#take-{student.pk}.gold")
    expect(cover).to_be_visible()
    expect_language_of(student, tablet)
    tablet.wait_for_load_state()
    assert tablet.locator(PRIVATE).count() == 0
    if (kind := (tablet.title(), tablet.locator("#cover").count())) not in checked:
        checked.add(kind)
        assert faults(tablet, is_game=True) == []
    cover.click()
    expect(tablet.locator(".who")).to_have_text([student.given])
    tablet.wait_for_load_state()


def play_through(lesson, pages, choose, checked):
    """Gives the match, and the child who sent the move behind each event."""
    [match], senders = [each.match for each in tables.latest(lesson).values()], {}
    while (table := play.load(match.pk)).is_open:
        seat = next(each for each in table.waiting if each not in table.queued)
        student = next(each for each in pages if each.pk == table.sitters[seat].student_id)
        page = pages[student]
        if seat in table.without_device:
            open_cover(page, student, checked)
        expect(page.locator(f'#screen[data-phase="{table.rules.phase(table.state, seat)}"]')).to_be_attached()
        catch_up(page, match)
        expect(page.locator(".who")).to_have_text([student.given])
        expect_language_of(student, page)
        expect(page.get_by_role("button", name=words_for(student, "Sign out"))).to_be_attached()
        before = play.load(match.pk).match.last_event
        with page.expect_response(lambda response: "/move/" in response.url):
            page.evaluate(SEND, codec.encode_tagged(choose(table, seat)))
        after = play.load(match.pk).match.last_event
        assert after > before
        senders |= dict.fromkeys(range(before + 1, after + 1), student.pk)
    return match, senders


@pytest.mark.slow
def test_two_on_one_tablet_and_one_on_another_finish_frax_and_capture(devices, classroom, students):
    ada, ben, cleo, _dev = students
    languages.choose_for_child(student=ben, language="es")
    languages.choose_for_child(student=cleo, language="es")
    choices = {"table_size": 3, "patience": 600}
    options = {"rules": "classroom", "rounds": 2}
    lesson = lessons.create(classroom=classroom, game="frax", options=options, shares_devices=True, **choices)
    lessons.arrange(assignment=lesson, tables={ada.pk: 1, ben.pk: 1, cleo.pk: 1})
    tablet, cleos = devices.new(TABLET, has_touch=True), devices.of(cleo, size=TABLET)
    tablet.goto(f"/card/{ada.card_key}/")
    tablet.get_by_role("link", name="Add a classmate").tap()
    tablet.get_by_role("button", name="Ben").tap()
    for picture in ben.pictures.split():
        tablet.locator(f".pictures [value={picture}]").click()
    expect(tablet.locator(".who")).to_have_text(["Ada", "Ben"])
    lessons.start(assignment=lesson, present=[ada, ben, cleo])
    pages, chance, checked = {ada: tablet, ben: tablet, cleo: cleos}, Random(1), set()

    def first_move(table, seat):
        return table.rules.moves(table.state, seat)[0]

    def best_move(table, seat):
        return table.rules.bot(table.rules.view(table.state, seat), Strength.SHARP, chance)

    played = []
    for choose in (first_move, best_move):
        played.append(play_through(lesson, pages, choose, checked))
        for student in (ada, ben):
            open_cover(tablet, student, checked)
            expect(tablet.get_by_role("button", name=words_for(student, "Play again"))).to_be_visible()
            tablet.get_by_role("button", name=words_for(student, "Pass it on")).click()
        if choose is first_move:
            expect(tablet.get_by_role("heading", name=words_for(ben, "You're signed in"))).to_be_visible()
            presence.heard_of(each.pk for each in pages)  # only the server's process has seen their pages
            lesson = lessons.next_activity(assignment=lesson, game="capture", options={"board": "short"}, table_size=3)

    aggregation.bring_up_to_date()
    for match, senders in played:
        assert play.load(match.pk).standing.is_over
        answers = list(Answer.objects.filter(match=match).values_list("event", "student"))
        assert [(event, senders[event]) for event, _student in answers] == answers
        assert {student for _event, student in answers} == {ada.pk, ben.pk, cleo.pk}
