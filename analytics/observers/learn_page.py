from collections.abc import Iterator

from analytics.diagnosis.observation import Observation
from analytics.diagnosis.questions import observe_answer
from analytics.observers import Observer
from games.rules.check_up.state import Replied, State


def observe(state: State, event: object) -> Iterator[Observation]:
    """The page's worked examples are in view."""
    if isinstance(event, Replied) and state.question:
        yield observe_answer(state.question, event.answer, is_helped=True)


OBSERVER = Observer(slug="learn-page", observe=observe, simulated="analytics.simulation.check_up.next_move")
