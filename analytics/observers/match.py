from collections.abc import Iterator
from dataclasses import replace

from analytics.diagnosis import skills
from analytics.diagnosis.observation import Observation, outcome_of
from analytics.diagnosis.pictures import observe_pair, observe_picture
from analytics.observers import Observer, shown
from games.rules.warm_ups.match.state import Judged, PictureRead, State, Task
from games.rules.warm_ups.steps import NotSureSaid

# From this many tries on, the hint gives both counts, and typing them shows nothing.
TOLD = 2
# Most unequal cards are plainly so.
UNEQUAL_DIFFICULTY = -1.5


def observe(state: State, event: object) -> Iterator[Observation]:
    match event:
        case PictureRead() if state.turn.tries < TOLD:
            can_be_copied = any(card.face == event.card.face for card in state.picked_cards[:-1])
            yield observe_picture(shown(event.card), event.reading, event.helped or can_be_copied)
        case NotSureSaid() if state.task is Task.READ:
            yield observe_picture(shown(state.picked_cards[-1]), None)
        case Judged():
            yield _judgement(state, event)


def _judgement(state: State, event: Judged) -> Observation:
    first, second = map(shown, state.picked_cards)
    pair = observe_pair(first, second, guess=0.5, is_helped=event.helped)
    if event.equal:
        return pair
    is_right = not state.are_equal
    evidence = tuple(
        replace(each, is_right=is_right, difficulty=UNEQUAL_DIFFICULTY if is_right else each.difficulty)
        for each in pair.evidence
    )
    return replace(pair, answer="≠", outcome=outcome_of(is_right), evidence=evidence)


OBSERVER = Observer(
    slug="match",
    observe=observe,
    skills=(skills.PICTURES, skills.EQUIVALENTS),
    simulated="analytics.simulation.warm_ups.at_match",
)
