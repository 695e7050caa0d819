"""bot_0_1_0.py is that release's own bot, frozen. A session that names no new option must be the game that it knows."""

import pytest

from tests.api.callers import Caller, token_for
from tests.release import bot_0_1_0 as bot


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("frax", {}),
        ("frax", {"deck": "hard", "rounds": 2, "totals": "one-go", "play": "turn-based"}),
        ("capture", {}),
        ("divide-the-dollar", {}),
        ("war", {}),
        ("match", {}),
    ],
)
def test_the_released_bot_plays_to_the_end(owner, classroom, students, game, options, monkeypatch):
    sent, choose = [], bot.choose
    monkeypatch.setattr(bot, "choose", lambda screen: sent.append(choose(screen)) or sent[-1])
    teacher = Caller(token_for(owner))
    players = [Caller(teacher.post(f"/students/{each.pk}/sign-in/")["token"]) for each in students[:2]]
    chosen = {"options": options} if options else {}
    fields = {"class_id": classroom.pk, "game": game, "table_size": 2, "student_ids": [s.pk for s in students[:2]]}
    session = teacher.post("/sessions/", **fields, **chosen)["id"]
    teacher.post(f"/sessions/{session}/start/")
    (match_id,) = {player.get("/me/")["match_id"] for player in players}

    assert bot.play_out(players, match_id)["is_over"]
    if game == "frax" and not options:
        # Eight rounds, in each of which both children join the two cards.
        assert [move["kind"] for move in sent].count("join") == 16
