"""What the lower apps ask of reports. Erasure needs nothing here: every row about a child cascades from theirs."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.db import transaction

from analytics import groups, path
from analytics.aggregation import answers
from analytics.aggregation.summaries import invalidate, record_of, refold
from analytics.models import Answer, Dismissal, LeftOut, Note, Summary
from analytics.observers import observers
from analytics.readiness import readiness_of
from analytics.reports.family import own_outlook
from analytics.reports.misses import misses_in_a_row
from classrooms import merging
from classrooms.hooks import register_free_text, register_student_data
from classrooms.models import Student
from games import hooks
from games.rules import codec


def register() -> None:
    register_student_data("reports", export=export)
    register_free_text(Note, "text")
    for model in (Summary, LeftOut, Dismissal):
        merging.register_rule(model, merging.keep_one)
    merging.students_merged.connect(_fold_again)
    hooks.register_groups(groups.propose)
    hooks.register_rights(groups.rights_in_a_row)
    hooks.register_mastery(abilities)
    hooks.register_readiness(readiness_of)
    hooks.register_levels(path.levels)
    hooks.register_marks(path.marks)
    hooks.register_misses(misses_in_a_row)


def _fold_again(student: Student, **_rest: Any) -> None:
    invalidate(student.pk)
    transaction.on_commit(partial(refold, student.pk), robust=True)


def abilities(student_ids: Sequence[int], game: str) -> dict[int, float]:
    found, skills = {}, observers()[game].skills if game in observers() else ()
    for student_id, stored in Summary.objects.filter(pk__in=student_ids).values_list("pk", "record"):
        rating = record_of(stored).rating
        offsets = [rating.of(skill.id).offset for skill in skills]
        if rating.answers:
            found[student_id] = rating.overall + sum(offsets) / max(1, len(offsets))
    return found


def export(student: Student) -> dict[str, Any]:
    said = own_outlook(student).profile
    return {
        "patterns": [[pattern.id for pattern in finding.patterns] for finding in said.findings],
        "dismissed_patterns": [pattern.id for pattern in said.dismissed],
        "levels": {each.skill.id: each.level.value for each in said.mastery},
        "sessions_left_out": list(student.left_out.order_by("assignment").values_list("assignment", flat=True)),
        "teachers_notes": list(student.notes.order_by("pk").values("written_at", "text")),
        "answers": [
            {
                "at": answers.moment(entry.place),
                "session": entry.place.session,
                "game": entry.place.match,
                "round": entry.place.round,
                "seconds": entry.seconds,
                "fits": entry.observation.matches,
                **{
                    name: value
                    for name, value in codec.encode(entry.observation).items()
                    if value and name not in ("chances", "evidence")
                },
            }
            for _, entry in answers.entries(Answer.objects.filter(student=student))
        ],
    }
