from collections.abc import Iterator

from analytics.diagnosis import skills
from analytics.diagnosis.comparisons import Order, observe_comparison
from analytics.diagnosis.observation import Observation
from analytics.observers import Observer, shown
from games.rules.warm_ups.steps import NotSureSaid
from games.rules.warm_ups.war.state import Compared, Larger, State

ORDERS: dict[Larger, Order] = {Larger.FIRST: ">", Larger.EQUAL: "=", Larger.SECOND: "<"}


def observe(state: State, event: object) -> Iterator[Observation]:
    match event:
        case Compared():
            yield observe_comparison(shown(state.cards[0]), shown(state.cards[1]), ORDERS[event.larger], event.helped)
        case NotSureSaid():
            yield observe_comparison(shown(state.cards[0]), shown(state.cards[1]), None)


OBSERVER = Observer(
    slug="war",
    observe=observe,
    skills=(skills.COMPARING,),
    simulated="analytics.simulation.warm_ups.at_war",
)
