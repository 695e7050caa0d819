"""A session on one of the teacher's own decks."""

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from games import lessons
from games.lessons import tables
from games.models import Assignment, SavedDeck
from games.rules.decks import recipes
from games.rules.decks.deck import Deck
from tests import cast
from tests.games.lessons.forms import as_shown
from tests.games.lessons.scenes import seating, sign_in


def recipe(face, players=3):
    return recipes.write(Deck.dealt_evenly(players, {face: 60}, ["numeral"], {"1": 8}))


def faces(lesson):
    """The cards that each table is really dealt."""
    hands = (table.rules.view(table.state, 0).own.hand for table in tables.latest(lesson).values())
    return [" ".join({str(card.face) for card in hand}) for hand in hands]


@pytest.fixture
def deck(owner):
    return SavedDeck.objects.create(owner=owner, name="Thirds", recipe=recipe("1/3"))


@pytest.fixture
def lesson(owner, classroom, students, deck):
    """Set with thirds, after which the teacher changed the deck to fifths."""
    sign_in(*students)
    made = lessons.create(classroom=classroom, game="frax", options={"deck": f"saved-{deck.pk}"}, teacher=owner)
    SavedDeck.objects.update(recipe=recipe("1/5"))
    return made


def test_play_with_this_class_seats_the_number_that_the_deck_is_for(owner, classroom, deck):
    sign_in(*cast.make_students(classroom, 12))
    teacher = cast.client_for(owner)
    link = BeautifulSoup(teacher.get(reverse("games:decks")).text, "html.parser").select_one("[href*='sessions/new']")
    teacher.post(link["href"], as_shown(teacher.get(link["href"])))
    lesson = Assignment.objects.get()
    lessons.start(assignment=lesson)
    assert [len(each.split()) for each in seating(lesson)] == [3, 3, 3, 3]


@pytest.mark.parametrize(("ending", "dealt"), [("", "1/3"), ("-latest", "1/5")])
def test_editing_keeps_the_sessions_copy_unless_the_later_one_is_chosen(owner, lesson, deck, ending, dealt):
    teacher, path = cast.client_for(owner), reverse("games:edit-session", args=[lesson.pk])
    page = teacher.get(path)
    assert "Thirds, with your later changes" in page.text
    assert as_shown(page)["option-deck"] == [f"saved-{deck.pk}"]
    assert teacher.post(path, as_shown(page) | {"option-deck": f"saved-{deck.pk}{ending}"}).status_code == 302
    lessons.start(assignment=lesson)
    assert faces(lesson) == [dealt]


def test_a_change_to_something_else_keeps_the_copy(owner, lesson):
    lessons.edit(assignment=lesson, teacher=owner, patience=60)
    lessons.start(assignment=lesson)
    lessons.set_table_options(assignment=lesson, table=1, options={}, teacher=owner)
    assert (faces(lesson), lesson.table_options) == (["1/3"], {})
    assert faces(lessons.next_activity(assignment=lesson, game="frax", options=lesson.options, teacher=owner)) == [
        "1/3"
    ]


def test_a_table_can_still_have_another_of_the_teachers_decks(owner, lesson):
    other = SavedDeck.objects.create(owner=owner, name="Eighths", recipe=recipe("1/8"))
    lessons.set_table_options(assignment=lesson, table=1, options={"deck": f"saved-{other.pk}"}, teacher=owner)
    lessons.start(assignment=lesson)
    assert faces(lesson) == ["1/8"]
