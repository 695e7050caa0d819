"""Too few devices: the groups that come after the first."""

import pytest
from django.urls import reverse

from games import lessons
from tests import cast
from tests.games.lessons.forms import as_shown
from tests.games.lessons.scenes import sign_in, started, statuses

SECOND_TURN = {"Cleo": "in-progress", "Dev": "in-progress", "Esme": "waiting"}


@pytest.fixture
def five(classroom):
    return cast.make_students(classroom, 5)


@pytest.fixture
def first(five):
    """There are two devices, and Ada and Ben have them."""
    return started(five[:2], "war", takes_turns=True)


def edit_on_the_page(owner, lesson):
    teacher, path = cast.client_for(owner), reverse("games:edit-session", args=[lesson.pk])
    assert teacher.post(path, as_shown(teacher.get(path))).status_code == 302


@pytest.mark.parametrize("edit", [edit_on_the_page, lambda _, lesson: lessons.edit(assignment=lesson, patience=40)])
def test_editing_the_second_groups_lobby_keeps_its_turns_and_calls_nobody_back(owner, five, first, edit):
    second = lessons.swap_groups(assignment=first)
    edit(owner, second)
    sign_in(*five[2:4])
    lessons.start(assignment=second)
    assert statuses(second) == SECOND_TURN


def test_choosing_who_goes_next_in_a_later_group_leaves_out_those_who_have_played(five, first):
    second = lessons.swap_groups(assignment=first)
    lessons.edit(assignment=second, students=five[2:4], takes_turns=True)
    assert statuses(second) == {"Cleo": "not-started", "Dev": "not-started", "Esme": "waiting"}


def test_repeating_a_later_groups_lesson_is_for_that_group(five, first):
    second = lessons.swap_groups(assignment=first)
    sign_in(*five[2:4])
    lessons.start(assignment=second)
    lessons.end(assignment=second)
    again = lessons.repeat(assignment=second)
    lessons.start(assignment=again)
    assert statuses(again) == SECOND_TURN


def test_a_group_that_has_had_its_turn_is_no_longer_said_to_be_waiting(owner, five, first):
    between = lessons.next_activity(assignment=first, game="match")
    second = lessons.swap_groups(assignment=between)
    assert statuses(first)["Cleo"] == "waiting"
    sign_in(*five[2:4])
    lessons.start(assignment=second)
    for lesson in (first, between):
        assert list(statuses(lesson).values())[2:] == ["other-group", "other-group", "waiting"]
    page = cast.client_for(owner).get(reverse("games:lesson", args=[first.pk])).text
    assert "In a later group: 2" in page
    assert "Waiting for a device: 1" in page
