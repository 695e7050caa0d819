"""From answers to questions, to what is named, suspected and cleared, and to levels."""

from random import Random

import pytest

from analytics.diagnosis.observation import Observation, Outcome
from analytics.diagnosis.questions import observe_answer
from analytics.diagnosis.rating import Level
from analytics.diagnosis.skills import SKILLS
from analytics.simulation import Child
from analytics.simulation.questions import answer
from games.rules import codec
from tests.analytics.diagnosis.answers import (
    ADDED_ACROSS,
    ADDED_RIGHTLY,
    ONE_OF_EACH_KIND,
    asked,
    call,
    replies,
    rightly,
    totals,
)
from tests.analytics.diagnosis.unsaved import answers_at_a_table, named_in, record_of
from tests.analytics.sittings import sit

ACROSS, RIGHT = totals(ADDED_ACROSS), totals(ADDED_RIGHTLY)
QUARTERS = rightly("1/4+2/4", "3/4+3/4", "1/4+1/4", "2/4+3/4")
HALVES_AND_QUARTERS = rightly("1/2+1/4", "3/4+1/2")
LIKE_ACROSS = totals(["1/5+2/5=3/10", "3/4+3/4=6/8", "1/6+4/6=5/12"])


def suspected_in(observations, dismissed=()):
    return {each for finding in record_of(observations).verdict(dismissed).suspected for each in finding.patterns}


def rated(observations, skill):
    return record_of(observations).rating.of(skill)


@pytest.mark.parametrize("question", [*map(asked, ONE_OF_EACH_KIND)], ids=ONE_OF_EACH_KIND)
def test_any_answer_to_any_question_is_marked_and_stored_whole(question):
    for given in (None, *(question.choices or (question.right_answer, "2/0", "0", "999999 1/999999"))):
        seen = observe_answer(question, given)
        expected = Outcome.UNSURE if given is None else Outcome.RIGHT if question.is_right(given) else Outcome.WRONG
        assert (seen.outcome, seen.question) == (expected, question)
        assert {each.is_right for each in seen.evidence} == {expected is Outcome.RIGHT}
        assert codec.decode(Observation, codec.encode(seen)) == seen
    assert question.is_right(answer(Child(slips=0), question, Random(1)))


@pytest.mark.parametrize("easier", [QUARTERS, HALVES_AND_QUARTERS, rightly("3/4-1/3", "2/3=?/6")])
def test_only_chances_of_the_kind_that_went_wrong_clear_a_name(easier):
    record = record_of(ACROSS + easier * 30)
    assert [(each.patterns, each.hits, each.chances) for each in record.findings] == [(("add-across",), 6, 6)]
    assert not record.trails["add-across"].was_cleared
    assert named_in(ACROSS + easier * 30 + RIGHT[:5]) == set()


def test_a_child_who_mends_only_the_like_sums_stays_named_all_the_while():
    erred = ACROSS[:3] + LIKE_ACROSS * 2
    assert all(named_in(erred + (QUARTERS * 10)[:some]) == {"add-across"} for some in range(40))


def test_an_error_on_like_sums_alone_is_cleared_by_like_sums():
    assert "add-across" in named_in(LIKE_ACROSS + RIGHT * 3)
    assert named_in(LIKE_ACROSS + QUARTERS * 2) == set()


def test_right_sums_do_not_clear_the_same_rule_in_differences():
    kept = replies("3/5-1/4: 2/5", "5/6-1/4: 4/6", "7/8-1/3: 6/8")
    assert named_in(kept + RIGHT * 3) == {"keep-larger-denominator"}
    assert named_in(kept + rightly("3/5-1/4", "5/6-1/4", "7/8-1/3") * 2) == set()


def test_the_answers_of_a_cleared_pattern_do_not_come_back_under_another_name():
    mended = LIKE_ACROSS + ACROSS + RIGHT
    assert (named_in(mended), suspected_in(mended)) == (set(), set())


def test_the_answers_of_a_dismissed_pattern_do_not_come_back_under_another_name():
    assert record_of(LIKE_ACROSS * 2 + ACROSS).verdict({"add-across"}) == ([], [])
    converted = totals(["1/2+1/4=3/8", "1/3+1/4=7/24", "2/3+1/5=13/30"])
    (finding,) = record_of(LIKE_ACROSS + converted).verdict({"add-across"}).named
    assert finding.patterns == ("convert-then-add-across",)


@pytest.mark.parametrize(
    ("answers", "is_suspected"),
    [
        (ACROSS[:1], False),
        (ACROSS[:2], True),
        ([ACROSS[0], RIGHT[0], ACROSS[1]], True),
        ([ACROSS[0], *QUARTERS * 3, ACROSS[1]], True),
        ([ACROSS[0], *RIGHT[:2], ACROSS[1]], False),
        (ACROSS[:3], False),
    ],
)
def test_two_hits_in_two_or_three_chances_look_like_a_pattern(answers, is_suspected):
    assert suspected_in(answers) == ({"add-across"} if is_suspected else set())
    assert suspected_in(answers, dismissed={"add-across"}) == set()


def test_right_answers_never_turn_a_suspicion_into_a_name():
    assert all(named_in(ACROSS[:2] + RIGHT[:some]) == set() for some in range(6))


def test_two_wrong_picks_do_not_look_like_a_pattern_in_a_child_who_picks_at_random():
    picks = replies("1/3 or 1/5: second", "1/6 or 1/2: first")
    assert suspected_in(picks) == {"bigger-numbers-win"}
    assert suspected_in(picks + replies("1/5 or 3/5: first", "3/4 or 1/4: second") * 4) == set()


def test_a_call_on_a_given_total_counts_even_from_a_child_who_adds_wrongly():
    on_the_goal = replies(*(f"{each}: fail" for each in ("4/4 within 1", "6/4 within 1 1/2", "6/3 within 2") * 2))
    assert named_in(ACROSS + on_the_goal + rightly("3/4 within 1")) == {"add-across", "equal-fails"}
    assert named_in(on_the_goal) == set()


@pytest.mark.parametrize(
    ("skill", "easy", "hard"),
    [
        ("add-unlike", "1/2+1/4", "2/3+1/4"),
        ("subtract", "3/4-1/4", "2/3-1/4"),
        ("number-line", "3/4 on 1", "5/4 on 2"),
        ("equivalents", "1/2=?/8", "2/3=?/12"),
        ("compare", "1/3 or 1/5", "2/3 or 3/5"),
        ("estimate", "1/4+2/4 within 1", "3/4+1/3 within 1"),
    ],
)
def test_secure_needs_the_harder_case(skill, easy, hard):
    practised = rightly(easy) * 40
    assert rated(practised, skill).level is Level.GETTING_THERE
    assert any(each.is_needed for each in rated(practised, skill).untried)
    assert rated(practised + rightly(hard) * 2, skill).level is Level.SECURE
    helped = [observe_answer(asked(hard), asked(hard).right_answer, is_helped=True)] * 4
    assert rated(practised + helped, skill).level is Level.GETTING_THERE
    failed = rated(rightly(hard) * 2 + replies(f"{hard}: ?") * 3 + practised, skill)
    assert (failed.level, bool(failed.shaky)) == (Level.GETTING_THERE, True)


def test_failing_at_mixed_numbers_holds_a_child_back_but_not_meeting_them_does_not():
    assert rated(RIGHT, "add-unlike").level is Level.SECURE
    assert rated(replies("1 1/2+1/4: 9/7") * 2 + RIGHT * 4, "add-unlike").level is Level.GETTING_THERE


@pytest.mark.parametrize(
    ("answers", "skill", "level"),
    [
        (rightly("2/3+1/4") * 3, "add-unlike", Level.UNKNOWN),
        (rightly("2/3+1/4") * 4, "add-unlike", Level.SECURE),
        (replies("2/3+1/4: ?") * 3, "add-unlike", Level.NEEDS_HELP),
        (rightly("2/3 or 3/5") * 4, "compare", Level.UNKNOWN),
        (rightly("2/3 or 3/5") * 5, "compare", Level.SECURE),
        (
            replies(*["1/4+2/4: ?"] * 20, "2/3 or 3/5: second")
            + rightly("2/3 or 3/5") * 4
            + replies("2/3 or 3/5: equal")
            + rightly("2/3 or 3/5") * 2,
            "compare",
            Level.GETTING_THERE,
        ),
        (replies("1/4+2/4: ?") * 20 + rightly("2/3+1/4") * 4, "add-unlike", Level.SECURE),
        (rightly("1/4+2/4") * 20 + rightly("2/3+1/4") + replies("2/3+1/4: ?") * 3, "add-unlike", Level.NEEDS_HELP),
    ],
)
def test_a_few_questions_give_a_level_whatever_the_other_skills_say(answers, skill, level):
    assert rated(answers, skill).level is level


def test_a_call_that_could_be_guessed_gives_no_level():
    easy = [call("1/4+1/4", "1", "score", "2/4", scoring_rate=0.83)] * 18
    assert rated(easy, "compare").level is Level.UNKNOWN


def test_a_child_who_can_add_only_halves_and_quarters_is_never_secure():
    chance, child = Random(1), Child(slips=0, adds_only=(2, 4))
    easy, hard = [asked("1/2+1/4"), asked("3/4+1/2")], [asked("1/2+1/3"), asked("2/5+1/4"), asked("2/3+1/6")]
    for share_of_hard in (0, 0.05, 0.3):
        questions = [chance.choice(hard if chance.random() < share_of_hard else easy) for _ in range(120)]
        seen = [observe_answer(each, answer(child, each, chance)) for each in questions]
        assert all(rated(seen[:some], "add-unlike").level is not Level.SECURE for some in range(4, 120, 4))


def test_nor_is_that_child_secure_after_real_games_and_check_ups():
    child = Child(slips=0, adds_only=(2, 4))
    for seed in range(3):
        easy, hard = (
            answers_at_a_table("frax", child, size=2, games=2, seed=seed, deck=each)[0] for each in ("easy", "hard")
        )
        checked = sit(child, seed, grade=5).seen
        assert rated(easy, "add-unlike").level is Level.GETTING_THERE
        for seen in (checked, easy + checked, checked + easy * 3, hard + easy * 3):
            assert rated(seen, "add-unlike").level is not Level.SECURE


def test_war_tells_smaller_denominator_wins_from_gap_thinking():
    for held, other in (("smaller-denominator-wins", "gap-thinking"), ("gap-thinking", "smaller-denominator-wins")):
        tables = (answers_at_a_table("war", Child(held, uses=0.75), size=2, games=2, seed=n) for n in range(20))
        found = [named_in(seen) for table in tables for seen in table]
        assert sum(held in each for each in found) >= 0.8 * len(found)
        assert sum(other in each for each in found) <= 1


def test_converting_mixed_numbers_is_not_put_under_the_standard_for_adding_them():
    assert SKILLS["improper"].standards == "3.NF.A.3c, 4.NF.B.3b"


def test_two_fractions_that_make_one_whole_are_as_good_as_a_given_total_and_other_sums_are_not():
    whole, other = replies("1/2+3/6 within 1: fail", "2/3+5/6 within 1 1/2: fail")
    assert (whole.matches, other.matches) == (("equal-fails",), ())


def test_slips_that_each_fit_another_pattern_count_against_naming_a_pattern_of_taps():
    right = rightly("3/4 within 1", "5/4 within 1", "1/2+1/3", "3/5-1/5", "3/4=?/12", "2/3 or 3/5", "6/3 within 2")
    right += rightly("1/4+1/3", "1/5+1/2", "7/4 as mixed", "1 3/4 as improper", "3/4+1/6")
    strays = replies("2/3+3/5: 5/8", "3/5-1/4: 3/20", "5 dots, 3 filled: 2/5", "3/4 on 1: 2")
    fails = replies("4/4 within 1: fail", "8/4 within 2: fail", "5/5 within 1: fail")
    assert named_in(strays + right + fails) == set()
    assert named_in(right + fails) == {"equal-fails"}
