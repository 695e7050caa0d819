import json
import re
from datetime import timedelta

import pytest

from analytics import judgement
from analytics.diagnosis.observation import Shown
from analytics.diagnosis.pictures import observe_picture
from analytics.diagnosis.record import Entry, Place, Record
from analytics.reports.session import session_report
from analytics.reports.signs import Signs
from games import hooks
from games.rules.written import Written
from tests import cast
from tests.analytics.reports.answering import ACROSS, RIGHT, UNSURE, WILD, call, get, lesson, text, url


@pytest.fixture
def session(students):
    """Everyone present misses round 3, two miss round 2, and nobody round 1."""
    ada, ben, cleo, dev = students
    easy = call("1/4+1/4", "1", "score")
    middling, hard = call("1/2+2/4", "1", "fail"), call("2/3+2/5", "1", "score", "4/8")
    return lesson({ada: [easy, middling, hard], ben: [easy, middling, hard], cleo: [easy, easy, hard], dev: None})


def test_it_says_who_took_part_and_leaves_an_absent_child_blank(owner, students, session):
    page = get(owner, "session-report", session)
    assert "Who took part: 3 of 4" in page
    assert text(page, f"student-{students[2].pk}") == "Cleo Okafor Done 1 2 of 3 0 Leave out"
    assert text(page, f"student-{students[3].pk}") == "Dev Okafor Absent"


def test_the_hardest_rounds_come_first(session):
    hardest = session_report(assignment=session).hardest
    assert [(each.place.round, each.stumped, each.children) for each in hardest] == [(3, 3, 3), (2, 2, 3)]


def test_a_round_to_discuss_names_nobody(owner, students, session):
    session.title = "For Ada and Ben"
    session.save()
    page = get(owner, "discuss", session)
    assert "[2/3] [2/5] [Goal: 1]" in text(page)
    assert "Called score, with a total of 4/8" in text(page)
    assert "= 16/15" in text(page)
    assert not re.search(r"\b(Ada|Ben|Cleo|Dev|Okafor)\b", page)
    following = re.search(r'\?round=([\d-]+)" data-round>Next', page)[1]
    assert "[1/2] [2/4] [Goal: 1]" in text(get(owner, "discuss", session, round=following))


def test_a_round_that_is_not_there_leads_back_to_the_report(owner, session):
    response = cast.client_for(owner).get(url("discuss", session, round="x"))
    assert response.url == url("session-report", session)


def test_a_session_left_out_for_a_child_makes_no_round_hard(students, session):
    judgement.leave_out(student=students[0], assignment=session)
    assert [each.stumped for each in session_report(assignment=session).hardest] == [2, 1]


def test_the_live_board_gets_this_session_s_mistakes(owner, students):
    ada, ben, cleo, dev = students
    quiet = lesson({dev: ACROSS[:1]})
    today = lesson({ada: ACROSS, ben: [ACROSS[0], *RIGHT], cleo: UNSURE})
    said = text(get(owner, "today", today))
    assert "Adds the tops and adds the bottoms 9 answers, from 2 children." in said
    assert said.endswith("Named for: Ada Okafor")
    assert "Sit with: Cleo Okafor" in said
    assert "No known mistake" in get(owner, "today", quiet)
    hidden = get(owner, "today", today, hide_names=1)
    assert "9 answers" in hidden
    assert "Okafor" not in hidden


def test_the_live_board_s_mistakes_follow_a_child_s_later_answers(owner, students):
    ada, ben, *_ = students
    today = lesson({ada: ACROSS[:1], ben: ACROSS[:1]})
    assert "Okafor" not in get(owner, "today", today)
    lesson({ada: ACROSS, ben: UNSURE})
    said = text(get(owner, "today", today))
    assert said.endswith("Named for: Ada Okafor")
    assert "Sit with: Ben Okafor" in said


def test_the_live_board_stops_naming_a_pattern_once_it_is_dismissed(students):
    record = json.dumps(Record.of(Entry(Place(event=n), each) for n, each in enumerate(ACROSS)).to_json())
    assert Signs(students[0], record, frozenset()).shows("add-across")
    assert not Signs(students[0], record, frozenset({"add-across"})).shows("add-across")


def test_misses_count_from_the_last_right_answer_of_that_session_whatever_the_clock_said(students):
    ada, ben, *_ = students
    lesson({ada: WILD[:2], ben: WILD[:2]})
    session = lesson({ada: [WILD[0], RIGHT[0], WILD[1]], ben: WILD[:3]})
    lesson({ada: RIGHT[:1], ben: RIGHT[:1]})
    first = min(session.answers.values_list("at", flat=True))
    for session.started_at in (first - timedelta(days=1), first + timedelta(days=1)):
        assert hooks.misses(session) == {ada.pk: 1, ben.pk: 3}
    session.answers.update(at=session.started_at)
    assert hooks.misses(session) == {ada.pk: 1, ben.pk: 3}


def test_the_live_board_is_told_of_misses_in_a_row(students):
    ada, ben, *_ = students
    session = lesson({ada: [WILD[0], RIGHT[0], ACROSS[0], UNSURE[0]], ben: [*WILD, RIGHT[0]]})
    assert hooks.misses(session) == {ada.pk: 2, ben.pk: 0}


def test_reading_the_cards_rightly_does_not_end_a_run_of_wrong_sums(students):
    read, misread = (observe_picture(Shown.parse("3/5 dots"), Written.parse(each)) for each in ("3/5", "3/2"))
    session = lesson({students[0]: [read, ACROSS[0], misread, read, ACROSS[1], read]})
    assert hooks.misses(session) == {students[0].pk: 2}
