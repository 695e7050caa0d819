import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from analytics import aggregation
from classrooms import avatars
from games import catalogue, lessons, path, play
from games.models import Match
from games.rules.game import Strength
from games.screen import Screen
from tests import cast, playing
from tests.api.callers import Caller
from tests.classrooms.pages import soup
from tests.classrooms.test_privacy import pages_of_class
from tests.games.path import walking
from tests.games.path.walking import LOST, starting_in

MAP = "/play/path/"


def words(response, selector):
    return [" ".join(each.text.split()) for each in soup(response).select(selector)]


def result_of(child, game):
    return words(child.get(f"{MAP}?game={game.pk}"), ".result h1, .new-best, .what-next")


def test_the_home_page_offers_the_path_only_while_it_is_open(child, classroom):
    assert words(child.get("/play/"), ".now, #path-door b") == ["Your path is waiting!", "Pizza Park"]
    path.set_open(classroom=classroom, is_open=False)
    assert words(child.get("/play/"), ".now, #path-door") == ["No games just now. Wait for your teacher."]
    assert child.get(MAP).url == "/play/"
    assert "closed" in child.post(f"{MAP}play/").json()["message"]


def test_the_map_shows_stars_bests_the_next_goal_and_what_is_locked(child, ada):
    game = walking.play(ada)
    page = child.get(MAP)
    assert [each["aria-label"] for each in soup(page).select(".stops .stars")] == ["3 stars", "0 stars"]
    assert words(page, ".stops [disabled] .sign") == ["Along the line", "Beat Pip"]
    assert words(page, "#goal > *") == ["Name the picture", "Win 2 stars to move on."]
    assert words(page, ".bests dd") == ["3", str(game.asked), str(game.asked)]
    assert len(words(child.get(f"{MAP}?land=echo"), ".stops [disabled]")) == 4
    assert words(child.get(f"{MAP}?land=%00&game=x"), "h1") == ["Pizza Park"]


def test_a_game_can_be_put_aside_and_carried_on(child, ada):
    assert child.post(f"{MAP}play/").status_code == 204
    assert child.get(MAP).url == "/play/"
    assert words(child.post(f"{MAP}put-aside/", follow=True), "#play") == ["Carry on"]


def test_the_end_screen_leads_to_a_result_that_is_true(child, ada, students):
    first = walking.play(ada)
    assert soup(child.get("/play/")).select_one("#after-game a")["href"] == f"{MAP}?game={first.pk}"
    assert result_of(child, first) == ["Three stars!", "On you go!"]
    lost = walking.play(ada, LOST)
    assert result_of(child, lost) == ["That was a tricky one.", "Let's warm up on an earlier stage."]
    assert result_of(child, first) == ["Three stars!", "On you go!"]
    assert result_of(cast.client_for(students[1]), first) == []


def test_an_old_stage_played_first_claims_no_progress(child, ada):
    with starting_in(2):
        game = walking.play(ada, stage="name-the-picture")
    assert result_of(child, game) == ["Three stars!", "Your best stars are kept."]
    duel = walking.play(ada, stage="beat-pip")
    heading, *bests, what_next = result_of(child, duel)
    assert (heading, what_next) == ("You beat Robot Pip!", "Pip's medal is yours.")
    assert bests == [f"New best: {duel.asked} right in a row", f"New best: {duel.asked} right in one game"]


def test_a_lesson_takes_a_child_from_the_map(child, classroom, students):
    def stays():
        return child.get(f"{MAP}latest/?place=path").status_code == 204

    lesson = lessons.create(classroom=classroom, game="war")
    assert stays()
    lessons.start(assignment=lesson, present=students[1:])
    assert not stays()
    assert soup(child.get(MAP, follow=True)).select("#battle-1")


def test_a_child_picks_an_avatar_even_with_the_path_closed(child, ada, classroom):
    path.set_open(classroom=classroom, is_open=False)
    assert len(words(child.get("/play/avatar/"), ".choices button")) == len(avatars.Avatar) == 12
    assert child.post("/play/avatar/", {"avatar": "../logo"}).status_code == 200
    assert "avatars/koala.svg" in child.post("/play/avatar/", {"avatar": "koala"}, follow=True).text


@pytest.mark.parametrize("game", [slug for slug, kit in catalogue.kits().items() if 2 in kit.rules.sizes])
def test_every_table_shows_the_avatar_and_the_robot_unless_names_are_hidden(ada, game):
    ada.avatar = "fox"
    ada.save()
    table = play.load(playing.open_table(game, [ada, Strength.SHARP]).pk)
    html = Screen.of(table, 0).render()
    assert ("avatars/fox.svg" in html, "characters/cog.svg" in html, "Robot Cog" in html) == (True, True, True)
    assert "fox" not in Screen.of(table, None, hide_names=True).render()


def test_no_robot_sits_twice_at_a_table(ada):
    table = play.load(playing.open_table("frax", [ada, *[Strength.SHARP] * 7]).pk)
    assert len({each.name for each in table.sitters}) == 8
    assert {each.strength for each in table.sitters[1:]} == {Strength.SHARP}


def test_the_teacher_sees_stages_and_minutes_and_closes_the_path(owner, classroom, ada, students):
    teacher, address = cast.client_for(owner), reverse("games:class-path", args=[classroom.pk])
    walking.play(ada)
    for seed in range(3):
        walking.play(students[1], LOST, seed=seed)
    page = teacher.get(address)
    assert words(page, "tbody b") == ["Stage 2 of 32", *3 * ["Stage 1 of 32"]]
    assert words(page, "tbody tr:first-child .number") == ["0", "1", "1"]
    assert words(page, ".notice b") == ["Look in on Ben Okafor."]
    assert "1 minute played" in teacher.get(reverse("games:student-path", args=[ada.pk])).text
    assert words(teacher.post(f"{address}switch/", {"open": "0"}, follow=True), "h1") == ["My path Closed"]


def test_path_games_are_no_sessions_and_every_page_that_leads_to_one_opens(owner, classroom, ada):
    teacher, game = cast.client_for(owner), walking.play(ada, LOST)
    aggregation.bring_up_to_date()
    assert words(teacher.get(reverse("games:sessions", args=[classroom.pk])), ".session") == []
    assert Caller.of(owner).ids("/sessions/") == []
    pages = pages_of_class(teacher, classroom, Match.objects.get(pk=game.pk))
    assert reverse("games:class-path", args=[classroom.pk]) in pages


def test_a_class_of_35_takes_as_many_queries_as_one_of_5(owner):
    def queries(size):
        classroom = cast.make_class(owner)
        for student in cast.make_students(classroom, size)[:: 1 if size == 5 else 4]:
            walking.play(student)
            path.play_stage(student=student, stage_id="picture-pairs")
        teacher, api = cast.client_for(owner), Caller.of(owner)
        with CaptureQueriesContext(connection) as asked:
            assert len(words(teacher.get(reverse("games:class-path", args=[classroom.pk])), "tbody tr")) == size
            assert len(api.get(f"/classes/{classroom.pk}/path/")["students"]) == size
        return len(asked)

    assert queries(5) == queries(35)
