"""Where a check-up found each child. It is that session's answers alone, judged as every other report judges them."""

from dataclasses import dataclass
from enum import StrEnum

from analytics.diagnosis.observation import Outcome
from analytics.diagnosis.rating import Level
from analytics.models import LeftOut
from analytics.reports.period import Period, enrolments_in, in_register_order
from analytics.reports.profile import Mastery, Profile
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
    verdict: Verdict | None
    hits: int  # these two are of the short check's pattern
    chances: int


@dataclass(frozen=True, slots=True)
class CheckUp:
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
    children = []
    for story in stories(classroom, enrolments, Period(assignment)):
        own = progress[story.profile.student.pk]
        state = states.get(own.match_id or 0, State(settings))
        children.append(_result(story, own, state, skills, pattern, is_left_out=own.student.pk in left_out))
    return CheckUp(settings, skills, pattern, tuple(children))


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
    pattern: Pattern | None,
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
    seen = [entry.observation for entry in story.counted if entry.observation.outcome is not Outcome.UNSURE]
    chances = [chance.is_hit for each in seen for chance in each.chances if pattern and chance.pattern == pattern.id]
    return ChildResult(
        profile=profile,
        progress=progress,
        is_complete=state.is_complete,
        is_left_out=is_left_out,
        skills=tuple(SkillResult(mastery[skill.id], in_the_way.get(skill.id)) for skill in skills),
        verdict=_verdict(profile, pattern, chances) if pattern and profile.has_played else None,
        hits=sum(chances),
        chances=len(chances),
    )


def _verdict(profile: Profile, pattern: Pattern, chances: list[bool]) -> Verdict:
    if profile.shows(pattern):
        return Verdict.CONFIRMED
    return Verdict.CLEARED if is_cleared(sum(chances), len(chances)) else Verdict.UNCLEAR
