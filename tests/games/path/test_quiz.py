"""The check-up as a stage of the path."""

from random import Random

import pytest
from bs4 import BeautifulSoup

from analytics import aggregation
from analytics.aggregation import answers
from analytics.models import Answer as Stored
from classrooms import supports
from games import path, play
from games.models import Match
from games.path.stages import STAGES
from games.rules.questions import Answer, NotSure
from games.screen import Screen
from tests import playing


def start(student, stage, monkeypatch):
    monkeypatch.setattr(path.Journey, "is_open", lambda journey, stage: True)
    return Match.objects.get(pk=path.play_stage(student=student, stage_id=stage, chance=Random(1)))


def shown(table):
    return BeautifulSoup(Screen.of(table, 0).render(), "html.parser")


@pytest.mark.parametrize("stage", [each.id for each in STAGES if each.game == "check-up"])
def test_each_answer_is_marked_and_explained_before_the_next_question(ada, stage, monkeypatch):
    match, verdicts = start(ada, stage, monkeypatch), []
    for how in ("right", "wrong", "unsure", "odd", "right"):
        question = play.load(match.pk).state.question
        wrong = next(each for each in question.choices or ["97/1"] if not question.is_right(each))
        given = {"right": question.right_answer, "wrong": wrong, "odd": wrong if question.choices else "2/0"}
        page = shown(playing.send(match, 0, Answer(given[how]) if how in given else NotSure()).table)
        verdicts.append(page.select_one(".verdict").text.split(".")[0].strip())
        assert page.select_one(".why").text
        table = playing.send(match, 0).table
    assert verdicts == ["Yes!", "Not this time", "Not sure is fine", "Not this time", "Yes!"]
    assert table.standing.is_over


def test_bars_are_drawn_and_the_answer_counts_as_helped(ada, monkeypatch):
    supports.save(student=ada, has_bars=True)
    match = start(ada, "same-size-pieces", monkeypatch)
    assert len(shown(play.load(match.pk)).select(".has-bar")) == 2
    playing.send(match, 0)
    aggregation.bring_up_to_date()
    assert [entry.observation.is_helped for _, entry in answers.entries(Stored.objects.all())] == [True]


@pytest.mark.parametrize("stage", ["trade-first", "take-it-away", "good-guesses"])
def test_a_child_kept_to_one_denominator_is_asked_no_other(ada, stage, monkeypatch):
    supports.save(student=ada, highest_rung=2)
    table = playing.play_on(
        start(ada, stage, monkeypatch), choose=lambda table, *_: table.rules.moves(table.state, 0)[0]
    )
    bottoms = [{each.bottom for each in reply.question.numbers if each.has_bar} for reply in table.state.replies]
    assert list(map(len, bottoms)) == 5 * [1]
