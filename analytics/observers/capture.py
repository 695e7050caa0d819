from collections.abc import Iterator

from analytics.diagnosis import colourings, skills
from analytics.diagnosis.observation import Observation
from analytics.observers import Observer
from games.rules.capture.events import Built, Coloured, Missed, Mistake
from games.rules.capture.solver import Play
from games.rules.capture.state import State


def observe(state: State, event: object) -> Iterator[Observation]:
    if not isinstance(event, Built | Missed | Coloured) or not state.dice:
        return
    if isinstance(event, Coloured) and event.shown:
        return
    position = colourings.Position(state.board, event.seat, state.dice, state.misses > 0, state.settings.running_total)
    if event.fraction is None:
        yield colourings.observe_no_move(position)
        return
    is_whole = isinstance(event, Missed) and event.mistake is Mistake.WHOLE_NUMBER
    if is_whole or not state.tries:
        yield from colourings.observe_fraction(position, event.fraction)
    if not isinstance(event, Built) and not is_whole:
        yield colourings.observe_colouring(position, Play(event.fraction, event.sections))
    if isinstance(event, Coloured):
        yield from colourings.observe_move(position, Play(event.fraction, event.sections))


OBSERVER = Observer(
    slug="capture",
    observe=observe,
    skills=(skills.EQUIVALENTS, skills.SPLITTING, skills.HALF),
    simulated="analytics.simulation.capture.next_move",
)
