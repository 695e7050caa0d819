"""Answers written as a teacher would note them: "2/3+3/5=5/8". A picture card is "3/5:dots"."""

import re

from analytics.diagnosis.comparisons import observe_call, observe_comparison
from analytics.diagnosis.observation import Shown
from analytics.diagnosis.pictures import observe_picture
from analytics.diagnosis.questions import observe_answer
from analytics.diagnosis.sums import observe_sum
from games.rules.capture.board import Square
from games.rules.questions import Question, QuestionKind
from games.rules.written import Written

ADDED_ACROSS = ["2/3+3/5=5/8", "3/4+1/3=4/7", "2/5+1/4=3/9", "5/6+3/4=8/10", "1/2+4/5=5/7", "2/3+1/4=3/7"]
ADDED_RIGHTLY = ["1/2+1/3=5/6", "1/4+1/3=7/12", "1/5+1/2=7/10", "3/4+1/6=11/12", "1/3+1/5=8/15", "1/4+1/5=9/20"]
UNEXPLAINED = ["1/2+1/3=9/7", "1/4+1/3=8/9", "1/5+1/2=11/3", "3/4+1/6=2/13", "1/3+1/5=6/7", "1/4+1/5=5/11"]
ONE_OF_EACH_KIND = [
    *("5 dots, 3 filled", "3/8", "5/4 on 2", "2/3 or 3/5", "7/4 or 1 1/2", "3/4=?/12", "7/4 as mixed"),
    *(
        "1 3/4 as improper",
        "3/4+1/2",
        "3/5-1/5",
        "3/4+2/3 within 1",
        "6/4 within 1 1/2",
        "1/2 in .... BB.",
        "1/2 in ...",
    ),
]


def card(text):
    face, *representation = text.split(":")
    return Shown(Written.parse(face), *representation)


def cards(text):
    return tuple(map(card, text.split("+")))


def total(text, is_helped=False):
    problem, answer = text.split("=")
    return observe_sum(cards(problem), None if answer == "?" else Written.parse(answer), is_helped)


def totals(texts, is_helped=False):
    return [total(text, is_helped) for text in texts]


def reading(picture, answer):
    return observe_picture(card(picture), Written.parse(answer))


def call(problem, goal, word, given=None, **options):
    return observe_call(cards(problem), Written.parse(goal), word == "score", given and Written.parse(given), **options)


def comparison(text):
    first, order, second = text.split()
    return observe_comparison(card(first), card(second), order)


def chances(observation):
    return {chance.pattern for chance in observation.chances}


def asked(text):
    """A question in a line, as in ONE_OF_EACH_KIND. "3/4 on 2" is on a number line to 2, in quarters."""
    number, word, rest = re.fullmatch(r"(.+?)(?:( within | or | on | in | as |=\?/|-)(.+))?", text).groups()
    given = tuple(number.split("+"))
    match word:
        case " within ":
            return Question(QuestionKind.ESTIMATE, given, goal=Written.parse(rest))
        case " or " | "-":
            return Question(QuestionKind.DIFFERENCE if word == "-" else QuestionKind.COMPARE, (number, rest))
        case " on ":
            return Question(QuestionKind.PLACE, given, parts=Written.parse(number).bottom, wholes=int(rest))
        case " in ":
            return Question(QuestionKind.COLOUR, given, squares=tuple(map(Square, rest.split())))
        case " as ":
            return Question(QuestionKind(rest), given)
        case "=?/":
            return Question(QuestionKind.RENAME, given, bottom=int(rest))
    return Question(QuestionKind.SUM if given[1:] else QuestionKind.PICTURE, given)


def replies(*texts):
    """Each is a question and its answer: "3/5-1/5: 2/0". A question mark is "I'm not sure"."""
    pairs = (text.split(": ") for text in texts)
    return [observe_answer(asked(question), None if answer == "?" else answer) for question, answer in pairs]


def rightly(*questions):
    return [observe_answer(each, each.right_answer) for each in map(asked, questions)]
