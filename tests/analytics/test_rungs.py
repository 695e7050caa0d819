"""A child's rung at FRAX carries from game to game, and the report says when a deck has run out of rungs."""

from dataclasses import replace

import pytest

from analytics import reteaching, rungs
from analytics.diagnosis.questions import observe_answer
from analytics.observers import observers
from analytics.readiness import from_record
from analytics.simulation import Child
from games import hooks, lessons, play
from games.rules.decks import recipes
from games.rules.decks.deck import Deck
from games.rules.frax import moves
from games.rules.frax.game import FRAX
from games.rules.game import Role, Strength
from games.rules.questions import Answer, Question, QuestionKind
from games.rules.readiness import Readiness
from tests import playing
from tests.analytics.diagnosis.unsaved import record_of
from tests.analytics.reports.answering import get, text
from tests.analytics.simulated import play_session
from tests.api.callers import Caller
from tests.games.rules.frax.table import Table


def first_question(match_id, student):
    match = play.load(match_id).match
    table = playing.play_on(
        match,
        choose=lambda table, seat, chance: table.rules.moves(table.state, seat)[0],
        until=lambda table: table.state.answer(table.seat_of(student.pk)).step,
    )
    return table.rules.view(table.state, table.seat_of(student.pk)).own.question


def test_the_next_game_and_practice_from_a_report_start_where_the_child_stands(owner, classroom, students):
    strong, lost, new, _ = students
    session = play_session(
        "frax", {strong: Child(slips=0), lost: Child(always_writes="1/9", guesses=1)}, rounds=12, rules="classroom"
    )
    known = hooks.readiness([strong.pk, lost.pk, new.pk])
    assert [known[each.pk].rung for each in (strong, lost, new)] == [4, 1, None]

    later = playing.open_table("frax", [strong, *[Strength.GENTLE] * 2], rules="classroom", deck="starter")
    question = first_question(later.pk, strong)
    assert len(question.given) == 3
    play.close(match_id=later.pk)
    later.assignment.delete()

    practice = reteaching.assign(classroom=classroom, pattern="add-across", students=[lost], teacher=owner)
    lessons.go_home(student=lost)
    assert first_question(lessons.practise(assignment=practice, student=lost), lost).kind == "place"

    page = get(owner, "session-report", session)
    assert text(page, "harder-decks").startswith("Ready for a harder deck Try: Medium")
    assert ("Ada" in text(page, "harder-decks"), "Ben" in text(page, "harder-decks")) == (True, False)
    assert f"deck=medium&amp;student={strong.pk}" in page

    api, report = Caller.of(owner), f"/classes/{classroom.pk}/report/"
    (offered,) = api.get(f"{report}?session_id={session.pk}")["harder_decks"]
    assert (offered["deck"], [each["id"] for each in offered["students"]]) == ("medium", [strong.pk])
    assert api.get(report)["harder_decks"] == []


@pytest.mark.parametrize("deck", ["hard", "eighths"])
def test_after_the_hard_deck_or_a_finer_one_the_report_points_to_the_deck_builder(owner, students, deck):
    eighths = recipes.write(Deck.dealt_evenly(2, {"1/8": 10, "1/4": 10}, ["numeral"], {"1": 1}))
    options = {"deck": "recipe", "recipe": eighths} if deck == "eighths" else {"deck": deck}
    session = play_session("frax", {students[0]: Child(slips=0)}, rounds=14, size=2, rules="classroom", **options)
    page = get(owner, "session-report", session)
    assert "Try: a harder deck of your own Ada" in text(page, "harder-decks")
    assert "/decks/new/?from=hard-4" in page


@pytest.mark.parametrize(
    ("answers", "is_ready"),
    [
        ("+-+-+rrrrrrrr", True),  # misses on the way up don't count
        ("+++++rrrrrrr", False),
        ("rrrrrrrrrrx-++++rrrr", True),  # two slips close together
        ("rrrxrrrrxrrrrxrrrrxr", False),  # four in five is where the ladder wants a child
        ("rrrrrrrrrrrrx-+-+++-", False),
    ],
)
def test_a_harder_deck_is_for_a_child_who_has_stayed_near_the_top_rung_and_is_seldom_wrong(answers, is_ready):
    question = Question(QuestionKind.SUM, ("1/2", "1/4"))
    seen = [
        replace(observe_answer(question, "3/4" if each in "r+" else "9/7"), height=16, is_top_rung=each in "rx")
        for each in answers
    ]
    assert rungs.is_ready_for_more(record_of(seen)) is is_ready


@pytest.mark.parametrize(("right_since", "glimpsed"), [(0, ("add-across",)), (2, ("add-across",)), (3, ())])
def test_one_answer_that_fits_a_pattern_is_followed_up_in_the_next_game_for_three_chances(right_since, glimpsed):
    question = Question(QuestionKind.SUM, ("2/3", "4/5"))
    known = from_record(record_of([observe_answer(question, each) for each in ("6/8", *["22/15"] * right_since)]))
    assert (known.suspected, known.glimpsed) == ((), glimpsed)


@pytest.mark.parametrize(
    ("given", "answer", "rung"), [(("1/5", "2/5"), "3/10", 1), (("1/5", "2/5"), "3/5", 3), (("1/2", "1/3"), "5/6", 4)]
)
def test_before_any_fitted_step_the_rung_comes_from_the_childs_levels(given, answer, rung):
    sums = [Question(QuestionKind.SUM, given)] * 6
    if rung == 3:
        sums += [Question(QuestionKind.SUM, ("4/5", "4/5"))] * 3
    answers = [observe_answer(each, answer if each.given == given else "8/5") for each in sums]
    assert rungs.rung_of(record_of(answers)) == rung


@pytest.mark.parametrize(
    ("readiness", "answer", "basis"),
    [
        (Readiness(rung=2), "4/4", "right-total"),
        (Readiness(rung=2), "4/8", "wrong-total"),
        (Readiness(rung=2), "4/0", "no-total"),
        (Readiness(rung=2, has_bars=True), "4/4", "no-total"),
        (Readiness(rung=1), "4", "no-total"),
    ],
)
def test_a_wrong_call_is_a_wrong_comparison_only_after_the_childs_own_unhelped_total(readiness, answer, basis):
    table = Table.showing("1", "1/4", "3/4", is_classroom=True)
    table.play(Role.CLOCK, moves.Welcome(0, readiness))
    table.play(0, moves.Call(moves.Word.FAIL))
    (event,) = FRAX.decide(table.state, 0, Answer(answer), table.chance)
    _, call = observers()["frax"].observe(table.state, event)
    assert (call.is_wrong, call.basis, "equal-fails" in call.matches) == (True, basis, basis == "right-total")
