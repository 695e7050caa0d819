"""Which steps of a game matter to the teacher who replays it."""

from games.history import Step
from games.models import Event
from games.rules.frax import events, guide
from games.rules.frax.awarding import checked_right
from games.rules.frax.claims import right_call


def is_routine(step: Step) -> bool:
    match step.event:
        case events.Dealt() | events.Readied() | events.Totalled(joined=True) | events.Welcomed() | events.StepAsked():
            return True
        case events.CardPlayed():
            # Cards picked in secret are one step, when they are shown.
            return not step.after.settings.turn_based
        case events.CardsShown():
            return bool(step.after.settings.turn_based)
        case events.Passed():
            return step.record.by in (Event.By.COMPUTER, Event.By.STAND_IN)
    return False


def is_mistake(step: Step) -> bool:
    """A sum is held against the child's own addends, so one slip is one mistake."""
    event, state = step.event, step.after
    match event:
        case events.Called():
            return event.call is not right_call(state.total, state.goal.value)
        case events.PictureRead():
            return event.reading.value != event.card.value
        case events.Joined():
            return event.total.value != event.first.value + event.second.value
        case events.Totalled(joined=False):
            return bool(event.total.value != state.total)
        case events.StepAnswered() if asked := state.answer(event.seat).step:
            return not asked.question.is_right(event.answer)
        case events.WorkingChecked():
            return not checked_right(state, event.seat)
        case events.PartsCounted():
            return event.parts != guide.parts_in(event.card, state.cards)
    return False
