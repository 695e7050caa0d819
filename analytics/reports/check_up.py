"""Where a check-up found each child. It is that session's answers alone, judged as every other report judges them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.aggregation import answers
from analytics.diagnosis.observation import Observation
from analytics.diagnosis.rating import Level
from analytics.diagnosis.record import Entry
from analytics.models import LeftOut
from analytics.reports.period import MOST_ANSWERS_IN_A_REQUEST, answers_of, enrolments_in, in_register_order
from analytics.reports.profile import Mastery, Profile, dismissals, profile
from analytics.reports.records_by_day import records_by_day
from analytics.reports.student import Story, story
from classrooms import jobs
from classrooms.models import Classroom, Enrolment, Student
from games import catalogue, lessons
from games.models import Assignment, Match
from games.play import snapshots
from games.rules import paper
from games.rules.check_up.blueprint import BLUEPRINTS
from games.rules.check_up.following_up import is_cleared
from games.rules.check_up.game import CHECK_UP
from games.rules.check_up.state import Settings, State
from games.rules.patterns import PATTERNS, Pattern
from games.rules.skills import SKILLS, Skill


class Verdict(StrEnum):
    """Of the short check for one pattern."""

    CONFIRMED = "confirmed"
    CLEARED = "cleared"
    UNCLEAR = "unclear"


@dataclass(frozen=True, slots=True)
class SkillResult:
    mastery: Mastery
    not_reached_because: Skill | None = None  # the earlier skill that isn't there yet

    @property
    def skill(self) -> Skill:
        return self.mastery.skill

    @property
    def level(self) -> Level:
        return self.mastery.level


@dataclass(frozen=True, slots=True, kw_only=True)
class ChildResult:
    profile: Profile  # with the patterns that are named or suspected
    progress: lessons.Progress
    is_complete: bool
    is_left_out: bool
    skills: tuple[SkillResult, ...]  # as in `CheckUp.skills`
    had_bars: bool = False
    # Of the short check's pattern.
    verdict: Verdict | None = None
    hits: int = 0
    chances: int = 0

    @property
    def named(self) -> list[str]:
        return [pattern.id for finding in self.profile.findings for pattern in finding.patterns]

    @property
    def suspected(self) -> list[str]:
        return [pattern.id for finding in self.profile.suspected for pattern in finding.patterns]


@dataclass(frozen=True, slots=True)
class CheckUp:
    session: Assignment
    settings: Settings
    skills: tuple[Skill, ...]  # the grade's, or an exit ticket's; none for the short check
    pattern: Pattern | None
    children: tuple[ChildResult, ...]  # everyone it was set for, in register order

    @property
    def is_whole(self) -> bool:
        """Only whole check-ups of one grade make a fair before and after."""
        return not (self.settings.skills or self.settings.pattern)

    @property
    def totals(self) -> list[tuple[int, int]]:
        """For each skill, how many children are secure, and how many have a level or didn't reach it."""
        columns = zip(*(child.skills for child in self.children), strict=True)
        return [
            (
                sum(each.level is Level.SECURE for each in column),
                sum(each.level is not Level.UNKNOWN or bool(each.not_reached_because) for each in column),
            )
            for column in columns
        ]


def check_up_results(*, assignment: Assignment) -> CheckUp | None:
    """None for a session of another game."""
    if assignment.game != CHECK_UP.slug:
        return None
    return results_of(classroom=assignment.classroom, check_ups=[assignment])[0]


def results_of(*, classroom: Classroom, check_ups: Sequence[Assignment]) -> list[CheckUp]:
    """The number of queries grows neither with the class nor with the check-ups."""
    kit = catalogue.kit(CHECK_UP.slug)
    settings: dict[int, Settings] = {each.pk: kit.settings(kit.full_options(each.options), 1) for each in check_ups}
    progress = {(pk, each.student.pk): each for pk, some in lessons.progress(check_ups).items() for each in some}
    enrolments = in_register_order(
        enrolments_in(classroom).filter(student__in={student for _session, student in progress})
    )
    latest = Match.objects.filter(pk__in=[each.match_id for each in progress.values() if each.match_id])
    rows = latest.values_list("pk", "assignment", "game", "snapshot")
    states = {pk: _state(pk, game, text, settings[session]) for pk, session, game, text in rows}
    left_out = set(LeftOut.objects.filter(assignment__in=settings).values_list("assignment", "student"))
    dismissed = dismissals(each.student_id for each in enrolments)
    entries = _entries(enrolments, check_ups)

    # A short check settles a suspicion, so its verdict also weighs what came before it.
    last_days = {each.pk: timezone.localdate(each.ended_at, classroom.zone) for each in check_ups}
    checked = {(student_id, last_days[session]) for session, student_id in entries if settings[session].pattern}
    records = records_by_day(classroom, enrolments, checked)

    def child_result(session: int, student: Student) -> ChildResult:
        place, pattern = (session, student.pk), PATTERNS.get(settings[session].pattern)
        told, own = story(student, entries.get(place, ()), dismissed[student.pk]), progress[place]
        state = states.get(own.match_id or 0, State(settings[session]))
        result = _result(told, own, state, _skills(settings[session]), is_left_out=place in left_out)
        if not (pattern and told.profile.has_played):
            return result
        by_then = profile(student, records[student.pk, last_days[session]], dismissed[student.pk])
        hits = hits_on(pattern.id, (entry.observation for entry in told.counted))
        verdict = verdict_of(hits, told.profile.shows(pattern), by_then.shows(pattern))
        return replace(result, verdict=verdict, hits=sum(hits), chances=len(hits))

    results = []
    for session in check_ups:
        own, students = settings[session.pk], (each.student for each in enrolments)
        children = tuple(child_result(session.pk, each) for each in students if (session.pk, each.pk) in progress)
        results.append(CheckUp(session, own, _skills(own), PATTERNS.get(own.pattern), children))
    return results


def _entries(enrolments: Sequence[Enrolment], sessions: Sequence[Assignment]) -> dict[tuple[int, int], list[Entry]]:
    """By session id and student id, for those who have answers."""
    chosen = answers_of(enrolments).filter(assignment__in=sessions)
    if jobs.may_set_reading_aside() and chosen[MOST_ANSWERS_IN_A_REQUEST:].exists():
        jobs.set_aside(_("Making the report"))
    found: dict[tuple[int, int], list[Entry]] = {}
    for student_id, entry in answers.entries(chosen):
        found.setdefault((entry.place.session, student_id), []).append(entry)
    return found


def _skills(settings: Settings) -> tuple[Skill, ...]:
    if settings.pattern:
        return ()
    return tuple(SKILLS[each] for each in settings.skills) or BLUEPRINTS[settings.grade].skills


def _state(match_id: int, game: str, text: str, settings: Settings) -> State:
    if game == paper.PAPER.slug:
        # A printed form asks everything, so no skill goes unreached.
        return State(settings, is_complete=snapshots.read(match_id, paper.State, text).is_complete)
    return snapshots.read(match_id, State, text)


def _result(
    told: Story,
    progress: lessons.Progress,
    state: State,
    skills: tuple[Skill, ...],
    *,
    is_left_out: bool,
) -> ChildResult:
    mastery = {each.skill.id: each for each in told.profile.mastery}
    # Answers that were left out or rushed count for nothing, so they can't have put a skill in the way either.
    wanting = [each.skill for each in told.profile.mastery if each.level is Level.NEEDS_HELP]
    in_the_way = {
        each.skill: SKILLS[each.because]
        for each in state.not_reached
        if SKILLS[each.because] in wanting and mastery[each.skill].level is Level.UNKNOWN
    }
    return ChildResult(
        profile=told.profile,
        progress=progress,
        is_complete=state.is_complete,
        is_left_out=is_left_out,
        had_bars=state.has_bars,
        skills=tuple(SkillResult(mastery[skill.id], in_the_way.get(skill.id)) for skill in skills),
    )


def hits_on(pattern: str, seen: Iterable[Observation]) -> list[bool]:
    """For each answer that could have shown the pattern, whether it did."""
    return [chance.is_hit for each in seen for chance in each.chances if chance.pattern == pattern]


def verdict_of(hits: list[bool], is_named_alone: bool, is_named_in_record: bool) -> Verdict:
    """`is_named_alone` is from the check's answers, and `is_named_in_record` from those and all earlier ones."""
    if is_named_alone or (is_named_in_record and 2 * sum(hits) >= len(hits) > 2):
        return Verdict.CONFIRMED
    return Verdict.CLEARED if is_cleared(hits) and not is_named_in_record else Verdict.UNCLEAR
