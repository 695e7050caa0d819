"""A game of FRAX at one moment."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from math import ceil
from typing import Any, Self

from games.rules.amounts import added
from games.rules.decks.cards import Card
from games.rules.decks.deck import Deck
from games.rules.frax.claims import Claim, Record, right_call
from games.rules.frax.classroom.awards import Award
from games.rules.frax.classroom.fit import Fit, Step
from games.rules.frax.classroom.working import Working
from games.rules.frax.moves import Word
from games.rules.frax.piles import Piles
from games.rules.frax.settings import Settings
from games.rules.frozen import replace
from games.rules.written import Written


class Stage(StrEnum):
    DEAL = "deal"
    PLAY = "play"
    ANSWER = "answer"
    RESULT = "result"
    OVER = "over"


class Task(StrEnum):
    """What one seat has to do now."""

    WAIT = "wait"
    PLAY = "play"
    CALL = "call"
    TOTAL = "total"
    JOIN = "join"  # and read pictures
    QUESTION = "question"  # the fitted step
    CHECK = "check"  # an opponent's working
    GUIDE = "guide"
    NEXT = "next"


@dataclass(frozen=True, slots=True)
class Slip:
    """A child's first wrong step in a round: a picture misread, or two numbers added wrongly."""

    typed: Written
    card: Card | None = None
    addends: tuple[Written, ...] = ()


@dataclass(frozen=True, slots=True)
class Answer:
    """One seat's private work on this round."""

    call: Word | None = None
    total: Written | None = None
    helped: bool = False
    # While joining, by card: the pile it lies in, and the value of the pile with its number (None: an unread picture).
    piles: tuple[int, ...] = ()
    values: tuple[Written | None, ...] = ()
    slip: Slip | None = None
    # The guided sum's answers. None unless the child was not sure.
    counts: tuple[int, ...] | None = None
    # Under the Classroom rules: the fitted step, its answer, and whether an opponent's working was taken for right.
    step: Step | None = None
    given: str | None = None
    verdict: bool | None = None
    awards: tuple[Award, ...] = ()


NO_ANSWER = Answer()


@dataclass(frozen=True, slots=True)
class Feats:
    """What a child has done well in this game, for the end screen."""

    calls: int = 0  # right ones; under the Classroom rules, those that came with a right answer
    totals: int = 0
    pictures: int = 0
    joins: int = 0
    guided: int = 0
    exact: int = 0  # right calls on a total that equalled the goal
    fails_called: int = 0  # rightly
    wrong_calls: int = 0
    answers: int = 0  # right ones, to the fitted step
    fair_shares: int = 0  # in rounds that failed
    catches: int = 0  # of an opponent's mistake

    @property
    def has_maths(self) -> bool:
        return bool(self.totals or self.answers or self.guided)

    @property
    def has_good_calls(self) -> bool:
        """Saying one word every time is often right, and is no skill."""
        if not self.wrong_calls:
            return self.calls > 0 and 2 * (self.totals + self.answers) >= self.calls
        return 0 < self.fails_called < self.calls and self.calls >= 2 * self.wrong_calls


@dataclass(frozen=True, slots=True)
class Player:
    task: Task = Task.WAIT
    moves: int = 0  # made in this stage
    hand: tuple[Card, ...] = ()
    played: Card | None = None
    answer: Answer | None = None
    won: Fraction = Fraction(0)
    record: Record = field(default_factory=Record)
    record_before: Record | None = None  # while a round's result shows
    feats: Feats = field(default_factory=Feats)
    bars: bool = False  # turned on by the teacher, for this session
    always_has_bars: bool = False
    # Under the Classroom rules. A child's seat is known by its welcome, and a computer player's by its claim.
    fit: Fit | None = None
    is_child: bool = False
    is_computer: bool = False

    @property
    def sees_bars(self) -> bool:
        return self.bars or self.always_has_bars or bool(self.fit and self.fit.help_left)


@dataclass(frozen=True, slots=True)
class State:
    settings: Settings
    players: tuple[Player, ...]
    piles: Piles
    last_round: int | None  # None until a timed game's time is up
    goal: Written
    stage: Stage = Stage.DEAL
    round: int = 0
    next_goal: Written | None = None
    target: Fraction = Fraction(0)
    claimants: tuple[int, ...] = ()  # in the order their totals arrived
    working: Working | None = None  # in this round
    workings_shown: int = 0
    # What the table has let slip: the goals of the rounds that failed, and the room left in those that scored.
    lost: Fraction = Fraction(0)
    unused: Fraction = Fraction(0)

    @property
    def size(self) -> int:
        return len(self.players)

    @property
    def deck(self) -> Deck:
        return self.settings.deck

    @property
    def first_seat(self) -> int:
        """Seats are numbered counterclockwise."""
        return (self.round - 1) % self.size

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards played this round: by seat, once everyone has played."""
        return tuple([player.played for player in self.players if player.played])

    @property
    def total(self) -> Fraction:
        return added([(card.top, card.bottom) for card in self.cards])

    @property
    def scores(self) -> bool:
        return right_call(self.total, self.goal.value) is Word.SCORE

    @property
    def asks_total(self) -> bool:
        return self.round % self.settings.totals_every == 0

    @property
    def claims(self) -> list[Claim]:
        answers = ((seat, self.answer(seat)) for seat in self.claimants)
        return [Claim(seat, answer.call, answer.total) for seat, answer in answers if answer.call and answer.total]

    @property
    def shared_total(self) -> Fraction:
        return added([player.won.as_integer_ratio() for player in self.players])

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple([seat for seat, player in enumerate(self.players) if player.task is not Task.WAIT])

    def answer(self, seat: int) -> Answer:
        return self.players[seat].answer or NO_ANSWER

    def score(self, seat: int) -> Fraction:
        player = self.players[seat]
        top, bottom = self.settings.bonus_value.as_integer_ratio()
        return added((player.won.as_integer_ratio(), (player.record.bonus * top, bottom)))

    def with_player(self, seat: int, **changes: Any) -> Self:
        player = replace(self.players[seat], **changes)
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))


def fair_last_round(settings: Settings, size: int, rounds: int) -> int:
    """A turn-based game ends after whole rotations, so that everyone has been first equally often."""
    return ceil(rounds / size) * size if settings.turn_based else rounds


def start(settings: Settings, size: int) -> State:
    deck = settings.deck.fitted(size)
    deck.check()
    last_round = fair_last_round(settings, size, settings.rounds) if settings.rounds else None
    return State(replace(settings, deck=deck), (Player(),) * size, Piles.of(deck), last_round, deck.goals[0][0])
