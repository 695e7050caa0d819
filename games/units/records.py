"""What plans and groups hold about a child. Erasure needs no more: a child's rows cascade from theirs."""

from typing import Any

from classrooms import merging
from classrooms.hooks import register_free_text, register_student_data
from classrooms.models import Student
from games.models import GroupChoice, PlannedLesson


def export(student: Student) -> list[dict[str, Any]]:
    return [{"after_session": each.after_id, "group": each.group} for each in student.group_choices.order_by("pk")]


register_student_data("groups_chosen_by_teacher", export=export)
merging.register_rule(GroupChoice, merging.keep_one)
for field in ("title", "aim", "discussion", "notes", "options"):
    register_free_text(PlannedLesson, field, classroom="plan__classroom")
