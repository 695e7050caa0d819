from games.models import Assignment
from tests.games.units.scenes import RIGHT, UNSURE, play


def test_a_lesson_and_its_groups_are_run_through_the_api(api, classroom, students):
    ada, ben, _cleo, _dev = students
    at = f"/classes/{classroom.pk}"
    assert api.patch(f"{at}/", curriculum="england")["curriculum"] == "england"
    assert api.get(f"{at}/tomorrow/") == {"after_session_id": None, "groups": []}
    plan = api.post(f"{at}/plan/choose/", unit="grade-4", starts_on="2131-03-05", weekdays=[1, 3])
    assert [each["day"] for each in plan["lessons"][:3]] == ["2131-03-05", "2131-03-07", "2131-03-12"]
    assert [each["code"] for each in plan["left_out"]] == ["Y5.5", "Y5.6", "Y5.7"]

    lesson = f"/lessons/{plan['lessons'][4]['id']}/"
    changed = api.patch(lesson, place=1, options={"battles": 5})
    assert (changed["place"], changed["activity"]["options"]) == (
        1,
        {"level": "hard", "battles": 5, "with_pictures": False},
    )
    assert api.get(f"{at}/plan/")["next_lesson_id"] == changed["id"]
    assert api.post(f"{lesson}step/")["step"] == "opening"
    assert api.post(f"{lesson}slide/", slide=3)["slide"] == 3
    ticket = api.post(f"{lesson}step/", step="ticket")["ticket_session_id"]
    play(Assignment.objects.get(pk=ticket), {ada: RIGHT, ben: UNSURE})
    api.post(f"{lesson}step/", step="done")

    groups = api.post(f"{at}/tomorrow/move/", student_id=ben.pk, group="practice")["groups"]
    assert [(each["group"], len(each["members"])) for each in groups] == [("teacher", 0), ("practice", 3), ("more", 1)]
    started = api.post(f"{at}/tomorrow/start/")["groups"]
    assert [api.get(f"/sessions/{each['session_id']}/")["options"]["level"] for each in started] == ["medium", "hard"]
    assert not any(each["is_working"] for each in api.post(f"{at}/groups/control/", action="end")["groups"])
