"""The class report: whom to sit with, what to reteach, and every child against every skill."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from analytics.aggregation import answers
from analytics.diagnosis.patterns import PATTERNS, Pattern
from analytics.diagnosis.rating import Level
from analytics.diagnosis.record import Entry, Place
from analytics.diagnosis.skills import SKILLS
from analytics.models import Answer, LeftOut
from analytics.reports.period import ALL_TIME, Period, is_behind, register
from analytics.reports.profile import Named, Profile, name_of, profiles
from classrooms.models import Classroom, Student
from games import lessons

EXAMPLES = 3
_RANKS = {Level.NEEDS_HELP: 0, Level.GETTING_THERE: 1, Level.SECURE: 2}


@dataclass(frozen=True, slots=True)
class Member:
    student: Student
    finding: Named
    has_left: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    """Children who share a finding."""

    patterns: tuple[Pattern, ...]
    members: tuple[Member, ...]
    examples: tuple[tuple[Student, Entry], ...] = ()  # the latest of each of the first few members

    @property
    def name(self) -> str:
        return name_of(self.patterns)

    @property
    def in_class(self) -> list[Member]:
        return [each for each in self.members if not each.has_left]


@dataclass(frozen=True, slots=True)
class Row:
    profile: Profile
    # Only in a report of one session. A child whom it wasn't set for has no status.
    status: lessons.Status | None = None
    is_left_out: bool = False
    standing: str = ""  # those two in words, or "Not in this session"
    has_left: bool = False

    @property
    def why_empty(self) -> str:
        is_enough = self.is_left_out or self.status not in (lessons.Status.DONE, lessons.Status.IN_PROGRESS)
        return self.standing if self.standing and is_enough else _("No answers")


@dataclass(frozen=True, slots=True)
class ClassReport:
    period: Period
    rows: tuple[Row, ...]
    sit_with: tuple[Profile, ...]
    rushing: tuple[Profile, ...]
    groups: tuple[Group, ...]  # the largest first
    is_behind: bool
    suspected: tuple[Group, ...] = ()  # "looks like"

    @property
    def has_answers(self) -> bool:
        return any(row.profile.has_played for row in self.rows)


def class_report(*, classroom: Classroom, period: Period = ALL_TIME, sort: str = "") -> ClassReport:
    """`sort` is a skill's id, "calls", "waste" or "name", with a minus before it to turn it round."""
    behind = is_behind(classroom)  # asked first, so that it is never said of figures older than the answer
    enrolments = register(classroom, period)
    everyone = profiles(classroom, enrolments, period)
    # Archiving a class ends every enrolment in it.
    left = {each.student_id for each in enrolments if each.left_at and not classroom.archived_at}
    groups, suspected = groups_of(everyone, left), groups_of(everyone, left, suspected=True)
    found = _answers_at([place for group in (*groups, *suspected) for _student, place in _latest(group, 2)])
    statuses, left_out = {}, set()
    if period.session:
        statuses = {each.student.pk: each.status for each in lessons.progress_in(period.session)}
        left_out = set(LeftOut.objects.filter(assignment=period.session).values_list("student", flat=True))
    rows = [
        _in_session(each, statuses.get(each.student.pk), each.student.pk in left_out) if period.session else Row(each)
        for each in everyone
    ]
    return ClassReport(
        period=period,
        rows=_sorted([replace(row, has_left=row.profile.student.pk in left) for row in rows], sort),
        sit_with=tuple(each for each in everyone if each.is_lost),
        rushing=tuple(each for each in everyone if each.is_rushing),
        groups=tuple(_with_examples(group, 1, found) for group in groups),
        suspected=tuple(_with_examples(group, 2, found) for group in suspected),
        is_behind=behind,
    )


def groups_of(everyone: Iterable[Profile], left: Collection[int] = (), *, suspected: bool = False) -> tuple[Group, ...]:
    shared: dict[tuple[Pattern, ...], list[Member]] = defaultdict(list)
    for profile in everyone:
        for finding in profile.suspected if suspected else profile.findings:
            shared[finding.patterns].append(Member(profile.student, finding, profile.student.pk in left))
    order = list(PATTERNS)
    groups = (Group(patterns, tuple(members)) for patterns, members in shared.items())
    return tuple(sorted(groups, key=lambda group: (-len(group.members), order.index(group.patterns[0].id))))


def _in_session(said: Profile, status: lessons.Status | None, is_left_out: bool) -> Row:
    standing = _("Left out") if is_left_out else str(status.label) if status else _("Not in this session")
    return Row(said, status, is_left_out, standing)


def _latest(group: Group, each: int) -> list[tuple[Student, Place]]:
    """One or two answers by each of the first few members."""
    return [
        (member.student, place)
        for member in group.members[:EXAMPLES]
        for place in (member.finding.latest, member.finding.earlier)[:each]
        if place
    ]


def _answers_at(places: Collection[Place]) -> dict[Place, Entry]:
    near = Answer.objects.filter(match__in={each.match for each in places}, event__in={each.event for each in places})
    return {entry.place: entry for _student, entry in answers.entries(near)}


def _with_examples(group: Group, each: int, found: dict[Place, Entry]) -> Group:
    return replace(group, examples=tuple((who, found[place]) for who, place in _latest(group, each) if place in found))


def _sorted(rows: Sequence[Row], sort: str) -> tuple[Row, ...]:
    """Those who most need help come first. Whoever has no figure comes last, either way up."""
    column = sort.removeprefix("-")
    if column not in (*SKILLS, "calls", "waste"):
        return tuple(reversed(rows) if sort == "-name" else rows)
    figures = [(_figure(row.profile, column), row) for row in rows]
    known = sorted((pair for pair in figures if pair[0]), key=lambda pair: pair[0], reverse=sort.startswith("-"))
    return (*(row for _key, row in known), *(row for figure, row in figures if not figure))


def _figure(profile: Profile, column: str) -> tuple[float, ...]:
    if column == "calls":
        return (-profile.wrong_calls / profile.calls,) if profile.calls else ()
    if column == "waste":
        return (-profile.wasteful_moves / profile.moves,) if profile.moves else ()
    mastery = next(each for each in profile.mastery if each.skill.id == column)
    return () if mastery.chance is None else (_RANKS[mastery.level], mastery.chance)
