from collections.abc import Callable
from typing import Any

from django.db.models import Q
from django.db.models.functions import Coalesce
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.listing import matching, on_days
from classrooms.api.problems import Problem
from classrooms.models import Student
from games import catalogue, lessons
from games.api import options
from games.api.session_shapes import (
    ActivityInput,
    MoreTime,
    Session,
    SessionInput,
    SessionQuery,
    SessionSettings,
    described,
)
from games.lessons import planning
from games.models import Assignment, Participant


class SessionEndpoints(TeacherEndpoints):
    tag = "sessions"

    def session(self, id: int) -> Assignment:
        return get_object_or_404(Assignment.objects.taught_by(self.teacher).select_related("classroom"), pk=id)

    def after(self, control: Callable[..., Assignment | None], session: Assignment, **arguments: Any) -> Any:
        """The session as a control leaves it, or the new one that the control makes."""
        return described([control(assignment=session, **arguments) or session])[0]


class Sessions(SessionEndpoints):
    @operation(query=SessionQuery, gives=Session(many=True))
    def list(self, asked: dict[str, Any]) -> Any:
        """List sessions.

        A session's day is when it started, or else when it opens or was made.
        """
        found = Assignment.objects.taught_by(self.teacher).alias(day=Coalesce("started_at", "opens_at", "created_at"))
        found = found.filter(
            matching(asked, class_id="classroom", game="game", kind="kind", status="status"),
            on_days(asked, self.teacher, moment="day", classroom="classroom"),
        )
        if "student_id" in asked:
            student = Student(pk=asked["student_id"])
            named = Participant.objects.filter(student=student).values("assignment")
            found = found.filter(Q(pk__in=named) | Q(pk__in=Assignment.objects.set_for(student)))
        return described(self.page_of(found.order_by("pk")))

    @operation(takes=SessionInput, gives=Session, status=201)
    def create(self, sent: dict[str, Any]) -> Any:
        """Set a session.

        A live lesson then waits to be started. Practice is open to its students at once, or from `opens_at`.
        """
        classroom = self.classroom_named(sent.pop("class_id"))
        if "key" in sent:
            # Apart from the keys that the services make for themselves.
            sent["key"] = f"api-{sent['key']}"
        return described([lessons.create(classroom=classroom, **self._arguments(sent))])[0]

    @operation(gives=Session)
    def retrieve(self, id: int) -> Any:
        """Read a session, with each student's progress."""
        return described([self.session(id)])[0]

    @operation(takes=SessionSettings, gives=Session)
    def partial_update(self, id: int, sent: dict[str, Any]) -> Any:
        """Change a session that hasn't started.

        Options that are left out stay as they are. Practice may have `due_at`, sent alone, changed at any time.
        """
        session = self.session(id)
        if sent.keys() == {"due_at"}:
            return self.after(lessons.set_due, session, **sent)
        return self.after(lessons.edit, session, **self._arguments(sent, session))

    @route("post")
    @operation(gives=Session)
    def start(self, id: int) -> Any:
        """Start a lesson.

        Students who are in are put at tables, and the rest are seated as they come.
        """
        return self.after(lessons.start, self.session(id))

    @route("post")
    @operation(gives=Session)
    def pause(self, id: int) -> Any:
        """Pause every table."""
        return self.after(lessons.pause, self.session(id))

    @route("post")
    @operation(gives=Session)
    def resume(self, id: int) -> Any:
        """Resume every table."""
        return self.after(lessons.resume, self.session(id))

    @route("post")
    @operation(takes=MoreTime, gives=Session)
    def add_time(self, id: int, sent: dict[str, Any]) -> Any:
        """Put off the end of a lesson and of its timed games.

        Each call adds time.
        """
        return self.after(lessons.add_time, self.session(id), **sent)

    @route("post")
    @operation(gives=Session)
    def finish(self, id: int) -> Any:
        """Have every table finish after this round."""
        return self.after(lessons.finish, self.session(id))

    @route("post")
    @operation(gives=Session)
    def end(self, id: int) -> Any:
        """Stop a session where it stands.

        What was played still counts in reports.
        """
        return self.after(lessons.end, self.session(id))

    @route("post")
    @operation(gives=Session)
    def cancel(self, id: int) -> Any:
        """Cancel a session that hasn't started."""
        return self.after(lessons.cancel, self.session(id))

    @route("post")
    @operation(gives=Session, status=201)
    def repeat(self, id: int) -> Any:
        """Set the same session again."""
        return self.after(lessons.repeat, self.session(id))

    @route("post")
    @operation(takes=ActivityInput, gives=Session, status=201)
    def next_activity(self, id: int, sent: dict[str, Any]) -> Any:
        """End a lesson, and start another game at the same tables."""
        session = self.session(id)
        return self.after(lessons.next_activity, session, **self._arguments({"options": {}} | sent, session))

    @route("post")
    @operation(gives=Session, status=201)
    def swap_groups(self, id: int) -> Any:
        """End a lesson, and set it for those who waited for a device."""
        return self.after(lessons.swap_groups, self.session(id))

    def _arguments(self, sent: dict[str, Any], before: Assignment | None = None) -> dict[str, Any]:
        """For the services."""
        _check_kind(sent, sent.get("kind", before.kind if before else Assignment.Kind.LIVE))
        if "student_ids" in sent:
            chosen = sent.pop("student_ids")
            sent["students"] = None if chosen is None else [Student(pk=each) for each in chosen]
        if "options" in sent:
            kit = catalogue.kit(sent.get("game", before.game) if before else sent["game"])
            stored = before.options if before and before.game == kit.slug else {}
            sent["options"] = options.read(kit, sent["options"], over=stored, teacher=self.teacher)
        return sent | {"teacher": self.teacher}


def _check_kind(sent: dict[str, Any], kind: str) -> None:
    """The services drop what the other kind of session has, as the form needs. A program would never know."""
    for name, usual in planning.unused_by(kind).items():
        if sent.get(name, usual) != usual:
            raise Problem("wrong-kind", _("A session of kind “%(kind)s” can't have this.") % {"kind": kind}, field=name)
