"""Which steps of a game matter to the teacher who replays it."""

from games.history import Step
from games.models import Event
from games.rules.capture import events


def is_routine(step: Step) -> bool:
    """A move or a miss is shown with its dice and its fraction."""
    return isinstance(step.event, events.TurnBegan | events.Rolled | events.Built)


def is_mistake(step: Step) -> bool:
    """A miss, or waste that could have been avoided."""
    has_waste = isinstance(step.event, events.Coloured) and bool(step.event.tidier)
    return step.record.by == Event.By.STUDENT and (has_waste or isinstance(step.event, events.Missed))
