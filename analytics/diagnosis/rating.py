"""Mastery as an online rating: a child's overall ability, plus an offset for each skill, against a difficulty."""

from dataclasses import dataclass, field
from enum import StrEnum
from math import exp

from analytics.diagnosis.observation import Evidence

# Steps start large and shrink with each answer, but never to nothing, so that a level can always fall or rise.
OVERALL_STEP, OVERALL_SLOWING, LEAST_OVERALL_STEP = 0.7, 0.1, 0.04
SKILL_STEP, SKILL_SLOWING, LEAST_SKILL_STEP = 0.45, 0.15, 0.3

ENOUGH = 4.0  # answers, each counted for less if it could be guessed or was helped
SECURE, NEEDS_HELP = 0.8, 0.5  # chances of solving the skill's usual problem
MOSTLY_RIGHT, HARDLY_EVER_RIGHT = 0.7, 0.2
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

    @property
    def chance(self) -> float:
        """Of solving the skill's usual problem, without guessing."""
        return _logistic(self.ability)

    @property
    def level(self) -> Level:
        """The rating borrows from other skills, so the skill's own answers have a say too."""
        if self.evidence < ENOUGH:
            return Level.UNKNOWN
        if self.lately_right < HARDLY_EVER_RIGHT * self.lately:
            return Level.NEEDS_HELP
        is_mostly_right = self.lately_right >= MOSTLY_RIGHT * self.lately
        if self.chance >= SECURE and is_mostly_right:
            return Level.SECURE
        return Level.NEEDS_HELP if self.chance < NEEDS_HELP and not is_mostly_right else Level.GETTING_THERE


@dataclass(slots=True)
class Rating:
    overall: float = 0.0
    answers: int = 0
    skills: dict[str, SkillRating] = field(default_factory=dict)

    def of(self, skill: str) -> SkillRating:
        return self.skills.get(skill) or SkillRating()

    def predict(self, skill: str, difficulty: float, guess: float = 0.0) -> float:
        """The chance that the next answer is right."""
        return guess + (1 - guess) * _logistic(self.overall + self.of(skill).offset - difficulty)

    def learn(self, evidence: Evidence, is_helped: bool = False) -> None:
        skill = self.skills.setdefault(evidence.skill, SkillRating())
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
        skill.evidence += weight * (1 - evidence.guess)
        # A right answer counts here only as far as it beat guessing.
        worth = weight * (1 - evidence.guess if evidence.is_right else 1)
        skill.lately_right = FADING * skill.lately_right + worth * evidence.is_right
        skill.lately = FADING * skill.lately + worth


def _logistic(logit: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, logit))))
