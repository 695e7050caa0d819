from tests.api import bot
from tests.api.callers import Caller


def test_a_child_plays_their_path_through_the_api_and_the_teacher_sees_it(owner, classroom, students):
    child, teacher = Caller.of(students[0]), Caller.of(owner)
    assert child.post("/me/avatar/", avatar="tiger") == {"avatar": "tiger"}
    before = child.get("/me/path/")
    assert (before["stage"]["id"], before["is_open"], before["last_game"]) == ("picture-pairs", True, None)
    assert [each["is_open"] for each in before["stops"]] == [True] + 31 * [False]

    match_id = child.post("/me/path/play/")["match_id"]
    assert bot.play_out([child], match_id)["faces"][0].endswith("/tiger.svg")
    after = child.get("/me/path/")
    assert (after["stage"]["number"], after["stars"], after["last_game"]["match_id"]) == (2, 3, match_id)

    first, second, *_rest = teacher.get(f"/classes/{classroom.pk}/path/")["students"]
    assert (first["student_id"], first["stage"], first["games"]) == (students[0].pk, after["stage"], 1)
    assert (second["minutes"], second["last_played_at"]) == (0, None)
    assert teacher.get(f"/matches/{match_id}/")["game"] == "match"


def test_the_api_says_why_a_stage_cannot_be_played(owner, classroom, students):
    child, teacher = Caller.of(students[0]), Caller.of(owner)
    assert child.refusal("post", "/me/path/play/", {"stage": "beat-echo"})[1:] == ("locked", "stage")
    assert teacher.post(f"/classes/{classroom.pk}/path/close/")["is_open"] is False
    assert child.refusal("post", "/me/path/play/")[:2] == (409, "path-closed")
    assert child.get("/me/path/")["is_open"] is False
    teacher.post(f"/classes/{classroom.pk}/path/open/")
    assert child.post("/me/path/play/")["match_id"]
