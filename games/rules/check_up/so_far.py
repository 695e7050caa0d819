"""What the answers so far suggest. It only steers the next question: reports judge the answers for themselves."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import log

from games.rules.check_up.state import Reply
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
    demands: tuple[Demand, ...]


class SoFar:
    def __init__(self, replies: Sequence[Reply]) -> None:
        self.answers = _without_idle_calls([_mark(each) for each in replies])
        self.asked = {each.question for each in replies}
        self.of_skill: defaultdict[Skill, list[Marked]] = defaultdict(list)
        # By skill, and counting the questions that bear on it besides their own.
        self.tries, self.right, self.evidence = Counter[Skill](), Counter[Skill](), dict.fromkeys(SKILLS.values(), 0.0)
        self.cases = Counter[tuple[Skill, str]]()
        self.chances = Counter(pattern for each in self.answers for pattern in each.could_show)
        self.hits = Counter(pattern for each in self.answers for pattern in each.shows)
        self.belief = dict.fromkeys(PATTERNS, PRIOR)
        # A pattern's only hit is most likely a slip too.
        wrong = [each for each in self.answers if not (each.is_right or each.answer is None)]
        slipped = sum(all(self.hits[pattern] == 1 for pattern in each.shows) for each in wrong)
        self.slips = (USUAL_SLIPS * SLIPS_WEIGHT + slipped) / (SLIPS_WEIGHT + len(self.answers))
        for each in self.answers:
            self.of_skill[each.skill].append(each)
            self._count(each)
            if each.answer is not None:
                self._weigh(each)

    @property
    def is_struggling(self) -> bool:
        """Mostly not sure, or wrong in ways that no likely pattern explains."""
        explained = {pattern for pattern, belief in self.belief.items() if belief > 0.5}
        lost = sum(not each.is_right and explained.isdisjoint(each.shows) for each in self.answers)
        return lost >= FEWEST_TO_STRUGGLE and lost > STRUGGLING * len(self.answers)

    def has_just_missed(self, times: int) -> bool:
        return len(self.answers) >= times and not any(each.is_right for each in self.answers[-times:])

    def kinds_showing(self, pattern: str) -> set[QuestionKind]:
        return {each.question.kind for each in self.answers if pattern in each.shows}

    def kinds_trying(self, pattern: str) -> set[QuestionKind]:
        return {each.question.kind for each in self.answers if pattern in each.could_show}

    def doubt(self, pattern: str) -> float:
        """How much is left to find out. However likely a pattern is, it must show often enough to be named."""
        belief = self.belief[pattern]
        return URGENCY.get(pattern, 1) * belief * (1 if self.hits[pattern] < HITS else 1 - belief)

    def twins(self, pattern: str) -> set[str]:
        """The patterns, this one among them, that have fitted the very same answers."""
        return {
            other
            for other in self.hits
            if all((other in each.shows) == (pattern in each.shows) for each in self.answers)
        }

    def worth(self, question: Question) -> float:
        """Highest where the patterns most in doubt would give answers that a slip or another pattern seldom does."""
        worth = 0.0
        for pattern, (luck, rivals) in _other_causes(question).items():
            otherwise = self.slips * luck + USE * sum(self.belief[each] for each in rivals)
            worth += self.doubt(pattern) * log(1 + USE / otherwise)
        return worth

    def _count(self, answer: Marked) -> None:
        for demand in answer.demands:
            skill = SKILLS[demand.skill]
            self.tries[skill] += 1
            self.right[skill] += answer.is_right
            self.evidence[skill] += worth_of(demand.guess, answer.is_right)
            for case in demand.cases:
                self.cases[skill, case] += 1

    def _weigh(self, answer: Marked) -> None:
        """Bayes' rule for each pattern, with the others as rival explanations. A child may hold several."""
        use = HINTED_USE if answer.hints_at else USE
        shown = answer.shows if answer.is_right else answer.shows + answer.hints_at
        plain = 1 - self.slips if answer.is_right else self.slips * (answer.luck if shown else 1)
        used = {pattern: use * self.belief[pattern] for pattern in answer.could_show + answer.hints_at}
        all_used, all_shown = sum(used.values()), sum(used[each] for each in shown)
        for pattern, own in used.items():
            is_shown = pattern in shown
            without = all_shown - own * is_shown + max(0.05, 1 - all_used + own) * plain
            holding = self.belief[pattern] * (use * is_shown + (1 - use) * without)
            self.belief[pattern] = holding / (holding + (1 - self.belief[pattern]) * without)


def _without_idle_calls(answers: list[Marked]) -> list[Marked]:
    """Many who compare two fractions by a faulty rule don't use it against a goal, so right calls can't clear them."""
    calls = [each for each in answers if each.question.kind is QuestionKind.ESTIMATE]
    idle = _RULES_OF_COMPARING.difference(*(each.shows for each in calls))
    return [
        replace(each, could_show=tuple(pattern for pattern in each.could_show if pattern not in idle))
        if each.question.kind is QuestionKind.ESTIMATE and not idle.isdisjoint(each.could_show)
        else each
        for each in answers
    ]


# Every answer is gone over again at each move.
@lru_cache(maxsize=8192)
def _mark(reply: Reply) -> Marked:
    question, answer = reply.question, reply.answer
    shows = () if answer is None else fits(question, answer)
    is_right = answer is not None and question.is_right(answer)
    could_show = tuple(dict.fromkeys((*predicted(question), *shows)))
    luck, asks = _luck(question, answer or ""), demands(question)
    return Marked(question, answer, SKILLS[asks[0].skill], is_right, could_show, shows, _hints(question), luck, asks)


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
def _other_causes(question: Question) -> dict[str, tuple[float, list[str]]]:
    """For each pattern that could show, the luck of its usual answer, and the other patterns that would give it."""
    wrong = predicted(question)
    idle = _RULES_OF_COMPARING if question.kind is QuestionKind.ESTIMATE else ()
    return {
        pattern: (_luck(question, usual), [each for each in wrong if each != pattern and usual in wrong[each]])
        for pattern, (usual, *_) in wrong.items()
        if pattern not in idle
    }
