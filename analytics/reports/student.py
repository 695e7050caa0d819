"""One child's report: their levels over time, and the answers behind everything that it says."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from django.utils.translation import gettext_noop

from analytics.aggregation.answers import moment
from analytics.diagnosis.observation import Evidence, Kind, Observation, Outcome
from analytics.diagnosis.patterns import PATTERNS, Pattern
from analytics.diagnosis.rating import Level
from analytics.diagnosis.record import Entry, Record, Settled
from analytics.models import LeftOut, Note
from analytics.reports import calls
from analytics.reports.period import ALL_TIME, Period, earlier_sessions, entries_of, is_behind, reported_sessions
from analytics.reports.profile import Named, Profile, dismissals, profile
from classrooms import jobs
from classrooms.models import Classroom, Enrolment, Student
from games import lessons
from games.models import Assignment

EXAMPLES = 6
LISTED = 12
LATELY = 10


@dataclass(frozen=True, slots=True)
class Point:
    """A skill's rating after one game."""

    match: int
    at: datetime
    chance: float
    level: Level


@dataclass(frozen=True, slots=True)
class Story:
    """A child's answers, folded."""

    profile: Profile
    counted: tuple[Entry, ...]
    junk: tuple[Entry, ...]
    growth: dict[str, list[Point]]  # by skill, once there was enough evidence

    def latest(self, fits: Callable[[Observation], object], most: int) -> tuple[Entry, ...]:
        return tuple(islice((entry for entry in reversed(self.counted) if fits(entry.observation)), most))

    def examples(self, finding: Named, most: int = EXAMPLES) -> tuple[Entry, ...]:
        return self.latest(lambda seen: finding.patterns[0].id in seen.matches, most)


@dataclass(frozen=True, slots=True)
class Case:
    finding: Named
    examples: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Glimpse:
    """A pattern that some answers fit, with not enough evidence to name it."""

    pattern: Pattern
    times: int
    example: Entry


@dataclass(frozen=True, slots=True)
class Grounds:
    """Why a level can differ from the share of right answers."""

    by_guessing: int  # about how many guessing alone would get right
    latest: int  # 0 when the latest answers are all of them
    latest_right: int


@dataclass(frozen=True, slots=True)
class Attendance:
    session: Assignment
    progress: lessons.Progress
    is_left_out: bool
    is_from_earlier_class: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class StudentReport:
    """Lists of answers hold the latest few, newest first."""

    profile: Profile
    cases: tuple[Case, ...]
    glimpses: tuple[Glimpse, ...]
    growth: dict[str, list[Point]]
    grounds: dict[str, Grounds]  # by skill
    unexplained: tuple[Entry, ...]
    wrong_calls: tuple[Entry, ...]
    wasteful_moves: tuple[Entry, ...]
    junk: tuple[Entry, ...]
    calls: tuple[calls.Breakdown, ...]
    sessions: tuple[Attendance, ...]
    notes: tuple[Note, ...]
    is_behind: bool
    suspected: tuple[Case, ...] = ()  # "looks like"


def student_report(*, classroom: Classroom, enrolment: Enrolment, period: Period = ALL_TIME) -> StudentReport:
    behind = is_behind(classroom)
    student = enrolment.student
    (told,) = stories(classroom, [enrolment], period)
    seen = [entry.observation for entry in told.counted]
    return StudentReport(
        profile=told.profile,
        cases=tuple(Case(finding, told.examples(finding)) for finding in told.profile.findings),
        suspected=tuple(Case(each, told.examples(each, each.hits)) for each in told.profile.suspected),
        glimpses=_glimpses(told),
        growth=told.growth,
        grounds=_grounds(seen),
        unexplained=told.latest(lambda each: each.is_unexplained, LISTED),
        wrong_calls=told.latest(lambda each: each.kind is Kind.CALL and each.is_wrong, LISTED),
        wasteful_moves=told.latest(lambda each: each.avoidable_waste, LISTED),
        junk=told.junk[::-1][:EXAMPLES],
        calls=calls.breakdowns(
            [each for each in seen if each.kind is Kind.CALL and each.outcome is not Outcome.UNSURE]
        ),
        sessions=_attendance(classroom, enrolment),
        notes=tuple(classroom.notes.filter(student=student).select_related("author").order_by("-pk")),
        is_behind=behind,
    )


def stories(classroom: Classroom, enrolments: Sequence[Enrolment], period: Period = ALL_TIME) -> list[Story]:
    found = entries_of(classroom, enrolments, period)
    dismissed = dismissals(found)
    children = jobs.counted(enrolments, gettext_noop("Working out each child's results."))
    return [story(each.student, found[each.student_id], dismissed[each.student_id]) for each in children]


def story(student: Student, entries: Sequence[Entry], dismissed: Collection[str]) -> Story:
    record, settled = Record(), list[Settled]()
    by_game: dict[str, dict[int, Point]] = defaultdict(dict)
    for entry in (*entries, None):
        newly = record.add(entry) if entry else record.settle()
        settled += newly
        for counted in (each.entry for each in newly if not each.is_junk):
            for evidence in counted.observation.evidence:
                rated = record.rating.of(evidence.skill)
                if rated.level is not Level.UNKNOWN:
                    match = counted.place.match
                    by_game[evidence.skill][match] = Point(match, moment(counted.place), rated.chance, rated.level)
    return Story(
        profile=profile(student, record, dismissed),
        counted=tuple(each.entry for each in settled if not each.is_junk),
        junk=tuple(each.entry for each in settled if each.is_junk and each.entry.observation.kind is not Kind.CALL),
        growth={skill: sorted(points.values(), key=lambda point: point.at) for skill, points in by_game.items()},
    )


def _grounds(seen: Sequence[Observation]) -> dict[str, Grounds]:
    by_skill: dict[str, list[Evidence]] = defaultdict(list)
    for evidence in (each for observation in seen for each in observation.evidence):
        by_skill[evidence.skill].append(evidence)
    return {
        skill: Grounds(
            by_guessing=round(sum(each.guess for each in some)),
            latest=LATELY if len(some) > LATELY else 0,
            latest_right=sum(each.is_right for each in some[-LATELY:]),
        )
        for skill, some in by_skill.items()
    }


def _glimpses(told: Story) -> tuple[Glimpse, ...]:
    said = told.profile
    found = (pattern for finding in (*said.findings, *said.suspected) for pattern in finding.patterns)
    known = {each.id for each in (*said.dismissed, *said.outgrown, *found)}
    loose = [each for each in told.counted if each.observation.matches and known.isdisjoint(each.observation.matches)]
    times = Counter(pattern for entry in loose for pattern in entry.observation.matches)
    latest = {pattern: entry for entry in loose for pattern in entry.observation.matches}
    return tuple(Glimpse(PATTERNS[pattern], count, latest[pattern]) for pattern, count in times.most_common())


def _attendance(classroom: Classroom, enrolment: Enrolment) -> tuple[Attendance, ...]:
    student, sessions = enrolment.student, [*reported_sessions(classroom), *earlier_sessions(enrolment)]
    progress = lessons.progress(sessions, student=student)
    left_out = set(LeftOut.objects.filter(student=student).values_list("assignment", flat=True))
    return tuple(
        Attendance(each, own, each.pk in left_out, each.classroom_id != classroom.pk)
        for each in sessions
        for own in progress[each.pk]
    )
