"""Release 0.1.0's names for the refresher's questions. Each now stands for a `games.rules.questions.Question`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from games.learn import feedback
from games.learn.feedback import Feedback as Feedback
from games.rules import questions
from games.rules.decks.cards import Card
from games.rules.questions import QuestionKind
from games.rules.written import Written


class _Named(ABC):
    @property
    @abstractmethod
    def question(self) -> questions.Question: ...

    def check(self, answer: str) -> Feedback:
        return feedback.check(self.question, answer)


@dataclass(frozen=True)
class ReadBar(_Named):
    kind: ClassVar = "read-bar"
    fraction: Written

    @property
    def question(self) -> questions.Question:
        return questions.Question(QuestionKind.PICTURE, (str(self.fraction),))


@dataclass(frozen=True)
class ReadCard(_Named):
    kind: ClassVar = "read-card"
    card: Card

    @property
    def question(self) -> questions.Question:
        return questions.Question(QuestionKind.PICTURE, (str(self.card),))


@dataclass(frozen=True)
class Rename(_Named):
    kind: ClassVar = "rename"
    fraction: Written
    bottom: int

    @property
    def question(self) -> questions.Question:
        return questions.Question(QuestionKind.RENAME, (str(self.fraction),), bottom=self.bottom)

    @property
    def right(self) -> Written:
        return Written.parse(self.question.right_answer)


@dataclass(frozen=True)
class _Pair(_Named):
    kind: ClassVar[str]
    first: Written
    second: Written

    @property
    def pair(self) -> tuple[Written, Written]:
        return self.first, self.second


class Compare(_Pair):
    kind = "compare"

    @property
    def question(self) -> questions.Question:
        return questions.Question(QuestionKind.COMPARE, tuple(map(str, self.pair)))


class Add(_Pair):
    kind = "add"

    @property
    def question(self) -> questions.Question:
        return questions.Question(QuestionKind.SUM, tuple(map(str, self.pair)))


@dataclass(frozen=True)
class Regroup(_Named):
    """An improper fraction as a mixed number, or the other way about."""

    kind: ClassVar = "regroup"
    number: Written

    @property
    def question(self) -> questions.Question:
        kind = QuestionKind.IMPROPER if self.number.whole else QuestionKind.MIXED
        return questions.Question(kind, (str(self.number),))


@dataclass(frozen=True)
class Call(_Named):
    kind: ClassVar = "call"
    cards: tuple[Card, ...]
    goal: Written

    @property
    def question(self) -> questions.Question:
        return questions.Question(QuestionKind.ESTIMATE, tuple(map(str, self.cards)), goal=self.goal)


Question = ReadBar | ReadCard | Rename | Compare | Add | Regroup | Call
