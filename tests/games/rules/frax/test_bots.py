from fractions import Fraction

import pytest

from games.rules.decks.built_in import deck_for
from games.rules.decks.cards import Card
from games.rules.frax import events, moves
from games.rules.frax.game import FRAX
from games.rules.game import Role, Strength
from games.rules.written import Written
from tests.games.rules.frax.table import Table


def played_by(strengths, level, seed, **settings):
    table = Table(len(strengths), deck_for(level, len(strengths)), seed=seed, **settings)
    while table.state.waiting:
        seat = table.state.waiting[0]
        table.play(seat, FRAX.bot(FRAX.view(table.state, seat), strengths[seat], table.chance))
    return table


@pytest.mark.parametrize("turn_based", [False, True])
def test_sharp_outscores_gentle(turn_based):
    strengths = [Strength.SHARP, Strength.GENTLE]
    games = [
        played_by(strengths, level, seed, turn_based=turn_based) for level in ("easy", "hard") for seed in range(8)
    ]
    sharp, gentle = (sum(game.state.score(seat) for game in games) for seat in (0, 1))
    assert sharp > gentle * Fraction(21, 20)


def test_computer_players_make_no_claims_outside_the_classroom_rules():
    table = played_by([Strength.GENTLE, Strength.SHARP], "medium", 1)
    assert (table.seen(events.Called | events.Totalled), table.bonus) == ([], [0, 0])


def test_the_last_sharp_player_takes_all_the_room_that_is_left():
    table = Table(2, turn_based=True)
    table.play(Role.TEACHER, moves.PickGoal(Written.parse("1 1/6")))
    table.until("result").until("play")
    table.state = table.state.with_player(1, hand=(Card.of("1/2"),) * 5)
    table.state = table.state.with_player(0, hand=tuple(map(Card.of, ["1/6", "3/5", "4/6", "3/4", "1/2"])))
    table.play(1, moves.PlayCard(0))
    assert FRAX.bot(FRAX.view(table.state, 0), Strength.SHARP, table.chance) == moves.PlayCard(2)
