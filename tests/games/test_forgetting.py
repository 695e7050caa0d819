"""Every game forgets a seat's last player: whatever they answered, the next one sees the same."""

from itertools import islice
from random import Random

from games.rules.game import SeatChanged
from games.rules.refusal import Refusal
from tests.games.test_contract import every_setup, notes, random_game

MOVES_FOLLOWED = 15


def in_step(rules, one, other):
    """Whether nothing but a player's private answers tells the two games apart."""
    return rules.waiting(one) == rules.waiting(other) and rules.view(one, None) == rules.view(other, None)


def side_by_side(rules, turns, other_move):
    """The game as it went, beside the game with another first move, while the same moves can be played in both."""
    one = other = turns[0].state
    for step, turn in enumerate(turns):
        try:
            events = rules.decide(other, turn.seat, turn.move if step else other_move, Random(step))
            one = rules.after(one, rules.decide(one, turn.seat, turn.move, Random(step)))
        except Refusal:
            return
        other = rules.after(other, events)
        if not in_step(rules, one, other):
            return
        yield one, other


def forks(rules, turns, places, stays):
    """Each place where the mover could have answered otherwise without the table knowing, with that other answer."""
    for at in places:
        turn = turns[at]
        if type(turn.seat) is int and not isinstance(turn.move, stays):
            others = (each for each in rules.moves(turn.state, turn.seat) if each != turn.move)
            yield from islice(((at, each) for each in others if any(side_by_side(rules, [turn], each))), 1)


@every_setup
def test_the_next_player_in_a_seat_cannot_tell_what_the_last_answered(slug, index):
    rules, _size, (*turns, _end) = random_game(slug, index)
    stays, places, told_apart = getattr(notes(slug), "STAYS_WITH_SEAT", ()), range(len(turns)), 0
    anywhere = islice(forks(rules, turns, Random(0).sample(places, len(places)), stays), 10)
    # Some praise is shown only at the end.
    last = islice(forks(rules, turns, reversed(places), stays), 5)
    for at, other_move in (*anywhere, *last):
        seat = turns[at].seat
        for one, other in side_by_side(rules, turns[at : at + MOVES_FOLLOWED], other_move):
            told_apart += one != other
            one, other = (rules.evolve(each, SeatChanged(seat)) for each in (one, other))
            assert rules.view(one, seat) == rules.view(other, seat)
    assert told_apart, "no private answer was tried"


@every_setup
def test_a_change_of_seat_holds_up_nobody_and_changes_no_score(slug, index):
    rules, size, turns = random_game(slug, index)
    for number, turn in enumerate(turns[1:-1:5]):
        seat = number % size
        after = rules.evolve(turn.state, SeatChanged(seat))
        assert rules.waiting(after) == rules.waiting(turn.state)
        assert rules.standing(after).scores == rules.standing(turn.state).scores
        if seat in rules.waiting(after):
            assert rules.decide(after, seat, rules.moves(after, seat)[0], Random(0))
