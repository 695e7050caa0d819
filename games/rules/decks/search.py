"""The seeded program that found the presets: `python -m games.rules.decks.search` writes presets.json again.

It climbs from several random decks, one small change at a time, towards the middle of both bands. Among decks that
get there it prefers those on which careful play beats greedy play, totals sometimes equal the goal, and no one
card crowds out the rest.
"""

import json
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from random import Random

from games.rules.decks import simulation, target
from games.rules.decks.deck import SIZES, Deck
from games.rules.decks.levels import LEVELS, Level
from games.rules.written import Written

FILE = Path(__file__).with_name("presets.json")
SEED = 2024
# (climbs, steps in each, seats × games in each trial): only the best climbs go on, and are measured more exactly.
HEATS = ((4, 150, 300), (2, 80, 1200), (1, 40, 6000))
EXACT_TOTALS = 0.06
CARE_PAYS = 0.85
GOAL_CARDS = 12


@dataclass(frozen=True)
class Mix:
    """Faces and goals with their counts, before the faces are shared out over the representations."""

    level: Level
    players: int
    faces: dict[str, int]
    goals: dict[str, int]

    @property
    def deck(self) -> Deck:
        return Deck.dealt_evenly(self.players, self.faces, self.level.representations, self.goals)

    @property
    def is_allowed(self) -> bool:
        """Every face is well represented, and no goal is a rarity."""
        cards = sum(self.faces.values())
        fewest = max(2, cards // (4 * len(self.faces)))
        return min(self.faces.values()) >= fewest and 3 <= len(self.goals) <= 5 and min(self.goals.values()) >= 2


def goal_values(level: Level, players: int) -> list[str]:
    """Whole and mixed numbers near half the number of players, in the level's denominators."""
    values = {Fraction(top, bottom) for bottom in level.denominators for top in range(bottom, 6 * bottom)}
    reach = max(Fraction(1, 2), Fraction(players, 8))
    return [str(Written.mixed(value)) for value in sorted(values) if abs(value - Fraction(players, 2)) <= reach]


def random_mix(level: Level, players: int, chance: Random) -> Mix:
    faces = [f"{top}/{bottom}" for bottom in level.denominators for top in range(1, bottom)]
    cards = max(60, 15 * players)
    values = goal_values(level, players)
    goals = chance.sample(values, min(len(values), chance.randint(3, 5)))
    return Mix(level, players, _shared(cards, faces), _shared(GOAL_CARDS, goals))


def _shared(count: int, names: list[str]) -> dict[str, int]:
    return {name: len(range(place, count, len(names))) for place, name in enumerate(names)}


def changed(mix: Mix, chance: Random) -> Mix:
    """Swaps a few cards for others, or one goal for another."""
    while True:
        faces, goals = dict(mix.faces), dict(mix.goals)
        if chance.random() < 0.6:
            for _ in range(chance.randint(1, 3)):
                fewer, more = chance.sample(sorted(faces), 2)
                count = chance.randint(1, 2)
                faces[fewer] -= count
                faces[more] += count
        else:
            old, new = chance.choice(sorted(goals)), chance.choice(goal_values(mix.level, mix.players))
            if new in goals:
                goals[old] -= 1
                goals[new] += 1
            else:
                goals[new] = goals.pop(old)
        if (found := Mix(mix.level, mix.players, faces, goals)).is_allowed:
            return found


def fault(mix: Mix, effort: int) -> float:
    deck, games = mix.deck, effort // mix.players
    rounds = [each for game in simulation.play(deck, simulation.any_card, games, SEED) for each in game]
    any_card = sum(total <= goal for total, goal in rounds) / len(rounds)
    exact = sum(total == goal for total, goal in rounds) / len(rounds)
    fair_share = simulation.scoring_rate(deck, simulation.fair_share, games, SEED)
    careful, greedy = (
        target.shared_totals(deck, habit, games, SEED, 8)[-1]
        for habit in (simulation.fair_share, simulation.largest_card)
    )
    return (
        8 * max(0, abs(any_card - mix.level.any_card.middle) - 0.02)
        + 8 * mix.level.fair_share.miss(fair_share, margin=0.06)
        + 6 * max(0, EXACT_TOTALS - exact)
        + max(0, CARE_PAYS - target.dividing_line(careful, greedy)[1])
        + 0.3 * max(mix.faces.values()) / deck.card_count
    )


def climb(mix: Mix, steps: int, effort: int, chance: Random) -> tuple[float, Mix]:
    least = fault(mix, effort)
    for _ in range(steps):
        other = changed(mix, chance)
        if (found := fault(other, effort)) < least:
            least, mix = found, other
    return least, mix


def find(level: Level, players: int, heats: tuple[tuple[int, int, int], ...] = HEATS) -> Mix:
    chance = Random(f"{SEED} {level.slug} {players}")
    mixes = [random_mix(level, players, chance) for _ in range(heats[0][0])]
    for climbs, steps, effort in heats:
        tops = [climb(mix, steps, effort, chance) for mix in mixes[:climbs]]
        mixes = [mix for _, mix in sorted(tops, key=lambda top: top[0])]
    return mixes[0]


def main(heats: tuple[tuple[int, int, int], ...] = HEATS) -> None:
    lines = []
    for level in LEVELS.values():
        for players in SIZES:
            mix = find(level, players, heats)
            goals = {str(goal): count for goal, count in mix.deck.goals}
            lines.append(f' "{level.slug}-{players}": {json.dumps({"faces": mix.faces, "goals": goals})}')
            print(lines[-1], flush=True)
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
