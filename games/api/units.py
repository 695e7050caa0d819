"""Units, a class's plan and its lessons."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext
from rest_framework import serializers

from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Day, Id, Input
from classrooms.models import Classroom
from games import catalogue, units
from games.api import options, shapes
from games.api.games import game_field
from games.models import PlannedLesson
from games.rules.check_up.blueprint import TICKET_SKILLS
from games.units import planning
from games.units.content import Activity
from games.units.forms import LONGEST_TEXT, LONGEST_TITLE

STEPS = PlannedLesson.Step.values


class Words(serializers.CharField):
    """The product's own, in the caller's language."""

    def to_representation(self, value: str) -> str:
        return gettext(value)


class UnitStandard(serializers.Serializer):
    code = serializers.CharField()
    name = Words()


class UnitActivity(serializers.Serializer):
    game = game_field()
    options = shapes.field_for("AnyOptions")
    table_size = serializers.IntegerField()

    def to_representation(self, instance: Activity) -> dict[str, Any]:
        kit = catalogue.kit(instance.game)
        shown = options.shown(kit, kit.full_options(instance.options))
        return {"game": kit.slug, "options": shown, "table_size": instance.table_size or kit.table_size}


class Talk(serializers.Serializer):
    ask = Words()
    picture = serializers.CharField(source="shorthand", help_text="What is drawn, such as `5/4 on 0-2`.")
    answer = Words()


class PlanLesson(serializers.Serializer):
    id = serializers.IntegerField(source="row.pk")
    place = serializers.IntegerField(source="number", help_text="In the plan, from 1.")
    day = Day(allow_null=True, help_text="When it was taught, or will be. Null if it is skipped.")
    is_skipped = serializers.BooleanField(source="row.is_skipped")
    step = serializers.CharField(help_text="Empty until it is begun, and then one of `steps`.")
    steps = serializers.ListField(child=serializers.CharField())
    slide = serializers.IntegerField(source="row.slide")
    title = serializers.CharField()
    aim = serializers.CharField()
    notes = serializers.CharField(source="row.notes")
    opening = Talk(source="ready.opening", many=True)
    activity = UnitActivity()
    discussion = serializers.ListField(child=serializers.CharField())
    ticket_skills = serializers.ListField(source="skills", child=serializers.CharField())
    standards = UnitStandard(many=True)
    game_session_id = serializers.IntegerField(source="row.game_session_id", allow_null=True)
    ticket_session_id = serializers.IntegerField(source="row.ticket_session_id", allow_null=True)


class ClassPlan(serializers.Serializer):
    unit = serializers.CharField(source="unit.slug")
    title = Words(source="unit.title")
    starts_on = Day(source="plan.starts_on")
    weekdays = serializers.ListField(source="plan.weekdays", child=serializers.IntegerField())
    days_off = serializers.ListField(child=Day(), help_text="Those still to come.")
    takes_turns = serializers.BooleanField(source="plan.takes_turns")
    standards = UnitStandard(many=True, help_text="What the unit teaches, in the class's curriculum.")
    left_out = UnitStandard(many=True, help_text="The grade's fraction standards that it doesn't teach.")
    current_lesson_id = serializers.IntegerField(source="current.row.pk", allow_null=True)
    next_lesson_id = serializers.IntegerField(source="next.row.pk", allow_null=True)
    lessons = PlanLesson(source="entries", many=True)


class PlanDays(Input):
    starts_on = Day(required=False)
    weekdays = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=7), required=False, max_length=7, help_text="1 is Monday."
    )
    days_off = serializers.ListField(child=Day(), required=False, max_length=planning.MOST_DAYS_OFF)
    takes_turns = serializers.BooleanField(required=False, help_text="Too few devices: whoever is signed in plays.")


class UnitChoice(PlanDays):
    unit = serializers.ChoiceField(list(units.UNITS))


class PlanCopy(Input):
    class_id = Id(help_text="The class that gets the copy.")


class LessonChanges(Input):
    place = serializers.IntegerField(min_value=1, required=False)
    is_skipped = serializers.BooleanField(required=False)
    title = serializers.CharField(max_length=LONGEST_TITLE, required=False, allow_blank=True)
    aim = serializers.CharField(max_length=LONGEST_TEXT, required=False, allow_blank=True)
    notes = serializers.CharField(max_length=LONGEST_TEXT, required=False, allow_blank=True)
    discussion = serializers.ListField(child=serializers.CharField(max_length=400), required=False, max_length=5)
    game = game_field(required=False)
    options = shapes.field_for("AnyOptions", required=False, help_text="Those left out stay as they are.")
    table_size = serializers.IntegerField(min_value=1, required=False)
    ticket_skills = serializers.ListField(child=serializers.ChoiceField(TICKET_SKILLS), required=False, max_length=20)


class LessonStep(Input):
    step = serializers.ChoiceField(STEPS, required=False, help_text="Its first if left out.")


class LessonSlide(Input):
    slide = serializers.IntegerField(min_value=0, help_text="Each talk has two: its question, then its answer.")


class Plans(TeacherEndpoints):
    tag = "plans"

    @route("get", "plan")
    @operation(gives=ClassPlan)
    def read(self, id: int) -> Any:
        """Read a class's plan.

        It gives 409, with the `code` `no-plan`, for a class with no unit.
        """
        return planning.required_schedule(self.classroom(id))

    @route("post", "plan/choose")
    @operation(takes=UnitChoice, gives=ClassPlan)
    def choose(self, id: int, sent: dict[str, Any]) -> Any:
        """Choose a unit.

        It replaces the class's plan. With no days given, it runs from today, Monday to Friday.
        """
        units.choose(classroom=(classroom := self.classroom(id)), **sent)
        return units.schedule_of(classroom)

    @route("post", "plan/days")
    @operation(takes=PlanDays, gives=ClassPlan)
    def days(self, id: int, sent: dict[str, Any]) -> Any:
        """Change a plan's days."""
        units.set_days(classroom=(classroom := self.classroom(id)), **sent)
        return units.schedule_of(classroom)

    @route("post", "plan/copy")
    @operation(takes=PlanCopy, gives=ClassPlan)
    def copy(self, id: int, sent: dict[str, Any]) -> Any:
        """Copy a plan to another class.

        It gives that class's plan.
        """
        classroom = self.classroom(id)
        units.copy(classroom=classroom, to=(other := self.classroom_named(sent["class_id"])))
        return units.schedule_of(other)

    @route("post", "plan/remove")
    @operation(gives=None)
    def remove(self, id: int) -> None:
        """Remove a class's plan.

        Its sessions and reports stay.
        """
        units.remove(classroom=self.classroom(id))


class PlanLessons(TeacherEndpoints):
    tag = "plans"

    def lesson(self, lesson_id: int) -> PlannedLesson:
        rows = PlannedLesson.objects.filter(plan__classroom__in=Classroom.objects.taught_by(self.teacher))
        return get_object_or_404(rows.select_related("plan__classroom"), pk=lesson_id)

    @operation(gives=PlanLesson)
    def retrieve(self, id: int) -> Any:
        """Read a lesson of a plan."""
        return units.entry_of(self.lesson(id))

    @operation(takes=LessonChanges, gives=PlanLesson)
    def partial_update(self, id: int, sent: dict[str, Any]) -> Any:
        """Move, skip or edit a lesson.

        Empty words go back to the unit's own. Once it has begun, only its words can change.
        """
        lesson = self.lesson(id)
        with planning.changing(lesson.plan.classroom):
            if "place" in sent:
                units.move(lesson=lesson, place=sent.pop("place"))
            if "is_skipped" in sent:
                units.skip(lesson=lesson, is_skipped=sent.pop("is_skipped"))
            if sent.keys() & {"game", "options", "table_size"}:
                before = units.entry_of(lesson).activity
                kit = catalogue.kit(sent.pop("game", before.game))
                before = before if kit.slug == before.game else Activity(kit.slug)
                chosen = options.read(kit, sent.pop("options", {}), over=before.options, teacher=self.teacher)
                sent["activity"] = Activity(kit.slug, chosen, sent.pop("table_size", before.table_size))
            units.edit(lesson=lesson, teacher=self.teacher, **sent)
        return units.entry_of(lesson)

    @route("post")
    @operation(gives=PlanLesson)
    def repeat(self, id: int) -> Any:
        """Repeat a lesson.

        It gives the repeat, which comes straight after the lesson, or next if that has been taught.
        """
        return units.entry_of(units.repeat(lesson=self.lesson(id)))

    @route("post")
    @operation(takes=LessonStep, gives=PlanLesson)
    def step(self, id: int, sent: dict[str, Any]) -> Any:
        """Start a lesson, or go on to a later step.

        The children's screens follow. A step that it has already reached changes nothing.
        """
        return units.go_to(lesson=self.lesson(id), **sent)

    @route("post")
    @operation(takes=LessonSlide, gives=PlanLesson)
    def slide(self, id: int, sent: dict[str, Any]) -> Any:
        """Show a slide of the opening."""
        units.show_slide(lesson=(lesson := self.lesson(id)), **sent)
        return units.entry_of(lesson)

    @route("post")
    @operation(gives=PlanLesson)
    def put_back(self, id: int) -> Any:
        """Put back a lesson that got no further than its opening."""
        units.put_back(lesson=(lesson := self.lesson(id)))
        return units.entry_of(lesson)
