"""A deck: FRAX cards and GOAL cards, for a number of players."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import cycle
from math import ceil

from games.rules.decks.cards import MOST_PARTS, Card, Representation
from games.rules.refusal import Refusal, gettext_noop
from games.rules.written import Written

SIZES = range(2, 9)
HAND = 5
LARGEST_GOAL = 8


@dataclass(frozen=True)
class Deck:
    """Cards and goals come with their counts, smallest first. Make one with `Deck.of`."""

    players: int
    cards: tuple[tuple[Card, int], ...]
    goals: tuple[tuple[Written, int], ...]

    @classmethod
    def of(cls, players: int, cards: Iterable[tuple[Card, int]], goals: Iterable[tuple[Written, int]]) -> "Deck":
        card_counts: Counter[Card] = Counter()
        goal_counts: Counter[Written] = Counter()
        for card, count in cards:
            card_counts[card] += count
        for goal, count in goals:
            goal_counts[goal] += count
        return cls(
            players,
            tuple(sorted((+card_counts).items(), key=lambda each: _place(each[0]))),
            tuple(sorted((+goal_counts).items(), key=lambda each: (each[0].value, each[0].bottom))),
        )

    @classmethod
    def dealt_evenly(
        cls, players: int, faces: Mapping[str, int], representations: Sequence[str], goals: Mapping[str, int]
    ) -> "Deck":
        """`faces` such as {"1/2": 18}, each shared out over the representations."""
        cards = [(Card.of(face), count) for face, count in faces.items()]
        deck = cls.of(players, cards, [(read_goal(goal), count) for goal, count in goals.items()])
        return deck.drawn_as(*map(Representation, representations))

    @classmethod
    def parse(cls, text: str) -> "Deck":
        return _parse(text)

    def __str__(self) -> str:
        return self._text

    def __hash__(self) -> int:
        return hash(self._text)

    @cached_property
    def _text(self) -> str:
        """A match stores its deck at every move, so the deck is one string, written and read once."""
        cards = ",".join(f"{count}x{card.face} {card.representation}" for card, count in self.cards)
        return f"{self.players};{cards};" + ",".join(f"{count}x{goal}" for goal, count in self.goals)

    @property
    def card_count(self) -> int:
        return sum(count for _, count in self.cards)

    @property
    def goal_count(self) -> int:
        return sum(count for _, count in self.goals)

    @cached_property
    def denominators(self) -> frozenset[int]:
        return frozenset(card.bottom for card, _ in self.cards)

    @property
    def representations(self) -> set[Representation]:
        return {card.representation for card, _ in self.cards}

    @property
    def smallest_total(self) -> Fraction:
        values = [card.value for card, count in self.cards for _ in range(min(count, self.players))]
        return sum(values[: self.players], Fraction(0))

    def drawn_as(self, *representations: Representation) -> "Deck":
        """Each face shared out over these representations."""
        singles = [card for card, count in self.cards for _ in range(count)]
        cards = [replace(card, representation=drawn) for card, drawn in zip(singles, cycle(representations))]
        return Deck.of(self.players, [(card, 1) for card in cards], self.goals)

    def check(self) -> None:
        """Refuses a deck that can't be played, with the reason."""
        if self.card_count < HAND * self.players:
            raise Refusal(
                "too-few-cards",
                gettext_noop("%(players)s players need at least %(least)s FRAX cards, and this deck has %(count)s."),
                players=self.players,
                least=HAND * self.players,
                count=self.card_count,
            )
        if not self.goals:
            raise Refusal("no-goals", gettext_noop("A deck needs at least one GOAL card."))
        if self.smallest_total > self.goals[-1][0].value:
            raise Refusal(
                "never-scores",
                gettext_noop(
                    "No round could ever score: the %(players)s smallest cards make %(total)s, "
                    "and the largest goal is %(goal)s."
                ),
                players=self.players,
                total=Written.mixed(self.smallest_total),
                goal=self.goals[-1][0],
            )

    def fitted(self, players: int) -> "Deck":
        """For a table of another size: goals in proportion, and the cards repeated if they would run short."""
        if players == self.players:
            return self
        copies = ceil((HAND + 1) * players / self.card_count)
        deck = Deck.of(players, [(card, count * copies) for card, count in self.cards], ())
        finest = max(goal.bottom for goal, _ in self.goals)
        goals = []
        for goal, count in self.goals:
            parts = goal.bottom if goal.has_bar else finest
            below, over = divmod(goal.value * parts * players / self.players, 1)
            # Wholes and halves are too far apart to round to, so a goal's cards are shared between the two nearest.
            above = int(count * over + Fraction(1, 2)) if finest <= 2 else count * (2 * over >= 1)
            for top, many in ((below, count - above), (below + 1, above)):
                within_reach = min(max(top, ceil(deck.smallest_total * parts)), LARGEST_GOAL * parts)
                goals += [(Written.mixed(Fraction(within_reach, parts)), many)] if many else []
        return Deck.of(players, deck.cards, goals)


def read_goal(text: Written | str) -> Written:
    """A GOAL card shows a whole or mixed number, so 7/4 becomes 1 3/4."""
    written = Written.parse(text) if isinstance(text, str) else text
    if not 0 < written.value <= LARGEST_GOAL or written.bottom > MOST_PARTS:
        raise Refusal(
            "no-such-goal",
            gettext_noop(
                "%(goal)s can't be a goal. A goal is above 0 and at most %(largest)s, with a bottom up to %(most)s."
            ),
            goal=written,
            largest=LARGEST_GOAL,
            most=MOST_PARTS,
        )
    whole, top = divmod(written.improper.top, written.bottom)
    return Written(top, written.bottom, whole) if top else Written.whole_number(whole)


def _place(card: Card) -> tuple[Fraction, int, int]:
    return card.value, card.bottom, list(Representation).index(card.representation)


@lru_cache(maxsize=256)
def _parse(text: str) -> Deck:
    players, cards, goals = text.split(";")
    card_counts, goal_counts = ([each.split("x") for each in part.split(",") if each] for part in (cards, goals))
    return Deck.of(
        int(players),
        [(Card.of(*card.split()), int(count)) for count, card in card_counts],
        [(Written.parse(goal), int(count)) for count, goal in goal_counts],
    )
