"""A child's level in a standard, from their levels in its skills."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from analytics.diagnosis.rating import Level
from analytics.diagnosis.record import Record
from games.rules.check_up.blueprint import BLUEPRINTS
from games.rules.skills import SKILLS
from games.rules.standards import STANDARDS, Standard, standards_for, standards_of_grade

LOWEST_FIRST = (Level.NEEDS_HELP, Level.GETTING_THERE, Level.SECURE)

SkillLevels = Mapping[str, Level]  # by skill id. One without enough evidence is left out.


@dataclass(frozen=True, slots=True)
class Spread:
    """How many children are at each level."""

    secure: int = 0
    getting_there: int = 0
    needs_help: int = 0
    unknown: int = 0

    @classmethod
    def of(cls, levels: Iterable[Level]) -> Self:
        found = Counter(levels)
        return cls(*(found[each] for each in (*reversed(LOWEST_FIRST), Level.UNKNOWN)))

    @property
    def measured(self) -> int:
        return self.secure + self.getting_there + self.needs_help


def skill_levels(record: Record) -> SkillLevels:
    return {skill: level for skill in SKILLS if (level := record.rating.of(skill).level) is not Level.UNKNOWN}


def level_in(standard: Standard, skills: SkillLevels) -> Level:
    """That of its weakest skill. Secure also waits for every one of its main skills."""
    known = [skills[each] for each in standard.skills if each in skills]
    lowest = min(known, key=LOWEST_FIRST.index, default=Level.UNKNOWN)
    if lowest is Level.SECURE and not all(each in skills for each in _main_skills(standard)):
        return Level.UNKNOWN
    return lowest


def grades_of(curriculum: str) -> list[int]:
    return sorted({each.grade for each in STANDARDS[curriculum]})


def nearest(grades: Iterable[int], grade: int) -> int:
    return min(grades, key=lambda each: abs(each - grade))


def measured_in(curriculum: str, grade: int) -> list[Standard]:
    """The grade's standards that answers can show, and those of other grades that its check-up asks about."""
    asked = BLUEPRINTS[grade].skills if grade in BLUEPRINTS else ()
    found = {each for skill in asked for each in standards_for(skill.id, curriculum, grade)}
    found |= {each for each in standards_of_grade(curriculum, grade) if each.skills}
    return [each for each in STANDARDS[curriculum] if each in found]


def _main_skills(standard: Standard) -> list[str]:
    """Those that its grade's check-up covers, or else all of them."""
    covered = BLUEPRINTS[nearest(BLUEPRINTS, standard.grade)].skills
    return [each for each in standard.skills if SKILLS[each] in covered] or list(standard.skills)
