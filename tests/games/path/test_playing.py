from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone

from analytics import aggregation
from analytics.diagnosis.skills import SKILLS
from analytics.models import Answer
from classrooms import classes, merging, privacy
from classrooms import students as roster
from games import catalogue, lessons, path, play, screen
from games.models import Event, Match, PathGame
from games.path import minutes, overview
from games.path.stages import LANDS, STAGES
from games.rules.patterns import PATTERNS
from games.rules.refusal import Refusal
from tests import cast, playing
from tests.analytics.simulated import play_session
from tests.games.lessons import scenes
from tests.games.path import walking
from tests.games.path.walking import LOST, PERFECT, stage_of, starting_in


def refusal(student, stage=None):
    with pytest.raises(Refusal) as raised:
        path.play_stage(student=student, stage_id=stage)
    return raised.value.code


def half_played(student):
    match = Match.objects.get(pk=path.play_stage(student=student))
    playing.play_on(match, until=lambda table: table.match.last_event > 5)
    return play.load(match.pk)


def test_the_path_uses_every_game_and_skill_and_its_robots_grow_stronger():
    assert {stage.game for stage in STAGES} == set(catalogue.kits()) - {"learn-page"}
    assert {skill for land in LANDS for skill in land.skills} == set(SKILLS)
    assert [land.host.strength for land in LANDS] == 3 * ["gentle"] + 3 * ["steady"] + 2 * ["sharp"]
    holders = [land for land in LANDS if land.host.mistake]
    assert [(land.duel.game, land.host.mistake in PATTERNS) for land in holders] == 3 * [("frax", True)]


def test_every_stage_gives_a_child_who_is_always_right_every_star(ada, monkeypatch):
    monkeypatch.setattr(path.Journey, "is_open", lambda journey, stage: True)
    games = {stage.id: walking.play(ada, stage=stage.id) for stage in STAGES}
    assert {name for name, game in games.items() if game.stars < 3 or game.right != game.asked} == set()
    assert {name for name, game in games.items() if game.asked < 3} == set()


def test_a_child_goes_up_after_a_good_game_and_down_after_a_bad_one_and_keeps_their_stars(ada):
    walking.play(ada)
    assert stage_of(ada) == "name-the-picture"
    assert walking.play(ada, LOST).stars == 0
    journey = path.journey_of(ada.pk)
    assert (journey.stage.id, journey.all_stars, journey.is_open(STAGES[1])) == ("picture-pairs", 3, True)
    assert (refusal(ada, "along-the-line"), refusal(ada, "nowhere")) == ("locked", "no-such-stage")


@pytest.mark.parametrize("keeps_the_first", [True, False])
def test_merged_records_go_on_from_the_further_stage(ada, students, keeps_the_first):
    walking.play(ada)
    walking.play(students[1], LOST)
    keep, other = (ada, students[1]) if keeps_the_first else (students[1], ada)
    merging.merge(keep=keep, other=other)
    assert (stage_of(keep), path.journey_of(keep.pk).all_stars) == ("name-the-picture", 3)


def test_a_game_is_marked_as_the_child_played_it(ada):
    """Of War's eight battles, the third gets "I'm not sure" and the fourth a wrong answer."""

    def choose(table, seat, chance):
        moves, state = table.rules.moves(table.state, seat), table.state
        if state.stage != "compare" or (state.round == 3 and not state.players[seat].has_help):
            return moves[-1]
        return next(each for each in moves[:3] if (each.larger == state.larger) != (state.round == 4))

    with starting_in(3):
        playing.play_on(Match.objects.get(pk=path.play_stage(student=ada)), choose=choose)
    [game] = path.journey_of(ada.pk).games
    assert (game.stage, game.asked, game.right, game.right_in_a_row, game.stars) == ("bigger-card", 8, 6, 4, 1)


def test_the_reports_record_sets_the_start(ada, students):
    play_session("match", {ada: PERFECT, students[1]: LOST}, size=1, level="easy", boards=4)
    assert (stage_of(ada), stage_of(students[1])) == ("find-the-twins", "picture-pairs")


def test_the_duel_is_against_the_lands_own_robot_and_a_win_beats_it(ada):
    with starting_in(1):
        game = walking.play(ada, stage="beat-pip")
    assert screen.seat_names(play.load(game.pk)) == ("Ada", "Robot Pip")
    assert (game.is_win, path.journey_of(ada.pk).robots_beaten, stage_of(ada)) == (True, ["pip"], "find-the-twins")


def test_a_second_tap_opens_no_second_game(ada):
    assert path.play_stage(student=ada) == path.play_stage(student=ada) == PathGame.objects.get().pk


def test_a_lesson_takes_the_child_from_their_game_and_gives_it_back(ada, students):
    scenes.sign_in(ada)
    before = half_played(ada)
    lesson = lessons.create(classroom=roster.class_of(ada), game="war")
    lessons.start(assignment=lesson, present=students)
    assert scenes.table_of(ada).match.assignment_id == lesson.pk
    assert (play.load(before.match.pk).is_paused, refusal(ada)) == (True, "in-lesson")
    lessons.end(assignment=lesson)
    assert path.play_stage(student=ada) == before.match.pk
    after = scenes.table_of(ada)
    assert (after.state, after.is_paused) == (before.state, False)


def test_closing_the_path_puts_games_aside(ada, classroom):
    before = half_played(ada)
    path.set_open(classroom=classroom, is_open=False)
    assert (scenes.table_of(ada), refusal(ada)) == (None, "path-closed")
    path.set_open(classroom=classroom, is_open=True)
    assert play.load(path.play_stage(student=ada)).state == before.state


def test_path_games_feed_the_reports_and_a_rebuild_changes_nothing(ada):
    game = walking.play(ada)
    aggregation.bring_up_to_date()

    def everything():
        return list(Answer.objects.order_by("event", "part").values_list("student", "observation")), stage_of(ada)

    before = everything()
    assert len(before[0]) == game.asked > 0
    call_command("rebuild_reports", stdout=StringIO(), stderr=StringIO())
    assert everything() == before


def test_minutes_count_unfinished_games_and_not_time_away(ada):
    began = timezone.now() - timedelta(days=8)
    match = Match.objects.get(pk=path.play_stage(student=ada, now=began))
    for seconds in (90, 180, 2 * 24 * 3600):
        playing.send(match, 0, now=began + timedelta(seconds=seconds))
    expected = minutes.Minutes(lately=2, in_all=5, last_played_at=began + timedelta(days=2))
    assert overview.rows([ada])[0].minutes == expected
    play.close(match_id=match.pk)
    assert path.journey_of(ada.pk).games[0].seconds == 300


def test_stars_follow_a_child_to_their_next_class(ada, owner, classroom):
    walking.play(ada)
    old = path.play_stage(student=ada)
    roster.move(student=ada, to=(following := cast.make_class(owner, "Year 6")))
    classes.archive(classroom=classroom)
    assert (play.load(old).is_open, stage_of(ada)) == (False, "name-the-picture")
    assert Match.objects.get(pk=path.play_stage(student=ada)).assignment.classroom == following


def test_the_path_is_exported_and_erased(ada, students):
    game = walking.play(ada)
    walking.play(students[1])
    exported = privacy.export(student=ada)["path"]
    assert (exported["stage"], exported["games"][0]["stars"]) == ("name-the-picture", 3)
    assert len(exported["games"][0]["moves"]) > game.asked
    privacy.erase(student=ada)
    assert not Event.objects.filter(match=game.pk).exists()
    assert PathGame.objects.get().student == students[1]


def test_a_class_with_path_games_can_be_deleted(ada, classroom, owner):
    walking.play(ada)
    path.play_stage(student=ada)
    classes.delete_class(classroom=classroom, by=owner)
    assert not Match.objects.exists()
