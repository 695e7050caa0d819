"""Quick games without calls, in whole units, to learn how a deck behaves. They deal as the rules do."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from math import lcm
from random import Random

from games.rules.decks.deck import HAND, Deck

ROUNDS = 12

# Which card of a sorted hand to play, given the fair share of the goal and a source of chance.
Habit = Callable[[list[int], int, Callable[[], float]], int]


def any_card(hand: list[int], share: int, chance: Callable[[], float]) -> int:
    return int(chance() * HAND)


def fair_share(hand: list[int], share: int, chance: Callable[[], float]) -> int:
    """The largest card within goal ÷ players, else the smallest."""
    return (bisect_right(hand, share) or 1) - 1


def largest_card(hand: list[int], share: int, chance: Callable[[], float]) -> int:
    return HAND - 1


def units_in_a_whole(deck: Deck) -> int:
    return lcm(*deck.denominators, *(goal.bottom for goal, _ in deck.goals))


def play(deck: Deck, habit: Habit, games: int, seed: int, rounds: int = ROUNDS) -> Iterator[list[tuple[int, int]]]:
    """Each game's rounds as (total, goal), in units."""
    whole = units_in_a_whole(deck)
    cards = [card.top * whole // card.bottom for card, count in deck.cards for _ in range(count)]
    goals = [int(goal.value * whole) for goal, count in deck.goals for _ in range(count)]
    chance = Random(seed).random
    for _ in range(games):
        yield _game(cards.copy(), goals, deck.players, habit, rounds, chance)


def _game(
    draw: list[int], goals: list[int], players: int, habit: Habit, rounds: int, chance: Callable[[], float]
) -> list[tuple[int, int]]:
    hands = [[draw.pop(int(chance() * len(draw))) for _ in range(HAND - 1)] for _ in range(players)]
    discards: list[int] = []
    scored: list[int] = []
    goal_pile: list[int] = []
    results = []
    for _ in range(rounds):
        goal_pile = goal_pile or goals.copy()
        goal = goal_pile.pop(int(chance() * len(goal_pile)))
        share = goal // players
        played = []
        for hand in hands:
            if not draw and discards:
                draw, discards = discards, []
            elif not draw:
                draw, scored = scored, []
            hand.append(draw.pop(int(chance() * len(draw))))
            hand.sort()
            played.append(hand.pop(habit(hand, share, chance)))
        total = sum(played)
        (scored if total <= goal else discards).extend(played)
        results.append((total, goal))
    return results


def scoring_rate(deck: Deck, habit: Habit, games: int, seed: int) -> float:
    return sum(total <= goal for game in play(deck, habit, games, seed) for total, goal in game) / (games * ROUNDS)
