from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from analytics import hand_set_levels
from analytics.api import grade_shapes as shapes
from analytics.reports.grades.gradebook import Cell, gradebook
from analytics.reports.grades.growth import growth
from analytics.reports.grades.levels import grades_of
from analytics.reports.grades.school import school_report
from analytics.reports.grades.sittings import sittings_of
from analytics.reports.period import enrolments_in, is_behind
from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Day, Id, Input
from classrooms.api.problems import Problem
from classrooms.models import Classroom, Role, Student


class GradeQuery(Input):
    grade = Id(required=False, help_text="A US grade number: England's Year 5 is 4. Left out, it is the class's.")


class GrowthQuery(Input):
    before_id = Id(required=False, help_text="The session of the earlier check-up.")
    after_id = Id(required=False, help_text="The session of the later check-up.")
    since = Day(required=False, help_text="The first date, in place of check-ups.")
    until = Day(required=False, help_text="The second date. Left out, it is today.")


class WhichLevel(Input):
    student_id = Id()
    standard = serializers.CharField(help_text="Its code, as in the gradebook.")


class LevelInput(WhichLevel):
    level = serializers.ChoiceField(shapes.LEVELS)
    reason = serializers.CharField()


class Grades(TeacherEndpoints):
    tag = "reports"

    @route("get")
    @operation(query=GradeQuery, gives=shapes.Gradebook)
    def gradebook(self, id: int, asked: dict[str, Any]) -> Any:
        """Read a class's gradebook.

        Every child's level in each standard of one grade, with the class's totals.
        """
        classroom = self.classroom(id)
        if "grade" in asked and asked["grade"] not in grades_of(classroom.curriculum):
            problem = _("This class's curriculum has no fraction standards for that grade.")
            raise Problem("no-such-grade", problem, field="grade")
        book = gradebook(classroom=classroom, grade=asked.get("grade"))
        is_own = Classroom.objects.taught_by(self.teacher).filter(pk=id).exists()
        return {
            "is_behind": book.is_behind,
            "curriculum": classroom.curriculum,
            "grade": book.grade,
            "totals": book.totals,
            "students": [
                {"student": row.student, "levels": [_level(cell, is_own) for cell in row.cells]} for row in book.rows
            ],
        }

    @route("post")
    @operation(takes=LevelInput, gives=None)
    def set_level(self, id: int, sent: dict[str, Any]) -> None:
        """Set a child's level in a standard by hand.

        It stands, whatever they answer, until it is cleared.
        """
        classroom = self.classroom(id)
        hand_set_levels.set_level(
            classroom=classroom,
            student=_student(classroom, sent["student_id"]),
            author=self.teacher,
            code=sent["standard"],
            level=sent["level"],
            reason=sent["reason"],
        )

    @route("post")
    @operation(takes=WhichLevel, gives=None)
    def clear_level(self, id: int, sent: dict[str, Any]) -> None:
        """Go back to the level that a child's answers give."""
        classroom = self.classroom(id)
        student = _student(classroom, sent["student_id"])
        hand_set_levels.clear_level(classroom=classroom, student=student, code=sent["standard"])

    @route("get")
    @operation(query=GrowthQuery, gives=shapes.GrowthReport)
    def growth(self, id: int, asked: dict[str, Any]) -> Any:
        """Read a class's growth between two check-ups, or two dates.

        With nothing chosen, it is between the first and the latest check-up of one grade.
        """
        classroom = self.classroom(id)
        behind, sittings = is_behind(classroom), sittings_of([classroom])[classroom.pk]
        told = None
        if found := growth(classroom=classroom, sittings=sittings, **asked):
            told = {"found": found, "students": [{"student": each, "steps": steps} for each, steps in found.children]}
        return {"is_behind": behind, "check_ups": sittings, "growth": told}


class SchoolReports(TeacherEndpoints):
    tag = "reports"
    roles = [Role.ADMINISTRATOR, Role.COORDINATOR]

    @route("get", detail=False)
    @operation(gives=shapes.SchoolReport)
    def report(self) -> Any:
        """Read the school's report, by grade and class.

        It takes an administrator's or a coordinator's token.
        """
        return school_report(reader=self.teacher)


def _level(cell: Cell, is_own: bool) -> dict[str, Any]:
    said = cell.by_hand
    return {
        "standard": cell.standard.code,
        "level": cell.level.value,
        "from_answers": cell.from_answers.value,
        "by_hand": said and {"set_at": said.set_at, "author": said.author, "reason": said.reason if is_own else None},
    }


def _student(classroom: Classroom, student_id: int) -> Student:
    if found := enrolments_in(classroom).filter(student=student_id).first():
        return found.student
    raise Problem("no-such-student", _("This class has no such student."), field="student_id")
