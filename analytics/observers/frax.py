from collections.abc import Iterator
from functools import lru_cache

from analytics.diagnosis import skills
from analytics.diagnosis.comparisons import observe_call
from analytics.diagnosis.observation import Observation, Shown
from analytics.diagnosis.pictures import observe_picture
from analytics.diagnosis.questions import observe_answer
from analytics.diagnosis.sums import observe_sum
from analytics.observers import Observer, shown
from games.rules.decks import simulation
from games.rules.decks.deck import Deck
from games.rules.frax import events
from games.rules.frax.classroom.fit import Fit
from games.rules.frax.moves import Word
from games.rules.frax.state import State, Task
from games.rules.frozen import replace
from games.rules.written import Written

SIMULATED_GAMES = 20


def observe(state: State, event: object) -> Iterator[Observation]:
    match event:
        case events.StepAnswered():
            yield from _fitted_step(state, event.seat, event.answer, event.helped)
        case events.NotSureSaid(seat=seat) if state.players[seat].task is Task.QUESTION:
            yield from _fitted_step(state, seat, None, state.answer(seat).helped)
        case events.NotSureSaid(seat=seat) if state.settings.is_classroom:
            yield _call(state, seat, None)
        case events.PictureRead():
            yield observe_picture(shown(event.card), event.reading, event.helped)
        case events.Joined():
            # Each step is judged on the numbers that the child had, so one slip is one wrong answer.
            yield observe_sum((Shown(event.first), Shown(event.second)), event.total, event.helped)
        case events.Totalled():
            if not event.joined:
                yield observe_sum(tuple(map(shown, state.cards)), event.total, event.helped)
            yield _call(state, event.seat, state.answer(event.seat).call, event.total)
        case events.Called() if not state.asks_total:
            yield _call(state, event.seat, event.call)
        case events.NotSureSaid():
            call = state.answer(event.seat).call
            if state.asks_total:
                yield observe_sum(tuple(map(shown, state.cards)), None)
            if call or not state.asks_total:
                yield _call(state, event.seat, call)


def observe_unfinished(state: State, event: object) -> Iterator[Observation]:
    """A child who called and then ran out of time has still made the call."""
    if not isinstance(event, events.Passed):
        return
    call = state.answer(event.seat).call
    if call and state.players[event.seat].task in (Task.TOTAL, Task.JOIN, Task.QUESTION):
        yield _call(state, event.seat, call)


def _fitted_step(state: State, seat: int, given: str | None, is_helped: bool) -> Iterator[Observation]:
    answer, fit = state.answer(seat), state.players[seat].fit or Fit()
    assert answer.step is not None
    question = answer.step.question
    height = fit.after(answer.step, given, state.deck).height
    yield replace(observe_answer(question, given, is_helped), height=height, is_top_rung=fit.is_at_top(state.deck))
    if answer.call:
        # Only a total that the child found unhelped says what their call rested on.
        # Nor does it if they misread pictures, and the piles have told them what the pictures are worth.
        was_told = fit.may_misread and not any(question.cards) and any(card.is_picture for card in state.cards)
        is_total = answer.step.is_total_of(state.size) and not is_helped and not was_told
        total = Written.as_typed(given) if given and is_total else None
        yield _call(state, seat, answer.call, total if total and total.has_value else None)


def _call(state: State, seat: int, call: Word | None, total: Written | None = None) -> Observation:
    says_score = None if call is None else call is Word.SCORE
    cards = tuple(map(shown, state.cards))
    return observe_call(cards, state.goal, says_score, total, _scoring_rate(state.deck), state.answer(seat).helped)


@lru_cache(maxsize=256)
def _scoring_rate(deck: Deck) -> float:
    """Children play somewhere between any card and their fair share."""
    habits = (simulation.any_card, simulation.fair_share)
    rate = sum(simulation.scoring_rate(deck, habit, SIMULATED_GAMES, seed=1) for habit in habits) / len(habits)
    return min(0.85, max(0.15, rate))


OBSERVER = Observer(
    slug="frax",
    observe=observe,
    observe_unfinished=observe_unfinished,
    skills=(skills.ADD_LIKE, skills.ADD_UNLIKE, skills.ESTIMATING),
    simulated="analytics.simulation.frax.next_move",
)
