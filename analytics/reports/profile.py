"""One child at a glance: their record, with the teacher's dismissals applied."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext, gettext_lazy

from analytics.diagnosis.observation import Basis, Kind, Outcome
from analytics.diagnosis.patterns import PATTERNS, Pattern
from analytics.diagnosis.rating import Level
from analytics.diagnosis.record import Place, Record
from analytics.diagnosis.skills import SKILLS, Skill
from analytics.models import Dismissal
from analytics.reports.period import ALL_TIME, Period
from analytics.reports.records import records
from classrooms.models import Classroom, Enrolment, Student

LEVEL_NAMES = {
    Level.UNKNOWN: gettext_lazy("Not enough evidence"),
    Level.NEEDS_HELP: gettext_lazy("Needs help"),
    Level.GETTING_THERE: gettext_lazy("Getting there"),
    Level.SECURE: gettext_lazy("Secure"),
}


def name_of(patterns: Sequence[Pattern]) -> str:
    """Several are one finding, worded so."""
    first, *others = (gettext(pattern.name) for pattern in patterns)
    return gettext(", or ").join([first, *(name[:1].lower() + name[1:] for name in others)])


@dataclass(frozen=True, slots=True)
class Named:
    patterns: tuple[Pattern, ...]  # more than one when the child's answers fit them equally
    hits: int
    chances: int  # recent ones
    latest: Place

    @property
    def name(self) -> str:
        return name_of(self.patterns)


@dataclass(frozen=True, slots=True)
class Mastery:
    skill: Skill
    level: Level
    chance: float | None  # of solving a usual problem; None without enough evidence
    answers: int
    right: int

    @property
    def level_name(self) -> str:
        return str(LEVEL_NAMES[self.level])


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    student: Student
    findings: tuple[Named, ...]
    dismissed: tuple[Pattern, ...]
    outgrown: tuple[Pattern, ...]  # once named, and contradicted since
    mastery: tuple[Mastery, ...]
    answers: int
    right: int
    not_sure: int
    unexplained: int
    junk: int
    calls: int
    wrong_calls: int
    wrong_calls_by_basis: dict[Basis, int]
    moves: int  # in Capture
    wasteful_moves: int
    avoidable_waste: Fraction  # in squares
    latest_wrong_call: Place | None
    latest_waste: Place | None
    is_lost: bool
    is_rushing: bool

    @property
    def has_played(self) -> bool:
        return bool(self.answers or self.junk)

    def shows(self, pattern: Pattern) -> bool:
        return any(pattern in finding.patterns for finding in self.findings)


def profiles(classroom: Classroom, enrolments: Sequence[Enrolment], period: Period = ALL_TIME) -> list[Profile]:
    found = records(classroom, enrolments, period)
    dismissed = dismissals(found)
    return [profile(each.student, found[each.student_id], dismissed[each.student_id]) for each in enrolments]


def dismissals(student_ids: Iterable[int]) -> defaultdict[int, set[str]]:
    found = defaultdict(set)
    for student_id, pattern in Dismissal.objects.filter(student__in=student_ids).values_list("student", "pattern"):
        found[student_id].add(pattern)
    return found


def profile(student: Student, record: Record, dismissed: Collection[str]) -> Profile:
    tally, findings = record.tally, record.findings
    named = [
        Named(kept, each.hits, each.chances, record.latest[kept[0].id])
        for each in findings
        if (kept := tuple(PATTERNS[pattern] for pattern in each.patterns if pattern not in dismissed))
    ]
    hidden = {*dismissed, *(pattern for each in findings for pattern in each.patterns)}
    cleared = {pattern for pattern, trail in record.trails.items() if trail.was_cleared} - hidden
    wrong_calls = tally[f"{Kind.CALL} {Outcome.WRONG}"]
    return Profile(
        student=student,
        findings=tuple(named),
        dismissed=tuple(each for each in PATTERNS.values() if each.id in dismissed),
        outgrown=tuple(each for each in PATTERNS.values() if each.id in cleared),
        mastery=tuple(_mastery(record, skill) for skill in SKILLS.values()),
        answers=record.answers,
        right=sum(tally[f"{kind} {Outcome.RIGHT}"] for kind in Kind),
        not_sure=sum(tally[f"{kind} {Outcome.UNSURE}"] for kind in Kind),
        unexplained=tally["unexplained"],
        junk=tally["junk"],
        calls=tally[f"{Kind.CALL} {Outcome.RIGHT}"] + wrong_calls,
        wrong_calls=wrong_calls,
        wrong_calls_by_basis={basis: tally[basis] for basis in Basis},
        moves=sum(tally[f"{Kind.PLACEMENT} {outcome}"] for outcome in Outcome),
        wasteful_moves=tally["wasteful moves"],
        avoidable_waste=Fraction(tally["sixtieths wasted"], 60),
        latest_wrong_call=record.latest.get("wrong-call"),
        latest_waste=record.latest.get("waste"),
        is_lost=record.is_lost,
        is_rushing=record.is_rushing,
    )


def _mastery(record: Record, skill: Skill) -> Mastery:
    rated = record.rating.of(skill.id)
    return Mastery(
        skill, rated.level, None if rated.level is Level.UNKNOWN else rated.chance, rated.answers, rated.right
    )
