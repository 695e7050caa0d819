from dataclasses import replace

from games.rules.frax.claims import Record
from games.rules.frax.classroom.fit import Fit
from games.rules.frax.moves import PlayCard, Word
from games.rules.frax.state import Answer, Feats, Stage, Task
from games.rules.written import Written

SETUPS = [
    ({}, 4),
    ({"deck": "starter", "representation": "pizza", "rounds": 3}, 2),
    ({"deck": "hard", "bonus": "race", "totals": "one-go", "rounds": 5}, 3),
    ({"deck": "medium", "play": "turn-based", "rounds": 4}, 3),
    ({"deck": "classic-4-hard", "totals_every": 2, "bonus_value": "1", "rounds": 3}, 8),
    ({"rules": "classroom", "deck": "hard", "mistakes": ["", "", "add-across"]}, 3),
    ({"rules": "classroom", "deck": "starter", "representation": "dots", "play": "turn-based", "rounds": 4}, 2),
    ({"rules": "printed", "rounds": 2}, 3),
]
STAYS_WITH_SEAT = (PlayCard,)


def scramble(state, seat, chance):
    def any_card():
        return chance.choice(state.deck.cards)[0]

    is_secret_play = state.stage is Stage.PLAY and not state.settings.turn_based
    for other, player in enumerate(state.players):
        if other == seat:
            continue
        changes = {
            "hand": tuple(any_card() for _ in player.hand),
            "answer": Answer(chance.choice(list(Word)), Written(chance.randint(1, 9), 7)),
            "feats": Feats(calls=chance.randint(0, 9)),
            "fit": Fit(height=chance.randint(4, 23), help_left=chance.randint(0, 2)),
            "always_has_bars": chance.random() < 0.5,
            "bars": chance.random() < 0.5,
        }
        if is_secret_play:
            changes["played"] = chance.choice([None, any_card()])
        if is_secret_play or state.stage in (Stage.ANSWER, Stage.RESULT):
            changes["task"] = chance.choice([Task.WAIT, player.task])
        # Who won a race is public, and so is who won the game.
        has_won = player.record_before and player.record.bonus > player.record_before.bonus
        if state.stage is not Stage.OVER and not (has_won and state.settings.bonus == "race"):
            changes["record"] = Record(chance.randint(0, 5), chance.randint(0, 1), chance.randint(0, 3))
            changes["record_before"] = Record(bonus=6)
        state = state.with_player(other, **changes)
    piles = replace(state.piles, draw=tuple(chance.sample(state.piles.draw, len(state.piles.draw))))
    return replace(state, piles=piles, claimants=state.claimants[::-1], next_goal=Written.whole_number(5))
