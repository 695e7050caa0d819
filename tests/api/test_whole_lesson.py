import pytest

from tests.api import bot
from tests.api.callers import Caller, token_for, validator
from tests.api.scene import RECIPE
from tests.serving import wait_until

SHORT_GAMES = {
    "capture": {"board": "short"},
    "divide-the-dollar": {"rounds": 2},
    "war": {"battles": 3, "with_pictures": True},
    "match": {"boards": 1, "pairs": 4},
}
PLAYED_ALONE = ("check-up", "learn-page")


@pytest.mark.slow
def test_a_class_is_made_plays_every_game_and_gets_its_report(owner, http):
    teacher = Caller(token_for(owner), http)
    class_id = teacher.post("/classes/", name="Otters", time_zone="America/Toronto")["id"]
    roster = teacher.post(f"/classes/{class_id}/roster/", text="Tremblay, Zoë\nBen Okafor")["students"]
    zoe, ben = (each["student_id"] for each in roster)
    card = teacher.get(f"/students/{ben}/card/")["url"]
    players = [
        Caller(teacher.post(f"/students/{zoe}/sign-in/")["token"], http),
        Caller(Caller(None, http).post("/me/sign-in/", card=card)["token"], http),
    ]
    deck = teacher.post("/decks/", name="Unlike bottoms", recipe=RECIPE)["option"]
    games = SHORT_GAMES | {"frax": {"deck": deck, "rounds": 16}}
    assert {*games, *PLAYED_ALONE} == set(teacher.ids("/games/"))

    for game, options in games.items():
        session = teacher.post("/sessions/", class_id=class_id, game=game, options=options, table_size=2)["id"]
        teacher.post(f"/sessions/{session}/start/")
        (match_id,) = {player.get("/me/")["match_id"] for player in players}
        last = bot.play_out(players, match_id)
        ended = teacher.post(f"/sessions/{session}/end/")
        assert [(each["status"], each["games_done"]) for each in ended["progress"]] == [("done", 1)] * 2
        assert teacher.get(f"/matches/{match_id}/")["scores"] == last["scores"]
        events = teacher.get(f"/matches/{match_id}/events/?page_size=500")["results"]
        assert {each["student_id"] for each in events} == {zoe, ben, None}
        for each in events:
            validator(f"#/components/schemas/{game.title().replace('-', '')}Event").validate(each["event"])

    def caught_up():
        report = teacher.get(f"/classes/{class_id}/report/")
        return None if report["is_behind"] else report

    groups = wait_until(caught_up, what="the report")["groups"]
    adding_across = [group for group in groups if "add-across" in {each["id"] for each in group["patterns"]}]
    assert {member["student"]["id"] for group in adding_across for member in group["members"]} == {zoe, ben}
    findings = teacher.get(f"/classes/{class_id}/patterns/?student_id={zoe}&session_id={session}")["results"]
    (evidence,) = (each["evidence"] for each in findings if each["patterns"][0]["id"] == "add-across")
    assert evidence
    assert all(each["answer"] == bot.add_across(card["face"] for card in each["cards"]) for each in evidence)


@pytest.mark.parametrize(
    ("game", "options"), [*((each, {}) for each in PLAYED_ALONE), ("frax", {"rules": "classroom"})]
)
def test_the_bot_plays_the_games_that_ask_questions(owner, classroom, students, game, options):
    teacher = Caller(token_for(owner))
    player = Caller(teacher.post(f"/students/{students[0].pk}/sign-in/")["token"])
    session = teacher.post("/sessions/", class_id=classroom.pk, game=game, options=options)["id"]
    teacher.post(f"/sessions/{session}/start/")
    match_id = player.get("/me/")["match_id"]
    assert bot.play_out([player], match_id)["is_over"]
