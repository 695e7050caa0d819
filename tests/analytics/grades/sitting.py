"""Check-ups on paper with chosen answers, so that every figure can be counted by hand."""

from datetime import timedelta
from fractions import Fraction

from django.utils import timezone

from analytics.papers import saving
from classrooms.students import class_of
from games.lessons import papers
from games.rules.questions import Question, QuestionKind

UNLIKE = ["1/2 1/3", "2/3 3/5", "1/4 2/5", "3/4 1/3", "1/5 1/2", "2/3 1/4", "3/5 1/4", "5/6 2/5"]
SUMS = [Question(QuestionKind.SUM, tuple(each.split())) for each in UNLIKE]
DIFFERENCES = [
    Question(QuestionKind.DIFFERENCE, tuple(sorted(each.given, key=Fraction, reverse=True))) for each in SUMS
]
# These are all on 5.NF.A.1.
QUESTIONS = [*SUMS, *DIFFERENCES]


def _right(question):
    first, second = (Fraction(each.top, each.bottom) for each in question.numbers)
    return str(first + second if question.kind is QuestionKind.SUM else first - second)


RIGHT = {number: _right(each) for number, each in enumerate(QUESTIONS, 1)}
ACROSS = RIGHT | {n: f"{a.top + b.top}/{a.bottom + b.bottom}" for n, (a, b) in enumerate((q.numbers for q in SUMS), 1)}
WILD = {number: f"{number + 70}/13" for number in RIGHT}
ONE_ANSWER = {1: RIGHT[1]}


def day(days_ago):
    return timezone.localdate() - timedelta(days=days_ago)


def sit(answers, days_ago, **options):
    """`answers` gives each child's. Returns the session."""
    classroom = class_of(next(iter(answers)))
    paper = papers.create(classroom=classroom, questions=QUESTIONS, game="check-up", options={"grade": 5} | options)
    saving.save(paper=paper, answers=answers, done_on=day(days_ago))
    return paper.assignment
