import pytest
from django.test import Client

from games import move_rate
from tests import playing
from tests.api.callers import ROOT, Caller

CARD = {"face": "1/2", "representation": "dots", "count": 20}
RECIPE = {"players": 2, "cards": [CARD], "goals": [{"value": "1", "count": 1}]}
WAR = {"game": "war"}

BAD_BODIES = [
    ("/classes/", {}, "required", "name"),
    ("/classes/", {"name": 5}, "wrong-type", "name"),
    ("/classes/", {"name": "\u200b"}, "invalid", "name"),
    ("/classes/", {"name": "a\x00"}, "invalid", "name"),
    ("/classes/", {"name": "\ud800"}, "invalid", "name"),
    ("/classes/", {"\udfff": 1}, "invalid", None),
    ("/classes/", {"name": "A", "timezone": "UTC"}, "unknown-field", "timezone"),
    ("/classes/", {"name": "A", "time_zone": "Mars"}, "invalid", "time_zone"),
    ("/classes/", [], "wrong-type", None),
    ("/classes/", b"{", "not-json", None),
    ("/classes/", b"\xff", "not-json", None),
    ("/classes/", b"[" * 100_000, "not-json", None),
    ("/classes/", b'{"name": ' + b"9" * 5000 + b"}", "not-json", None),
    ("/classes/{}/archive/", {"now": True}, "unknown-field", "now"),
    ("/classes/{}/roster/", {}, "one-source", "students"),
    ("/classes/{}/roster/", {"students": [{"given": "A"}, {"given": 1}]}, "wrong-type", "students.1.given"),
    ("/classes/{}/roster/", {"students": [{"given": "A"}, {"given": "\xad"}]}, "invalid", "students.1.given"),
    ("/classes/{}/roster/", {"students": [{"given": name, "school_id": "7"} for name in "AB"]}, "invalid", "students"),
    ("/classes/{}/roster/", {"text": "1\n2"}, "unreadable", "text"),
    (
        "/decks/",
        {"name": "A", "recipe": RECIPE | {"cards": [CARD | {"face": 0.5}]}},
        "wrong-type",
        "recipe.cards.0.face",
    ),
    ("/decks/", {"name": "A", "recipe": RECIPE | {"goals": []}}, "no-goals", "recipe"),
    ("/sessions/", WAR | {"class_id": 10**30}, "invalid", "class_id"),
    ("/sessions/", WAR | {"patience": float("nan")}, "invalid", "patience"),
    ("/sessions/", WAR | {"table_size": 70_000}, "out-of-range", "table_size"),
    ("/sessions/", WAR | {"takes_turns": "no"}, "wrong-type", "takes_turns"),
    ("/sessions/", WAR | {"student_ids": [1, True]}, "wrong-type", "student_ids.1"),
    ("/sessions/", WAR | {"ends_at": "2999-01-01T10:00:00"}, "invalid", "ends_at"),
    ("/sessions/", WAR | {"ends_at": "9999-12-31T23:59:59-12:00"}, "invalid", "ends_at"),
    ("/sessions/", WAR | {"ends_at": "2001-01-01T10:00:00Z"}, "in-the-past", "ends_at"),
    ("/sessions/", WAR | {"options": {"battles": 0}}, "bad-option", "options.battles"),
    ("/sessions/", WAR | {"options": {"with_pictures": "no"}}, "wrong-type", "options.with_pictures"),
    ("/sessions/", WAR | {"options": {"rounds": 3}}, "unknown-field", "options.rounds"),
    ("/sessions/", WAR | {"due_at": "2999-01-01T10:00:00Z"}, "wrong-kind", "due_at"),
    ("/sessions/", WAR | {"kind": "practice", "takes_turns": True}, "wrong-kind", "takes_turns"),
    ("/sessions/", {"game": "chess"}, "invalid-choice", "game"),
]
BAD_QUERIES = {
    "/students/?class=1": "class",
    "/students/?school_id=": "school_id",
    "/matches/?student_id=": "student_id",
    "/students/?class_id=1&class_id=2": "class_id",
    "/students/?school_id=%00": "school_id",
    f"/matches/?student_id={10**30}": "student_id",
    "/matches/?since=0001-01-01": "since",
    "/sessions/?since=2030-01-02&until=2030-01-01": "until",
    "/classes/?page_size=501": "page_size",
    "/classes/{}/report/?session_id=999999": "session_id",
}


def test_bad_input_is_refused_by_the_name_of_its_field(api, classroom, students):
    for path, body, code, field in BAD_BODIES:
        body = {"class_id": classroom.pk} | body if path == "/sessions/" else body
        assert api.refusal("post", path.format(classroom.pk), body) == (400, code, field), body
    for path, field in BAD_QUERIES.items():
        assert api.refusal("get", path.format(classroom.pk))[::2] == (400, field), path


def test_a_bad_move_is_refused_by_the_name_of_its_field(students):
    ada, path = Caller.of(students[0]), f"/me/matches/{playing.open_table('frax', students[:2]).pk}/"
    sent = {"id": "1", "phase": ada.get(path)["phase"]}
    for fields, code, field in (
        ({"card": 9}, "no-such-card", "card"),
        ({"card": 0, "kard": 1}, "unknown-field", "kard"),
    ):
        move = {"kind": "play-card"} | fields
        assert ada.refusal("post", f"{path}moves/", sent | {"move": move}) == (400, code, f"move.{field}")


def test_errors_from_outside_the_endpoints_have_the_same_shape(api, classroom):
    assert api.refusal("get", "/classes") == api.refusal("get", f"/classes/{10**30}/") == (404, "not-found", None)
    assert api.refusal("put", "/classes/") == (405, "method-not-allowed", None)
    assert api.refusal("post", "/classes/", b"name=A", content_type="text/plain")[:2] == (415, "unsupported-media-type")
    assert api.refusal("post", "/classes/", b" " * 3_000_000)[:2] == (413, "too-large")
    roster = f"/classes/{classroom.pk}/roster/"
    assert api.refusal("post", roster, b"junk", content_type="multipart/form-data")[:2] == (400, "parse-error")
    too_many = Client().post(ROOT + roster, {"text": ["a"] * 10_001}, headers=api.headers)
    assert (too_many.status_code, too_many.json()["code"]) == (400, "too-large")


@pytest.mark.parametrize("token", ["ft_wrong", "1.wrong", "é\x00", "two words", "9" * 150 + ".a"])
def test_a_wrong_token_is_a_401_that_says_how_to_send_one(db, token):
    reply = Caller(token).send("get", "/classes/")
    assert (reply.status_code, reply["WWW-Authenticate"]) == (401, "Bearer")


def test_each_person_has_an_allowance_though_all_share_an_address(settings, api, owner, teammate, students):
    settings.API_REQUESTS_A_MINUTE = 3
    ada, ben = map(Caller.of, students[:2])
    for caller, path in ((api, "/games/"), (Caller.of(teammate), "/games/"), (ada, "/me/"), (ben, "/me/")):
        replies = [caller.send("get", path) for _try in range(4)]
        assert [each.status_code for each in replies] == [200, 200, 200, 429]
        assert 0 < int(replies[-1]["Retry-After"]) <= 60
    assert Caller.of(owner).refusal("get", "/games/") == (429, "throttled", None)
    assert Caller().refusal("post", "/me/sign-in/", {"card": students[0].card_key})[0] == 429
    assert Caller().post("/me/sign-in/", card=students[2].card_key)["token"]


def test_moves_spend_the_allowance_that_the_pages_moves_do(settings, monkeypatch, students):
    monkeypatch.setattr(move_rate, "_whole_at", {})
    monkeypatch.setattr(move_rate, "monotonic", lambda: 0)
    settings.MOVES_A_SECOND = 1
    ada, match = Caller.of(students[0]), playing.open_table("war", students[:2])
    while not move_rate.is_too_fast(student_id=students[0].pk):
        pass
    assert ada.refusal("post", f"/me/matches/{match.pk}/moves/", {}) == (429, "throttled", None)
