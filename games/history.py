"""Reading a match's record back."""

from collections.abc import Iterable, Iterator
from typing import Any

from games import catalogue
from games.models import Event, Match, Occupancy
from games.rules import formats
from games.rules.game import Game
from games.step import Step as Step


def rules_of(match: Match) -> Game[Any, Any, Any]:
    return catalogue.kit(match.game).rules


def opening_state(match: Match) -> Any:
    rules = rules_of(match)
    return rules.start(formats.read_snapshot(rules.settings_type, match.settings), match.size)


def read_event(rules: Game[Any, Any, Any], record: Event) -> Any:
    return formats.read_event(rules, record.kind, record.data, record.format)


def steps(rules: Game[Any, Any, Any], state: Any, records: Iterable[Event]) -> Iterator[Step]:
    """Plays `records`, in order, on from `state`."""
    for record in records:
        event = read_event(rules, record)
        before, state = state, rules.evolve(state, event)
        yield Step(record, event, before, state)


def replay(match: Match) -> Iterator[Step]:
    return steps(rules_of(match), opening_state(match), match.events.order_by("number"))


def occupant(occupancies: Iterable[Occupancy], seat: int, event_number: int) -> Occupancy | None:
    return next((each for each in occupancies if each.seat == seat and each.covers(event_number)), None)
