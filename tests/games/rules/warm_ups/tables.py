"""Playing the warm-ups' rules directly."""

from random import Random

from games.rules.game import Begin, Role


def after(rules, state, *moves):
    """`moves` are (actor, move)."""
    for actor, move in moves:
        state = rules.after(state, rules.decide(state, actor, move, Random(0)))
    return state


def begun(rules, settings, size=2):
    return after(rules, rules.start(settings, size), (Role.CLOCK, Begin()))


def both(move):
    return (0, move), (1, move)
