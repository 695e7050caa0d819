"""How simulated children fare on the path: python -m tests.benchmarks.path [games]

It plays the real rules in memory, and marks and moves each child with the path's own functions.
"""

import sys
from random import Random
from statistics import median

from tests.benchmarks.scratch import set_up_django

set_up_django()

from analytics.path import marks_of  # noqa: E402
from analytics.simulation import Child  # noqa: E402
from analytics.simulation.table import PLAYERS  # noqa: E402
from games import catalogue  # noqa: E402
from games.path import moving  # noqa: E402
from games.path.stages import END, LANDS, STAGES  # noqa: E402
from games.rules.game import Begin, Role  # noqa: E402
from games.rules.readiness import Readiness  # noqa: E402

CHILDREN = {
    "never slips": Child(slips=0),
    "slips on 10%": Child(slips=0.1),
    "slips on 25%": Child(slips=0.25),
    "adds across": Child("add-across", uses=0.9, slips=0.05),
    "guesses": Child(guesses=1),
}
MOST_GAMES = 80


def play(stage, child, chance):
    """The stars that the child earns, and whether they win."""
    kit, size = catalogue.kit(stage.game), 1 + len(stage.opponents)
    rules, own = kit.rules, []
    state = rules.start(kit.settings(kit.full_options(stage.options_for()), size), size)
    for move in [kit.welcome(0, Readiness()), Begin()] if kit.welcome else [Begin()]:
        state = rules.after(state, rules.decide(state, Role.CLOCK, move, chance))
    while not rules.standing(state).is_over:
        if seat := rules.waiting(state)[-1]:
            move = rules.bot(rules.view(state, seat), stage.opponents[seat - 1].strength, chance)
        else:
            move = PLAYERS[stage.game](child, state, 0, chance)
        for event in rules.decide(state, seat, move, chance):
            own += [] if seat else [(state, event)]
            state = rules.after(state, [event])
    score, *others = rules.standing(state).scores
    return moving.stars_for(marks_of(stage.game, own)), bool(others) and score > max(others)


def walk(child, chance):
    """From the first stage: the games played, and the place reached."""
    here, before, beaten = 0, None, []
    for games in range(1, MOST_GAMES + 1):
        stage = STAGES[here]
        stars, is_win = play(stage, child, chance)
        here = moving.place_after(
            stage=stage, stars=stars, is_win=is_win, here=here, stars_before=before, beaten=beaten
        )
        before = stars
        if stage.is_duel and moving.is_passed(stage, stars, is_win):
            beaten.append(stage.land)
        if here == END:
            return games, here
    return MOST_GAMES, here


def spread(values):
    return f"{median(values):g} ({min(values)}-{max(values)})"


def main(games):
    print(f"{'duels passed':14}", *(f"{land.host.short_name:>6}" for land in LANDS))
    for name, child in CHILDREN.items():
        duels = [[play(land.duel, child, Random(seed)) for seed in range(games)] for land in LANDS]
        passed = [
            sum(moving.is_passed(land.duel, *each) for each in got) for land, got in zip(LANDS, duels, strict=True)
        ]
        print(f"{name:14}", *(f"{each / games:6.0%}" for each in passed), flush=True)
    for name, child in CHILDREN.items():
        played, places = zip(*(walk(child, Random(seed)) for seed in range(max(1, games // 10))), strict=True)
        stages = [min(place + 1, END) for place in places]
        print(f"{name:14} games {spread(played)}, stage {spread(stages)}, {places.count(END)} at the end", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
