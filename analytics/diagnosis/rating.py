"""Mastery as an online rating: a child's overall ability, plus an offset for each skill, against a difficulty."""

from dataclasses import dataclass, field
from enum import StrEnum
from math import exp

from analytics.diagnosis.observation import Evidence
from games.rules.skills import ENOUGH, SKILLS, HarderCase

# Steps start large and shrink with each answer, but never to nothing, so that a level can always fall or rise.
OVERALL_STEP, OVERALL_SLOWING, LEAST_OVERALL_STEP = 0.7, 0.1, 0.04
SKILL_STEP, SKILL_SLOWING, LEAST_SKILL_STEP = 0.45, 0.15, 0.3

SECURE, NEEDS_HELP = 0.8, 0.5  # chances of solving the skill's usual problem
MOSTLY_RIGHT, HARDLY_EVER_RIGHT = 0.7, 0.2
# A young rating leans on the child's other skills, so until there are this many answers the skill's own say more.
FEW = 10.0
NEARLY_ALL_OF_A_FEW, NEARLY_ALL, MOST_OF_A_FEW, SELDOM_OF_A_FEW = 0.8, 0.9, 0.55, 0.35
# A harder case is met by two right answers without help, and two in three of the latest.
CASE_RIGHT, CASE_SHARE, CASE_REMEMBERED = 2, 2 / 3, 6
HELPED = 0.5
FADING = 0.9


class Level(StrEnum):
    UNKNOWN = "not-enough-evidence"
    NEEDS_HELP = "needs-help"
    GETTING_THERE = "getting-there"
    SECURE = "secure"


@dataclass(slots=True)
class SkillRating:
    offset: float = 0.0
    # The ability after this skill's own last answer, so that play at other skills doesn't move its level.
    ability: float = 0.0
    answers: int = 0
    right: int = 0
    evidence: float = 0.0
    lately_right: float = 0.0
    lately: float = 0.0
    # By harder case: "1" or "0" for each of the latest answers without help.
    tried: dict[str, str] = field(default_factory=dict)
    skill: str = ""

    @property
    def chance(self) -> float:
        """Of solving the skill's usual problem, without guessing."""
        return _logistic(self.ability)

    @property
    def level(self) -> Level:
        """The rating borrows from other skills, so the skill's own answers have a say too."""
        if self.evidence < ENOUGH:
            return Level.UNKNOWN
        share, is_young = self.lately_right / self.lately, self.evidence < FEW
        if share < (SELDOM_OF_A_FEW if is_young else HARDLY_EVER_RIGHT):
            return Level.NEEDS_HELP
        if share < MOSTLY_RIGHT:
            is_on_the_way = self.chance >= NEEDS_HELP or (is_young and share >= MOST_OF_A_FEW)
            return Level.GETTING_THERE if is_on_the_way else Level.NEEDS_HELP
        is_sure = self.chance >= SECURE or share >= (NEARLY_ALL_OF_A_FEW if is_young else NEARLY_ALL)
        is_held_back = self.shaky or any(case.is_needed for case in self.untried)
        return Level.SECURE if is_sure and not is_held_back else Level.GETTING_THERE

    @property
    def untried(self) -> tuple[HarderCase, ...]:
        """The harder cases that have come up too seldom to judge."""
        return tuple(case for case, answers in self._cases if len(answers) < CASE_RIGHT)

    @property
    def shaky(self) -> tuple[HarderCase, ...]:
        """The harder cases that have been tried, and too often got wrong."""
        return tuple(
            case
            for case, answers in self._cases
            if len(answers) >= CASE_RIGHT
            and answers.count("1") < (CASE_SHARE if case.is_needed else 0.5) * len(answers)
        )

    @property
    def _cases(self) -> list[tuple[HarderCase, str]]:
        cases = SKILLS[self.skill].harder_cases if self.skill in SKILLS else ()
        return [(case, self.tried.get(case.id, "")) for case in cases]


@dataclass(slots=True)
class Rating:
    overall: float = 0.0
    answers: int = 0
    skills: dict[str, SkillRating] = field(default_factory=dict)

    def of(self, skill: str) -> SkillRating:
        return self.skills.get(skill) or SkillRating(skill=skill)

    def predict(self, skill: str, difficulty: float, guess: float = 0.0) -> float:
        """The chance that the next answer is right."""
        return guess + (1 - guess) * _logistic(self.overall + self.of(skill).offset - difficulty)

    def learn(self, evidence: Evidence, is_helped: bool = False) -> None:
        skill = self.skills[evidence.skill] = self.of(evidence.skill)
        knows = self.predict(evidence.skill, evidence.difficulty)
        expected = evidence.guess + (1 - evidence.guess) * knows
        weight = HELPED if is_helped else 1.0
        # The slope of the answer's log-likelihood: a right answer that could have been a guess earns little.
        surprise = weight * (evidence.is_right - expected) * knows / expected
        self.overall += surprise * max(LEAST_OVERALL_STEP, OVERALL_STEP / (1 + OVERALL_SLOWING * self.answers))
        skill.offset += surprise * max(LEAST_SKILL_STEP, SKILL_STEP / (1 + SKILL_SLOWING * skill.evidence))
        skill.ability = self.overall + skill.offset
        self.answers += 1
        skill.answers += 1
        skill.right += evidence.is_right
        skill.evidence += weight * (evidence.worth or 1 - evidence.guess)
        for case in () if is_helped else evidence.cases:
            skill.tried[case] = (skill.tried.get(case, "") + "01"[evidence.is_right])[-CASE_REMEMBERED:]
        # A right answer counts here only as far as it beat guessing.
        counts = weight * (1 - evidence.guess if evidence.is_right else 1)
        skill.lately_right = FADING * skill.lately_right + counts * evidence.is_right
        skill.lately = FADING * skill.lately + counts


def _logistic(logit: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, logit))))
