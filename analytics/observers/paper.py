from collections.abc import Iterator
from dataclasses import replace

from analytics.diagnosis.observation import Observation
from analytics.diagnosis.questions import observe_answer
from analytics.observers import Observer
from analytics.paperwork.reading import observe_written
from games.rules.paper import BLANK, PAPER, State, Wrote
from games.rules.refusal import Refusal


def observe(state: State, event: Wrote) -> Iterator[Observation]:
    try:
        seen = observe_answer(event.question, event.answer if event.is_answered else None)
    except Refusal:  # a pencil can write what no screen takes
        seen = observe_written(event.question, event.answer)
    # A blank may only mean that time ran out.
    yield replace(seen, evidence=()) if event.answer == BLANK else seen


OBSERVER = Observer(slug=PAPER.slug, observe=observe, is_timed=False)
