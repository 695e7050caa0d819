"""The check-up's choosing, judged by the real diagnosis. tests/benchmarks/check_up.py has the figures."""

from collections import Counter
from itertools import count

import pytest

from analytics.simulation import Child
from games.rules.check_up.blueprint import CHECKABLE
from games.rules.patterns import predicted
from games.rules.questions import Answer, NotSure
from games.rules.readiness import Readiness
from games.rules.skills import skill_of
from tests.analytics.sittings import Sitting, readiness_after, sit, suspicion

MAIN_SKILLS = {
    3: ["read-pictures", "number-line", "equivalents", "compare"],
    4: ["equivalents", "compare", "improper", "add-like", "subtract"],
    5: ["equivalents", "add-unlike", "subtract", "estimate"],
}
GRADE_3_PATTERNS = [
    *("part-to-part", "counts-the-missing-part", "counts-the-marks", "whole-line-is-one", "renames-by-adding"),
    *("bigger-numbers-win", "gap-thinking", "smaller-denominator-wins", "misses-equivalents", "counts-sections"),
]
PERFECT = Child(slips=0)
every_grade = pytest.mark.parametrize("grade", MAIN_SKILLS)


def steady(patterns):
    return Child(patterns, uses=1, slips=0)


@every_grade
def test_a_child_who_is_always_right_is_secure_in_the_grades_skills(grade):
    for seed in range(8):
        sat = sit(PERFECT, seed, grade=grade)
        assert {sat.level(skill) for skill in MAIN_SKILLS[grade]} == {"secure"}
        assert (sat.named, sat.not_reached, sat.state.is_complete) == (set(), {}, True)


@every_grade
def test_any_child_gets_a_level_or_a_true_reason_within_30_questions_with_none_twice(grade):
    children = [Child(slips=0.3), Child(guesses=0.6), Child(unsure=0.5), Child("add-across gap-thinking", uses=0.8)]
    for seed in range(32):
        sat = sit(children[seed % 4], seed, grade=grade)
        assert len(set(sat.questions)) == len(sat.questions) <= 30
        for skill in MAIN_SKILLS[grade]:
            assert (sat.level(skill) == "not-enough-evidence") == (skill in sat.not_reached), (seed, skill)
        assert {sat.level(earlier) for earlier in sat.not_reached.values()} <= {"needs-help"}


@pytest.mark.parametrize(
    ("grade", "patterns"), [(3, GRADE_3_PATTERNS), (4, [*GRADE_3_PATTERNS, "improper-is-small"]), (5, CHECKABLE)]
)
def test_a_steady_rule_of_this_grade_or_an_earlier_one_is_named_and_no_other(grade, patterns):
    assert {each: sit(steady(each), 1, grade=grade).named for each in patterns} == {each: {each} for each in patterns}


def test_the_smaller_denominator_is_told_from_the_gap():
    named = Counter(
        pattern
        for seed in range(25)
        for pattern in sit(Child("smaller-denominator-wins", uses=0.75), seed, grade=3).named
    )
    assert named["smaller-denominator-wins"] >= 20
    assert named["gap-thinking"] == 0


def test_a_child_who_adds_only_halves_and_quarters_is_never_secure_in_unlike_sums():
    child = Child(slips=0, adds_only=(2, 4))
    assert "secure" not in {sit(child, seed, grade=5).level("add-unlike") for seed in range(20)}


@every_grade
def test_it_backs_off_from_a_child_who_is_never_sure(grade):
    sat = sit(lambda _question, _number: NotSure(), grade=grade)
    assert len(sat.questions) <= 15
    assert len(sat.not_reached) >= 2
    assert {sat.level(skill) for skill in MAIN_SKILLS[grade] if skill not in sat.not_reached} <= {"needs-help"}


def test_a_skill_is_still_reached_by_a_child_who_can_do_it_without_the_earlier_one():
    sat = sit(lambda question, _number: NotSure() if question.kind == "picture" else PERFECT, grade=3)
    assert [sat.level(skill) for skill in MAIN_SKILLS[3]] == ["needs-help", "secure", "secure", "secure"]


def test_a_child_who_cant_add_unlike_fractions_is_not_pressed_on_taking_them_away():
    sat = sit(lambda question, _number: NotSure() if question.kind in ("sum", "difference") else PERFECT, grade=5)
    assert sat.not_reached == {"subtract": "add-unlike"}
    assert sum(each.kind == "difference" for each in sat.questions) == 2
    assert sat.level("estimate") == "secure"


@every_grade
def test_neighbours_who_answer_alike_get_different_questions_on_the_same_things(grade):
    first, *others = (sit(PERFECT, seed, grade=grade).questions for seed in range(6))
    for other in others:
        assert list(map(skill_of, other[:19])) == list(map(skill_of, first[:19]))
        assert sum(mine == theirs for mine, theirs in zip(first, other, strict=False)) <= len(first) / 5


def test_a_pattern_in_the_childs_record_gets_enough_chances_to_be_cleared():
    def pictures(readiness):
        return sum(each.kind == "picture" for each in sit(PERFECT, grade=4, readiness=readiness).questions)

    assert pictures(Readiness()) <= 3
    assert pictures(Readiness(suspected=("part-to-part",))) == 5


def hiding(pattern, times):
    """A holder who happens to be right on their first chances to show it."""
    chances = count()
    return lambda question, _number: (
        PERFECT if pattern in predicted(question) and next(chances) < times else steady(pattern)
    )


@pytest.mark.parametrize("pattern", ["equal-fails", "improper-is-small", "smaller-denominator-wins", "part-to-part"])
def test_a_rule_that_hides_at_the_first_look_is_still_named_in_the_fullest_grade(pattern):
    assert [sit(hiding(pattern, 1), seed, grade=5).named for seed in range(3)] == [{pattern}] * 3


def test_wrong_estimates_are_a_reason_to_look_again_for_improper_is_small():
    assert sit(hiding("improper-is-small", 2), grade=5).named == {"improper-is-small"}


def test_a_whole_check_up_never_rests_equal_fails_on_a_total_that_another_rule_would_fail():
    for seed in range(5):
        shown = [each.matches for each in sit(steady("equal-fails"), seed, grade=5).seen if each.is_wrong]
        assert shown[:2] == [("equal-fails",)] * 2


@pytest.mark.parametrize("slips", [{1}, {5}, {2, 6}])
def test_the_short_check_of_calls_clears_a_child_who_slips(slips):
    before = suspicion("equal-fails")
    child = lambda _question, number: Child(slips=float(number in slips))  # noqa: E731
    assert sit(child, pattern="equal-fails", readiness=readiness_after(before)).verdict(before) == "cleared"


def test_an_exit_ticket_is_five_questions_shared_among_its_skills():
    sat = sit(Child(), skills=("number-line", "add-unlike"))
    assert Counter(each.kind.value for each in sat.questions) == {"place": 3, "sum": 2}


@pytest.mark.parametrize("skill", sorted({skill for skills in MAIN_SKILLS.values() for skill in skills}))
def test_an_exit_ticket_on_one_skill_gives_its_level(skill):
    for grade in MAIN_SKILLS:
        right, lost = (sit(child, grade=grade, skills=(skill,)) for child in (PERFECT, Child(unsure=1)))
        assert (len(right.questions), right.level(skill)) == (5, "secure"), grade
        assert (len(lost.questions), lost.level(skill)) == (5, "needs-help"), grade


@pytest.mark.parametrize("pattern", CHECKABLE)
def test_the_short_check_confirms_or_clears_a_suspicion_and_the_record_agrees(pattern):
    before = suspicion(pattern)
    readiness = readiness_after(before)
    holds, doesnt = (sit(child, pattern=pattern, readiness=readiness) for child in (steady(pattern), PERFECT))
    assert (holds.verdict(before), doesnt.verdict(before)) == ("confirmed", "cleared")
    assert (5 <= len(holds.questions) <= 12, len(doesnt.questions)) == (True, 5)
    after = Sitting(None, [*before, *doesnt.seen])
    assert pattern in Sitting(None, [*before, *holds.seen]).named - after.named - after.suspected


def test_a_child_who_always_says_fail_is_not_taken_to_fail_equal_totals():
    assert sit(lambda _question, _number: Answer("fail"), pattern="equal-fails").verdict() == "unclear"


def test_not_being_sure_clears_nothing():
    assert sit(Child(unsure=1), pattern="add-across").verdict() == "unclear"


@pytest.mark.parametrize(
    ("grade", "pattern"),
    [*((grade, "bigger-numbers-win") for grade in MAIN_SKILLS), (4, "counts-the-marks"), (5, "add-across")],
)
def test_a_second_check_up_answered_rightly_clears_what_the_first_named(grade, pattern):
    for seed in range(4):
        first = sit(steady(pattern), seed, grade=grade)
        second = sit(PERFECT, seed + 10, grade=grade, readiness=readiness_after(first.seen))
        both = Sitting(None, [*first.seen, *second.seen])
        assert (first.named, both.named | both.suspected) == ({pattern}, set())
        assert {second.level(skill) for skill in MAIN_SKILLS[grade]} == {"secure"}


@every_grade
def test_a_child_with_bars_is_counted_as_helped_and_still_gets_every_level(grade):
    for seed, child in enumerate((PERFECT, Child(slips=0.3), Child(guesses=0.5))):
        sat = sit(child, seed, grade=grade, readiness=Readiness(has_bars=True))
        assert {each.question.kind for each in sat.seen if not each.is_helped} <= {"picture", "colour"}
        assert any(each.is_helped for each in sat.seen)
        for skill in MAIN_SKILLS[grade]:
            assert (sat.level(skill) == "not-enough-evidence") == (skill in sat.not_reached), (seed, skill)
