"""The second tier, and what a report says that a level lacks."""

import pytest

from analytics import judgement
from analytics.diagnosis.questions import observe_answer
from analytics.reports.session import hard_rounds
from analytics.simulation import Child
from games import hooks, lessons
from tests.analytics.diagnosis.answers import ONE_OF_EACH_KIND, asked, rightly
from tests.analytics.reports.answering import ACROSS, RIGHT, call, get, lesson, part, post, practise, text
from tests.analytics.reports.test_reteaching import form_of
from tests.analytics.simulated import named
from tests.api.callers import Caller

ADDS_ACROSS = "Adds the tops and adds the bottoms"
WORDS = {
    "picture": ["Read it as 97/13"],
    "place": ["Chose the mark at 8/4 The answer: 5 marks after 0"],
    "compare": ["Said 2/3 = 3/5", "Said 7/4 = 1 1/2"],
    "rename": ["3/4 with 12 on the bottom Answered 97/13 The answer is 9/12"],
    "mixed": ["Answered 97/13 The answer is 1 3/4"],
    "improper": ["Answered 2/0 The answer is 7/4"],
    "sum": ["[3/4] + [1/2] Answered 2/0"],
    "difference": ["[3/5] − [1/5] Answered 2/0 The answer is 2/5"],
    "estimate": ["Called score The cards make 1 5/12: fail", "Called fail The cards make 1 1/2: score"],
    "colour": ["Said “I can't move” The answer: 2/4", "Answered 1/3 The answer: It can't be done"],
}


def test_teachers_see_both_answers_and_families_see_nothing(owner, classroom, students):
    ada, ben = students[:2]
    lesson({ada: ACROSS[:2], ben: RIGHT})
    for said in (
        text(get(owner, "class-report", classroom), "looks-like"),
        text(get(owner, "student-report", classroom, ada), "add-across"),
    ):
        for words in ("Looks like", ADDS_ACROSS, "[1/2] + [1/3] Answered 2/5", "[2/3] + [3/5] Answered 5/8"):
            assert words in said
        assert "Ben" not in said
    for said in (text(get(owner, "parent-pages", classroom)), text(get(ada, "my-progress"))):
        assert not any(words in said.lower() for words in ("looks like", "adds the tops", "add only the top"))
    assert hooks.readiness([ada.pk])[ada.pk].suspected == ("add-across",)

    judgement.dismiss(student=ada, patterns=["add-across"])
    assert ADDS_ACROSS not in get(owner, "class-report", classroom)
    assert hooks.readiness([ada.pk])[ada.pk].suspected == ()


def test_the_api_lists_suspicions_only_when_asked(owner, classroom, students):
    ada, ben = students[:2]
    lesson({ada: ACROSS[:2], ben: ACROSS})
    api, base = Caller.of(owner), f"/classes/{classroom.pk}"
    (group,) = api.get(f"{base}/report/")["suspected"]
    assert [(each["student"]["id"], each["hits"], each["chances"]) for each in group["members"]] == [(ada.pk, 2, 2)]
    assert [each["student"]["id"] for each in api.get(f"{base}/patterns/")["results"]] == [ben.pk]
    (found,) = api.get(f"{base}/patterns/?suspected=true")["results"]
    assert (found["student"]["id"], [each["answer"] for each in found["evidence"]]) == (ada.pk, ["5/8", "2/5"])


def test_one_click_sets_the_short_check_which_confirms_or_clears(owner, classroom, students):
    ada, ben, cleo = students[:3]
    lesson({ada: ACROSS[:2], ben: ACROSS[:2], cleo: RIGHT})
    form = form_of(part(get(owner, "class-report", classroom), "looks-like-1"))
    for _twice in range(2):
        page = post(owner, "short-check", classroom, **form).content.decode()
    check = classroom.assignments.get(game="check-up")
    assert [each.student for each in lessons.progress_in(check)] == [ada, ben]
    assert "The check is set" in text(page, "looks-like-1")
    assert "The check is set" in text(get(owner, "student-report", classroom, ada), "add-across")

    practise(check, ada, Child("add-across", uses=1))
    practise(check, ben, Child(slips=0))
    assert (named(ada), named(ben)) == ({"add-across"}, set())
    assert 'id="looks-like"' not in get(owner, "class-report", classroom)


def test_no_check_is_set_for_a_habit_that_no_question_shows(owner, classroom, students):
    page = post(owner, "short-check", classroom, pattern="overfills", student=students[0].pk).content.decode()
    assert "Only a game of Capture can show this pattern" in page
    assert not classroom.assignments.exists()


def test_a_run_of_right_answers_says_what_is_missing(owner, classroom, students):
    ada = students[0]
    easy_calls = [call("1/4+1/4", "1", "score", "2/4")] * 6
    lesson({ada: [*rightly("1/2+1/4") * 18, *easy_calls, *rightly("3/4-1/4")]})
    page = get(owner, "student-report", classroom, ada)
    assert "Getting there" in text(page, "level-add-unlike")
    assert "Not yet tried enough: unrelated denominators, such as thirds with fifths." in text(page, "level-add-unlike")
    assert "6 of 6 right" in text(page, "level-compare")
    assert "more answers that had no help and couldn't be guessed" in text(page, "level-compare")
    assert "A level takes a few more answers." in text(page, "level-subtract")
    assert "Nothing has tested this yet." in text(page, "level-number-line")
    (row,) = Caller.of(owner).get(f"/classes/{classroom.pk}/mastery/?student_id={ada.pk}")["results"]
    adding = next(each for each in row["skills"] if each["skill_id"] == "add-unlike")
    assert [(each["id"], each["is_needed"]) for each in adding["untried"]] == [("unrelated", True), ("over-one", False)]


@pytest.mark.parametrize("line", ONE_OF_EACH_KIND)
def test_every_page_shows_every_kind_of_answer(owner, classroom, students, line):
    question, ada = asked(line), students[0]
    wrong = [each for each in question.choices if not question.is_right(each)] or ["2/0", "0", "97/13"]
    session = lesson({ada: [observe_answer(question, each) for each in (wrong[0], wrong[-1], None) * 2]})
    for name in ("class-report", "parent-pages", "answers-csv"):
        get(owner, name, classroom)
    rounds = [text(get(owner, "discuss", session, round=each.key)) for each in hard_rounds(assignment=session)]
    assert all(("Which is bigger" in said) == (question.kind == "compare") for said in rounds)
    said = text(get(owner, "student-report", classroom, ada))
    assert any(words in said for words in WORDS[question.kind])
