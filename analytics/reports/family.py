"""What a child and their family are told: a strength, one next step, and nothing about anyone else."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from analytics.aggregation.answers import moment
from analytics.aggregation.summaries import record_of
from analytics.diagnosis import skills
from analytics.diagnosis.observation import Basis, Kind, Observation, Outcome
from analytics.diagnosis.rating import Level
from analytics.diagnosis.record import Entry
from analytics.models import Summary
from analytics.reports.period import ALL_TIME, Period
from analytics.reports.profile import Mastery, Named, Profile, dismissals, profile
from analytics.reports.student import Story, stories
from classrooms.models import Classroom, Enrolment, Student

EXAMPLES = 2
# Besides its own skill, a pattern holds back those whose questions it spoils.
_SPOILS = {Kind.SUM: (skills.ADD_LIKE, skills.ADD_UNLIKE), Kind.DIFFERENCE: (skills.SUBTRACTING,)}


@dataclass(frozen=True, slots=True)
class Outlook:
    profile: Profile
    strength: Mastery | None  # the best skill, if any is at least getting there
    finding: Named | None
    next_skill: skills.Skill | None  # None when there is nothing to go on, or nothing left to work on

    @property
    def is_all_secure(self) -> bool:
        """Levels leave out "I'm not sure", rushed answers, and a skill that has had only a few tries."""
        said = self.profile
        has_doubts = bool(said.suspected) or any(
            each.chance is None and each.right < each.answers for each in said.mastery
        )
        return bool(self.strength) and not (self.next_skill or has_doubts or said.is_lost or said.is_rushing)

    @property
    def home_skill(self) -> skills.Skill:
        if self.next_skill:
            return self.next_skill
        unsure = (each.skill for each in self.profile.mastery if each.level is not Level.SECURE)
        return skills.ESTIMATING if self.is_all_secure else next(unsure, skills.PICTURES)


@dataclass(frozen=True, slots=True)
class ParentPage:
    outlook: Outlook
    first_played: datetime | None
    last_played: datetime | None
    successes: tuple[Entry, ...]
    stumbles: tuple[Entry, ...]

    @property
    def shows_capture(self) -> bool:
        return any(each.observation.turn for each in (*self.successes, *self.stumbles))

    @property
    def shows_calls(self) -> bool:
        return any(each.observation.goal for each in (*self.successes, *self.stumbles))


def outlook(said: Profile) -> Outlook:
    rated = sorted((each for each in said.mastery if each.chance is not None), key=lambda each: each.chance or 0)
    finding, next_skill = _next_step(said.findings, rated)
    shaky = {next_skill, *(pattern.skill for each in said.findings for pattern in each.patterns)}
    strong = [each for each in rated if each.level is not Level.NEEDS_HELP and each.skill not in shaky]
    return Outlook(said, strong[-1] if strong else None, finding, next_skill)


def _next_step(findings: Sequence[Named], rated: Sequence[Mastery]) -> tuple[Named | None, skills.Skill | None]:
    """A skill that needs help comes first, with the pattern behind it if there is one. `rated` is weakest first."""
    needing_help = [each.skill for each in rated if each.level is Level.NEEDS_HELP]
    for finding in findings:
        pattern = finding.patterns[0]
        held_back = (pattern.skill, *(skill for kind in pattern.kinds for skill in _SPOILS.get(kind, ())))
        if skill := next((each for each in held_back if each in needing_help), None):
            return finding, skill
    if needing_help:
        return None, needing_help[0]
    if findings:
        return findings[0], findings[0].patterns[0].skill
    return None, next((each.skill for each in rated if each.level is not Level.SECURE), None)


def own_outlook(student: Student) -> Outlook:
    stored = Summary.objects.filter(student=student).values_list("record", flat=True).first()
    return outlook(profile(student, record_of(stored), dismissals([student.pk])[student.pk]))


def parent_pages(*, classroom: Classroom, enrolments: list[Enrolment], period: Period = ALL_TIME) -> list[ParentPage]:
    return [_page(each) for each in stories(classroom, enrolments, period)]


def _page(told: Story) -> ParentPage:
    view = outlook(told.profile)
    strong_skill = view.strength.skill if view.strength else None
    if view.finding:
        stumbles = told.examples(view.finding, EXAMPLES)
    else:
        stumbles = told.latest(lambda seen: view.next_skill and _shows(seen, view.next_skill, Outcome.WRONG), EXAMPLES)
    return ParentPage(
        outlook=view,
        first_played=moment(told.counted[0].place) if told.counted else None,
        last_played=moment(told.counted[-1].place) if told.counted else None,
        successes=_with_room(told.latest(lambda seen: _shows(seen, strong_skill, Outcome.RIGHT), EXAMPLES)),
        stumbles=_with_room(stumbles),
    )


def _with_room(examples: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """A board takes the width of the page."""
    return examples[:1] if any(each.observation.turn for each in examples) else examples


def _shows(seen: Observation, skill: skills.Skill | None, outcome: Outcome) -> bool:
    is_of_skill = any(skill is None or each.skill == skill.id for each in seen.evidence)
    return seen.outcome is outcome and is_of_skill and not (outcome is Outcome.RIGHT and _proves_little(seen))


def _proves_little(seen: Observation) -> bool:
    """A right call after a wrong total is nothing to show a parent, and nor is 1/2 made from a 1 and a 2."""
    if seen.kind is Kind.CHOICE:
        return not (seen.turn and seen.turn.sections)
    return seen.basis is Basis.WRONG_TOTAL
