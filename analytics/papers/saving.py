"""Saving and removing answers on paper, with the reports brought level at once."""

from collections.abc import Collection, Mapping
from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from analytics import aggregation
from analytics.aggregation import summaries
from analytics.models import Answer
from classrooms import jobs
from classrooms.models import Student
from games.lessons import papers
from games.models import Match, Paper

# More than these make it a job: answers to write, and earlier ones that several children's records are folded from.
QUICK_NEW_ANSWERS, QUICK_OLD_ANSWERS = 300, 2500


def save(*, paper: Paper, answers: Mapping[Student, papers.Answers], done_on: date | None = None) -> None:
    redated = papers.answers_to(paper) if done_on and done_on != paper.done_on else {}
    set_aside_if_long(redated | {student.pk: own for student, own in answers.items()}, _("Saving the answers"))
    rehearsal = papers.rehearse(paper=paper, answers=answers, done_on=done_on) if redated or len(answers) > 1 else None
    bring_level(paper, record(paper=paper, answers=answers, done_on=done_on, rehearsal=rehearsal))


@transaction.atomic
def record(
    *,
    paper: Paper,
    answers: Mapping[Student, papers.Answers],
    done_on: date | None,
    rehearsal: papers.Rehearsal | None = None,
) -> list[int]:
    """Gives the ids of the children to `bring_level`."""
    changed = sorted(
        each.pk for each in papers.record(paper=paper, answers=answers, done_on=done_on, rehearsal=rehearsal)
    )
    summaries.invalidate_all(changed)
    return changed


def bring_level(paper: Paper, student_ids: Collection[int]) -> None:
    """Outside any transaction, since it reads each child's whole history. The sweep finishes it if it is cut short."""
    for student_id in jobs.counted(student_ids, _("Working out each child's results.")):
        recorded = Match.objects.filter(assignment__paper=paper, occupancies__student=student_id)
        aggregation.catch_up(match_ids=recorded.values_list("pk", flat=True))
        summaries.refold(student_id)


def remove(*, paper: Paper) -> None:
    saved = papers.answers_to(paper)
    set_aside_if_long(saved, _("Removing the paper"))
    papers.remove(paper=paper)
    for student_id in jobs.counted(saved, _("Working out each child's results.")):
        summaries.refold(student_id)


def set_aside_if_long(answers: Mapping[int, papers.Answers], title: str) -> None:
    """`answers` are by student id. One child's, as the grid saves them, never are."""
    if len(answers) > 1 and jobs.may_set_aside():
        earlier = Answer.objects.filter(student__in=list(answers))
        if sum(map(len, answers.values())) > QUICK_NEW_ANSWERS or earlier[QUICK_OLD_ANSWERS:].exists():
            jobs.set_aside(title)
