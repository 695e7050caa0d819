"""What a holder of each pattern answers to a question, and what a question asks."""

from random import Random

import pytest

from analytics.simulation import Child
from analytics.simulation.questions import answer
from games.rules.patterns import PATTERNS, fits, holders_answer, predicted
from games.rules.questions import Question
from games.rules.skills import cases_of, difficulty_of, skill_of
from tests.analytics.diagnosis.answers import asked

SHOWN_BY_A_QUESTION = [each.id for each in PATTERNS.values() if each.rule]


@pytest.mark.parametrize(
    ("pattern", "question", "given"),
    [
        ("add-across", "2/3+3/5", "5/8"),
        ("subtract-across", "3/5-1/4", "2/1"),
        ("subtract-across", "3/5-1/5", "2/0"),
        ("subtract-across", "2/3-3/5", "1/2"),
        ("subtract-across", "2 3/4-1 1/2", "1 2/2"),
        ("adds-crosswise", "2/3+3/5", "6/7"),
        ("renames-by-adding", "2/3+3/5", "7/5"),
        ("renames-by-adding", "2/3=?/5", "4/5"),
        ("renames-by-adding", "3/5-1/4", "1/5"),
        ("numerators-not-converted", "3/5-1/4", "2/20"),
        ("numerators-not-converted", "3/4=?/12", "3/12"),
        ("keep-larger-denominator", "3/5-1/4", "2/5"),
        ("multiply", "3/5-1/4", "3/20"),
        ("numerators-only", "3/5-1/5", "2"),
        ("smaller-denominator-wins", "1/3 or 4/5", "first"),
        ("gap-thinking", "2/3 or 4/5", "equal"),
        ("improper-is-small", "7/4 or 1 1/2", "second"),
        ("improper-is-small", "7/4 within 1 1/2", "score"),
        ("equal-fails", "6/4 within 1 1/2", "fail"),
        ("counts-the-marks", "3/4 on 1", "2"),
        ("whole-line-is-one", "1/2 on 2", "2"),
        ("part-to-part", "5 dots, 3 filled", "3/2"),
        ("misses-equivalents", "1/2 in .... ...", "cant-move"),
        ("counts-sections", "2/3 in ......", "2"),
    ],
)
def test_a_holder_s_answer(pattern, question, given):
    assert holders_answer(pattern, asked(question)) == given
    assert pattern in fits(asked(question), given)


@pytest.mark.parametrize(
    ("pattern", "question"),
    [
        ("add-across", "3/5-1/4"),
        ("subtract-across", "3/5+1/4"),
        ("renames-by-adding", "1/5+2/5"),
        ("keep-larger-denominator", "3 1/4-1 3/4"),
        ("smaller-denominator-wins", "1/3 or 1/5"),
        ("bigger-numbers-win", "1 1/8 or 2 1/2"),
        ("whole-line-is-one", "3/4 on 1"),
        ("whole-line-is-one", "5/4 on 2"),
        ("misses-equivalents", "1/2 in .. ...."),
        ("misses-equivalents", "1/2 in ..."),
        ("equal-fails", "1/2+1/2 within 1"),
        ("overfills", "1/2 in ...."),
    ],
)
def test_where_a_pattern_has_no_say_its_holder_is_right(pattern, question):
    assert pattern not in predicted(asked(question))
    assert asked(question).is_right(holders_answer(pattern, asked(question)))


def test_the_right_amount_in_the_wrong_form_fits_nothing():
    assert fits(asked("3/4=?/12"), "6/8") == ()


@pytest.mark.parametrize("pattern", PATTERNS.values(), ids=PATTERNS)
def test_a_pattern_comes_whole(pattern):
    assert all((pattern.name, pattern.example, pattern.reteach, pattern.next_step, pattern.drill))
    assert len(set(pattern.practice)) == 4


@pytest.mark.parametrize("pattern", SHOWN_BY_A_QUESTION)
def test_the_simulated_holder_gets_the_practice_wrong_in_the_way_that_the_rule_says(pattern):
    holder, chance = Child(pattern, uses=1, slips=0), Random(1)
    for question in PATTERNS[pattern].practice:
        assert isinstance(question, Question)
        assert pattern in predicted(question)
        # One who only counts sections is sometimes right by luck.
        assert any(pattern in fits(question, answer(holder, question, chance)) for _ in range(5))


@pytest.mark.parametrize(
    ("question", "skill", "cases"),
    [
        ("1/5+2/5", "add-like", ""),
        ("1/2+1/4", "add-unlike", ""),
        ("2/4+3/6", "add-unlike", ""),
        ("1/2+1/3", "add-unlike", "unrelated"),
        ("1 1/2+1/3", "add-unlike", "unrelated over-one"),
        ("3/4-1/4", "subtract", ""),
        ("1 1/4-3/4", "subtract", "trading"),
        ("3/4-1/3", "subtract", "trading unrelated"),
        ("3/4 on 1", "number-line", ""),
        ("3/4 on 2", "number-line", "past-one"),
        ("1/2=?/8", "equivalents", ""),
        ("2/3=?/6", "equivalents", "not-a-half"),
        ("1/3 or 1/5", "compare", ""),
        ("2/3 or 3/5", "compare", "nothing-alike"),
        ("1/4+2/4 within 1", "estimate", ""),
        ("3/4+2/3 within 1", "estimate", "unlike"),
    ],
)
def test_what_a_question_asks(question, skill, cases):
    assert (skill_of(asked(question)), cases_of(asked(question))) == (skill, tuple(cases.split()))


@pytest.mark.parametrize(
    "ladder", [("3/4-1/4", "3/4-1/2", "3/4-1/3", "1 1/4-1/3"), ("3/4 on 1", "3/4 on 2", "5/4 on 2")]
)
def test_harder_questions_have_a_higher_difficulty(ladder):
    difficulties = [difficulty_of(asked(each)) for each in ladder]
    assert difficulties == sorted(set(difficulties))
