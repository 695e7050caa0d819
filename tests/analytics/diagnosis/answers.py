"""Answers written as a teacher would note them: "2/3+3/5=5/8". A picture card is "3/5:dots"."""

from analytics.diagnosis.comparisons import observe_call, observe_comparison
from analytics.diagnosis.observation import Shown
from analytics.diagnosis.pictures import observe_picture
from analytics.diagnosis.sums import observe_sum
from games.rules.written import Written

ADDED_ACROSS = ["2/3+3/5=5/8", "3/4+1/3=4/7", "2/5+1/4=3/9", "5/6+3/4=8/10", "1/2+4/5=5/7", "2/3+1/4=3/7"]
ADDED_RIGHTLY = ["1/2+1/3=5/6", "1/4+1/3=7/12", "1/5+1/2=7/10", "3/4+1/6=11/12", "1/3+1/5=8/15", "1/4+1/5=9/20"]
UNEXPLAINED = ["1/2+1/3=9/7", "1/4+1/3=8/9", "1/5+1/2=11/3", "3/4+1/6=2/13", "1/3+1/5=6/7", "1/4+1/5=5/11"]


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
