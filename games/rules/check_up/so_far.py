"""What the answers so far suggest. It only steers the next question: reports judge the answers for themselves."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from games.rules.check_up.state import Reply
from games.rules.patterns import PATTERNS, fits, predicted
from games.rules.questions import Question, QuestionKind
from games.rules.skills import SKILLS, Skill, demands, worth_of

PRIOR = 0.04  # that a child holds any one pattern
USE = 0.7  # how often a holder uses it
USUAL_SLIPS, SLIPS_WEIGHT = 0.1, 10  # the slip rate that is assumed at first, and how many answers that is worth
# How often a slip happens to be one particular answer: a typed one, and a neighbouring mark or section.
TYPED_LUCK, LEAST_TAPPED_LUCK = 0.05, 0.3
FEWEST_TO_STRUGGLE, STRUGGLING = 4, 0.5


@dataclass(frozen=True, slots=True)
class Marked:
    question: Question
    answer: str | None
    skill: Skill
    is_right: bool
    could_show: tuple[str, ...]  # patterns
    shows: tuple[str, ...]


class SoFar:
    def __init__(self, replies: Sequence[Reply]) -> None:
        self.answers = [_mark(each) for each in replies]
        self.asked = {each.question for each in replies}
        self.of_skill: defaultdict[Skill, list[Marked]] = defaultdict(list)
        # By skill, and counting the questions that bear on it besides their own.
        self.tries, self.right, self.evidence = Counter[Skill](), Counter[Skill](), dict.fromkeys(SKILLS.values(), 0.0)
        self.cases = Counter[tuple[Skill, str]]()
        self.chances, self.hits = Counter[str](), Counter[str]()
        self.belief = dict.fromkeys(PATTERNS, PRIOR)
        unexplained = sum(not (each.is_right or each.answer is None or each.shows) for each in self.answers)
        slips = (USUAL_SLIPS * SLIPS_WEIGHT + unexplained) / (SLIPS_WEIGHT + len(self.answers))
        for each in self.answers:
            self.of_skill[each.skill].append(each)
            self._count(each)
            self.chances.update(each.could_show)
            self.hits.update(each.shows)
            if each.answer is not None:
                self._weigh(each, slips)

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

    def twins(self, pattern: str) -> set[str]:
        """The patterns, this one among them, that have fitted the very same answers."""
        return {
            other
            for other in self.hits
            if all((other in each.shows) == (pattern in each.shows) for each in self.answers)
        }

    def worth(self, question: Question) -> float:
        """Highest where the patterns that are most in doubt would each answer differently."""
        usual = {pattern: answers[0] for pattern, answers in predicted(question).items()}
        worth = 0.0
        for pattern, answer in usual.items():
            rivals = sum(self.belief[each] for each in _fitting(question, answer) if each != pattern)
            worth += self.belief[pattern] * (1 - self.belief[pattern]) * max(0.0, 1 - 2 * rivals)
        return worth

    def _count(self, answer: Marked) -> None:
        for demand in demands(answer.question):
            skill = SKILLS[demand.skill]
            self.tries[skill] += 1
            self.right[skill] += answer.is_right
            self.evidence[skill] += worth_of(demand.guess, answer.is_right)
            self.cases.update((skill, case) for case in demand.cases)

    def _weigh(self, answer: Marked, slips: float) -> None:
        """Bayes' rule for each pattern, with the others as rival explanations. A child may hold several."""
        choices = len(answer.question.choices)
        luck = max(LEAST_TAPPED_LUCK, 1 / (choices - 1)) if choices else TYPED_LUCK
        plain = 1 - slips if answer.is_right else slips * (luck if answer.shows else 1)
        used = {pattern: USE * self.belief[pattern] for pattern in answer.could_show}
        for pattern in used:
            others = {each: share for each, share in used.items() if each != pattern}
            without = sum(others.get(each, 0) for each in answer.shows) + max(0.05, 1 - sum(others.values())) * plain
            holding = self.belief[pattern] * (USE * (pattern in answer.shows) + (1 - USE) * without)
            self.belief[pattern] = holding / (holding + (1 - self.belief[pattern]) * without)


def _mark(reply: Reply) -> Marked:
    question, answer = reply.question, reply.answer
    shows = () if answer is None else _fitting(question, answer)
    is_right = answer is not None and _is_right(question, answer)
    skill = SKILLS[demands(question)[0].skill]
    return Marked(question, answer, skill, is_right, tuple(dict.fromkeys((*predicted(question), *shows))), shows)


# Every answer is marked again at each move.
_fitting = lru_cache(maxsize=8192)(fits)
_is_right = lru_cache(maxsize=8192)(Question.is_right)
