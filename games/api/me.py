"""One student's seat. A client that asks is in the room, as a child with their page open is."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from rest_framework import serializers
from rest_framework.exceptions import Throttled

from classrooms.api.endpoints import StudentEndpoints, operation, route
from classrooms.api.fields import Moment
from games import lessons, move_rate, play, screen
from games.api import screens, shapes
from games.api.games import game_field
from games.api.matches import Retryable
from games.api.refusals import check_played
from games.lessons import home, seating
from games.live import presence
from games.models import Assignment, Match, Occupancy


class Practice(serializers.Serializer):
    session_id = serializers.IntegerField(source="assignment.pk")
    game = game_field(source="assignment.game")
    is_open = serializers.BooleanField()
    games = serializers.IntegerField(source="assignment.games")
    games_done = serializers.IntegerField(source="progress.games_done")
    opens_at = Moment(source="assignment.opens_at", allow_null=True)
    due_at = Moment(source="assignment.due_at", allow_null=True)


class Home(serializers.Serializer):
    student_id = serializers.IntegerField()
    display_name = serializers.CharField()
    match_id = serializers.IntegerField(allow_null=True, help_text="Where they sit. It outlasts the game's end.")
    lesson_id = serializers.IntegerField(allow_null=True, help_text="The live session that they are in now.")
    practice = Practice(many=True)


class MoveInput(Retryable):
    phase = serializers.CharField(help_text="From the screen that the move answers.")
    move = shapes.field_for("AnyMove")


class SeatEndpoints(StudentEndpoints):
    def initial(self, *args: Any, **kwargs: Any) -> None:
        super().initial(*args, **kwargs)
        presence.saw(self.student.pk)

    def home(self) -> dict[str, Any]:
        student = self.student
        shown, lesson = screen.shown_seat(student.pk), seating.lesson_of(student)
        if lesson and not shown and lessons.arrive(student=student):
            shown = screen.shown_seat(student.pk)
        practice = Assignment.objects.set_for(student).filter(kind=Assignment.Kind.PRACTICE).order_by("pk")
        return {
            "student_id": student.pk,
            "display_name": student.display_name,
            "match_id": shown and shown[0],
            "lesson_id": lesson and lesson.pk,
            "practice": home.tasks(student, list(practice)),
        }


class Me(SeatEndpoints):
    @operation(gives=Home)
    def list(self) -> Any:
        """Find my seat and my practice.

        During a lesson this finds the student a seat if they have none. Ask every few seconds while waiting for one.
        """
        return self.home()

    @route("post", detail=False)
    @operation(gives=Home)
    def leave(self) -> Any:
        """Leave a finished game, or put a practice game aside."""
        lessons.go_home(student=self.student)
        return self.home()


class MySessions(SeatEndpoints):
    @route("post")
    @operation(gives=Home)
    def play(self, id: int) -> Any:
        """Play a practice game, or ask for another game in a lesson.

        An unfinished game is carried on. In a lesson the deal waits briefly for the rest of the table.
        """
        session = get_object_or_404(Assignment.objects.set_for(self.student), pk=id)
        (lessons.play_again if session.is_live else lessons.practise)(assignment=session, student=self.student)
        return self.home()


class MyMatches(SeatEndpoints):
    @operation(gives=screens.Screen)
    def retrieve(self, id: int) -> Any:
        """Read my view.

        A 404 means that the seat isn't the student's any more: ask `/me/` where they sit.
        """
        table = play.visit(self._own(id))
        # Asked of the table itself: the seat may just have changed hands.
        if (seat := table.seat_of(self.student.pk)) is None:
            raise Http404
        return screens.screen_of(table, seat)

    # Moves have the allowance that the page's moves have, and share it.
    @route("post", throttle_classes=[])
    @operation(takes=MoveInput, gives=screens.Played)
    def moves(self, id: int, sent: dict[str, Any]) -> Any:
        """Make a move.

        A retry with the same `id` is never played twice. A wrong answer is a move like any other; one that the rules
        don't allow now gives 409, with a `code` such as `stale`, `paused` or `over`.
        """
        outcome = play.submit(
            match_id=self._own(id),
            student_id=self.student.pk,
            move_id=sent["id"],
            phase=sent["phase"],
            move=sent["move"],
        )
        if outcome.seat is None:
            raise Http404
        check_played(outcome)
        return screens.played(outcome)

    @route("post")
    @operation(gives=None)
    def come_back(self, id: int) -> None:
        """Take my seat back from its stand-in."""
        play.come_back(match_id=self._own(id), student_id=self.student.pk)

    def check_throttles(self, request: Any) -> None:
        if self.action == "moves" and move_rate.is_too_fast(student_id=self.student.pk):
            raise Throttled(move_rate.RETRY_SECONDS)
        super().check_throttles(request)

    def _own(self, id: int) -> int:
        """Asked before the match is read or locked, so that nobody can hold up another's table."""
        seats = Occupancy.objects.filter(student=self.student, last_event=None).values("match")
        return get_object_or_404(Match.objects.filter(pk__in=seats).only("pk"), pk=id).pk
