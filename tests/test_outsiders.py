"""Every URL, asked by people who have nothing to do with the class. The API has a matrix of its own."""

import re
from itertools import product

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from analytics import judgement
from analytics.models import Note
from analytics.simulation import Child
from classrooms.api.tokens import create_token
from classrooms.models.token import ApiToken
from classrooms.names import Name
from classrooms.students import add_students, class_of
from games import units
from games.decks.saving import save_deck
from games.lessons import papers
from games.rules.decks import recipes
from games.rules.decks.built_in import deck_for
from tests import cast, playing
from tests.analytics.simulated import play_session

pytestmark = pytest.mark.django_db

PART = re.compile(r"<(?:\w+:)?(\w+)>")
# What anyone can guess or has been given. A new kind of part in a URL must be added here or to `school`.
PUBLIC = {"table": 1, "topic": "frax", "code": "GUESSED", "key": "guessed", "uidb64": "MQ", "token": "guessed"}
SENT = {"text": "Hello", "pattern": "add-across", "name": "Mine now", "minutes": 5, "table": 1}


def routes(patterns=None, prefix="/"):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        elif not (route := prefix + str(each.pattern)).startswith(("/api/", "/^api/")) and "sign-out" not in route:
            yield route


def school(word):
    """A teacher who has one of everything, each marked with `word`; a child of theirs; and the things' ids."""
    teacher = cast.make_teacher(f"Ms {word}")
    classroom = cast.make_class(teacher, f"{word} class")
    students = add_students(classroom=classroom, names=[Name(f"{word}{letter}", word, "") for letter in "ab"])
    play_session("frax", dict.fromkeys(students, Child("add-across")), rounds=2)
    match = playing.open_table("frax", students)
    create_token(teacher=teacher, name=word, can_write=True)
    ids = {
        "classroom_id": classroom.pk,
        "student_id": students[0].pk,
        "teacher_id": teacher.pk,
        "assignment_id": match.assignment_id,
        "match_id": match.pk,
        "deck_id": save_deck(owner=teacher, name=word, recipe=recipes.write(deck_for("easy", 4))).pk,
        "paper_id": papers.create_check_up(classroom=classroom, grade=4).pk,
        "lesson_id": units.choose(classroom=classroom, unit="grade-4").lessons.get(position=1).pk,
        "note_id": judgement.add_note(classroom=classroom, student=students[0], author=teacher, text=f"{word} note").pk,
        "token_id": ApiToken.objects.owned_by(teacher).get().pk,
    }
    return teacher, students[0], ids


def fill(route, values):
    return PART.sub(lambda part: str(values[part[1]]), route)


def answers(client, path, sent):
    """What GET and POST give. Whatever they change is undone."""
    for send in (lambda: client.get(path), lambda: client.post(path, sent)):
        with transaction.atomic():
            yield send()
            transaction.set_rollback(True)


def is_turned_away(response):
    ways_in = (reverse("classrooms:teacher-sign-in"), reverse("classrooms:join"))
    statuses = (403, 404, 405) if response.request["PATH_INFO"].startswith("/school/") else (404, 405)
    return response.status_code in statuses or response.get("Location", "").startswith(ways_in)


def test_outsiders_reach_nothing_of_a_class():
    owner, child, theirs = school("Zebedee")
    outsider, other_child, own = school("Elsewhere")
    as_owner, as_child = cast.client_for(owner), cast.client_for(child)
    visitors = {"teacher": cast.client_for(outsider), "child": cast.client_for(other_child), "nobody": Client()}
    class_of(child).co_teachers.add(colleague := cast.make_teacher())
    reached, sent = [], SENT | {"teacher": colleague.pk}
    for route in routes():
        private = [part for part in PART.findall(route) if part not in PUBLIC]
        # An id of their own beside one of the class's must be no way in either.
        mixes = list(product(*((theirs[part], own[part]) for part in private)))
        paths = [fill(route, PUBLIC | dict(zip(private, ids, strict=True))) for ids in mixes[:-1] or mixes]
        is_for_children = route.startswith("/play/")
        askers = visitors if is_for_children or not private else visitors | {"its own child": as_child}
        for path, (who, client) in product(paths, askers.items()):
            for response in answers(client, path, sent):
                # Deleting a note that is gone is no error, so that the form may be sent twice.
                is_harmless = "note_id" in private and Note.objects.filter(pk=theirs["note_id"]).exists()
                if b"Zebedee" in response.getvalue() or (private and not (is_turned_away(response) or is_harmless)):
                    reached.append((who, response.request["REQUEST_METHOD"], path, response.status_code))
        if private and not is_for_children and not route.startswith("/school/"):
            assert not all(map(is_turned_away, list(answers(as_owner, paths[0], sent)))), (
                f"{route} refuses its owner too"
            )
    assert reached == []
