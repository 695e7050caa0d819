"""A class's growth between two check-ups, or two dates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from analytics.models import Answer
from analytics.reports.grades.comparing import Comparison, compare
from analytics.reports.grades.gradebook import usual_grade
from analytics.reports.grades.levels import measured_in
from analytics.reports.grades.measures import Measure, measure, measures_at
from analytics.reports.grades.sittings import Sitting, usual_pair
from analytics.reports.grades.use import Use, played_in
from analytics.reports.period import Period, enrolments_in, entries_of, in_register_order, register
from analytics.reports.profile import dismissals
from classrooms.days import last_moment
from classrooms.models import Classroom, Enrolment, Student
from games.rules.refusal import Refusal

# A date's levels come from the answers of so many days up to it.
DAYS_MEASURED = 28


@dataclass(frozen=True, slots=True, kw_only=True)
class Growth:
    grade: int
    first_day: date
    last_day: date
    check_ups: tuple[Sitting, Sitting] | None = None
    students: tuple[Student, ...]  # the class, with anyone who was compared and has left
    comparison: Comparison
    use: Use  # between the two, by the children who were compared

    @property
    def children(self) -> list[tuple[Student, int | None]]:
        """Each with their levels gained less their levels lost, or None if they weren't measured both times."""
        return [(each, self.comparison.steps.get(each.pk)) for each in self.students]


def growth(
    *,
    classroom: Classroom,
    sittings: Sequence[Sitting],
    before_id: int | None = None,
    after_id: int | None = None,
    since: date | None = None,
    until: date | None = None,
) -> Growth | None:
    """With nothing chosen it is between the usual two of the class's `sittings`, or None if it hasn't sat two."""
    if (since or until) and (before_id or after_id):
        raise Refusal("both-ways", gettext_noop("Choose two check-ups or two dates, not both."), field="since")
    if since or until:
        return _between_days(classroom, since, until or timezone.localdate(timezone=classroom.zone))
    if not (before_id or after_id):
        pair = usual_pair(sittings)
        return _between_check_ups(classroom, *pair) if pair else None
    before, after = _sitting(sittings, before_id, "before_id"), _sitting(sittings, after_id, "after_id")
    if sittings.index(after) <= sittings.index(before):
        raise Refusal("wrong-order", gettext_noop("Choose a later check-up to compare with."), field="after_id")
    if before.grade != after.grade:
        problem = gettext_noop("Those check-ups are of different grades, so they ask different things.")
        raise Refusal("different-grades", problem, field="after_id")
    return _between_check_ups(classroom, before, after)


def _sitting(sittings: Sequence[Sitting], session_id: int | None, field: str) -> Sitting:
    for each in sittings:
        if session_id in each.session_ids:
            return each
    raise Refusal("no-such-check-up", gettext_noop("Choose two whole check-ups that this class has sat."), field=field)


def _between_check_ups(classroom: Classroom, before: Sitting, after: Sitting) -> Growth:
    found = measures_at([before, after])
    comparison = compare(found[before.id], found[after.id], measured_in(classroom.curriculum, after.grade))
    between = Answer.objects.filter(at__gte=before.began, at__lt=after.began).exclude(assignment__in=before.session_ids)
    return Growth(
        grade=after.grade,
        first_day=timezone.localdate(before.began, classroom.zone),
        last_day=timezone.localdate(after.began, classroom.zone),
        check_ups=(before, after),
        students=_students(classroom, comparison),
        comparison=comparison,
        use=_use(classroom, between, comparison),
    )


def _between_days(classroom: Classroom, first: date | None, last: date) -> Growth:
    if first is None:
        raise Refusal("no-first-day", gettext_noop("Choose the first date too."), field="since")
    if last <= first:
        raise Refusal("wrong-order", gettext_noop("The second date must be after the first."), field="until")
    reach, grade = timedelta(days=DAYS_MEASURED - 1), usual_grade(classroom)
    # No answer counts at both ends.
    periods = Period(None, first - reach, first), Period(None, max(last - reach, first + timedelta(days=1)), last)
    enrolments = register(classroom, periods[1])
    before, after = (_measures(classroom, enrolments, each) for each in periods)
    comparison = compare(before, after, measured_in(classroom.curriculum, grade))
    start, end = (last_moment(each, classroom.zone) for each in (first, last))
    return Growth(
        grade=grade,
        first_day=first,
        last_day=last,
        students=_students(classroom, comparison),
        comparison=comparison,
        use=_use(classroom, Answer.objects.filter(at__gt=start, at__lte=end), comparison),
    )


def _measures(classroom: Classroom, enrolments: Sequence[Enrolment], period: Period) -> Mapping[int, Measure]:
    found = entries_of(classroom, enrolments, period)
    dismissed = dismissals(found)
    return {child: measure(entries, dismissed[child]) for child, entries in found.items()}


def _students(classroom: Classroom, comparison: Comparison) -> tuple[Student, ...]:
    listed = {each.student_id for each in register(classroom)} | comparison.steps.keys()
    return tuple(each.student for each in in_register_order(enrolments_in(classroom)) if each.student_id in listed)


def _use(classroom: Classroom, answers: QuerySet[Answer], comparison: Comparison) -> Use:
    played = played_in(answers.filter(assignment__classroom=classroom))
    return Use.of([played[classroom.pk, child] for child in comparison.steps])
