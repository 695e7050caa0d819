"""What reports say of a child, as the API gives it."""

from typing import Any

from rest_framework import serializers

from analytics.aggregation.answers import moment
from analytics.diagnosis.observation import Kind
from analytics.diagnosis.patterns import PATTERNS
from analytics.diagnosis.rating import Level
from analytics.diagnosis.record import Entry
from analytics.diagnosis.skills import SKILLS
from classrooms.api.fields import FractionText, Moment
from classrooms.api.students import StudentName
from games.rules import codec


class Pattern(serializers.Serializer):
    id = serializers.ChoiceField(list(PATTERNS))
    skill_id = serializers.ChoiceField(list(SKILLS), source="skill.id")
    name = serializers.CharField()
    example = serializers.CharField()
    reteach = serializers.CharField(help_text="About two minutes, with a board and paper.")


class HarderCase(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    is_needed = serializers.BooleanField(help_text="Whether `secure` must wait until it has been tried.")


class SkillLevel(serializers.Serializer):
    skill_id = serializers.ChoiceField(list(SKILLS), source="skill.id")
    name = serializers.CharField(source="skill.name")
    standards = serializers.CharField(source="skill.standards", help_text="Common Core.")
    level = serializers.ChoiceField([each.value for each in Level])
    chance = serializers.FloatField(allow_null=True, help_text="Of solving a usual problem. Null without evidence.")
    answers = serializers.IntegerField()
    right = serializers.IntegerField()
    untried = HarderCase(many=True, help_text="Harder cases that have come up too seldom to judge.")
    shaky = HarderCase(many=True, help_text="Harder cases that are often wrong.")
    missing = serializers.ListField(child=serializers.CharField(), help_text="What the level lacks, in sentences.")


class Mastery(serializers.Serializer):
    student = StudentName()
    skills = SkillLevel(source="mastery", many=True)


class StudentSummary(Mastery):
    answers = serializers.IntegerField()
    right = serializers.IntegerField()
    not_sure = serializers.IntegerField()
    unexplained = serializers.IntegerField(help_text="Wrong, and fitting no pattern.")
    calls = serializers.IntegerField()
    wrong_calls = serializers.IntegerField()
    capture_moves = serializers.IntegerField(source="moves")
    wasteful_moves = serializers.IntegerField()
    avoidable_waste = FractionText(help_text="In squares.")
    is_lost = serializers.BooleanField(help_text="Often not sure, or wrong in no one way: sit with them.")
    is_rushing = serializers.BooleanField()


class GroupMember(serializers.Serializer):
    student = StudentName()
    hits = serializers.IntegerField(source="finding.hits")
    chances = serializers.IntegerField(source="finding.chances")


class Group(serializers.Serializer):
    name = serializers.CharField()
    patterns = Pattern(many=True)
    members = GroupMember(many=True)


class HarderDeck(serializers.Serializer):
    deck = serializers.CharField(
        source="level",
        allow_null=True,
        help_text="FRAX's option `deck`, one level up. Null after `hard`: build a deck with finer parts.",
    )
    students = StudentName(many=True)


class Report(serializers.Serializer):
    is_behind = serializers.BooleanField(help_text="Some moves have yet to be taken in. Ask again in a moment.")
    groups = Group(many=True, help_text="Children who share a pattern, the largest group first.")
    suspected = Group(many=True, help_text='Likewise for "looks like": too few answers to be sure. Not for families.')
    students = StudentSummary(many=True)
    harder_decks = HarderDeck(
        many=True, help_text="Children for whom the session's FRAX deck had nothing harder. Empty without `session_id`."
    )


class ShownNumber(serializers.Serializer):
    face = FractionText()
    representation = serializers.CharField()


def _places() -> serializers.ListField:
    pair = serializers.ListField(child=serializers.IntegerField())
    return serializers.ListField(child=pair, help_text="Each is a square and a section of it, counted from 0.")


class EvidenceTurn(serializers.Serializer):
    board = serializers.CharField(help_text="Before the move, as `AA. BBB.`: a letter for each seat's sections.")
    seat = serializers.IntegerField()
    roll = serializers.ListField(child=serializers.IntegerField())
    fraction = FractionText(allow_null=True)
    sections = _places()
    better_fraction = FractionText(allow_null=True, help_text="Of a move to set beside the child's.")
    better_sections = _places()


class Evidence(serializers.Serializer):
    """One answer. The match may be from an earlier class, which the teacher can't open."""

    at = Moment()
    match_id = serializers.IntegerField()
    event = serializers.IntegerField(help_text="Its number among the match's events.")
    round = serializers.IntegerField()
    kind = serializers.ChoiceField([each.value for each in Kind])
    cards = ShownNumber(many=True)
    goal = FractionText(allow_null=True)
    answer = serializers.CharField()
    right_answer = serializers.CharField()
    is_helped = serializers.BooleanField()
    turn = EvidenceTurn(allow_null=True, help_text="In Capture only.")


class Finding(serializers.Serializer):
    student = StudentName()
    name = serializers.CharField(source="finding.name")
    patterns = Pattern(source="finding.patterns", many=True, help_text="Several when the answers fit them equally.")
    hits = serializers.IntegerField(source="finding.hits", help_text="Recent answers that fit.")
    chances = serializers.IntegerField(source="finding.chances", help_text="Recent questions that could show it.")
    evidence = Evidence(many=True, help_text="The latest few, newest first.")


def evidence_of(entry: Entry) -> dict[str, Any]:
    place, seen = entry.place, entry.observation
    where = {"at": moment(place), "match_id": place.match, "event": place.event, "round": place.round}
    return codec.encode(seen) | where | {"cards": seen.cards}  # type: ignore[no-any-return]
