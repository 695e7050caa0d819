"""What the game knows of the child in a seat, and how each answer changes it. No view holds any of it but the help."""

from dataclasses import dataclass
from typing import Self

from games.rules import patterns
from games.rules.decks.deck import Deck
from games.rules.frax.classroom import ladder, mistakes
from games.rules.frax.classroom.ladder import Rung
from games.rules.frozen import replace
from games.rules.patterns import AnswerKind
from games.rules.questions import Question, QuestionKind
from games.rules.readiness import Readiness
from games.rules.written import Written

MISSES_BEFORE_HELP = 2
RIGHT_TO_END_HELP = 2
# A suspected pattern is looked for until a question has given it this many more chances, or it has shown this often.
CHANCES_TO_SHOW = 3
CHANCES_TO_MEND = 6  # for a named one
ENOUGH_HITS = 4
MOST_HITS = 7  # for two patterns that have explained the same answers
# Each sum earns a credit and a picture costs two, which makes one round in three a picture.
PICTURE_COST = 2
# The credit at which a picture is due: at once, where a total would be worth more, and at the latest.
PICTURE_DUE, PICTURE_PUT_OFF, MOST_PICTURE_CREDIT = 1, 4, 6


@dataclass(frozen=True, slots=True)
class Step:
    """A child's one question in a round."""

    question: Question
    rung: int  # 0 for a picture, which is on no rung
    piles: tuple[tuple[int, ...], ...] = ()  # for each number given, the seats whose cards make it
    has_bars: bool = False  # as part of the question

    def is_total_of(self, cards: int) -> bool:
        return self.question.kind is QuestionKind.SUM and sum(map(len, self.piles)) == cards


@dataclass(frozen=True, slots=True)
class Miss:
    question: Question
    answer: str | None  # None for "I'm not sure"
    pattern: str = ""  # that explains the answer


@dataclass(frozen=True, slots=True)
class Suspect:
    pattern: str
    hits: int = 0
    chances_left: int = CHANCES_TO_SHOW


@dataclass(frozen=True, slots=True)
class Fit:
    height: int = ladder.foot(Rung.LIKE) + 2
    # A child of whom little is known climbs twice as fast, until their first miss.
    is_placed: bool = False
    highest: int = Rung.WHOLE.value
    misses: int = 0  # in a row
    help_left: int = 0  # right answers in a row until the help goes
    last_miss: Miss | None = None
    suspects: tuple[Suspect, ...] = ()
    picture_credit: int = PICTURE_COST
    doubted: tuple[str, ...] = ()  # patterns of calls that have shown

    @classmethod
    def of(cls, readiness: Readiness) -> Self:
        shown = (*readiness.named, *readiness.suspected, *readiness.glimpsed)
        fit = cls(
            doubted=tuple(each for each in shown if AnswerKind.CALL in patterns.PATTERNS[each].kinds),
            is_placed=readiness.height is not None,
            highest=readiness.highest_rung or Rung.WHOLE.value,
            # A named pattern is looked for until it shows once more, so that a child who has mended it can prove so.
            suspects=(
                *map(Suspect, (*readiness.suspected, *readiness.glimpsed)),
                *(Suspect(each, ENOUGH_HITS - 1, CHANCES_TO_MEND) for each in readiness.named),
            ),
        )
        height = readiness.height or (ladder.foot(readiness.rung) + 2 if readiness.rung else fit.height)
        return replace(fit, height=min(height, ladder.head(fit.highest)))

    @property
    def sought(self) -> tuple[str, ...]:
        """The patterns that the next step should tell apart, if it can."""
        hits = [each.hits for each in self.suspects]
        return tuple(
            each.pattern
            for each in self.suspects
            if each.chances_left and each.hits < (MOST_HITS if hits.count(each.hits) > 1 else ENOUGH_HITS)
        )

    @property
    def may_misread(self) -> bool:
        return any(AnswerKind.PICTURE in patterns.PATTERNS[each.pattern].kinds for each in self.suspects)

    def likeliest(self, patterns: tuple[str, ...]) -> str:
        """Of those that explain one answer, the one that this child has shown most."""
        hits = {each.pattern: each.hits for each in self.suspects}
        return max(patterns, key=lambda each: hits.get(each, 0), default="")

    def rung(self, deck: Deck) -> Rung:
        """Above the deck's hardest sum of two piles comes the whole total."""
        rung, hardest = ladder.rung_at(self.height), ladder.hardest_sum(deck)
        if rung <= hardest:
            return rung
        return Rung.WHOLE if self.highest == Rung.WHOLE else hardest

    def is_at_top(self, deck: Deck) -> bool:
        """On the deck's top rung, or one slip below it."""
        return self.highest == Rung.WHOLE and self.height >= ladder.foot(ladder.top_rung(deck)) - 1

    def after(self, step: Step, answer: str | None, deck: Deck) -> Self:
        """None is "I'm not sure", which is as much a sign to go easier as a wrong answer is."""
        is_picture = step.question.kind is QuestionKind.PICTURE
        credit = self.picture_credit - PICTURE_COST if is_picture else self.picture_credit + 1
        fit = replace(self, picture_credit=max(-1, min(credit, MOST_PICTURE_CREDIT)))
        ceiling = ladder.head(min(ladder.top_rung(deck), self.highest))
        if answer is not None and step.question.is_right(answer):
            # A picture counts too, or the rung above would be tried too seldom. It lifts nobody off the lowest rung.
            gain = int(self.height >= ladder.foot(Rung.LIKE)) if is_picture else 1 if self.is_placed else 2
            height = max(self.height, min(self.height + gain, ceiling))
            fit = replace(fit, height=height, misses=0, help_left=max(0, self.help_left - 1))
            return fit._having_seen(step.question, ())
        explained = () if answer is None else patterns.fits(step.question, answer)
        fit = fit if answer is None else fit._having_seen(step.question, explained)
        miss = Miss(step.question, answer, fit.likeliest(explained))
        needs_help = bool(self.help_left) or self.misses + 1 >= MISSES_BEFORE_HELP
        if needs_help or 0 < step.rung <= self.rung(deck):
            height = max(min(self.height, ceiling) - ladder.HEIGHTS_IN_A_RUNG, ladder.foot(Rung.COUNT))
            fit = replace(fit, height=height, is_placed=True)
        # Help is about the mistake that can be named, even if a plain slip came after it.
        kept = self.last_miss if self.misses == 1 and self.last_miss and self.last_miss.pattern else None
        return replace(
            fit,
            misses=self.misses + 1,
            help_left=RIGHT_TO_END_HELP * needs_help,
            last_miss=miss if miss.pattern or not kept else kept,
        )

    def after_wrong_call(self, total: Written, goal: Written) -> Self:
        """Made by a child who then gave this total, rightly."""
        fitting = patterns.predicted(Question(QuestionKind.ESTIMATE, (str(total),), goal=goal))
        return replace(self, doubted=tuple(dict.fromkeys((*self.doubted, *fitting))))

    def _having_seen(self, question: Question, shown: tuple[str, ...]) -> Self:
        suspects = {each.pattern: each for each in self.suspects}
        for pattern, suspect in suspects.items():
            if suspect.chances_left and mistakes.wrong_answer(pattern, question):
                suspects[pattern] = replace(suspect, chances_left=suspect.chances_left - 1)
        for pattern in shown:
            suspects[pattern] = Suspect(pattern, suspects.get(pattern, Suspect(pattern)).hits + 1)
        return replace(self, suspects=tuple(suspects.values()))
