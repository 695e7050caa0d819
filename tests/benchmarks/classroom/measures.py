"""Each promise of the Classroom rules, as a figure."""

from dataclasses import replace
from functools import partial

from analytics import rungs
from analytics.simulation import frax
from games.rules.decks.built_in import deck_for
from games.rules.decks.deck import HAND
from games.rules.frax.classroom.hands import wanted_in
from games.rules.frax.piles import Piles
from games.rules.game import Strength
from tests.benchmarks.classroom.children import Pupil, difficulty, largest, thoughtful
from tests.benchmarks.classroom.table import Seat, play, share_right, share_won

GENTLE = Strength.GENTLE
# The weakest first. A table of two seats the weakest with the strongest.
MIXED = (1.5, 4.5, 3, 2.5)
WAYS_TO_THROW = {
    "the first two rounds": {"throws": (1, 2)},
    "the last two rounds": {"throws": (7, 8)},
    "every fourth round": {"throws": (4, 8)},
    "every sum with unlike denominators": {"throws_above": 2},
}


def always_wrong(level, size, games, chance, against=GENTLE, **options):
    child = Pupil(accuracy=0, picks=largest, always_calls="score")
    return share_won(level, [child, *[against] * (size - 1)], games, chance, with_ties=True, **options)


def mostly_right(level, size, games, chance, against=GENTLE, **options):
    return share_won(level, [Pupil(accuracy=0.9), *[against] * (size - 1)], games, chance, **options)


def one_among(level, size, games, chance, one=thoughtful, among=largest, makes_room=True, **options):
    """As a multiple of an even share, with equal arithmetic."""
    players = [Pupil(accuracy=0.8, picks=picks, makes_room=makes_room) for picks in (one, *[among] * (size - 1))]
    return size * share_won(level, players, games, chance, **options)


def weakest(level, size, games, chance, **options):
    """As a multiple of an even share."""
    return size * share_won(level, [Pupil(ability) for ability in MIXED[:size]], games, chance, **options)


def throwing(level, size, games, chance, **way):
    """The wins of a child who misses on purpose, among equals who try, as a multiple of an even share."""
    return size * share_won(level, [Pupil(**way), *[Pupil()] * (size - 1)], games, chance)


def throwing_whole_games(level, size, games, chance):
    """Every second game is thrown, so that the next starts low."""
    won = 0
    for _ in range(games // 4):
        seats = [Seat(Pupil(), is_observed=False) for _ in range(size)]
        for game in range(4):
            seats[0].player = Pupil(throws=() if game % 2 else tuple(range(1, 9)))
            play(level, seats, chance)
        won += seats[0].wins
    return size * won / (games // 4 * 4)


def settling(level, size, pupil, children, chance):
    """In the two games after their first two: the share right, and the share of children offered a harder deck."""
    seats = []
    for _ in range(children // size):
        table = [Seat(pupil) for _ in range(size)]
        for _ in range(4):
            play(level, table, chance)
        seats += table
    ready = sum(rungs.is_ready_for_more(seat.record) for seat in seats)
    return share_right([game for seat in seats for game in seat.games[2:]]), ready / len(seats)


def climbing(level, size, children, chance):
    """Children who can add only like denominators, and then learn related ones.

    Gives the rounds from one harder question to the next before they learn, and the share who are then asked at least
    half their sums at the new level or above in their second game.
    """
    gaps, climbed, stuck = [], [], Pupil(2, is_sudden=True)
    for _ in range(children // size):
        seats = [Seat(stuck) for _ in range(size)]
        for game in range(6):
            for seat in seats:
                seat.player = stuck if game < 4 else replace(stuck, ability=3)
            play(level, seats, chance)
        for seat in seats:
            asked = [difficulty(step.question) for game in seat.games[1:4] for step, _ in game]
            gaps.append(len(asked) / max(1, sum(each > 2 for each in asked)))
            sums = [difficulty(step.question) for step, _ in seat.games[-1] if step.rung]
            climbed.append(sum(each >= 3 for each in sums) / len(sums))
    return gaps, climbed


def named_after(level, size, child, children, chance, games=3, **options):
    """The findings on each of these simulated children."""
    found = []
    for _ in range(children // size):
        seats = [Seat(partial(frax.next_move, child)) for _ in range(size)]
        for _ in range(games):
            play(level, seats, chance, **options)
        found += [[set(finding.patterns) for finding in seat.record.findings] for seat in seats]
    return found


def scoring_rate(level, size, picks, games, chance):
    """With the Classroom rules' dealing, over 12 rounds as the levels' bands are. Only the cards are played."""
    deck, scored = deck_for(level, size), 0
    for _ in range(games):
        piles, hands = Piles.of(deck), [[] for _ in range(size)]
        for _ in range(12):
            goal, played = piles.next_goal(deck, chance), []
            piles = piles.without_goal(deck, goal)
            for hand in hands:
                while len(hand) < HAND:
                    hand.append(piles.next_wanted(deck, wanted_in(hand, deck), chance))
                    piles = piles.without(deck, hand[-1])
                values = [card.value for card in hand]
                played.append(hand.pop(values.index(picks(values, goal.value / size))))
            scores = sum(card.value for card in played) <= goal.value
            piles, scored = piles.with_played(deck, played, scored=scores), scored + scores
    return scored / (12 * games)


def taps(step):
    """Card, call and Next, with the answer: a mark and Done, or its digits, the next box and Done."""
    return 3 + (2 if step.question.choices else len(step.question.right_answer) + 1)
