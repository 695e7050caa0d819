"""What the answers so far suggest. It only steers the next question: reports judge the answers for themselves."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from math import log

from games.rules.check_up.state import Reply
from games.rules.frozen import replace
from games.rules.patterns import PATTERNS, fits, predicted
from games.rules.patterns.comparing import luck_of_choice
from games.rules.questions import Question, QuestionKind
from games.rules.skills import SKILLS, Demand, Skill, demands, worth_of

PRIOR = 0.04  # that a child holds any one pattern
USE = 0.7  # how often a holder uses it
HINTED_USE = 0.4  # the same in estimating a sum, where they may never think of the total as a fraction
HITS = 3  # that a report needs before it names a pattern
USUAL_SLIPS, SLIPS_WEIGHT = 0.1, 10  # the slip rate that is assumed at first, and how many answers that is worth
# How often a slip happens to be one particular answer: a typed one, and a neighbouring mark or section.
TYPED_LUCK, LEAST_TAPPED_LUCK = 0.05, 0.3
FEWEST_TO_STRUGGLE, STRUGGLING = 4, 0.5
TRIES_BEFORE_BACKING_OFF = 2
# Which doubts go first. Every slip on the goal looks like `equal-fails`, so it takes twice the questions to name.
# A picture, a line or a board looks for two patterns at once, and no other question can show them.
URGENCY = {"equal-fails": 3} | dict.fromkeys(
    (
        *("part-to-part", "counts-the-missing-part", "counts-the-marks", "whole-line-is-one"),
        *("counts-sections", "misses-equivalents"),
    ),
    2,
)
_RULES_OF_COMPARING = {
    pattern.id
    for pattern in PATTERNS.values()
    if any(isinstance(each, Question) and each.kind is QuestionKind.COMPARE for each in pattern.practice)
}
_URGENCIES = dict.fromkeys(PATTERNS, 1) | URGENCY
_PRIORS = dict.fromkeys(PATTERNS, PRIOR)
_NO_EVIDENCE = dict.fromkeys(SKILLS.values(), 0.0)

Evidence = tuple[tuple[Skill, float], ...]
Cases = tuple[tuple[Skill, str], ...]


@dataclass(frozen=True, slots=True)
class Marked:
    question: Question
    answer: str | None
    skill: Skill
    is_right: bool
    could_show: tuple[str, ...]  # patterns
    shows: tuple[str, ...]
    # A wrong estimate may rest on a wrong total, so it proves little. But it is a reason to look for these.
    hints_at: tuple[str, ...]
    luck: float  # that a slip would be this very answer
    evidence: Evidence  # for its own skill, and any other that it bears on
    cases: Cases


class SoFar:
    def __init__(self, replies: Sequence[Reply]) -> None:
        self.answers = answers = _without_idle_calls([_mark(each.question, each.answer) for each in replies])
        self.asked = {each.question for each in answers}
        self.chances = Counter(chain.from_iterable([each.could_show for each in answers]))
        self.hits: defaultdict[str, int] = defaultdict(int)
        self.of_skill: defaultdict[Skill, list[Marked]] = defaultdict(list)
        # By skill, and counting the questions that bear on it besides their own.
        self.evidence = _NO_EVIDENCE.copy()
        self.cases: defaultdict[tuple[Skill, str], int] = defaultdict(int)
        self._count()
        self.failing = {skill for skill, tries in self.of_skill.items() if _is_failing(tries)}
        # A pattern's only hit is most likely a slip too.
        wrong = [each for each in answers if not (each.is_right or each.answer is None)]
        slipped = sum([all(self.hits[pattern] == 1 for pattern in each.shows) for each in wrong])
        self.slips = (USUAL_SLIPS * SLIPS_WEIGHT + slipped) / (SLIPS_WEIGHT + len(answers))
        self.belief = _PRIORS.copy()
        for each in answers:
            if each.answer is not None and (each.could_show or each.hints_at):
                self._weigh(each)
        # How much is left to find out. However likely a pattern is, it must show often enough to be named.
        self.doubts = {
            pattern: _URGENCIES[pattern] * belief * (1 if self.hits[pattern] < HITS else 1 - belief)
            for pattern, belief in self.belief.items()
        }

    @property
    def is_struggling(self) -> bool:
        """Mostly not sure, or wrong in ways that no likely pattern explains."""
        missed = [each for each in self.answers if not each.is_right]
        lost = sum([not any(self.belief[pattern] > 0.5 for pattern in each.shows) for each in missed])
        return lost >= FEWEST_TO_STRUGGLE and lost > STRUGGLING * len(self.answers)

    def has_just_missed(self, times: int) -> bool:
        return len(self.answers) >= times and not any(each.is_right for each in self.answers[-times:])

    def kinds_showing(self, pattern: str) -> set[QuestionKind]:
        return {each.question.kind for each in self.answers if pattern in each.shows}

    def kinds_trying(self, pattern: str) -> set[QuestionKind]:
        return {each.question.kind for each in self.answers if pattern in each.could_show}

    def twins(self, pattern: str) -> set[str]:
        """The patterns, this one among them, that have fitted the very same answers."""
        return {
            other
            for other, hits in self.hits.items()
            if hits == self.hits[pattern]
            and all((other in each.shows) == (pattern in each.shows) for each in self.answers)
        }

    def worth(self, question: Question) -> float:
        """Highest where the patterns most in doubt would give answers that a slip or another pattern seldom does."""
        worth, belief_in = 0.0, self.belief.__getitem__
        for pattern, luck, rivals in _other_causes(question):
            otherwise = self.slips * luck + USE * sum(map(belief_in, rivals))
            worth += self.doubts[pattern] * log(1 + USE / otherwise)
        return worth

    def _count(self) -> None:
        for answer in self.answers:
            self.of_skill[answer.skill].append(answer)
            for pattern in answer.shows:
                self.hits[pattern] += 1
            for skill, worth in answer.evidence:
                self.evidence[skill] += worth
            for case in answer.cases:
                self.cases[case] += 1

    def _weigh(self, answer: Marked) -> None:
        """Bayes' rule for each pattern, with the others as rival explanations. A child may hold several."""
        belief, use = self.belief, HINTED_USE if answer.hints_at else USE
        shown = answer.shows if answer.is_right else answer.shows + answer.hints_at
        plain = 1 - self.slips if answer.is_right else self.slips * (answer.luck if shown else 1)
        used = {pattern: use * belief[pattern] for pattern in answer.could_show + answer.hints_at}
        unused, all_shown = 1 - sum(used.values()), sum(map(used.__getitem__, shown))
        for pattern, own in used.items():
            before, is_shown = belief[pattern], pattern in shown
            without = all_shown - own * is_shown + max(0.05, unused + own) * plain
            holding = before * (use * is_shown + (1 - use) * without)
            belief[pattern] = holding / (holding + (1 - before) * without)


def _is_failing(answers: list[Marked]) -> bool:
    for each in answers:
        if each.is_right:
            return False
    # A board is new to many children, so missing those alone is no reason to back off.
    return sum(each.question.kind is not QuestionKind.COLOUR for each in answers) >= TRIES_BEFORE_BACKING_OFF


def _without_idle_calls(answers: list[Marked]) -> list[Marked]:
    """Many who compare two fractions by a faulty rule don't use it against a goal, so right calls can't clear them."""
    calls = [each for each in answers if each.question.kind is QuestionKind.ESTIMATE]
    if not calls:
        return answers
    idle = _RULES_OF_COMPARING.difference(*(each.shows for each in calls))
    return [
        replace(each, could_show=tuple(pattern for pattern in each.could_show if pattern not in idle))
        if each.question.kind is QuestionKind.ESTIMATE and not idle.isdisjoint(each.could_show)
        else each
        for each in answers
    ]


# Every answer is gone over again at each move.
@lru_cache(maxsize=8192)
def _mark(question: Question, answer: str | None) -> Marked:
    shows = () if answer is None else fits(question, answer)
    is_right = answer is not None and question.is_right(answer)
    could_show = tuple(dict.fromkeys((*predicted(question), *shows)))
    luck, asks = _luck(question, answer or ""), demands(question)
    skill, tallies = SKILLS[asks[0].skill], _tallies(asks, is_right)
    return Marked(question, answer, skill, is_right, could_show, shows, _hints(question), luck, *tallies)


# Many questions make the same demands.
@lru_cache(maxsize=512)
def _tallies(asks: tuple[Demand, ...], is_right: bool) -> tuple[Evidence, Cases]:
    evidence = tuple((SKILLS[each.skill], worth_of(each.guess, is_right)) for each in asks)
    return evidence, tuple((SKILLS[each.skill], case) for each in asks for case in each.cases)


def _luck(question: Question, answer: str) -> float:
    if question.kind is QuestionKind.COMPARE:
        return luck_of_choice(answer, question.right_answer)
    return max(LEAST_TAPPED_LUCK, 1 / (len(question.choices) - 1)) if question.choices else TYPED_LUCK


def _hints(question: Question) -> tuple[str, ...]:
    """The patterns whose holders would estimate this wrongly, even with the right total in their heads."""
    if question.kind is not QuestionKind.ESTIMATE or len(question.given) == 1:
        return ()
    total = Question(QuestionKind.SUM, question.given).right_answer
    return tuple(each for each in predicted(replace(question, given=(total,))) if each not in _RULES_OF_COMPARING)


@lru_cache(maxsize=8192)
def _other_causes(question: Question) -> tuple[tuple[str, float, tuple[str, ...]], ...]:
    """For each pattern that could show, the luck of its usual answer, and the other patterns that would give it."""
    wrong = predicted(question)
    idle = _RULES_OF_COMPARING if question.kind is QuestionKind.ESTIMATE else ()
    return tuple(
        (pattern, _luck(question, usual), tuple(each for each in wrong if each != pattern and usual in wrong[each]))
        for pattern, (usual, *_) in wrong.items()
        if pattern not in idle
    )
