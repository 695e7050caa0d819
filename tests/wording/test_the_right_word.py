"""Words that depend on the school, the game or the reader."""

import re

import pytest
from django.urls import reverse

from analytics.paperwork.dates import typed_for
from analytics.paperwork.reading import read_paper
from analytics.simulation import Child
from classrooms.spreadsheets import Cell
from games import lessons
from games.lessons import papers
from games.questions.words import in_a_line
from games.rules.questions import Question, QuestionKind
from tests import cast
from tests.analytics.simulated import play_session
from tests.wording.pseudo import pseudo_language, texts_in


def words(client, name, *args, **query):
    return " ".join(texts_in(client.get(reverse(name, args=args, query=query)).text))


@pytest.mark.parametrize(
    ("curriculum", "own", "other"), [("england", "Year 6", "grade"), ("common-core", "Grade 5", "year")]
)
def test_a_check_up_is_named_as_the_school_names_its_years(owner, curriculum, own, other):
    classroom = cast.make_class(owner, "Otters")
    classroom.curriculum = curriculum
    classroom.save()
    [child] = cast.make_students(classroom, 1)
    played = play_session("check-up", {child: Child()}, size=1, grade=5)
    lessons.create(classroom=classroom, game="check-up", options={"grade": 5})
    papers.create_check_up(classroom=classroom, grade=5)
    teacher = cast.client_for(owner)
    for said in (
        words(teacher, "games:new-session", classroom.pk, game="check-up"),
        words(teacher, "games:sessions", classroom.pk),
        words(teacher, "analytics:papers", classroom.pk),
        words(teacher, "analytics:session-report", played.pk),
    ):
        assert own in said
        assert not re.search(rf"\b{other}\b", said, re.I)


@pytest.mark.parametrize(("game", "own", "other"), [("check-up", "Question", "Round"), ("frax", "Round", "Question")])
def test_a_reports_link_counts_questions_or_rounds_as_the_game_does(owner, classroom, game, own, other):
    [child] = cast.make_students(classroom, 1)
    play_session(game, {child: Child(guesses=1)}, size=1 if game == "check-up" else 2)
    said = words(cast.client_for(owner), "analytics:student-report", classroom.pk, child.pk)
    assert re.search(rf"{own} \d", said)
    assert not re.search(rf"{other} \d", said)


def test_a_stored_picture_is_told_in_the_readers_language():
    question = Question(QuestionKind.COMPARE, ("4 slices, 3 left", "5 dots, 1 filled"))
    assert in_a_line(question) == "4 slices, 3 left or 5 dots, 1 filled"
    with pseudo_language():
        assert not re.search("[a-z]", in_a_line(question))


@pytest.mark.parametrize("name", ["students-csv", "answers-csv"])
def test_a_released_download_is_the_same_in_every_language(owner, classroom, students, name):
    with pseudo_language():
        content = cast.client_for(owner).get(reverse(f"analytics:{name}", args=[classroom.pk])).content
    assert content.decode("utf-8-sig").startswith("Given name,Family name,Known as,School id,")


@pytest.mark.parametrize(("shown", "typed"), [("05-ago", "5/8"), ("3-abr", "3/4"), ("7-dic", "7/12"), ("1-feb", "1/2")])
def test_a_fraction_that_a_spanish_spreadsheet_took_for_a_date_is_turned_back(shown, typed):
    assert typed_for(Cell(shown)).day_first == typed


@pytest.mark.parametrize(
    "table",
    [
        "respuesta,alumno,problema\n5/8,Ada,2/3+3/5",
        "estudiante,problema,respuesta\nAda,2/3+3/5,5/8",
        "Nombre,2/3 + 3/5\nAda,5/8",
    ],
)
def test_a_table_of_answers_may_have_the_spanish_headings_that_the_page_shows(table):
    assert [(line.student, line.answer) for line in read_paper(table.encode()).lines] == [("Ada", "5/8")]
