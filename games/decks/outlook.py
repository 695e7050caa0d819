"""What the builder says about a deck as it stands."""

from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from classrooms import jobs
from games.decks.drawing.chart import chart
from games.decks.names import LEVEL_NAMES
from games.rules.decks.advice import advice
from games.rules.decks.deck import Deck
from games.rules.decks.forecast import Forecast, forecast
from games.rules.decks.simulation import units_in_a_whole
from games.rules.written import Written

# Cards that need finer parts than these make thousands of different totals.
QUICK_PARTS = 360


def is_slow_to_forecast(deck: Deck) -> bool:
    return units_in_a_whole(deck) > QUICK_PARTS


@dataclass(frozen=True)
class Outlook:
    deck: Deck

    def __post_init__(self) -> None:
        if is_slow_to_forecast(self.deck):
            jobs.set_aside(gettext("Forecasting the deck"), names_children=False, shows_progress=False)

    @property
    def forecast(self) -> Forecast:
        return forecast(self.deck)

    @property
    def level_name(self) -> str:
        return str(LEVEL_NAMES.get(self.forecast.level or "", ""))

    @property
    def chart(self) -> SafeString:
        return mark_safe(chart(self.deck, self.forecast))

    @property
    def goals(self) -> list[tuple[Written, float]]:
        return [(goal, self.forecast.share_within(goal.value)) for goal, _ in self.deck.goals]

    @property
    def hints(self) -> list[str]:
        return [gettext(hint.message) % hint.details for hint in advice(self.deck, self.forecast)]
