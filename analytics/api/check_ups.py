"""Check-ups' results, as the session report shows them."""

from typing import Any

from rest_framework import serializers

from analytics.api.findings import SkillLevel
from analytics.reports.check_up import Verdict, results_of
from analytics.reports.period import reported_sessions
from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Id
from classrooms.api.listing import PageQuery, matching
from classrooms.api.students import StudentName
from games.rules.check_up.game import CHECK_UP


class CheckUpQuery(PageQuery):
    session_id = Id(required=False, help_text="One check-up.")


class CheckUpSkill(serializers.Serializer):
    skill = SkillLevel(source="mastery")
    not_reached_because = serializers.CharField(
        source="not_reached_because.id", allow_null=True, help_text="The id of an earlier skill that isn't there yet."
    )


class CheckUpStudent(serializers.Serializer):
    student = StudentName(source="profile.student")
    answers = serializers.IntegerField(source="profile.answers")
    is_complete = serializers.BooleanField(help_text="It ended because nothing more needed asking.")
    is_left_out = serializers.BooleanField()
    had_bars = serializers.BooleanField(help_text="Their bars were always on, so the answers count as helped.")
    is_rushing = serializers.BooleanField(source="profile.is_rushing")
    skills = CheckUpSkill(many=True)
    patterns = serializers.ListField(source="named", child=serializers.CharField(), help_text="The ids that are named.")
    suspected = serializers.ListField(child=serializers.CharField(), help_text='Likewise for "looks like".')
    verdict = serializers.ChoiceField(
        [each.value for each in Verdict], allow_null=True, help_text="Of the short check for one pattern."
    )


class CheckUp(serializers.Serializer):
    session_id = serializers.IntegerField(source="session.pk")
    grade = serializers.IntegerField(source="settings.grade")
    is_whole = serializers.BooleanField(help_text="False for an exit ticket or a short check.")
    pattern_id = serializers.CharField(source="pattern.id", allow_null=True)
    students = CheckUpStudent(source="children", many=True)


class CheckUps(TeacherEndpoints):
    tag = "reports"

    @route("get")
    @operation(query=CheckUpQuery, gives=CheckUp(many=True))
    def check_ups(self, id: int, asked: dict[str, Any]) -> Any:
        """List a class's check-ups, with each child's result.

        The newest is first. A result is of that session's answers alone.
        """
        classroom = self.classroom(id)
        sessions = reported_sessions(classroom).filter(matching(asked, session_id="pk"), game=CHECK_UP.slug)
        return results_of(classroom=classroom, check_ups=self.page_of(sessions))
