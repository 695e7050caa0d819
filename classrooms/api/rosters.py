"""A roster sent as names, as pasted text or as a file."""

from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from classrooms import students
from classrooms.api.fields import Input
from classrooms.api.problems import Problem, blaming
from classrooms.api.students import NameInput, name_in
from classrooms.models import Classroom, Teacher
from classrooms.rosters import importing, reading
from classrooms.rosters.rows import Roster
from classrooms.spreadsheets import Unreadable


@extend_schema_field({"type": "string", "format": "binary"})
class Upload(serializers.FileField):
    pass


class RosterInput(Input):
    students = serializers.ListField(child=NameInput(), required=False, max_length=reading.MAX_ROWS)
    text = serializers.CharField(required=False, trim_whitespace=False, help_text="CSV, or one name on each line.")
    file = Upload(required=False, help_text="CSV or Excel, as a school's system exports it. Multipart only.")
    dry_run = serializers.BooleanField(default=False, help_text="Says what would change, and changes nothing.")


class ImportedStudent(serializers.Serializer):
    outcome = serializers.ChoiceField(
        importing.Outcome.values,
        help_text="`returns` joins with their history; `elsewhere` stays in the class that they moved to.",
    )
    student_id = serializers.IntegerField(allow_null=True, help_text="Null for a new child in a dry run.")
    given = serializers.CharField()
    family = serializers.CharField()
    school_id = serializers.CharField()


class LeftOutRow(serializers.Serializer):
    row = serializers.IntegerField()
    reason = serializers.CharField()


class RosterImport(serializers.Serializer):
    students = ImportedStudent(many=True, help_text="In the order sent.")
    left_out = LeftOutRow(many=True, help_text="Rows that held no student.")


def take_in(classroom: Classroom, teacher: Teacher, source: str, sent: Any, *, dry_run: bool) -> dict[str, Any]:
    students.refuse_if_closed(classroom)
    roster = _read(source, sent)
    arguments: dict[str, Any] = {"classroom": classroom, "names": roster.names, "teacher": teacher}
    with blaming(source):
        changes = importing.preview(**arguments) if dry_run else importing.import_roster(**arguments)
    # Looking again finds the new children, who now have ids.
    found = changes if dry_run else importing.preview(**arguments)
    return {
        "students": [
            {"outcome": change.outcome, "student_id": now.student and now.student.pk, **asdict(change.name)}
            for change, now in zip(changes, found, strict=True)
        ],
        "left_out": [{"row": row, "reason": reason} for row, reason in roster.left_out],
    }


def _read(source: str, sent: Any) -> Roster:
    if source == "students":
        return Roster([name_in(each, prefix=f"students.{place}.") for place, each in enumerate(sent)])
    try:
        if source == "text":
            return reading.read_paste(sent)
        return reading.read_file(sent.read(reading.MAX_BYTES + 1), sent.name)
    except reading.ColumnsUnclear as error:
        advice = _("Head them “Given name”, “Family name” and “Student ID”, or send students instead.")
        raise Problem("columns-unclear", f"{error} {advice}", field=source) from None
    except Unreadable as error:
        raise Problem("unreadable", str(error), field=source) from None
