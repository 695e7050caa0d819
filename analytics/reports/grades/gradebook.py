"""Every child against every standard of a grade, with the levels that teachers have set by hand."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from analytics.diagnosis.rating import Level
from analytics.models import HandSetLevel
from analytics.reports.grades.levels import SkillLevels, Spread, grades_of, level_in, nearest, skill_levels
from analytics.reports.grades.sittings import sittings_of
from analytics.reports.period import ALL_TIME, is_behind, register
from analytics.reports.records import records
from classrooms.models import Classroom, Enrolment, Student
from games.rules.check_up.state import Settings
from games.rules.skills import SKILLS, Skill
from games.rules.standards import Standard, standards_of_grade


@dataclass(frozen=True, slots=True)
class Cell:
    standard: Standard
    skills: SkillLevels
    by_hand: HandSetLevel | None = None

    @property
    def from_answers(self) -> Level:
        return level_in(self.standard, self.skills)

    @property
    def level(self) -> Level:
        return Level(self.by_hand.level) if self.by_hand else self.from_answers

    @property
    def by_skill(self) -> list[tuple[Skill, Level]]:
        return [(SKILLS[each], self.skills.get(each, Level.UNKNOWN)) for each in self.standard.skills]


@dataclass(frozen=True, slots=True)
class Row:
    student: Student
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Total:
    standard: Standard
    spread: Spread
    set_by_hand: int


@dataclass(frozen=True, slots=True)
class Gradebook:
    grade: int
    rows: tuple[Row, ...]
    totals: tuple[Total, ...]  # one for each column
    is_behind: bool

    @property
    def has_levels(self) -> bool:
        return any(each.spread.measured for each in self.totals)


def gradebook(*, classroom: Classroom, grade: int | None = None) -> Gradebook:
    behind, grade = is_behind(classroom), grade or usual_grade(classroom)
    standards = standards_of_grade(classroom.curriculum, grade)
    rows = rows_of(classroom, register(classroom), standards)
    return Gradebook(grade, rows, totals_of(rows, standards), behind)


def usual_grade(classroom: Classroom) -> int:
    """The class's own, or else that of its latest check-up."""
    grade = classroom.grade
    if grade is None:
        sittings = sittings_of([classroom])[classroom.pk]
        grade = sittings[-1].grade if sittings else Settings().grade
    return nearest(grades_of(classroom.curriculum), grade)


def rows_of(classroom: Classroom, enrolments: Sequence[Enrolment], standards: Sequence[Standard]) -> tuple[Row, ...]:
    found, by_hand = records(classroom, enrolments, ALL_TIME), hand_set_in([classroom])
    return tuple(row_of(each, skill_levels(found[each.student_id]), standards, by_hand) for each in enrolments)


def hand_set_in(classes: Iterable[Classroom]) -> dict[tuple[int, int, str], HandSetLevel]:
    found = HandSetLevel.objects.filter(classroom__in=classes).select_related("author")
    return {(each.classroom_id, each.student_id, each.standard): each for each in found}


def row_of(
    enrolment: Enrolment,
    skills: SkillLevels,
    standards: Sequence[Standard],
    by_hand: Mapping[tuple[int, int, str], HandSetLevel],
) -> Row:
    whose = (enrolment.classroom_id, enrolment.student_id)
    return Row(enrolment.student, tuple(Cell(each, skills, by_hand.get((*whose, each.code))) for each in standards))


def totals_of(rows: Sequence[Row], standards: Sequence[Standard]) -> tuple[Total, ...]:
    columns = [(standard, [row.cells[at] for row in rows]) for at, standard in enumerate(standards)]
    return tuple(
        Total(standard, Spread.of(each.level for each in cells), sum(bool(each.by_hand) for each in cells))
        for standard, cells in columns
    )
