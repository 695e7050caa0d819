"""Chosen answers, stored as the pipeline stores them, and the text of the pages that report them."""

import html
import re
from datetime import timedelta
from itertools import count
from random import Random

from django.urls import reverse
from django.utils import timezone

from analytics import tasks
from analytics.aggregation import answers, summaries
from analytics.diagnosis.comparisons import observe_call
from analytics.diagnosis.observation import Shown
from analytics.diagnosis.record import Entry, Place
from analytics.diagnosis.sums import observe_sum, right_total
from analytics.models import Answer
from analytics.simulation import play_game
from classrooms.students import class_of
from games import lessons
from games.models import Assignment, Match, Occupancy, Participant
from games.play.clock import Clock
from games.rules import codec
from games.rules.written import Written
from tests import cast

SUMS = ["1/2+1/3", "2/3+3/5", "1/4+2/5", "3/4+1/3", "1/5+1/2", "2/3+1/4", "3/5+1/4", "5/6+2/5"]
CLOCK = codec.as_json(Clock(patience=30, missed=()))
_events = count(1)


def cards(problem, representation="numeral"):
    return tuple(Shown(Written.parse(each), representation) for each in problem.split("+"))


def total(problem, answer):
    return observe_sum(cards(problem), Written.parse(answer) if answer else None)


def call(problem, goal, word, given=None, representation="numeral"):
    given = Written.parse(given) if given else None
    return observe_call(cards(problem, representation), Written.parse(goal), word == "score", given)


def _answering(rule):
    return [observe_sum(cards(each), rule(*(card.face for card in cards(each)))) for each in SUMS]


RIGHT = _answering(lambda a, b: right_total([a, b]))
ACROSS = _answering(lambda a, b: Written(a.top + b.top, a.bottom + b.bottom))
MULTIPLIED = _answering(lambda a, b: Written(a.top * b.top, a.bottom * b.bottom))
WILD = _answering(lambda a, b: Written(97, 13))
UNSURE = _answering(lambda a, b: None)


def lesson(given, *, at=None, seconds=5.0):
    """An ended lesson at one table. `given` holds each child's answers, one a round; None is an absence."""
    classroom, at = class_of(next(iter(given))), at or timezone.now() - timedelta(days=1)
    times = {"started_at": at, "ended_at": at + timedelta(hours=1)}
    session = classroom.assignments.create(game="frax", table_size=4, status=Assignment.Status.ENDED, **times)
    match = Match.objects.create(
        assignment=session, game="frax", table=1, size=4, settings={}, clock=CLOCK, started_at=at, finished_at=at
    )
    rows = []
    for seat, (student, observations) in enumerate(given.items()):
        Participant.objects.create(assignment=session, student=student)
        if observations is not None:
            Occupancy.objects.create(match=match, seat=seat, student=student, first_event=1)
            match.events.create(number=seat + 1, kind="readied", data={"seat": seat}, by="student", seat=seat, at=at)
        for number, seen in enumerate(observations or (), 1):
            place = Place(at.timestamp() + number, match.pk, next(_events), 0, number, session.pk, classroom.pk)
            rows.append(answers.row_for(student.pk, Entry(place, seen, seconds)))
    Answer.objects.bulk_create(rows)
    for student in given:
        summaries.invalidate(student.pk)
        summaries.refold(student.pk)
    return session


def practise(session, student, child, chance=None):
    """A simulated child plays all of a practice."""
    chance = chance or Random(1)
    for _game in range(session.games):
        match_id = lessons.practise(assignment=session, student=student, chance=chance)
        play_game(match=Match.objects.get(pk=match_id), children={student.pk: child}, chance=chance)
    tasks.sweep()


def url(name, *things, **query):
    return reverse(f"analytics:{name}", args=[each.pk for each in things], query=query)


def get(person, name, *things, **query):
    response = cast.client_for(person).get(url(name, *things, **query))
    assert response.status_code == 200
    return response.content.decode()


def post(person, name, *things, **data):
    return cast.client_for(person).post(url(name, *things), data, follow=True)


def part(page, element_id):
    """The HTML of the element with this id."""
    start = re.search(rf'<(\w+)[^>]* id="{element_id}"', page)
    assert start, f"The page has no #{element_id}"
    depth = 0
    for tag in re.finditer(rf"<(/?){start[1]}\b", page[start.start() :]):
        depth += -1 if tag[1] else 1
        if not depth:
            return page[start.start() : start.start() + tag.start()]
    raise AssertionError(f"#{element_id} is never closed")


def text(page, element_id=None):
    """What is read, with each card as its description."""
    markup = part(page, element_id) if element_id else page
    markup = re.sub(r'<svg class="playing-card" role="img" aria-label="([^"]*)".*?</svg>', r" [\1] ", markup)
    markup = re.sub(r"</?(span|b|a)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())
