"""Simulated children at the real rules and observers, with no database: quick enough for many children."""

from random import Random

from analytics.diagnosis.record import Entry, Place, Record
from analytics.observers import observers
from analytics.simulation.table import PLAYERS
from games import catalogue
from games.rules.game import Begin, Role


def answers_at_a_table(game, child, *, size, games=3, seed=1, **options):
    """The observations of each seat, when every seat holds such a child."""
    kit, chance = catalogue.kit(game), Random(seed)
    rules, settings = kit.rules, kit.settings(kit.full_options(options), size)
    seen = [[] for _ in range(size)]
    for _ in range(games):
        state = rules.start(settings, size)
        state = rules.after(state, rules.decide(state, Role.CLOCK, Begin(), chance))
        while waiting := rules.waiting(state):
            seat = waiting[0]
            for event in rules.decide(state, seat, PLAYERS[game](child, state, seat, chance), chance):
                seen[seat] += observers()[game].observe(state, event)
                state = rules.evolve(state, event)
    return seen


def record_of(observations, seconds=None):
    return Record.of(Entry(Place(event=number), each, seconds) for number, each in enumerate(observations))


def named_in(observations):
    return {pattern for finding in record_of(observations).findings for pattern in finding.patterns}
