import pytest

from games.rules import codec
from games.rules.capture.board import read_board
from games.rules.questions import Answer, NotSure, Question, QuestionKind
from games.rules.refusal import Refusal
from games.rules.written import Written


def ask(kind, *given, **more):
    return Question(QuestionKind(kind), given, **more)


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (ask("picture", "5 dots, 3 filled"), ["3/5", "6/10"], ["3/2", "2/5", "3/0"]),
        (ask("place", "5/4", parts=4, wholes=2), ["5"], ["0", "4", "8"]),
        (ask("place", "1/2", parts=6, wholes=1), ["3"], ["1"]),
        (ask("compare", "2/3", "3/5"), ["first"], ["second", "equal"]),
        (ask("compare", "4 slices, 2 left", "3/6"), ["equal"], ["first", "second"]),
        (ask("rename", "3/4", bottom=12), ["9/12"], ["3/4", "6/8", "11/12"]),
        (ask("mixed", "7/4"), ["1 3/4", "1 6/8"], ["7/4", "1 1/4"]),
        (ask("mixed", "10/4"), ["2 2/4", "2 1/2"], ["1 6/4", "5/2"]),
        (ask("mixed", "6/3"), ["2"], ["2/1", "1 3/3"]),
        (ask("improper", "1 3/4"), ["7/4", "14/8"], ["1 3/4", "4/4"]),
        (ask("sum", "3/4", "1/2"), ["5/4", "1 1/4", " 10 / 8 "], ["4/6"]),
        (ask("difference", "3/5", "1/5"), ["2/5"], ["2/0", "2", "4/5"]),
        (ask("difference", "1/2", "2/4"), ["0/4", "0"], ["0/0", "1/2"]),
        (ask("estimate", "3/4", "3/4", goal=Written.parse("1 1/2")), ["score"], ["fail"]),
        (ask("estimate", "3/4", "2/3", goal=Written.parse("1")), ["fail"], ["score"]),
        (ask("colour", "1/2", squares=read_board("BB. .... ......")), ["0 0 3", "0 2 0", "1 0 1"], ["cant-move"]),
        (ask("colour", "2/5", squares=read_board("... ....")), ["cant-move"], ["2 0", "1 1"]),
    ],
)
def test_what_is_right(question, right, wrong):
    assert question.right_answer == right[0]
    assert [each for each in right + wrong if question.is_right(each)] == right
    assert codec.decode(Question, codec.encode(question)) == question


def test_what_is_typed_is_kept_as_typed():
    question = ask("difference", "3/5", "1/5")
    assert [question.read(each) for each in ("2/0", "4 / 10", "1  2/5")] == ["2/0", "4/10", "1 2/5"]


@pytest.mark.parametrize(
    ("question", "answer", "code"),
    [
        (ask("sum", "1/2", "1/4"), "first", "not-a-fraction"),
        (ask("sum", "1/2", "1/4"), "1234567/2", "too-many-digits"),
        (ask("compare", "1/2", "1/4"), "1/2", "no-such-choice"),
        (ask("place", "1/4", parts=4, wholes=1), "5", "no-such-choice"),
        (ask("colour", "1/2", squares=read_board("BB..")), "3", "no-such-choice"),
    ],
)
def test_what_answers_nothing_is_refused(question, answer, code):
    with pytest.raises(Refusal) as refused:
        question.read(answer)
    assert refused.value.code == code


def test_the_moves_keep_their_public_names():
    assert codec.encode_tagged(Answer("5/4")) == {"kind": "answer", "answer": "5/4"}
    assert codec.encode_tagged(NotSure()) == {"kind": "not-sure"}
