"""The school's open classes, grade by grade. They are in order of name, and no teacher is mentioned."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.aggregation.summaries import record_of
from analytics.models import Answer, Cursor, Summary
from analytics.reports.grades.comparing import Moves, compare, way_of
from analytics.reports.grades.gradebook import Row, Total, hand_set_in, row_of, totals_of
from analytics.reports.grades.levels import grades_of, measured_in, nearest, skill_levels
from analytics.reports.grades.measures import measures_at
from analytics.reports.grades.sittings import sittings_of, usual_pair
from analytics.reports.grades.use import Played, Use, played_in
from analytics.reports.profile import dismissals, name_of
from classrooms import jobs
from classrooms.models import Classroom, Enrolment, Teacher
from classrooms.names import in_order
from games.rules.patterns import PATTERNS
from games.rules.standards import Standard, standards_of_grade

QUICK_CHILDREN = 100  # about a fifth of a second
DAYS_OF_USE = 28


@dataclass(frozen=True, slots=True)
class CommonPattern:
    patterns: tuple[str, ...]
    children: int

    @property
    def name(self) -> str:
        return name_of([PATTERNS[each] for each in self.patterns])


@dataclass(frozen=True, slots=True)
class Figures:
    """Of one class, or of a whole grade."""

    use: Use
    levels: tuple[Total, ...]
    growth: Moves
    patterns: tuple[CommonPattern, ...]  # the commonest first


@dataclass(frozen=True, slots=True)
class ClassFigures:
    classroom: Classroom
    figures: Figures
    check_ups: tuple[datetime, datetime] | None  # when the two that were compared began


@dataclass(frozen=True, slots=True)
class GradeFigures:
    grade: int | None
    curriculum: str
    name: str
    figures: Figures
    classes: tuple[ClassFigures, ...]


@dataclass(frozen=True, slots=True)
class SchoolReport:
    grades: tuple[GradeFigures, ...]
    is_behind: bool


@dataclass(frozen=True, slots=True)
class _Child:
    row: Row
    played: Played
    steps: int | None
    named: list[tuple[str, ...]]


def school_report(*, reader: Teacher) -> SchoolReport:
    """The number of queries doesn't grow with the school."""
    readable = Classroom.objects.readable_by(reader).filter(is_sample=False, archived_at=None)
    if jobs.may_set_reading_aside() and Enrolment.objects.filter(classroom__in=readable)[QUICK_CHILDREN:].exists():
        jobs.set_aside(_("Making the school's report"))
    jobs.progress(_("Comparing check-ups."))
    behind = Cursor.objects.behind() | Cursor.objects.outdated()
    is_behind = behind.filter(match__assignment__classroom__in=readable, match__assignment__is_trial=False).exists()
    classes = sorted(readable, key=lambda each: (each.grade is None, each.grade, in_order(each.name), each.pk))
    standards = {each.pk: _standards(each) for each in classes}
    steps, check_ups = _growth(classes)
    children = _children(classes, standards, steps)

    by_grade: dict[tuple[int | None, str], list[Classroom]] = defaultdict(list)
    for each in classes:
        by_grade[each.grade, each.curriculum].append(each)
    grades = (
        GradeFigures(
            grade=grade,
            curriculum=curriculum,
            name=some[0].grade_name(grade) if grade else _("No grade set"),
            figures=_figures([child for each in some for child in children[each.pk]], standards[some[0].pk]),
            classes=tuple(
                ClassFigures(each, _figures(children[each.pk], standards[each.pk]), check_ups.get(each.pk))
                for each in some
            ),
        )
        for (grade, curriculum), some in by_grade.items()
    )
    return SchoolReport(tuple(grades), is_behind)


def _standards(classroom: Classroom) -> Sequence[Standard]:
    if classroom.grade is None:
        return ()
    return standards_of_grade(classroom.curriculum, nearest(grades_of(classroom.curriculum), classroom.grade))


def _growth(classes: Sequence[Classroom]) -> tuple[dict[tuple[int, int], int], dict[int, tuple[datetime, datetime]]]:
    """Each child's levels gained, by class id and student id; and when each class's two check-ups were."""
    sittings = sittings_of(classes)
    pairs = {each: pair for each in classes if (pair := usual_pair(sittings[each.pk]))}
    found = measures_at([each for pair in pairs.values() for each in pair])
    steps: dict[tuple[int, int], int] = {}
    for classroom, (before, after) in pairs.items():
        comparison = compare(found[before.id], found[after.id], measured_in(classroom.curriculum, after.grade))
        steps |= {(classroom.pk, child): gained for child, gained in comparison.steps.items()}
    return steps, {each.pk: (before.began, after.began) for each, (before, after) in pairs.items()}


def _children(
    classes: Sequence[Classroom], standards: dict[int, Sequence[Standard]], steps: dict[tuple[int, int], int]
) -> dict[int, list[_Child]]:
    """By class id: those who are in it now."""
    enrolments = Enrolment.objects.filter(classroom__in=classes, left_at=None)
    theirs = enrolments.values("student")
    stored = dict(Summary.objects.filter(pk__in=theirs).values_list("pk", "record"))
    lately = Answer.objects.filter(student__in=theirs, at__gte=timezone.now() - timedelta(days=DAYS_OF_USE))
    played, by_hand, dismissed = played_in(lately), hand_set_in(classes), dismissals(stored)
    found = defaultdict(list)
    for each in jobs.counted(enrolments.select_related("student"), _("Working out each child's results.")):
        record, whose = record_of(stored.get(each.student_id)), (each.classroom_id, each.student_id)
        row = row_of(each, skill_levels(record), standards[each.classroom_id], by_hand)
        named = [tuple(finding.patterns) for finding in record.verdict(dismissed[each.student_id]).named]
        found[each.classroom_id].append(_Child(row, played[whose], steps.get(whose), named))
    return found


def _figures(children: Sequence[_Child], standards: Sequence[Standard]) -> Figures:
    named = Counter(patterns for each in children for patterns in each.named)
    return Figures(
        use=Use.of([each.played for each in children]),
        levels=totals_of([each.row for each in children], standards),
        growth=Moves.of(way_of(each.steps) for each in children if each.steps is not None),
        patterns=tuple(CommonPattern(*each) for each in sorted(named.items(), key=lambda each: (-each[1], each[0]))),
    )
