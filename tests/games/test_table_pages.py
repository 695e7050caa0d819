"""What a child's browser is sent, and the teacher's watching and replay."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from django.urls import reverse

from classrooms import students as roll
from games import catalogue, history, play, screen
from games.models import Match
from games.rules.frax.moves import PlayCard
from games.rules.game import Strength
from tests import cast, playing
from tests.games.test_contract import notes

every_game = pytest.mark.parametrize("slug", catalogue.kits())


def post_move(client, match, sent):
    return client.post(reverse("games:move", args=[match.pk]), json.dumps(sent), content_type="application/json")


@every_game
def test_what_a_seat_is_sent_is_the_same_whatever_the_others_secrets(students, slug):
    match, chance = playing.open_table(slug, playing.two_at_most(slug, students)), Random(0)

    def compare(table):
        for seat in (*range(match.size), None):
            other = replace(table, state=notes(slug).scramble(table.state, seat, chance))
            assert screen.update(other, seat)["html"] == screen.update(table, seat)["html"]
            # How many are ready is public, and scrambling changes it. Who they are is not.
            assert re.fullmatch(r"([0-9] of [0-9] ready)?", screen.status(other, seat)["ready"])
        return table.match.last_event > 25

    playing.play_on(match, until=compare)


def test_a_move_is_answered_with_the_childs_new_screen_and_a_count_with_no_names(students):
    match = playing.open_table("frax", students)
    sent = playing.move_json(play.load(match.pk), 1, PlayCard(0))
    reply = post_move(cast.client_for(students[1]), match, sent).json()
    assert (reply["refused"], reply["ready"]) == (None, "1 of 4 ready")
    assert f'data-phase="{sent["phase"]}"' not in reply["html"]


@pytest.mark.parametrize("body", ["", "[]", "{", "[" * 5000])
def test_an_unreadable_move_is_refused_in_words(students, body):
    match = playing.open_table("frax", students)
    reply = cast.client_for(students[0]).post(reverse("games:move", args=[match.pk]), body, "application/json").json()
    assert reply["refused"]
    assert reply["message"]


def test_a_child_learns_nothing_by_posting_to_another_table(students):
    theirs = playing.open_table("frax", students[:2])
    reply = post_move(cast.client_for(students[2]), theirs, playing.move_json(play.load(theirs.pk), 0, PlayCard(0)))
    assert reply.status_code == 404
    assert b"Ada" not in reply.content


def test_a_page_that_is_up_to_date_is_sent_nothing(students, django_assert_max_num_queries):
    client = cast.client_for(students[0])
    match = playing.open_table("frax", students)
    first = client.get(reverse("games:latest")).json()
    has = {"place": first["place"], "version": first["version"]}
    with django_assert_max_num_queries(2):
        assert client.get(reverse("games:latest"), has).status_code == 204
    playing.send(match, 2)
    assert client.get(reverse("games:latest"), has).json()["html"] == first["html"]


@every_game
def test_a_name_stays_text_at_the_table(classroom, owner, slug):
    pair = roll.add_students(classroom=classroom, names=[cast.Name(each, "", "") for each in ("<b>Zoë", "Al")])
    match = playing.open_table(slug, players := playing.two_at_most(slug, pair))
    pages = [
        cast.client_for(players[-1]).get(reverse("games:play")),
        cast.client_for(owner).get(reverse("games:watch", args=[match.pk])),
    ]
    for page in pages:
        assert "<b>Zoë" not in page.text
        assert "&lt;b&gt;Zoë" in page.text
        assert page["Cache-Control"] == "no-store"
        assert "default-src 'self'" in page["Content-Security-Policy"]


def test_the_teacher_can_watch_with_names_hidden(students, owner):
    match, client = playing.open_table("frax", students), cast.client_for(owner)
    for name in ("games:watch", "games:watch-latest"):
        assert "Cleo" in client.get(reverse(name, args=[match.pk])).text
        assert "Cleo" not in client.get(reverse(name, args=[match.pk]), {"hide_names": 1}).text


@every_game
def test_the_teacher_can_step_through_a_finished_game(students, owner, slug):
    match, client = (
        playing.open_table(slug, playing.two_at_most(slug, [students[0], Strength.GENTLE])),
        cast.client_for(owner),
    )
    playing.play_on(match, until=lambda table: table.match.last_event > 15)
    play.finish_soon(match_id=match.pk)
    playing.play_on(match)
    count, url = Match.objects.get(pk=match.pk).last_event, reverse("games:replay", args=[match.pk])
    shown = [step.record.number for step in history.replay(match) if not catalogue.kit(slug).is_routine(step)]
    pages = [client.get(url, {"event": number}).text for number in range(1, count + 1)]
    assert f"step 1 of {len(shown)}" in client.get(url).text
    for place, (number, following) in enumerate(zip(shown, [*shown[1:], count], strict=True), start=1):
        assert f"step {place} of {len(shown)}" in pages[number - 1]
        assert f'id="next-step" href="?event={following}"' in pages[number - 1]
    assert {client.get(url, {"event": each}).status_code for each in (0, count + 1, "x", "²")} == {404}
