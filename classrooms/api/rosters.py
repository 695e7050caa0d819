"""A roster sent as names, as pasted text or as a file."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from classrooms import models, students
from classrooms.api.fields import Id, Input
from classrooms.api.problems import Problem, blaming
from classrooms.api.students import NameInput, StudentName, name_in
from classrooms.models import Classroom, Teacher
from classrooms.rosters import bundles, importing, reading, undoing
from classrooms.rosters.reconciling import NEW, SKIP, Answers, Change, Unanswered
from classrooms.rosters.roster import RolesUnclear, Roster, SeveralClasses, for_one_class
from classrooms.rosters.school_list import MAX_STUDENTS
from classrooms.spreadsheets import ENCODINGS, UnknownEncoding, Unreadable

SOURCES = {"students", "text", "file"}


@extend_schema_field({"type": "string", "format": "binary"})
class Upload(serializers.FileField):
    pass


class Several(serializers.ListField):
    """Beside a file it is sent as JSON text, or as its one value."""

    def __init__(self, child: serializers.Field, help_text: str) -> None:
        super().__init__(child=child, required=False, max_length=MAX_STUDENTS, help_text=help_text)

    def get_value(self, dictionary: Any) -> Any:
        if isinstance(dictionary, QueryDict) and isinstance(sent := dictionary.get(self.field_name or ""), str):
            with suppress(ValueError, RecursionError):
                if isinstance(listed := json.loads(sent), list):
                    return listed
        return super().get_value(dictionary)


class RowMatch(Input):
    row = Id(help_text="As in the reply. For `students`, the place in the list, from 1.")
    student_id = Id(allow_null=True, help_text="Null for a new child.")


class ImportOptions(Input):
    dry_run = serializers.BooleanField(default=False, help_text="Says what would change, and changes nothing.")
    encoding = serializers.ChoiceField(list(ENCODINGS), required=False, help_text="Of a file that isn't Unicode.")
    from_classes = Several(serializers.CharField(), "Which of the file's classes to take, or `*` for all.")
    keep_rows = Several(Id(), "Rows that were left out, and are students after all.")
    skip_rows = Several(Id(), "Rows to leave out.")
    matches = Several(RowMatch(), "Who these rows are.")
    confirm_ids = Several(serializers.CharField(), "School's ids that stay with their child, under a new name.")
    accept_proposals = serializers.BooleanField(default=False, help_text="Takes each question's proposal.")
    remove_unlisted = serializers.BooleanField(default=False, help_text="Removes the students who aren't listed.")


class RosterInput(ImportOptions):
    students = serializers.ListField(child=NameInput(), required=False, max_length=reading.MAX_ROWS)
    text = serializers.CharField(required=False, trim_whitespace=False, help_text="CSV, or one name on each line.")
    file = Upload(required=False, help_text="CSV, Excel or a zip, as a school's system exports it. Multipart only.")
    strict = serializers.BooleanField(default=False, help_text="Refuses a row that only looks like a student, too.")


class RowQuestion(serializers.Serializer):
    reason = serializers.CharField()
    candidates = StudentName(many=True)
    proposed_student_id = serializers.IntegerField(allow_null=True)


class ImportedStudent(serializers.Serializer):
    outcome = serializers.ChoiceField(
        importing.Outcome.values,
        help_text="`returns` joins with their history; `elsewhere` stays in the class that they moved to; "
        "`unclear`, in a dry run, would have the import refused.",
    )
    student_id = serializers.IntegerField(allow_null=True, help_text="Null for a new child in a dry run.")
    given = serializers.CharField()
    family = serializers.CharField()
    school_id = serializers.CharField()
    row = serializers.IntegerField()
    question = RowQuestion(allow_null=True, help_text="Who else this row may be, unless that was answered.")


class LeftOutRow(serializers.Serializer):
    row = serializers.IntegerField()
    reason = serializers.CharField()


class ImportReply(serializers.Serializer):
    left_out = LeftOutRow(many=True, help_text="Rows that held no student.")
    unlisted = StudentName(many=True, help_text="In the class, but not in the list.")
    encoding = serializers.CharField(allow_null=True, help_text="What a file that isn't Unicode was read as.")
    import_id = serializers.IntegerField(allow_null=True, help_text="For undoing it. Null if nothing changed.")


class RosterImport(ImportReply):
    students = ImportedStudent(many=True, help_text="In the order sent.")


class UndoInput(Input):
    import_id = Id()


class Undone(serializers.Serializer):
    kept = StudentName(many=True, help_text="Added by the import, and kept as former students for their history.")


def take_in(
    classroom: Classroom,
    teacher: Teacher,
    source: str,
    sent: Any,
    *,
    dry_run: bool,
    options: dict[str, Any] | None = None,
) -> dict[str, Any]:
    students.refuse_if_closed(classroom)
    options = options or {}
    with explaining(source):
        everyone = _read(source, sent, options.get("encoding", ""))
        roster = everyone
        if source != "students":
            roster = for_one_class(everyone, options.get("from_classes", ()), options.get("keep_rows", ()))
        action = importing.plan if dry_run else importing.carry_out
        plan = action(classroom=classroom, roster=roster, teacher=teacher, answers=answers_in(options))
    return {"students": [as_reply(change) for change in plan.changes], **reply(roster, plan.unlisted, plan.saved_as)}


def undo(classroom: Classroom | None, import_id: int) -> dict[str, Any]:
    return {"kept": undoing.undo(classroom=classroom, import_id=import_id)}


def answers_in(options: dict[str, Any]) -> Answers:
    rows = {each["row"]: each["student_id"] or NEW for each in options.get("matches", ())}
    return Answers(
        rows=rows | dict.fromkeys(options.get("skip_rows", ()), SKIP),
        confirmed_ids=options.get("confirm_ids", ()),
        takes_proposals=options.get("accept_proposals", False),
        is_strict=options.get("strict", False),
        removes_all=options.get("remove_unlisted", False),
    )


def as_reply(change: Change) -> dict[str, Any]:
    question = None
    if (asked := change.question) and change.is_open:
        proposed = asked.proposal if isinstance(asked.proposal, int) else None
        question = {"reason": asked.reason, "candidates": asked.candidates, "proposed_student_id": proposed}
    who = {"student_id": change.student and change.student.pk, **asdict(change.name)}
    return {"outcome": change.outcome, "row": change.row, "question": question, **who}


def reply(roster: Roster, unlisted: list[models.Student], saved_as: models.Import | None) -> dict[str, Any]:
    return {
        "left_out": [{"row": row, "reason": reason} for row, reason in roster.left_out],
        "unlisted": unlisted,
        "encoding": roster.encoding or None,
        "import_id": saved_as and saved_as.pk,
    }


@contextmanager
def explaining(source: str) -> Iterator[None]:
    """Adds to each refusal the field that answers it."""
    with blaming(source):
        try:
            yield
        except Unanswered as error:
            advice = _("A dry run gives the questions. Answer them with matches, confirm_ids or accept_proposals.")
            raise Problem("who-is-who", f"{error.messages[0]} {advice}", field=source) from None
        except reading.ColumnsUnclear as error:
            advice = _("Head them “Given name”, “Family name” and “Student ID”, or send students instead.")
            raise Problem("columns-unclear", f"{error} {advice}", field=source) from None
        except SeveralClasses as error:
            raise Problem("several-classes", f"{error} {_('Choose with from_classes.')}", field=source) from None
        except RolesUnclear as error:
            advice = _("Or name the students' rows in keep_rows.")
            raise Problem("roles-unclear", f"{error} {advice}", field=source) from None
        except UnknownEncoding as error:
            raise Problem("unreadable", f"{error} {_('Or name its encoding.')}", field=source) from None
        except Unreadable as error:
            raise Problem("unreadable", str(error), field=source) from None


def _read(source: str, sent: Any, encoding: str) -> Roster:
    if source == "students":
        return Roster([name_in(each, prefix=f"students.{place}.") for place, each in enumerate(sent)])
    if source == "text":
        return reading.everyone_in_paste(sent)
    return reading.everyone_in_file(sent.read(bundles.LARGEST_ZIP + 1), sent.name, encoding=encoding)
