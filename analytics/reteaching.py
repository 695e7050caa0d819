"""A session for the children who share a pattern, with the game and deck that draw it out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils.translation import gettext, gettext_noop

from analytics.diagnosis.patterns import PATTERNS
from analytics.judgement import check_patterns
from analytics.models import Reteach
from classrooms.models import Classroom, Student, Teacher
from games import lessons
from games.models import Assignment
from games.rules.decks import recipes
from games.rules.decks.deck import Deck
from games.rules.refusal import Refusal

PLAYERS = 2  # the child and one computer player, so that every question is theirs and is short


@dataclass(frozen=True, slots=True)
class Drill:
    game: str
    description: str
    options: Mapping[str, Any]
    games: int = 2


def _frax(description: str, faces: str, representations: str, goals: str) -> Drill:
    counts = dict.fromkeys(faces.split(), 48 // len(faces.split()))
    deck = Deck.dealt_evenly(PLAYERS, counts, representations.split(), dict.fromkeys(goals.split(", "), 2))
    return Drill("frax", description, {"deck": "recipe", "recipe": recipes.write(deck), "totals": "joining"})


# With unrelated denominators, each faulty rule gives an answer of its own.
_UNLIKE = _frax(gettext_noop("FRAX with unlike denominators"), "1/2 1/3 2/3 1/4 3/4 2/5", "numeral", "1, 1 1/6, 1 1/4")
# No halves: a half reads the same whichever part is counted.
_PICTURES = _frax(gettext_noop("FRAX with dots and pizzas"), "1/5 2/5 3/5 4/5", "dots pizza", "1, 1 1/5")
_ON_THE_GOAL = _frax(gettext_noop("FRAX that often lands on the goal"), "2/4 3/4", "numeral", "1, 1 1/4")
_OVER_ONE = _frax(gettext_noop("FRAX with totals over one"), "2/5 3/5 4/5", "numeral", "1")
_WAR = Drill("war", gettext_noop("FRAX War with numerals"), {"level": "medium", "with_pictures": False})
_CAPTURE = Drill("capture", gettext_noop("Fraction Capture"), {"board": "standard", "running_total": False})
# The short board soon runs out of a roll's own sections. Even so, few rolls need another name.
_CROWDED = Drill("capture", gettext_noop("Fraction Capture on the short board"), {"board": "short"}, games=4)

DRILLS = {
    "add-across": _UNLIKE,
    "numerators-not-converted": _UNLIKE,
    "keep-larger-denominator": _UNLIKE,
    "convert-then-add-across": _UNLIKE,
    "multiply": _UNLIKE,
    "numerators-only": _UNLIKE,
    "part-to-part": _PICTURES,
    "counts-the-missing-part": _PICTURES,
    "equal-fails": _ON_THE_GOAL,
    "improper-is-small": _OVER_ONE,
    "bigger-numbers-win": _WAR,
    "gap-thinking": _WAR,
    "overfills": _CAPTURE,
    "colours-decided-squares": _CAPTURE,
    "half-is-enough": _CAPTURE,
    "counts-sections": _CAPTURE,
    "picks-the-smaller": _CAPTURE,
    "misses-equivalents": _CROWDED,
    "whole-number-roll": _CAPTURE,
}


@transaction.atomic
def assign(
    *, classroom: Classroom, pattern: str, students: Sequence[Student], teacher: Teacher, key: str = ""
) -> Assignment:
    """Practice that the children find on their home pages at once. The same `key` gives the same session."""
    check_patterns([pattern])
    if not students:
        raise Refusal("no-students", gettext_noop("None of those children is in the class now."), field="students")
    drill = DRILLS[pattern]
    name = {"deck_name": gettext(drill.description)} if "recipe" in drill.options else {}
    assignment = lessons.create(
        classroom=classroom,
        kind=Assignment.Kind.PRACTICE,
        title=gettext(PATTERNS[pattern].name),
        game=drill.game,
        options={**drill.options, **name},
        students=students,
        table_size=PLAYERS,
        games=drill.games,
        teacher=teacher,
        key=key,
    )
    Reteach.objects.get_or_create(assignment=assignment, defaults={"pattern": pattern})
    return assignment
