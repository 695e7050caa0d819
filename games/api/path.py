"""The path: one child's own, and a class's for its teacher."""

from typing import Any

from rest_framework import serializers

from classrooms import students
from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Input, Moment
from classrooms.avatars import Avatar
from classrooms.models import Classroom
from games import path
from games.api.games import game_field
from games.api.me import Home, SeatEndpoints
from games.path import overview, words
from games.path.map import stops_in
from games.path.stages import LANDS


class PathStage(serializers.Serializer):
    id = serializers.CharField()
    number = serializers.SerializerMethodField(help_text="Its place on the path, from 1.")
    title = serializers.CharField()
    land = serializers.CharField(source="land.title")
    topic = serializers.CharField(source="land.topic")
    game = game_field()
    robot = serializers.CharField(source="land.host.id", help_text="Whose land it is in.")
    is_duel = serializers.BooleanField(help_text="It must be won, as well as earn two stars.")

    def get_number(self, stage: Any) -> int:
        return int(stage.place) + 1


class PathStop(serializers.Serializer):
    stage = PathStage()
    stars = serializers.IntegerField(help_text="The most that they have won here, of 3.")
    is_open = serializers.BooleanField(help_text="They have reached it, and may play it.")


class PathResult(serializers.Serializer):
    match_id = serializers.IntegerField(source="pk")
    stage_id = serializers.CharField(source="stage")
    asked = serializers.IntegerField()
    right = serializers.IntegerField()
    stars = serializers.IntegerField()
    is_win = serializers.BooleanField()


class Standing(serializers.Serializer):
    stage = PathStage(source="journey.stage", help_text="What they play next.")
    is_at_end = serializers.BooleanField(source="journey.is_at_end", help_text="They have beaten the last robot.")
    stars = serializers.IntegerField(source="journey.all_stars")
    robots_beaten = serializers.ListField(source="journey.robots_beaten", child=serializers.CharField())


class MyPathShape(Standing):
    is_open = serializers.BooleanField(help_text="False while the teacher has closed it, or a lesson is on.")
    goal = serializers.CharField()
    most_right = serializers.IntegerField(source="journey.most_right", help_text="In one game.")
    most_in_a_row = serializers.IntegerField(source="journey.most_in_a_row")
    last_game = PathResult(allow_null=True)
    stops = PathStop(many=True, help_text="Every stage, in order.")


class StudentPath(Standing):
    student_id = serializers.IntegerField(source="student.pk")
    games = serializers.IntegerField(source="journey.games_played", help_text="Played to their end.")
    is_hard_going = serializers.BooleanField(source="journey.is_hard_going", help_text="Three games under two stars.")
    minutes = serializers.IntegerField(source="minutes.in_all")
    minutes_in_last_7_days = serializers.IntegerField(source="minutes.lately")
    last_played_at = Moment(source="minutes.last_played_at", allow_null=True)


class ClassPath(serializers.Serializer):
    is_open = serializers.BooleanField()
    students = StudentPath(many=True)


class StageChoice(Input):
    stage = serializers.CharField(required=False, help_text="A stage that they have reached. Left out, their next.")


class AvatarChoice(Input):
    avatar = serializers.ChoiceField(Avatar.values)


class MyPath(SeatEndpoints):
    @route("get", "path", detail=False)
    @operation(gives=MyPathShape)
    def read(self) -> Any:
        """Read my path."""
        journey = path.journey_of(self.student.pk)
        return {
            "journey": journey,
            "is_open": path.why_shut(self.student) is None,
            "goal": words.goal(journey),
            "last_game": journey.scored[-1] if journey.scored else None,
            "stops": [stop for land in LANDS for stop in stops_in(journey, land)],
        }

    @route("post", "path/play", detail=False)
    @operation(takes=StageChoice, gives=Home)
    def play(self, sent: dict[str, Any]) -> Any:
        """Play a stage of my path.

        An unfinished game there is carried on. Play `match_id` as any other seat. It gives 409, with the `code`
        `path-closed` or `in-lesson`, when the path can't be played.
        """
        path.play_stage(student=self.student, stage_id=sent.get("stage"))
        return self.home()

    @route("post", detail=False)
    @operation(takes=AvatarChoice, gives=AvatarChoice)
    def avatar(self, sent: dict[str, Any]) -> Any:
        """Pick my avatar."""
        self.student.avatar = sent["avatar"]
        self.student.save(update_fields=["avatar"])
        return sent


class ClassPaths(TeacherEndpoints):
    tag = "classes"

    @route("get", "path")
    @operation(gives=ClassPath)
    def read(self, id: int) -> Any:
        """Read each student's stage on the path, and their minutes played."""
        return _class_path(self.classroom(id))

    @route("post", "path/open")
    @operation(gives=ClassPath)
    def open(self, id: int) -> Any:
        """Open a class's path."""
        path.set_open(classroom=(classroom := self.classroom(id)), is_open=True)
        return _class_path(classroom)

    @route("post", "path/close")
    @operation(gives=ClassPath)
    def close(self, id: int) -> Any:
        """Close a class's path.

        Games that are being played are put aside, and go on when it is opened again.
        """
        path.set_open(classroom=(classroom := self.classroom(id)), is_open=False)
        return _class_path(classroom)


def _class_path(classroom: Classroom) -> dict[str, Any]:
    return {"is_open": classroom.is_path_open, "students": overview.rows(students.register(classroom))}
