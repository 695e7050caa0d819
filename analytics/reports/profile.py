"""One child at a glance: their record, with the teacher's dismissals applied."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from django.db.models import QuerySet
from django.utils.translation import gettext, gettext_lazy, pgettext

from analytics.diagnosis.naming import Finding
from analytics.diagnosis.observation import Basis, Kind, Outcome
from analytics.diagnosis.patterns import PATTERNS, Pattern
from analytics.diagnosis.rating import Level
from analytics.diagnosis.record import Place, Record
from analytics.diagnosis.skills import SKILLS, Skill
from analytics.models import Dismissal
from analytics.reports.period import ALL_TIME, Period
from analytics.reports.records import records
from analytics.rungs import is_ready_for_more
from classrooms.models import Classroom, Enrolment, Student
from classrooms.prepared import prepared
from games.rules.skills import ENOUGH, HarderCase

LEVEL_NAMES = {
    Level.UNKNOWN: gettext_lazy("Not enough evidence"),
    Level.NEEDS_HELP: gettext_lazy("Needs help"),
    Level.GETTING_THERE: gettext_lazy("Getting there"),
    Level.SECURE: gettext_lazy("Secure"),
}


def name_of(patterns: Sequence[Pattern]) -> str:
    """Several are one finding, worded so."""
    return reduce(_either, (gettext(pattern.name) for pattern in patterns))


def _either(first: str, second: str) -> str:
    names = {"first": first, "second": second[:1].lower() + second[1:]}
    if names["second"].startswith(("o", "ho")):
        # Translators: Spanish has "u" for "o" here.
        return pgettext("before o- or ho-", "%(first)s, or %(second)s") % names
    return gettext("%(first)s, or %(second)s") % names


@dataclass(frozen=True, slots=True)
class Named:
    patterns: tuple[Pattern, ...]  # more than one when the child's answers fit them equally
    hits: int
    chances: int  # recent ones
    latest: Place
    earlier: Place | None = None  # the example before the latest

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
    untried: tuple[HarderCase, ...] = ()
    shaky: tuple[HarderCase, ...] = ()

    @property
    def level_name(self) -> str:
        return str(LEVEL_NAMES[self.level])

    @property
    def missing(self) -> list[str]:
        """Sentences that say what the level has yet to go on."""
        if not self.answers:
            return [gettext("Nothing has tested this yet.")]
        said = []
        if self.level is Level.UNKNOWN and self.answers < ENOUGH:
            said.append(gettext("A level takes a few more answers."))
        elif self.level is Level.UNKNOWN:
            said.append(gettext("A level takes more answers that had no help and couldn't be guessed."))
        if self.level is not Level.NEEDS_HELP:
            said += [gettext("Often wrong: %(case)s.") % {"case": gettext(each.name)} for each in self.shaky]
            said += [gettext("Not yet tried enough: %(case)s.") % {"case": gettext(each.name)} for each in self.untried]
        return said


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
    is_ready_for_more: bool = False  # than their FRAX deck can ask
    suspected: tuple[Named, ...] = ()  # "looks like": for teachers only

    @property
    def has_played(self) -> bool:
        return bool(self.answers or self.junk)

    def shows(self, pattern: Pattern) -> bool:
        return any(pattern in finding.patterns for finding in self.findings)

    def looks_like(self, pattern: Pattern) -> bool:
        return any(pattern in finding.patterns for finding in self.suspected)


def profiles(classroom: Classroom, enrolments: Sequence[Enrolment], period: Period = ALL_TIME) -> list[Profile]:
    found = records(classroom, enrolments, period)
    dismissed = dismissals(found)
    return [profile(each.student, found[each.student_id], dismissed[each.student_id]) for each in enrolments]


def dismissals(student_ids: Iterable[int]) -> defaultdict[int, set[str]]:
    found = defaultdict(set)
    for student_id, pattern in _dismissed(list(student_ids)):
        found[student_id].add(pattern)
    return found


@prepared
def _dismissed(student_ids: list[int]) -> QuerySet[Dismissal, tuple[int, str]]:
    return Dismissal.objects.filter(student__in=student_ids).values_list("student", "pattern")


def profile(student: Student, record: Record, dismissed: Collection[str]) -> Profile:
    tally, (named, suspected) = record.tally, record.verdict(dismissed)
    hidden = {*dismissed, *(pattern for each in (*named, *suspected) for pattern in each.patterns)}
    cleared = {pattern for pattern, trail in record.trails.items() if trail.was_cleared} - hidden
    wrong_calls = tally[f"{Kind.CALL} {Outcome.WRONG}"]
    return Profile(
        student=student,
        findings=tuple(_with_examples(each, record) for each in named),
        suspected=tuple(_with_examples(each, record) for each in suspected),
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
        is_ready_for_more=is_ready_for_more(record),
    )


def _with_examples(finding: Finding, record: Record) -> Named:
    patterns, first = tuple(PATTERNS[each] for each in finding.patterns), finding.patterns[0]
    return Named(patterns, finding.hits, finding.chances, record.latest[first], record.latest.get(f"{first} before"))


def _mastery(record: Record, skill: Skill) -> Mastery:
    rated = record.rating.of(skill.id)
    chance = None if rated.level is Level.UNKNOWN else rated.chance
    return Mastery(skill, rated.level, chance, rated.answers, rated.right, rated.untried, rated.shaky)
