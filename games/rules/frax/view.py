"""What one seat may know. Another child's BONUS cards would give away their mistakes, so those are private too."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from games.rules import patterns
from games.rules.decks.cards import Card
from games.rules.frax import guide
from games.rules.frax.claims import Record, right_call
from games.rules.frax.classroom.awards import CALLS_FOR_A_CARD, Award
from games.rules.frax.classroom.fit import Miss
from games.rules.frax.classroom.working import Working
from games.rules.frax.moves import Word
from games.rules.frax.settings import Bonus
from games.rules.frax.state import NO_ANSWER, Answer, Feats, Slip, Stage, State, Task
from games.rules.frozen import remembering_the_last, replace
from games.rules.questions import Question
from games.rules.written import Written


@dataclass(frozen=True, slots=True)
class Pile:
    """Cards that a child has joined, with the value they gave. An unread picture has none."""

    number: int
    cards: tuple[Card, ...]
    value: Written | None


@dataclass(frozen=True, slots=True)
class Guide:
    common: int
    card: Card | None  # whose parts to count now; None asks for all of them
    parts: tuple[int | None, ...]  # by seat, where already settled
    missed: int | None  # the true count of the card just miscounted
    missed_card: Card | None = None


@dataclass(frozen=True, slots=True)
class Checked:
    """An opponent's working, once the round is judged."""

    working: Working
    is_right: bool
    pattern: str  # that it shows, if it is wrong
    said_right: bool | None


@dataclass(frozen=True, slots=True)
class Review:
    """How a child's own answer went. None stands for an answer not given."""

    call_is_right: bool | None
    total_is_right: bool | None
    guided_is_right: bool | None
    slip: Slip | None
    record_before: Record
    # Under the Classroom rules.
    question: Question | None = None
    answer: str | None = None
    answer_is_right: bool | None = None
    pattern: str = ""  # that explains a wrong answer
    checked: Checked | None = None
    awards: tuple[Award, ...] = ()


@dataclass(frozen=True, slots=True)
class Own:
    seat: int
    task: Task
    hand: tuple[Card, ...]
    bars: bool
    call: Word | None
    total: Written | None
    was_not_sure: bool
    piles: tuple[Pile, ...]
    guide: Guide | None
    review: Review | None
    record: Record
    score: Fraction
    feats: Feats | None  # at the end: sooner, they would tell a child whether a step was right
    # Under the Classroom rules: the fitted step, with the seats whose cards make each of its numbers.
    question: Question | None = None
    question_piles: tuple[tuple[int, ...], ...] = ()
    example: Miss | None = None  # to show worked out, while the child is being helped
    working: Working | None = None  # to check
    calls_towards_bonus: int = 0


@dataclass(frozen=True, slots=True)
class ComputerClaim:
    """A computer player has no feelings to spare, so how it is doing is public."""

    bonus: int
    call: Word | None  # these two while a round's result shows
    awards: tuple[Award, ...]


class Advice(StrEnum):
    """For a table that fell short of its target."""

    LEAVE_ROOM = "leave-room"
    PLAY_BIGGER = "play-bigger"


@dataclass(frozen=True, slots=True)
class Result:
    total: Fraction
    scores: bool
    race_winner: int | None


@dataclass(frozen=True, slots=True)
class View:
    stage: Stage
    round: int
    last_round: int | None
    goal: Written
    asks_total: bool
    bonus: Bonus
    bonus_value: Fraction
    first_seat: int | None  # these two in turn-based play
    turn: int | None
    cards: tuple[Card | None, ...]  # by seat, where face up to this viewer
    won: tuple[Fraction, ...]
    shared_total: Fraction
    target: Fraction
    only_bottom: int | None  # of a deck with one denominator
    result: Result | None
    winners: tuple[int, ...]
    winning_score: Fraction | None
    own: Own | None
    is_classroom: bool = False
    computers: tuple[ComputerClaim | None, ...] = ()  # by seat, under the Classroom rules
    advice: Advice | None = None


def view(state: State, seat: int | None) -> View:
    public = _public(state)
    if seat is None:
        return public
    cards = (*public.cards[:seat], state.players[seat].played, *public.cards[seat + 1 :])
    return replace(public, cards=cards, own=_own(state, seat))


@remembering_the_last
def _public(state: State) -> View:
    settings = state.settings
    face_up = settings.turn_based or state.stage is not Stage.PLAY
    best = max(map(state.score, range(state.size))) if state.stage is Stage.OVER else None
    return View(
        stage=state.stage,
        round=state.round,
        last_round=state.last_round,
        goal=state.goal,
        asks_total=state.asks_total,
        bonus=settings.bonus,
        bonus_value=settings.bonus_value,
        first_seat=state.first_seat if settings.turn_based else None,
        turn=state.waiting[0] if settings.turn_based and state.stage is Stage.PLAY and state.waiting else None,
        cards=tuple([player.played if face_up else None for player in state.players]),
        won=tuple([player.won for player in state.players]),
        shared_total=state.shared_total,
        target=state.target,
        only_bottom=min(bottoms) if len(bottoms := state.deck.denominators) == 1 else None,
        result=_result(state) if state.stage is Stage.RESULT else None,
        winners=() if best is None else tuple(at for at in range(state.size) if state.score(at) == best),
        winning_score=best,
        own=None,
        is_classroom=settings.is_classroom,
        computers=tuple([_computer(state, at) for at in range(state.size)]) if settings.is_classroom else (),
        advice=_advice(state) if state.stage is Stage.OVER else None,
    )


def _computer(state: State, seat: int) -> ComputerClaim | None:
    player, is_judged = state.players[seat], state.stage is Stage.RESULT
    # In the first round it is known only from the result on, or the view would change while others answer.
    if not player.is_computer or (state.round == 1 and state.stage is Stage.ANSWER):
        return None
    answer = state.answer(seat) if is_judged else NO_ANSWER
    return ComputerClaim(player.record.bonus, answer.call, answer.awards)


def _advice(state: State) -> Advice | None:
    if state.shared_total >= state.target or state.lost == state.unused:
        return None
    return Advice.LEAVE_ROOM if state.lost > state.unused else Advice.PLAY_BIGGER


def _result(state: State) -> Result:
    gained = (
        seat
        for seat, player in enumerate(state.players)
        if player.record_before and player.record.bonus > player.record_before.bonus
    )
    return Result(state.total, state.scores, next(gained, None) if state.settings.bonus is Bonus.RACE else None)


def _own(state: State, seat: int) -> Own:
    player, answer = state.players[seat], state.answer(seat)
    step = answer.step if player.task is Task.QUESTION else None
    is_helped = player.fit is not None and player.fit.help_left > 0
    return Own(
        seat=seat,
        task=player.task,
        hand=player.hand,
        bars=player.sees_bars or bool(step and step.has_bars),
        call=answer.call,
        total=answer.total,
        was_not_sure=answer.counts is not None,
        piles=piles_of(state, answer) if answer.piles else (),
        guide=_guide(state.cards, answer.counts or ()) if player.task is Task.GUIDE else None,
        review=review_of(state, seat) if state.stage is Stage.RESULT else None,
        record=player.record,
        score=state.score(seat),
        feats=player.feats if state.stage is Stage.OVER else None,
        question=step.question if step else None,
        question_piles=step.piles if step else (),
        example=player.fit.last_miss if player.fit and step and is_helped else None,
        working=state.working if player.task is Task.CHECK else None,
        calls_towards_bonus=player.feats.calls % CALLS_FOR_A_CARD if state.settings.is_classroom else 0,
    )


def piles_of(state: State, answer: Answer) -> tuple[Pile, ...]:
    cards = state.cards
    return tuple(
        Pile(number, tuple(cards[at] for at, pile in enumerate(answer.piles) if pile == number), answer.values[number])
        for number in sorted(set(answer.piles))
    )


def _guide(cards: tuple[Card, ...], counts: tuple[int, ...]) -> Guide:
    questions = guide.questions(cards)
    to_come = {card.face for card in questions[len(counts) :] if card}
    parts = tuple(None if card.face in to_come else guide.parts_in(card, cards) for card in cards)
    last = questions[len(counts) - 1] if counts else None
    missed = guide.parts_in(last, cards) if last and counts[-1] != guide.parts_in(last, cards) else None
    return Guide(guide.common_parts(cards), questions[len(counts)], parts, missed, last if missed else None)


def review_of(state: State, seat: int) -> Review:
    answer, player, total = state.answer(seat), state.players[seat], state.total
    total_is_right = answer.total.value == total if answer.total else None
    guided = answer.counts if answer.counts and len(answer.counts) == len(guide.questions(state.cards)) else None
    guided_is_right = guided[-1] == guide.parts_in(None, state.cards) if guided else None
    slip = answer.slip if total_is_right is False else None
    if guided and not guided_is_right:
        common = guide.common_parts(state.cards)
        counted = tuple(Written(guide.parts_in(card, state.cards), common) for card in state.cards)
        slip = Slip(Written(guided[-1], common), addends=counted)
    question = answer.step.question if answer.step else None
    explained = patterns.fits(question, answer.given) if question and answer.given else ()
    return Review(
        call_is_right=answer.call is right_call(total, state.goal.value) if answer.call else None,
        total_is_right=total_is_right,
        guided_is_right=guided_is_right,
        slip=slip,
        record_before=player.record_before or player.record,
        question=question,
        answer=answer.given,
        answer_is_right=question.is_right(answer.given) if question and answer.given else None,
        pattern=player.fit.likeliest(explained) if player.fit else "",
        checked=_checked(state, state.working, answer) if state.working else None,
        awards=answer.awards,
    )


def _checked(state: State, working: Working, answer: Answer) -> Checked:
    is_right = working.question.is_right(working.answer)
    return Checked(working, is_right, "" if is_right else state.settings.mistakes[working.seat], answer.verdict)
