"""The gradebook, growth and the school's report, as the API gives them."""

from rest_framework import serializers

from analytics.diagnosis.rating import Level
from classrooms.api.fields import Moment
from classrooms.api.students import StudentName

LEVELS = [each.value for each in Level]
BEHIND = "Some moves have yet to be taken in. Ask again in a moment."


class Standard(serializers.Serializer):
    code = serializers.CharField()
    name = serializers.CharField()
    skill_ids = serializers.ListField(
        source="skills", child=serializers.CharField(), help_text="With none, only a teacher can give it a level."
    )


class LevelCounts(serializers.Serializer):
    secure = serializers.IntegerField()
    getting_there = serializers.IntegerField()
    needs_help = serializers.IntegerField()
    not_enough_evidence = serializers.IntegerField(source="unknown")


class StandardTotal(serializers.Serializer):
    standard = Standard()
    levels = LevelCounts(source="spread")
    set_by_hand = serializers.IntegerField(help_text="How many of those levels a teacher set.")


class SetByHand(serializers.Serializer):
    set_at = Moment()
    teacher = serializers.CharField(source="author.name", allow_null=True)
    reason = serializers.CharField(allow_null=True, help_text="Null for anyone but the class's own teachers.")


class StandardLevel(serializers.Serializer):
    standard = serializers.CharField(help_text="Its code.")
    level = serializers.ChoiceField(LEVELS, help_text="The teacher's, if they have set one.")
    from_answers = serializers.ChoiceField(LEVELS)
    by_hand = SetByHand(allow_null=True)


class GradebookRow(serializers.Serializer):
    student = StudentName()
    levels = StandardLevel(many=True)


class Gradebook(serializers.Serializer):
    is_behind = serializers.BooleanField(help_text=BEHIND)
    curriculum = serializers.CharField()
    grade = serializers.IntegerField()
    totals = StandardTotal(many=True)
    students = GradebookRow(many=True)


class MoveCounts(serializers.Serializer):
    compared = serializers.IntegerField(help_text="Children who have a level both times.")
    up = serializers.IntegerField(help_text="By any step in one standard, or by two levels or more over all of them.")
    same = serializers.IntegerField()
    down = serializers.IntegerField()
    is_beyond_chance = serializers.BooleanField(help_text="By a two-sided sign test at 5%. It says nothing of cause.")


class StandardChange(serializers.Serializer):
    standard = Standard()
    before = LevelCounts()
    after = LevelCounts()
    moves = MoveCounts()


class NamedPattern(serializers.Serializer):
    name = serializers.CharField()
    pattern_ids = serializers.ListField(source="patterns", child=serializers.CharField())


class PatternChange(NamedPattern):
    before = serializers.IntegerField(help_text="Children for whom it was named the first time.")
    gone = serializers.IntegerField()
    remaining = serializers.IntegerField()
    unclear = serializers.IntegerField(help_text="Neither seen again nor answered rightly often enough.")
    new = serializers.IntegerField(help_text="Named only the second time.")


class TimePlayed(serializers.Serializer):
    children = serializers.IntegerField()
    played = serializers.IntegerField(help_text="How many of them did.")
    games = serializers.IntegerField(help_text="One for each child at a table.")
    minutes = serializers.IntegerField()
    median_minutes = serializers.IntegerField()


class ChildsGrowth(serializers.Serializer):
    student = StudentName()
    steps = serializers.IntegerField(allow_null=True, help_text="Levels gained less levels lost. Null if not compared.")


class CheckUpSitting(serializers.Serializer):
    id = serializers.IntegerField()
    grade = serializers.IntegerField()
    began_at = Moment(source="began")
    session_ids = serializers.ListField(child=serializers.IntegerField(), help_text="With any for those who were away.")


class Growth(serializers.Serializer):
    grade = serializers.IntegerField(source="found.grade")
    first_day = serializers.DateField(source="found.first_day")
    last_day = serializers.DateField(source="found.last_day")
    check_ups = CheckUpSitting(source="found.check_ups", many=True, allow_null=True, help_text="Null between dates.")
    moves = MoveCounts(source="found.comparison.moves")
    standards = StandardChange(source="found.comparison.standards", many=True)
    patterns = PatternChange(source="found.comparison.patterns", many=True)
    use = TimePlayed(source="found.use", help_text="In between, by the children who were compared.")
    students = ChildsGrowth(many=True)


class GrowthReport(serializers.Serializer):
    is_behind = serializers.BooleanField(help_text=BEHIND)
    check_ups = CheckUpSitting(many=True, help_text="Every whole check-up that the class has sat, oldest first.")
    growth = Growth(allow_null=True, help_text="Null if nothing was chosen, and the class hasn't sat two.")


class CommonPattern(NamedPattern):
    children = serializers.IntegerField()


class SchoolFigures(serializers.Serializer):
    use = TimePlayed(source="figures.use", help_text="In the last 28 days.")
    standards = StandardTotal(source="figures.levels", many=True)
    growth = MoveCounts(source="figures.growth", help_text="Between each class's first and latest check-up.")
    patterns = CommonPattern(source="figures.patterns", many=True, help_text="The commonest first.")


class ClassFigures(SchoolFigures):
    class_id = serializers.IntegerField(source="classroom.pk")
    name = serializers.CharField(source="classroom.name")


class GradeFigures(SchoolFigures):
    grade = serializers.IntegerField(allow_null=True)
    curriculum = serializers.CharField()
    name = serializers.CharField()
    classes = ClassFigures(many=True, help_text="In order of name.")


class SchoolReport(serializers.Serializer):
    is_behind = serializers.BooleanField(help_text=BEHIND)
    grades = GradeFigures(many=True)
