"""Saving and removing answers on paper, with the reports brought level at once."""

from collections.abc import Mapping
from datetime import date

from django.db import transaction

from analytics import aggregation
from analytics.aggregation import summaries
from classrooms.models import Student
from games.lessons import papers
from games.models import Match, Paper


def save(*, paper: Paper, answers: Mapping[Student, papers.Answers], done_on: date | None = None) -> None:
    with transaction.atomic():
        changed = sorted(each.pk for each in papers.record(paper=paper, answers=answers, done_on=done_on))
        for student_id in changed:
            summaries.invalidate(student_id)
    recorded = Match.objects.filter(assignment__paper=paper, occupancies__student__in=changed)
    aggregation.catch_up(match_ids=recorded.values_list("pk", flat=True))
    for student_id in changed:
        summaries.refold(student_id)


def remove(*, paper: Paper) -> None:
    changed = list(papers.answers_to(paper))
    papers.remove(paper=paper)
    for student_id in changed:
        summaries.refold(student_id)
