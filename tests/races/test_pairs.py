"""Pairs of actions at once. `overtaking` makes each order repeatable, so a failure names a pair and a query."""

import logging
import os
from contextlib import closing
from itertools import product
from random import Random

import pytest
from django.db import connection

from classrooms import locks
from classrooms.api.throttling import PersonThrottle
from games.models import Match
from games.play import storage
from tests.races import school, soundness
from tests.races.overtaking import Gaps, Overtaker, kept_database

# These take something away that the other may be using.
TAKERS = [
    *("delete class", "delete other class", "erase", "erase former student", "archive", "move there", "move here"),
    *("merge", "merge across classes", "undo import", "new year", "disable", "remove paper", "end"),
]
ONCE_FAILED = [
    ("delete class", "delete class by API"),
    ("erase", "erase by API"),
    ("pause", "delete class"),
    ("swap seats", "erase"),
    ("card", "erase"),
    ("note", "erase"),
    ("move there", "move here"),
    ("new practice", "archive"),
    ("try", "archive"),
    ("rename", "move there"),
    ("reports catch up", "erase"),
]


class Races:
    def __init__(self, actions, put_back, overtaker, caplog):
        self.actions, self.put_back, self.overtaker, self.caplog = actions, put_back, overtaker, caplog
        self.counted = {}

    def begin(self):
        self.put_back()
        school.everyone_is_in()
        PersonThrottle.cache.clear()
        self.caplog.clear()

    def gaps(self, name):
        """From just before its first write. Until then it only looks, and that is as stale as it can get."""
        if name not in self.counted:
            self.begin()
            with connection.execute_wrapper(gaps := Gaps()):
                self.actions[name]()
            self.counted[name] = range(max(0, (gaps.first_write or 0) - 1), gaps.count)
        return self.counted[name]

    def faults(self, first, second, at):
        self.begin()
        try:
            replies = self.overtaker.race(self.actions[first], self.actions[second], at)
        except Exception as error:
            return [f"{second!r} overtaking {first!r} at {at}: {error!r}"]
        # A deadlock that is retried, or a fault in a receiver, is at least logged.
        logged = [each for each in self.caplog.records if each.levelno >= logging.ERROR]
        found = [logging.Formatter().format(each)[-600:] for each in logged]
        found += [each.status_code for each in replies if each and each.status_code >= 500] + soundness.faults()
        return [f"{second!r} overtaking {first!r} at {at}: {found}"] if found else []


@pytest.fixture
def races(transactional_db, caplog, monkeypatch):
    # Its thread would read the database at moments of its own.
    monkeypatch.setattr("analytics.receivers.courier.note", lambda match_id: None)
    # Batches are sized by the clock, which would change how many queries a deletion has from run to run.
    monkeypatch.setattr("classrooms.privacy.batches.BATCH_SECONDS", 10**6)
    actions = school.actions()
    with kept_database() as put_back, closing(Overtaker()) as overtaker:
        yield Races(actions, put_back, overtaker, caplog)


def watch_locks(monkeypatch):
    """Gives a list, to which each lock that is taken out of order is added. It needs no second connection."""
    held, wrong = [], []

    def take(kind, *classes):
        has_school = ("school", None) in held
        if not connection.in_atomic_block:
            wrong.append(f"{kind} outside a transaction")
        for each in classes:
            if kind.startswith("match"):
                is_in_order = ("class", each) in held or set(held) <= {(kind, each)}
            else:
                is_in_order = has_school or (kind, each) in held or not held
            if not is_in_order:
                wrong.append(f"{kind} of {each} after {held}")
            held.append((kind, each))

    def before(module, name, note):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given, **more: (note(*given, **more), real(*given, **more))[1])

    def class_of(match_id):
        return Match.objects.filter(pk=match_id).values_list("assignment__classroom", flat=True)

    before(locks, "school", lambda **_how: take("school", None))
    before(locks, "classroom", lambda classroom: take("class", classroom.pk))
    before(locks, "for_use", lambda classes: take("class", *classes.values_list("pk", flat=True)))
    before(storage, "read_match", lambda match_id, lock: lock and take(f"match {match_id}", *class_of(match_id)))
    before(connection, "commit", held.clear)
    before(connection, "rollback", held.clear)
    return wrong


def test_each_action_works_alone_and_takes_its_locks_in_order(races, monkeypatch):
    wrong = watch_locks(monkeypatch)
    failed = {}
    for name, act in races.actions.items():
        races.begin()
        reply = act()
        if found := wrong + soundness.faults() + ([reply.content[-300:]] if reply and reply.status_code >= 400 else []):
            failed[name] = found
        wrong.clear()
    assert failed == {}


@pytest.mark.slow
def test_the_pairs_that_once_failed(races):
    chance, found = Random(1), []
    for first, second in ONCE_FAILED:
        gaps = races.gaps(first)
        for at in {gaps[0], gaps[min(2, len(gaps) - 1)], chance.choice(gaps)}:
            found += races.faults(first, second, at)
    assert not found, "\n".join(found)


@pytest.mark.slow
def test_any_action_beside_one_that_takes_something_away(races):
    chance, found = Random(int(os.environ.get("RACE_SEED", "1"))), []
    pairs = list(product(races.actions, TAKERS))
    pairs += [pair[::-1] for pair in pairs] + list(product(races.actions, repeat=2))[::7]
    for first, second in chance.sample(pairs, int(os.environ.get("RACE_PAIRS", "100"))):
        gaps = races.gaps(first)
        found += races.faults(first, second, chance.choice(gaps[: chance.choice([4, len(gaps)])]))
    assert not found, "\n".join(found)
