import pytest
from django.urls import reverse

from tests import cast
from tests.games.lessons.scenes import started

HUGE = 10**30


@pytest.mark.parametrize("name", ["play-again", "practise"])
def test_a_childs_button_with_an_impossible_number_finds_nothing(students, name):
    assert cast.client_for(students[0]).post(reverse(f"games:{name}", args=[HUGE])).status_code == 404


def test_odd_values_in_a_control_are_refused_in_words(owner, students):
    lesson, teacher = started(students), cast.client_for(owner)
    move, due = (
        reverse("games:move-child", args=[lesson.pk, students[0].pk]),
        reverse("games:set-due", args=[lesson.pk]),
    )
    for odd in (HUGE, -1, "a\0b", "9999-12-31"):
        for url, field in ((move, "table"), (move, "swap_with"), (due, "due_on")):
            assert teacher.post(url, {field: odd}, headers={"Accept": "application/json"}).json()["refused"]
