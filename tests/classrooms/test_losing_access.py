"""What ends a sign-in ends it, whatever else is happening at that instant."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms import classes, signing_in
from classrooms import students as roster
from classrooms.models import Classroom, Student
from tests import cast
from tests.api.callers import Caller
from tests.classrooms.pages import scan, soup, tap_pictures, url, who_is_on, words

ENDINGS = {
    "a new card": lambda child: signing_in.reissue_card(student=child),
    "removal": lambda child: roster.remove(student=child),
    "archiving": lambda child: classes.archive(classroom=roster.class_of(child)),
}
WAYS_IN = {
    "card": lambda child: scan(child.card_key),
    "pictures": tap_pictures,
    "API": lambda child: Caller().send("post", "/me/sign-in/", {"card": child.card_key}),
}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("way_in", WAYS_IN)
def test_an_ending_between_the_check_and_the_sign_in_wins(ada, monkeypatch, way_in, ending):
    admit = signing_in.admit

    def late(**asked):
        ENDINGS[ending](Student.objects.get(pk=ada.pk))
        return admit(**asked)

    monkeypatch.setattr(signing_in, "admit", late)
    WAYS_IN[way_in](ada)
    assert not Student.objects.get(pk=ada.pk).is_signed_in


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_card_scanned_at_the_instant_of_an_ending_is_not_left_signed_in(transactional_db, owner, ending):
    def at_once(act):
        start.wait()
        try:
            act()
        finally:
            connection.close()

    device = Client()
    for _race in range(10):
        (child,), start = cast.make_students(cast.make_class(owner), 1), Barrier(2)
        acts = [lambda key=child.card_key: scan(key, device), lambda child=child: ENDINGS[ending](child)]
        with ThreadPoolExecutor(2) as threads:
            list(threads.map(at_once, acts))
        assert not who_is_on(device)


def test_a_removed_co_teachers_student_token_ends_and_childrens_own_sign_ins_do_not(teacher, teammate, students):
    ada, ben = students[:2]
    as_ada, bens_tablet = Caller(Caller.of(teammate).post(f"/students/{ada.pk}/sign-in/")["token"]), scan(ben.card_key)
    assert as_ada.get("/me/")
    teacher.post(url("remove-co-teacher", roster.class_of(ada)), {"teacher": teammate.pk})
    assert as_ada.send("get", "/me/").status_code == 401
    assert who_is_on(bens_tablet) == ben


def test_a_child_who_has_since_signed_in_for_themselves_stays_signed_in(teacher, teammate, classroom, ada):
    Caller.of(teammate).post(f"/students/{ada.pk}/sign-in/")
    tablet = scan(ada.card_key)
    teacher.post(url("remove-co-teacher", classroom), {"teacher": teammate.pk})
    assert who_is_on(tablet) == ada


def test_a_student_token_ends_when_the_class_is_given_away_and_left(teacher, owner, teammate, classroom, ada):
    as_ada = Caller(Caller.of(owner).post(f"/students/{ada.pk}/sign-in/")["token"])
    teacher.post(url("give-away", classroom), {"teacher": teammate.pk})
    assert as_ada.get("/me/")
    teacher.post(url("remove-co-teacher", classroom), {"teacher": owner.pk})
    assert as_ada.send("get", "/me/").status_code == 401


@pytest.mark.parametrize("is_removed_first", [False, True])
def test_a_co_teacher_cannot_move_a_child_out_of_the_owners_reach(owner, teammate, classroom, ada, is_removed_first):
    colleague, theirs = cast.client_for(teammate), cast.make_class(teammate, "Mine")
    theirs.co_teachers.add(owner)  # who could be removed from it afterwards
    if is_removed_first:
        roster.remove(student=ada)
    page = colleague.post(url("move-student", ada), {"to": theirs.pk}, follow=True)
    assert "Only Ms Rivera, who owns Year 5 Otters" in words(page)
    assert "Mine" not in [option.text for option in soup(page).select("option")]
    colleague.post(url("move-on", classroom), {"students": [ada.pk], "to": theirs.pk})
    assert Caller.of(teammate).refusal("post", f"/students/{ada.pk}/move/", {"class_id": theirs.pk})[0] == 409
    assert not theirs.enrolments.exists()


def test_a_class_that_a_co_teacher_moves_children_on_to_has_the_same_owner(owner, teammate, classroom, ada):
    colleague = cast.client_for(teammate)
    assert colleague.post(url("move-on", classroom), {"students": [ada.pk], "name": "Year 6"}, follow=True)
    made = Classroom.objects.get(name="Year 6")
    assert (roster.class_of(ada), made.owner, list(made.co_teachers.all())) == (made, owner, [teammate])
    colleague.post(url("move-student", ada), {"to": classroom.pk})
    assert roster.class_of(ada) == classroom


@pytest.mark.parametrize(("days", "says", "later"), [(30, "ends in 4 weeks", 401), ("", "never ends", 200)])
def test_a_token_can_be_given_an_end(teacher, days, says, later):
    page = teacher.post(reverse("api-tokens"), {"name": "Gradebook", "access": "read", "days": days})
    tool = Caller(soup(page).select_one("#new-token")["value"])
    assert says in words(page)
    with time_machine.travel(timezone.now() + timedelta(days=29)):
        assert tool.send("get", "/classes/").status_code == 200
    with time_machine.travel(timezone.now() + timedelta(days=30, seconds=1)):
        assert tool.send("get", "/classes/").status_code == later
