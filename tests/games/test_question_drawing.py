import pytest
from bs4 import BeautifulSoup
from django.template import Context, Template

from games.rules.capture.board import read_board
from games.rules.questions import Question, QuestionKind
from games.rules.written import Written

Kind = QuestionKind
# A question, its right answer, and that answer in words.
EXAMPLES = [
    (Question(Kind.PICTURE, ("5 dots, 3 filled",)), "3/5", "3/5"),
    (Question(Kind.PICTURE, ("3/8",)), "3/8", "3/8"),
    (Question(Kind.PLACE, ("5/4",), parts=4, wholes=2), "5", "5 marks after 0"),
    (Question(Kind.COMPARE, ("2/3", "3/5")), "first", "2/3 > 3/5"),
    (Question(Kind.RENAME, ("3/4",), bottom=12), "9/12", "9/12"),
    (Question(Kind.MIXED, ("7/4",)), "1 3/4", "1 3/4"),
    (Question(Kind.IMPROPER, ("1 3/4",)), "7/4", "7/4"),
    (Question(Kind.SUM, ("3/4", "2 slices, 1 left")), "5/4", "5/4"),
    (Question(Kind.DIFFERENCE, ("3/5", "1/5")), "2/5", "2/5"),
    (Question(Kind.ESTIMATE, ("3/4", "2/3"), goal=Written.parse("1 1/2")), "score", "Score: it fits"),
    (Question(Kind.COLOUR, ("1/2",), squares=read_board("BB. B... B....")), "0 2 0", "2/4"),
]
every_example = pytest.mark.parametrize(("question", "right", "words"), EXAMPLES)


def drawn(tag, **context):
    return BeautifulSoup(Template("{% load questions %}" + tag).render(Context(context)), "html.parser")


def test_the_examples_hold_every_kind():
    assert {question.kind for question, _right, _words in EXAMPLES} == set(QuestionKind)


@every_example
def test_a_question_is_a_form_for_one_answer_that_does_not_give_it_away(question, right, words):
    form = drawn("{% question q %}", q=question, screen={"phase": "4.asked"}).form
    assert (form["id"], form["data-move"]) == ("question-4.asked", '{"kind":"answer"}')
    assert {each["name"] for each in form.select("[name]")} == {"answer"}
    assert len(form.select("[data-prompt]")) == len(form.select("[data-focus]")) == 1
    assert not form.select("[checked], .dot")
    assert question.choices or right not in form.text


@every_example
def test_paper_has_no_controls_and_a_key_differs_from_the_blank(question, right, words):
    blank, key = (drawn("{% paper_question q a %}", q=question, a=answer) for answer in ("", right))
    assert not key.select("input, button")
    assert str(blank) != str(key)
    assert drawn("{{ q|answer_words:a }}", q=question, a=right).text == words


def test_a_bottom_of_zero_is_shown_as_it_was_typed():
    shown = drawn("{% shown_question q '2/0' %}", q=Question(Kind.DIFFERENCE, ("3/5", "1/5")))
    assert shown.select_one(".question-written").text == "2/0"


def test_a_line_has_a_mark_for_each_part_and_labels_only_the_wholes():
    line = drawn("{% shown_question q '5' %}", q=Question(Kind.PLACE, ("5/4",), parts=4, wholes=2)).svg
    assert len(line.select("svg")) == 9
    assert [(each.text, each.parent["x"]) for each in line.select("text")] == [
        ("0", "0.00%"),
        ("1", "50.00%"),
        ("2", "100.00%"),
    ]
    assert line.select_one(".dot").parent["x"] == "62.50%"
