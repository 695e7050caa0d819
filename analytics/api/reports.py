from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from analytics.api.findings import Finding, Mastery, Report, evidence_of
from analytics.reports.classroom import class_report
from analytics.reports.harder_decks import HarderDeck, harder_decks
from analytics.reports.period import Period, enrolments_in, register, reported_sessions
from analytics.reports.profile import profiles
from analytics.reports.student import stories
from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Id
from classrooms.api.listing import DaysQuery, PageQuery
from classrooms.api.problems import Problem
from classrooms.models import Classroom, Enrolment


class PeriodQuery(DaysQuery):
    session_id = Id(required=False, help_text="Count this session's answers alone.")


class StudentsQuery(PageQuery, PeriodQuery):
    student_id = Id(required=False, help_text="One child, who may have left the class.")


class FindingsQuery(StudentsQuery):
    suspected = serializers.BooleanField(
        required=False,
        help_text="List what the answers only look like, with too few to be sure, and not what is named.",
    )


class Reports(TeacherEndpoints):
    tag = "reports"

    @route("get")
    @operation(query=PeriodQuery, gives=Report)
    def report(self, id: int, asked: dict[str, Any]) -> Any:
        """Read a class's report.

        What to reteach and to whom, and every child's figures.
        """
        classroom = self.classroom(id)
        period = _period(classroom, asked)
        made = class_report(classroom=classroom, period=period)
        return {
            "is_behind": made.is_behind,
            "groups": made.groups,
            "suspected": made.suspected,
            "students": [row.profile for row in made.rows],
            "harder_decks": _harder_decks(classroom, period),
        }

    @route("get")
    @operation(query=StudentsQuery, gives=Mastery(many=True))
    def mastery(self, id: int, asked: dict[str, Any]) -> Any:
        """List each student's level in each skill."""
        classroom = self.classroom(id)
        return profiles(classroom, self.page_of(_enrolments(classroom, asked)), _period(classroom, asked))

    @route("get")
    @operation(query=FindingsQuery, gives=Finding(many=True))
    def patterns(self, id: int, asked: dict[str, Any]) -> Any:
        """List the error patterns found, with their evidence.

        One item for each student and pattern. Those that a teacher has dismissed are left out.
        """
        classroom = self.classroom(id)
        enrolments, period = _enrolments(classroom, asked), _period(classroom, asked)
        everyone = profiles(classroom, enrolments, period)
        page = self.page_of(
            [
                (each.student, finding)
                for each in everyone
                for finding in (each.suspected if asked.get("suspected") else each.findings)
            ]
        )
        on_page = {student.pk for student, _finding in page}
        wanted = [each for each in enrolments if each.student_id in on_page]
        told = {each.profile.student.pk: each for each in stories(classroom, wanted, period)}
        return [
            {"student": student, "finding": finding, "evidence": map(evidence_of, told[student.pk].examples(finding))}
            for student, finding in page
        ]


def _enrolments(classroom: Classroom, asked: dict[str, Any]) -> list[Enrolment]:
    if "student_id" in asked:
        return list(enrolments_in(classroom).filter(student=asked["student_id"]))
    return register(classroom, _period(classroom, asked))


def _harder_decks(classroom: Classroom, period: Period) -> tuple[HarderDeck, ...]:
    if period.session is None:
        return ()
    return harder_decks(period.session, stories(classroom, register(classroom, period), period))


def _period(classroom: Classroom, asked: dict[str, Any]) -> Period:
    session = None
    if "session_id" in asked and not (session := reported_sessions(classroom).filter(pk=asked["session_id"]).first()):
        raise Problem("no-such-session", _("This class has no such session."), field="session_id")
    return Period(session, asked.get("since"), asked.get("until"))
