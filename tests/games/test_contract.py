"""What every game must do. Each has a module in `contract/` with its `SETUPS` and a `scramble` of its secrets."""

import json
from contextlib import suppress
from functools import cache
from importlib import import_module
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pytest

from games import catalogue
from games.rules import codec, formats
from games.rules.game import Begin, FinishSoon, Role, Strength
from games.rules.refusal import Refusal

MOST_MOVES = 5000


def notes(slug):
    return import_module(f"tests.games.contract.{slug.replace('-', '_')}")


SETUPS = [(slug, index) for slug in catalogue.kits() for index in range(len(notes(slug).SETUPS))]
every_setup = pytest.mark.parametrize(("slug", "index"), SETUPS)


class Turn(NamedTuple):
    state: object
    seat: object
    move: object
    events: list


def at_random(rules, state, seat, chance):
    return chance.choice(rules.moves(state, seat))


def play_through(slug, index, choose, finish_after=300):
    kit, chance = catalogue.kit(slug), Random(index)
    rules, (options, size) = kit.rules, notes(slug).SETUPS[index]
    state, turns = rules.start(kit.settings(kit.full_options(options), size), size), []
    actor, move = Role.CLOCK, Begin()
    while True:
        events = list(rules.decide(state, actor, move, chance))
        turns.append(Turn(state, actor, move, events))
        state = rules.after(state, events)
        if rules.standing(state).is_over:
            return rules, size, [*turns, Turn(state, None, None, [])]
        assert len(turns) < MOST_MOVES, "the game doesn't end"
        if len(turns) == finish_after:
            actor, move = Role.TEACHER, FinishSoon()
        else:
            actor = chance.choice(rules.waiting(state))
            move = choose(rules, state, actor, chance)


@cache
def random_game(slug, index):
    return play_through(slug, index, at_random)


def stored(value):
    return json.loads(json.dumps(value))


@every_setup
def test_the_stored_events_replay_to_the_same_state(slug, index):
    rules, size, turns = random_game(slug, index)
    kit = catalogue.kit(slug)
    settings = kit.settings(kit.full_options(notes(slug).SETUPS[index][0]), size)
    opening = rules.start(codec.decode(rules.settings_type, stored(codec.encode(settings))), size)
    records = [stored(codec.encode_tagged(event)) for turn in turns for event in turn.events]
    assert rules.after(opening, (codec.decode_tagged(rules.event_types, each) for each in records)) == turns[-1].state


@every_setup
def test_states_and_moves_survive_json(slug, index):
    rules, _size, turns = random_game(slug, index)
    for turn in turns[1::3]:
        assert codec.decode(rules.state_type, stored(codec.encode(turn.state))) == turn.state
        if type(turn.seat) is int:
            assert codec.decode_tagged(rules.seat_moves, stored(codec.encode_tagged(turn.move))) == turn.move


@every_setup
def test_no_view_holds_a_secret(slug, index):
    rules, size, turns = random_game(slug, index)
    chance = Random(0)
    for turn in turns[1:150]:
        for seat in (None, *range(size)):
            scrambled = notes(slug).scramble(turn.state, seat, chance)
            assert rules.view(scrambled, seat) == rules.view(turn.state, seat)
            assert rules.phase(scrambled, seat) == rules.phase(turn.state, seat)


@every_setup
def test_a_move_ends_the_movers_phase_for_good(slug, index):
    rules, _size, turns = random_game(slug, index)
    answered = [(turn.seat, rules.phase(turn.state, turn.seat)) for turn in turns if type(turn.seat) is int]
    assert len(set(answered)) == len(answered)


@every_setup
def test_one_childs_move_never_makes_anothers_stale(slug, index):
    rules, _size, turns = random_game(slug, index)
    for before, after in pairwise(turns[1:]):
        if rules.phase(before.state, None) == rules.phase(after.state, None):
            for seat in set(rules.waiting(before.state)) - {before.seat}:
                assert rules.phase(before.state, seat) == rules.phase(after.state, seat)


@every_setup
def test_a_finished_game_waits_for_nobody_and_takes_no_move(slug, index):
    rules, _size, turns = random_game(slug, index)
    assert rules.waiting(turns[-1].state) == ()
    for turn in [turn for turn in turns if type(turn.seat) is int][-10:]:
        with pytest.raises(Refusal):
            rules.decide(turns[-1].state, turn.seat, turn.move, Random(0))


@every_setup
def test_a_misplaced_or_garbled_move_is_refused_or_played_but_never_crashes(slug, index):
    rules, size, turns = random_game(slug, index)
    chance = Random(0)
    sent = [codec.encode_tagged(turn.move) for turn in turns if type(turn.seat) is int]
    junk = [
        -1,
        0,
        7,
        10**30,
        "",
        "0/1",
        "999999/1",
        "1/999999",
        "x",
        None,
        [],
        [[-1, 0]],
        [[0, 99]],
        [[0, 0]] * 2,
        True,
    ]
    refused = 0
    for _try in range(400):
        state, seat, move = chance.choice(turns[1:]).state, chance.randrange(size), dict(chance.choice(sent))
        if chance.random() < 0.5:
            move[chance.choice(list(move))] = chance.choice(junk)
        refused += 1
        with suppress(Refusal):
            after = rules.after(state, rules.decide(state, seat, codec.decode_tagged(rules.seat_moves, move), chance))
            codec.encode(rules.view(after, seat))
            refused -= 1
    assert refused > 100


@every_setup
def test_computer_players_play_to_the_end(slug, index):
    def bot(rules, state, seat, chance):
        return rules.bot(rules.view(state, seat), list(Strength)[seat % 2], chance)

    rules, _size, turns = play_through(slug, index, bot, finish_after=60)
    assert rules.standing(turns[-1].state).is_over


@every_setup
def test_time_outs_alone_bring_a_finishing_game_to_its_end(slug, index):
    rules, _size, turns = play_through(slug, index, lambda rules, state, seat, _: rules.timeout(state, seat), 5)
    assert rules.standing(turns[-1].state).is_over


@every_setup
def test_a_snapshot_read_after_another_is_the_same_and_keeps_what_did_not_change(slug, index):
    _rules, _size, turns = random_game(slug, index)
    states = [each.state for each in turns[:: max(1, len(turns) // 12)]]
    for earlier, later in [*pairwise(states), (states[-1], states[0])]:
        read = formats.read_snapshot_after(earlier, stored(formats.snapshot(earlier)), stored(formats.snapshot(later)))
        assert read == later
        assert read.settings is earlier.settings or later.settings != earlier.settings
