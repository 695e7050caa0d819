import re
from datetime import timedelta
from random import Random

import pytest

from analytics import judgement, reteaching
from analytics.diagnosis import comparisons, pictures, sums
from analytics.diagnosis.patterns import PATTERNS
from analytics.diagnosis.practice import PRACTICE
from analytics.models import Reteach
from analytics.reports.follow_up import Share, follow_ups
from analytics.simulation import Child
from classrooms import classes
from games import lessons
from games.rules.written import Written
from tests import cast
from tests.analytics.reports.answering import ACROSS, RIGHT, WILD, get, lesson, part, post, practise, text, url

number = Written.parse


def form_of(group):
    fields = {}
    for name, value in re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', group):
        fields.setdefault(name, []).append(value)
    return fields


def test_one_click_assigns_the_group_and_the_report_shows_before_and_after(owner, classroom, students):
    ada, ben, cleo, dev = students
    lesson({ada: ACROSS, ben: ACROSS, cleo: ACROSS, dev: RIGHT})
    form = form_of(part(get(owner, "class-report", classroom), "group-1"))
    for _twice in range(2):
        page = post(owner, "assign", classroom, **form).content.decode()
    session = Reteach.objects.get().assignment
    assert [each.student for each in lessons.progress_in(session)] == [ada, ben, cleo]
    assert "Practice is set" in text(page, "group-1")
    assert "Assign" not in text(page, "group-1")

    practise(session, ada, Child(slips=0))
    practise(session, ben, Child("add-across", uses=1))
    for page in (get(owner, "class-report", classroom), get(owner, "session-report", session)):
        said = text(page, "follow-up")
        assert re.search(r"Ada Okafor Done 8 of 8 \(0 right\) 0 of (\d+) \(\1 right\) No longer named", said)
        assert re.search(r"Ben Okafor Done 8 of 8 \(0 right\) (\d+) of \1 \(0 right\) Still named", said)
        assert "Cleo Okafor Not started 8 of 8 (0 right) No chance to show it yet Still named" in said
    assert form_of(part(get(owner, "class-report", classroom), "group-1"))["student"] == [str(ben.pk)]


def test_only_more_right_answers_are_shown_as_a_success(owner, classroom, students):
    ada, ben, cleo, dev = students
    first = lesson(dict.fromkeys(students, ACROSS))
    session = reteaching.assign(classroom=classroom, pattern="add-across", students=students, teacher=owner)
    judgement.dismiss(student=ada, patterns=["add-across"])
    judgement.leave_out(student=ben, assignment=first)
    lesson({cleo: WILD, dev: RIGHT}, at=session.created_at + timedelta(minutes=1))
    said = text(get(owner, "class-report", classroom), "follow-up")
    verdicts = re.findall("Dismissed|Not named|No longer named|Still named", said)
    assert verdicts == ["Dismissed", "Not named", "Not named", "No longer named"]


@pytest.mark.parametrize("pattern", PATTERNS)
def test_each_pattern_s_practice_draws_it_out(owner, classroom, students, pattern):
    # The dice seldom call for an equivalent, so one child's luck would decide that case.
    group, chance = students[: 3 if pattern == "misses-equivalents" else 1], Random(1)
    session = reteaching.assign(classroom=classroom, pattern=pattern, students=group, teacher=owner)
    for student in group:
        practise(session, student, Child(pattern, uses=1, slips=0), chance)
    changes = follow_ups(classroom=classroom)[0].changes
    assert {each.before for each in changes} == {Share()}
    assert sum(each.after.hits for each in changes) >= 3


def test_what_cannot_be_assigned_is_explained(owner, outsider, classroom, students):
    def said(**form):
        return text(post(owner, "assign", classroom, **form).content.decode())

    stranger = cast.make_students(cast.make_class(outsider), 1)[0]
    assert "None of those children is in the class" in said(pattern="add-across", student=[stranger.pk, "x"])
    assert "isn't one of the patterns" in said(pattern="x", student=students[0].pk)
    classes.archive(classroom=classroom)
    assert "This class is archived" in said(pattern="add-across", student=students[0].pk)
    assert not classroom.assignments.exists()


def test_every_reteach_prints_with_four_problems_and_the_children_s_page_has_no_names(owner, classroom, students):
    lesson({students[0]: ACROSS})
    page = cast.client_for(owner).get(url("reteach", classroom), {"pattern": list(PATTERNS)}).content.decode()
    sheets = page.split('<section class="sheet')[1:]
    assert [sheet.count("<li>") for sheet in sheets] == [4] * 2 * len(PATTERNS)
    assert "1/2 + 1/4 = 3/4" in text(sheets[0])
    assert ["Ada" in sheet for sheet in sheets].count(True) == 1
    assert "Ada" in sheets[0]


@pytest.mark.parametrize(
    "pattern", [*sums.RULES, *pictures.RULES, *comparisons.RULES, "equal-fails", "improper-is-small"]
)
def test_a_child_who_still_holds_the_pattern_gets_each_printed_problem_wrong(pattern):
    for problem in PRACTICE[pattern]:
        numbers = [*map(number, problem.numbers.values())]
        if pattern in sums.RULES:
            addends = tuple(map(number, problem.question.rstrip(" =").split(" + ")))
            assert sums.predictions(pattern, addends)[0].value != number(problem.answer).value
        elif pattern in pictures.RULES:
            assert pictures.RULES[pattern](problem.card.face)[0].value != number(problem.answer).value
        elif pattern in comparisons.RULES:
            assert comparisons.RULES[pattern](*numbers) not in (None, problem.answer.split()[1])
        else:
            assert comparisons.predicted_calls(*numbers)[pattern] != (problem.answer == "score")
