"""The two dice, and the fractions that they make."""

from random import Random

from games.rules.written import Written

FACES = range(1, 7)

Dice = tuple[int, int]


def throw(chance: Random) -> tuple[Dice, tuple[int, ...]]:
    """Two different faces, and the doubles that had to be rolled again first."""
    doubles = []
    while (first := chance.choice(FACES)) == (second := chance.choice(FACES)):
        doubles.append(first)
    return (first, second), tuple(doubles)


def both_ways(dice: Dice) -> tuple[Written, Written]:
    return Written(dice[0], dice[1]), Written(dice[1], dice[0])


def is_whole(fraction: Written) -> bool:
    return fraction.top % fraction.bottom == 0


def fractions_of(dice: Dice) -> tuple[Written, ...]:
    """The fractions that may be played: the proper one, then the improper one unless it is a whole number."""
    return tuple(each for each in both_ways((min(dice), max(dice))) if not is_whole(each))
