"""The grade and the skills that each game's levels are for, and so the level that a class starts at."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext, pgettext

from classrooms.models import Classroom
from classrooms.models.classroom import Curriculum
from games.rules.standards import STANDARDS, standards_for


@dataclass(frozen=True, slots=True)
class Level:
    grade: int
    skills: tuple[str, ...]


# By game: the option that is its level, and what each of its values serves, easiest first.
LEVELS: dict[str, tuple[str, dict[Any, Level]]] = {
    "frax": (
        "deck",
        {
            "starter": Level(3, ("read-pictures", "add-like")),
            "easy": Level(4, ("add-like", "improper", "equivalents")),
            "medium": Level(5, ("add-unlike", "estimate")),
            "hard": Level(5, ("add-unlike", "estimate")),
        },
    ),
    "capture": (
        "board",
        {"short": Level(3, ("equivalents",)), "standard": Level(4, ("equivalents", "half", "split", "add-like"))},
    ),
    "divide-the-dollar": ("in_fractions", {False: Level(3, ()), True: Level(5, ("estimate",))}),
    "war": (
        "level",
        {"easy": Level(3, ("compare",)), "medium": Level(4, ("compare",)), "hard": Level(5, ("compare",))},
    ),
    "match": (
        "level",
        {
            "easy": Level(3, ("read-pictures",)),
            "medium": Level(4, ("equivalents",)),
            "hard": Level(5, ("equivalents",)),
        },
    ),
    "learn-page": (
        "page",
        {
            "what-is-a-fraction": Level(3, ("read-pictures",)),
            "cards": Level(3, ("read-pictures",)),
            "number-line": Level(3, ("number-line",)),
            "equivalent": Level(4, ("equivalents",)),
            "comparing": Level(4, ("compare",)),
            "adding-like": Level(4, ("add-like",)),
            "mixed-numbers": Level(4, ("improper",)),
            "adding-unlike": Level(5, ("add-unlike",)),
            "subtracting": Level(5, ("subtract",)),
        },
    ),
}


def level_of(game: str, options: Mapping[str, Any]) -> Level | None:
    option, levels = LEVELS.get(game, ("", {}))
    return levels.get(options.get(option))


def usual_options(game: str, grade: int | None) -> dict[str, Any]:
    """The first level that is for the grade, or else for the nearest."""
    if grade is None or game not in LEVELS:
        return {}
    option, levels = LEVELS[game]
    return {option: min(levels, key=lambda each: abs(levels[each].grade - grade))}


def usual_level(game: str, grade: int) -> Level | None:
    return level_of(game, usual_options(game, grade))


def grade_label(classroom: Classroom) -> str:
    return pgettext("of school, in England", "Year") if classroom.curriculum == Curriculum.ENGLAND else gettext("Grade")


def in_words(levels: Iterable[Level], classroom: Classroom) -> str:
    """Such as "Grade 3 – Grade 4: 3.NF.A.3b, 4.NF.A.1"."""
    levels, curriculum = list(levels), classroom.curriculum
    served = {
        each for level in levels for skill in level.skills for each in standards_for(skill, curriculum, level.grade)
    }
    codes = ", ".join(each.code for each in STANDARDS[curriculum] if each in served)
    return ": ".join(filter(None, (_span(levels, classroom), codes)))


def game_in_words(game: str, classroom: Classroom) -> str:
    """The grades that its levels span."""
    return _span(list(LEVELS[game][1].values()), classroom) if game in LEVELS else ""


def _span(levels: list[Level], classroom: Classroom) -> str:
    ends = sorted({end(level.grade for level in levels) for end in (min, max)})
    return " – ".join(map(classroom.grade_name, ends))
