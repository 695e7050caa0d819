import re
from datetime import timedelta

import pytest
from django.utils import timezone

from analytics.reports.calls import Band, breakdowns
from analytics.simulation import Child
from classrooms import students as roster
from tests import cast
from tests.analytics.reports.answering import ACROSS, RIGHT, WILD, call, get, lesson, part, text, total, url
from tests.analytics.simulated import play_session


@pytest.fixture
def ada(students):
    return students[0]


def test_a_pattern_comes_with_the_six_latest_sums(owner, classroom, ada):
    lesson({ada: ACROSS})
    case = text(get(owner, "student-report", classroom, ada), "add-across")
    assert "In 8 of the last 8 chances" in case
    assert re.findall(r"Answered (\S+)", case) == ["7/11", "4/9", "3/7", "2/7", "4/7", "3/9"]
    assert "[1/4] + [2/5] Answered 3/9 The answer is 13/20" in case


def test_too_little_evidence_is_shown_as_that(owner, classroom, ada):
    lesson({ada: [ACROSS[0], *RIGHT[:3]]})
    page = get(owner, "student-report", classroom, ada)
    assert "None is named: not enough evidence yet." in text(page, "patterns")
    assert "Adds the tops and adds the bottoms 1 answer" in text(page, "glimpses")


def test_unexplained_answers_are_shown_as_typed_even_after_a_running_total(owner, classroom, ada):
    lesson({ada: [total("17/12+1/4", "3 14/6"), total("0+1/4", "77")]})
    said = text(get(owner, "student-report", classroom, ada), "unexplained")
    assert "17/12 + [1/4] Answered 3 14/6" in said
    assert "0 + [1/4] Answered 77" in said


def test_rushed_answers_are_shown_and_not_diagnosed(owner, classroom, ada):
    lesson({ada: WILD}, seconds=0.4)
    page = get(owner, "student-report", classroom, ada)
    assert "8 answers came too fast" in text(page, "rushed")
    assert 'id="unexplained"' not in page


def test_the_chart_rises_as_a_child_learns(owner, classroom, ada):
    for days_ago, given in ((9, ACROSS), (6, RIGHT), (3, RIGHT), (1, RIGHT)):
        lesson({ada: given}, at=timezone.now() - timedelta(days=days_ago))
    page = get(owner, "student-report", classroom, ada)
    level = part(page, "level-add-unlike")
    xs, ys = zip(*(map(int, each.split(",")) for each in re.search('points="(.*?)"', level)[1].split()), strict=True)
    assert len(set(xs)) == len(set(ys)) == 4
    assert (list(xs), list(ys)) == (sorted(xs), sorted(ys, reverse=True))
    assert re.search(r'aria-label="Needs help on .* Secure on ', level)
    assert "No longer Adds the tops and adds the bottoms" in text(page, "patterns")
    assert (
        text(page, "level-half") == "More or less than half Not enough evidence 4.NF.A.2 Nothing has tested this yet."
    )


CALLS = [
    call("1/2+2/4", "1", "fail", "4/4"),
    call("3/4+2/4", "1", "score", "5/8", "dots"),
    call("2/3+3/4", "1", "score", representation="pizza"),
    call("1/5+1/5", "2", "score"),
]


def test_calls_are_split_by_distance_representation_and_denominators():
    distance, shown_as, bottoms = (each.bands for each in breakdowns(CALLS))
    assert distance == (
        Band("Exactly on it", 1, 0, 1),
        Band("Within 1/4", 1, 1, 0),
        Band("Within 1/2", 1, 1, 0),
        Band("Further off", 1, 0, 0),
    )
    assert shown_as == (Band("Numerals", 2, 0, 1), Band("Dots", 1, 1, 0), Band("Pizzas", 1, 1, 0))
    assert bottoms == (Band("All alike", 2, 1, 0), Band("One family", 1, 0, 1), Band("Unrelated", 1, 1, 0))


def test_each_wrong_call_has_one_cause_and_shows_its_cards(owner, classroom, ada):
    lesson({ada: CALLS})
    said = text(get(owner, "student-report", classroom, ada), "calls")
    assert "Wrong calls: 3 of 4. After a wrong total: 1. Right total, wrong comparison: 1. With no total: 1." in said
    assert "[4 dots, 3 filled] [4 dots, 2 filled] [Goal: 1] Called score, with a total of 5/8" in said
    assert text(get(owner, "class-report", classroom), f"student-{ada.pk}").endswith("3 of 4")


@pytest.mark.parametrize("game", ["frax", "capture", "war", "match", "divide-the-dollar"])
def test_every_game_s_wrong_answers_can_be_shown(owner, classroom, students, game):
    lost = Child("counts-sections picks-the-smaller whole-number-roll misses-equivalents", guesses=0.6, unsure=0.1)
    session = play_session(game, dict.fromkeys(students[:2], lost))
    assert 'class="answer"' in get(owner, "student-report", classroom, students[0])
    assert "Next step" in get(owner, "parent-pages", classroom)
    rounds = re.findall(r"discuss/\?round=([\d-]+)", get(owner, "session-report", session))
    assert rounds
    for key in rounds:
        assert re.search(r"Show why \S", text(get(owner, "discuss", session, round=key)))


def test_a_removed_child_s_report_still_opens_and_a_stranger_s_never_does(owner, classroom, ada):
    session = lesson({ada: ACROSS})
    roster.remove(student=ada)
    assert "Left on" in get(owner, "student-report", classroom, ada)
    assert "Ada Okafor" in get(owner, "session-report", session)
    assert cast.client_for(owner).get(url("student-report", cast.make_class(owner), ada)).status_code == 404


def test_a_low_level_beside_many_right_answers_is_explained(owner, classroom, ada):
    right, wrong = call("1/4+2/4", "1", "score"), call("3/4+2/4", "1", "score")
    lesson({ada: [*[right] * 18, *[wrong] * 6, *RIGHT]})
    page = get(owner, "student-report", classroom, ada)
    said = text(page, "level-estimate")
    assert "Needs help 5.NF.A.2 · 18 of 24 right Guessing would get about 12. Last 10: 4 right." in said
    assert not re.search("Guessing|Last", text(page, "level-add-unlike"))
