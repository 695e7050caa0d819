from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from games.rules.decks.cards import Card
from games.rules.refusal import Refusal
from games.rules.warm_ups.match import boards
from games.rules.warm_ups.match.game import MATCH, Judge, Pick, ReadPicture
from games.rules.warm_ups.match.state import Settings, Task
from games.rules.warm_ups.steps import Level, Next
from games.rules.written import Written
from tests.games.rules.warm_ups.tables import after, begun

CARDS = (Card.of("1/2"), Card.of("2/4"), Card.of("3/5", "dots"), Card.of("3/5"))


def turn(*moves, face_down=False):
    state = replace(begun(MATCH, Settings(face_down=face_down, pairs=2)), cards=CARDS)
    return after(MATCH, state, *((0, move) for move in moves))


@pytest.mark.parametrize(("second", "says_equal", "pairs"), [(1, True, 1), (1, False, 0), (3, True, 0), (3, False, 0)])
def test_a_pair_is_kept_when_it_is_equal_and_the_player_says_so(second, says_equal, pairs):
    assert MATCH.view(turn(Pick(0), Pick(second), Judge(says_equal)), None).pairs == (pairs, 0)


def test_a_pair_with_a_picture_is_kept_only_once_its_fraction_is_typed():
    state = turn(Pick(3), Pick(2), ReadPicture(Written(3, 2)))
    with pytest.raises(Refusal):
        after(MATCH, state, (0, Judge(True)))
    state = after(MATCH, state, (0, ReadPicture(Written(6, 10))), (0, Judge(True)))
    assert MATCH.view(state, None).pairs == (1, 0)


def test_each_player_types_a_picture_once():
    miss = (Pick(2), ReadPicture(Written(3, 5)), Pick(0), Judge(False), Next())
    state = after(MATCH, turn(*miss), *((1, move) for move in miss), (0, Pick(2)))
    assert state.task is Task.PICK


@pytest.mark.parametrize(("face_down", "next_seat"), [(True, 0), (False, 1)])
def test_a_pair_earns_another_turn_only_face_down(face_down, next_seat):
    assert turn(Pick(0), Pick(1), Judge(True), Next(), face_down=face_down).waiting == (next_seat,)


def test_a_face_down_card_shows_only_while_it_is_picked():
    shown = [place.card for place in MATCH.view(turn(Pick(1), face_down=True), 1).places]
    assert shown == [None, CARDS[1], None, None]


@pytest.mark.parametrize("place", [-1, 0, 4])
def test_a_card_that_is_not_there_to_pick_is_refused(place):
    with pytest.raises(Refusal, match="other cards"):
        turn(Pick(0), Pick(place))


@pytest.mark.parametrize(("level", "renamed"), [(Level.EASY, 0), (Level.MEDIUM, 4), (Level.HARD, 8)])
def test_every_card_has_one_partner_that_looks_different(level, renamed):
    for seed in range(30):
        by_value = defaultdict(set)
        for card in boards.deal(level, 8, Random(seed)):
            by_value[card.value].add(Card.of(card.face, card.representation))
        assert [len(pair) for pair in by_value.values()] == [2] * 8
        assert sum(a.face != b.face for a, b in by_value.values()) == renamed
