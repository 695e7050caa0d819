from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser

from classrooms import classes, jobs
from classrooms.api import rosters
from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Input, Language, Moment
from classrooms.api.listing import PageQuery
from classrooms.api.parsing import StorableJsonParser
from classrooms.api.problems import Problem, blaming
from classrooms.models import Classroom
from classrooms.models.classroom import GRADES, Curriculum


class Class(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    code = serializers.CharField(help_text="What children type to find the class.")
    grade = serializers.IntegerField(allow_null=True)
    curriculum = serializers.ChoiceField(Curriculum.values)
    time_zone = serializers.CharField()
    language = Language(help_text="Of its children's pages. Empty for each device's own.")
    is_sample = serializers.BooleanField(help_text="Its children are simulated.")
    created_at = Moment()
    archived_at = Moment(allow_null=True)


class ClassInput(Input):
    name = serializers.CharField(max_length=80)
    time_zone = serializers.CharField(default="UTC", help_text="Such as `Europe/London`.")
    grade = serializers.IntegerField(
        min_value=min(GRADES), max_value=max(GRADES), allow_null=True, required=False, help_text="A US grade number."
    )
    curriculum = serializers.ChoiceField(Curriculum.values, required=False, help_text="`common-core` at first.")
    language = Language(required=False, help_text="Of its children's pages. Empty for each device's own.")


class ClassQuery(PageQuery):
    is_archived = serializers.BooleanField(required=False, allow_null=True)


class Classes(TeacherEndpoints):
    tag = "classes"

    @operation(query=ClassQuery, gives=Class(many=True))
    def list(self, asked: dict[str, Any]) -> Any:
        """List classes."""
        found = Classroom.objects.taught_by(self.teacher).order_by("pk")
        if asked.get("is_archived") is not None:
            found = found.filter(archived_at__isnull=not asked["is_archived"])
        return self.page_of(found)

    @operation(takes=ClassInput, gives=Class, status=201)
    def create(self, sent: dict[str, Any]) -> Classroom:
        """Make a class."""
        with blaming(_suspect(sent)):
            return classes.create_class(owner=self.teacher, **sent)

    @operation(gives=Class)
    def retrieve(self, id: int) -> Classroom:
        """Read a class."""
        return self.classroom(id)

    @operation(takes=ClassInput, gives=Class)
    def partial_update(self, id: int, sent: dict[str, Any]) -> Classroom:
        """Change a class's name, grade, curriculum, time zone or language."""
        classroom = self.classroom(id)
        wanted: dict[str, Any] = {"name": classroom.name, "time_zone": classroom.time_zone} | sent
        with blaming(_suspect(wanted)):
            classes.update_class(classroom=classroom, **wanted)
        return classroom

    @operation(gives=None)
    def destroy(self, id: int) -> None:
        """Delete a class.

        For its owner only. Its sessions and matches go too, and children who were never in another class are erased.
        """
        classroom = self.classroom(id)
        jobs.set_aside(_("Deleting the class"), names_children=False)
        classes.delete_class(classroom=classroom, by=self.teacher)

    @route("post")
    @operation(gives=Class)
    def archive(self, id: int) -> Classroom:
        """Archive a class.

        Its sessions end and nobody can sign in. Its reports stay.
        """
        classes.archive(classroom=(classroom := self.classroom(id)))
        return classroom

    @route("post")
    @operation(gives=Class)
    def reopen(self, id: int) -> Classroom:
        """Reopen an archived class."""
        classes.reopen(classroom=(classroom := self.classroom(id)))
        return classroom

    @route("post", parser_classes=[StorableJsonParser, MultiPartParser])
    @operation(takes=rosters.RosterInput, gives=rosters.RosterImport)
    def roster(self, id: int, sent: dict[str, Any]) -> Any:
        """Import a roster.

        Send one of `students`, `text` and `file`. An import recognises children by the school's id and then by name,
        so it is safe to repeat. It is refused if an id seems to have passed to another child, until you say who is
        who. A row that only looks like a student is added, with a `question`. Nobody is removed unless you ask.
        """
        classroom = self.classroom(id)
        sources = sorted(sent.keys() & rosters.SOURCES)
        if len(sources) != 1:
            why = _("Send exactly one of students, text and file.")
            raise Problem("one-source", why, field=sources[-1] if sources else "students")
        return rosters.take_in(
            classroom, self.teacher, sources[0], sent[sources[0]], dry_run=sent["dry_run"], options=sent
        )

    @route("post")
    @operation(takes=rosters.UndoInput, gives=rosters.Undone)
    def undo_import(self, id: int, sent: dict[str, Any]) -> Any:
        """Undo the class's last import.

        Names and classes go back to what they were. No game or answer is lost.
        """
        return rosters.undo(self.classroom(id), sent["import_id"])


def _suspect(wanted: dict[str, Any]) -> str:
    """The field that a refusal of these would be about."""
    return "name" if wanted["time_zone"] in classes.time_zones() else "time_zone"
