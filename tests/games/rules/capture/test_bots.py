from random import Random

import pytest

from games.rules.capture import CAPTURE
from games.rules.capture.events import Coloured, Missed
from games.rules.capture.state import BoardSize, Settings
from games.rules.game import Begin, Role, Strength
from tests.benchmarks.capture_bots import contest, gentle, greedy, sharp


@pytest.mark.parametrize("strength", Strength)
def test_a_computer_player_never_misses_and_never_wastes_avoidably(strength):
    chance, happened = Random(1), []
    for size in (2, 3) * 4:
        state = CAPTURE.start(Settings(), size)
        state = CAPTURE.after(state, CAPTURE.decide(state, Role.CLOCK, Begin(), chance))
        while not state.ending:
            move = CAPTURE.bot(CAPTURE.view(state, state.seat), strength, chance)
            happened += (events := CAPTURE.decide(state, state.seat, move, chance))
            state = CAPTURE.after(state, events)
    assert not any(isinstance(event, Missed) for event in happened)
    assert {event.tidier for event in happened if isinstance(event, Coloured)} == {()}


def test_sharp_beats_greedy_and_greedy_beats_gentle():
    for stronger, weaker, games in ((sharp, greedy, 200), (greedy, gentle, 40)):
        won, _, lost = contest(stronger, weaker, BoardSize.SHORT, games)
        assert won > 1.3 * lost
