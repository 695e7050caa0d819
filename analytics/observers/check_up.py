from collections.abc import Iterator

from analytics.diagnosis.observation import Observation
from analytics.diagnosis.questions import observe_answer
from analytics.diagnosis.rating import HELPED
from analytics.observers import Observer
from games.rules.check_up.state import Replied, State
from games.rules.frozen import replace
from games.rules.questions import QuestionKind

# These are drawn in parts for every child.
_WITHOUT_BARS = (QuestionKind.PICTURE, QuestionKind.COLOUR)


def observe(state: State, event: object) -> Iterator[Observation]:
    if not (isinstance(event, Replied) and state.question):
        return
    seen = observe_answer(state.question, event.answer, state.has_bars and state.question.kind not in _WITHOUT_BARS)
    if seen.is_helped and not state.settings.is_quiz:
        # There is no room to ask twice as much, so these count in full towards having a level, though not its height.
        seen = replace(seen, evidence=tuple(replace(each, worth=(each.worth or 0) / HELPED) for each in seen.evidence))
    yield seen


OBSERVER = Observer(slug="check-up", observe=observe, simulated="analytics.simulation.check_up.next_move")
