"""The teacher's controls over a lesson's tables and seats."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from classrooms.api.endpoints import operation, route
from classrooms.api.fields import Id, Input
from classrooms.api.problems import Problem
from classrooms.models import Student
from games import catalogue, lessons
from games.api import options, shapes
from games.api.session_shapes import Session, described, within
from games.api.sessions import SessionEndpoints
from games.lessons.planning import TABLE_NUMBERS
from games.models import Assignment


class StudentChoice(Input):
    student_id = Id()


class Placing(StudentChoice):
    table = within(TABLE_NUMBERS, default=None, allow_null=True, help_text="Null for wherever there is room.")


class Arrangement(Input):
    students = serializers.ListField(child=Placing(), help_text="Anyone left out sits wherever there is room.")


class Swap(StudentChoice):
    other_id = Id()
    table = within(TABLE_NUMBERS, required=False, help_text="Where `student_id` should end. It makes a retry safe.")


class TableChange(Input):
    table = within(TABLE_NUMBERS)
    options = shapes.field_for("AnyOptions", help_text="What differs from the session's. Empty to have none differ.")
    redeal = serializers.BooleanField(default=False, help_text="Start a new game at once, not after this one.")


class Seating(SessionEndpoints):
    @route("post")
    @operation(takes=Arrangement, gives=Session)
    def arrange(self, id: int, sent: dict[str, Any]) -> Any:
        """Make a lesson's tables by hand, before it starts."""
        tables = {each["student_id"]: each["table"] for each in sent["students"]}
        return self.after(lessons.arrange, self.session(id), tables=tables)

    @route("post")
    @operation(takes=TableChange, gives=Session)
    def table_options(self, id: int, sent: dict[str, Any]) -> Any:
        """Give one table another level."""
        session = self.session(id)
        own = options.read(catalogue.kit(session.game), sent["options"], over=session.options, teacher=self.teacher)
        sent["options"] = own
        lessons.set_table_options(assignment=session, teacher=self.teacher, **sent)
        return described([session])[0]

    @route("post")
    @operation(takes=Placing, gives=Session)
    def move_student(self, id: int, sent: dict[str, Any]) -> Any:
        """Seat a student at another table, which may be a new one."""
        session = self.session(id)
        return self.after(lessons.move, session, student=_child(session, sent), table=sent["table"])

    @route("post")
    @operation(takes=Swap, gives=Session)
    def swap_seats(self, id: int, sent: dict[str, Any]) -> Any:
        """Have two students change tables."""
        session = self.session(id)
        student, other = _child(session, sent), _child(session, sent, "other_id")
        return self.after(lessons.swap_seats, session, student=student, other=other, table=sent.get("table"))

    @route("post")
    @operation(takes=StudentChoice, gives=Session)
    def stand_in(self, id: int, sent: dict[str, Any]) -> Any:
        """Have the computer play a student's seat.

        Its moves never count in the child's reports.
        """
        session = self.session(id)
        return self.after(lessons.put_in_stand_in, session, student=_child(session, sent))

    @route("post")
    @operation(takes=StudentChoice, gives=Session)
    def give_seat_back(self, id: int, sent: dict[str, Any]) -> Any:
        """Take a student's stand-in away."""
        session = self.session(id)
        return self.after(lessons.take_out_stand_in, session, student=_child(session, sent))


def _child(session: Assignment, sent: dict[str, Any], field: str = "student_id") -> Student:
    if found := Student.objects.in_class(session.classroom_id).filter(pk=sent[field]).first():
        return found
    raise Problem("not-in-class", _("That child isn't in this class."), field=field)
