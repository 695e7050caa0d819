"""The inventors' advice on making a deck, given only where it applies."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from games.rules.decks.deck import Deck
from games.rules.decks.forecast import Forecast
from games.rules.decks.levels import LEVELS
from games.rules.refusal import gettext_noop
from games.rules.written import Written

USUAL_CARDS, CARDS_A_PLAYER = 60, 15
NEARLY_ALWAYS, NEARLY_NEVER = 0.9, 0.02


@dataclass(frozen=True, slots=True)
class Hint:
    code: str
    message: str
    details: dict[str, object] = field(default_factory=dict)


def usual_size(players: int) -> int:
    return max(USUAL_CARDS, CARDS_A_PLAYER * players)


def advice(deck: Deck, expected: Forecast) -> list[Hint]:
    """The most pressing first."""
    return [*_on_scoring(deck, expected), *_on_goals(deck, expected), *_on_cards(deck)]


def _on_scoring(deck: Deck, expected: Forecast) -> Iterator[Hint]:
    if expected.any_card > NEARLY_ALWAYS:
        yield Hint("dull", gettext_noop("Nearly every round scores, which is dull. More large cards make it harder."))
    elif expected.any_card < LEVELS["hard"].any_card.low:
        yield Hint(
            "seldom-scores",
            gettext_noop(
                "Few rounds score. Take out some large cards, or add medium ones (about %(card)s), "
                "which make it easier."
            ),
            {"card": Written.lowest(_medium_card(deck))},
        )
    if deck.card_count < 2 * sum(count for card, count in deck.cards if card.value > Fraction(1, 2)):
        yield Hint(
            "mostly-large",
            gettext_noop("Most cards are over a half, which makes scoring harder. Add large and small cards in pairs."),
        )


def _on_goals(deck: Deck, expected: Forecast) -> Iterator[Hint]:
    half = Fraction(deck.players, 2)
    details: dict[str, object] = {"half": Written.mixed(half)}
    if len(deck.goals) < 3:
        yield Hint("few-goals", gettext_noop("Use several goals, centred a little above %(half)s."), details)
    elif _middle_goal(deck) < half * Fraction(9, 10):
        message = gettext_noop("The goals are low. Centre them a little above %(half)s, half the number of players.")
        yield Hint("low-goals", message, details)
    elif _middle_goal(deck) > half + max(Fraction(1, 2), half / 3):
        message = gettext_noop("The goals are high. Centre them a little above %(half)s, half the number of players.")
        yield Hint("high-goals", message, details)
    if hopeless := [str(goal) for goal, _ in deck.goals if expected.share_within(goal.value) < NEARLY_NEVER]:
        message = gettext_noop("These goals will hardly ever score: %(goals)s.")
        yield Hint("hopeless-goals", message, {"goals": ", ".join(hopeless)})


def _on_cards(deck: Deck) -> Iterator[Hint]:
    usual = usual_size(deck.players)
    details: dict[str, object] = {"usual": usual, "players": deck.players}
    if deck.card_count < usual * 3 / 4:
        message = gettext_noop("The same cards will come round often. Take about %(usual)s for %(players)s players.")
        yield Hint("few-cards", message, details)
    elif deck.card_count > usual * 3 / 2:
        yield Hint("many-cards", gettext_noop("About %(usual)s cards are enough for %(players)s players."), details)
    if any(max(deck.denominators) % bottom for bottom in deck.denominators):
        message = gettext_noop(
            "Mixed denominators are harder to add. One family, like halves and quarters, is easiest."
        )
        yield Hint("mixed-denominators", message)
    if len(deck.representations) > 1:
        message = gettext_noop("Mixing numerals, dots and pizzas is harder. One kind of card is easiest.")
        yield Hint("mixed-representations", message)


def _middle_goal(deck: Deck) -> Fraction:
    return [goal.value for goal, count in deck.goals for _ in range(count)][deck.goal_count // 2]


def _medium_card(deck: Deck) -> Fraction:
    """A fair share of the middle goal, in the deck's finest parts."""
    parts = max(deck.denominators)
    return Fraction(min(parts - 1, max(1, int(_middle_goal(deck) * parts / deck.players))), parts)
