from collections.abc import Iterator
from dataclasses import replace

from analytics.diagnosis.comparisons import observe_call
from analytics.diagnosis.observation import Observation, Shown
from analytics.observers import Observer
from games.rules.frax.moves import Word
from games.rules.warm_ups.dollar.state import Called, State
from games.rules.warm_ups.steps import NotSureSaid
from games.rules.written import Written

# Players soon learn to bid about half, so "they fit" is taken to be right more often than not.
SCORING_RATE = 0.65


def observe(state: State, event: object) -> Iterator[Observation]:
    if not isinstance(event, Called | NotSureSaid):
        return
    bids = tuple(Shown(state.settings.face(cents)) for cents in state.bids)
    says_score = event.call is Word.SCORE if isinstance(event, Called) else None
    call = observe_call(
        bids, Written.whole_number(1), says_score, None, SCORING_RATE, state.players[event.seat].has_help
    )
    # Adding cents is whole-number work: the call is reported, but says nothing of a fraction skill.
    yield call if state.settings.in_fractions else replace(call, evidence=())


OBSERVER = Observer(
    slug="divide-the-dollar",
    observe=observe,
    simulated="analytics.simulation.warm_ups.at_dollar",
)
