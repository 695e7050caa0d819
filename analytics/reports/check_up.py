"""Where a check-up found each child. It is that session's answers alone, judged as every other report judges them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from django.utils import timezone

from analytics.diagnosis.observation import Observation
from analytics.diagnosis.rating import Level
from analytics.models import LeftOut
from analytics.reports.period import Period, enrolments_in, in_register_order
from analytics.reports.profile import Mastery, Profile, profiles
from analytics.reports.student import Story, stories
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
    """None for a session of another game. The number of queries doesn't grow with the class."""
    if assignment.game != CHECK_UP.slug:
        return None
    kit, classroom = catalogue.kit(assignment.game), assignment.classroom
    settings: Settings = kit.settings(kit.full_options(assignment.options), 1)
    pattern = PATTERNS.get(settings.pattern)
    skills = () if pattern else tuple(SKILLS[each] for each in settings.skills) or BLUEPRINTS[settings.grade].skills

    progress = {each.student.pk: each for each in lessons.progress_in(assignment)}
    enrolments = in_register_order(enrolments_in(classroom).filter(student__in=progress))
    latest = Match.objects.filter(pk__in=[each.match_id for each in progress.values() if each.match_id])
    states = {pk: _state(pk, game, text, settings) for pk, game, text in latest.values_list("pk", "game", "snapshot")}
    left_out = set(LeftOut.objects.filter(assignment=assignment).values_list("student", flat=True))
    # A short check settles a suspicion, so its verdict also weighs what came before it.
    last_day = timezone.localdate(assignment.ended_at, classroom.zone)
    records = profiles(classroom, enrolments, Period(last_day=last_day)) if pattern else []
    named_by_then = {each.student.pk for each in records if pattern and each.shows(pattern)}
    children = []
    for story in stories(classroom, enrolments, Period(assignment)):
        own = progress[story.profile.student.pk]
        state = states.get(own.match_id or 0, State(settings))
        result = _result(story, own, state, skills, is_left_out=own.student.pk in left_out)
        if pattern and story.profile.has_played:
            hits = hits_on(pattern.id, (entry.observation for entry in story.counted))
            verdict = verdict_of(hits, story.profile.shows(pattern), own.student.pk in named_by_then)
            result = replace(result, verdict=verdict, hits=sum(hits), chances=len(hits))
        children.append(result)
    return CheckUp(assignment, settings, skills, pattern, tuple(children))


def _state(match_id: int, game: str, text: str, settings: Settings) -> State:
    if game == paper.PAPER.slug:
        # A printed form asks everything, so no skill goes unreached.
        return State(settings, is_complete=snapshots.read(match_id, paper.State, text).is_complete)
    return snapshots.read(match_id, State, text)


def _result(
    story: Story,
    progress: lessons.Progress,
    state: State,
    skills: tuple[Skill, ...],
    *,
    is_left_out: bool,
) -> ChildResult:
    profile = story.profile
    mastery = {each.skill.id: each for each in profile.mastery}
    # Answers that were left out or rushed count for nothing, so they can't have put a skill in the way either.
    wanting = [each.skill for each in profile.mastery if each.level is Level.NEEDS_HELP]
    in_the_way = {
        each.skill: SKILLS[each.because]
        for each in state.not_reached
        if SKILLS[each.because] in wanting and mastery[each.skill].level is Level.UNKNOWN
    }
    return ChildResult(
        profile=profile,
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
    return Verdict.CLEARED if is_cleared(sum(hits), len(hits)) and not is_named_in_record else Verdict.UNCLEAR
