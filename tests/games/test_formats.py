"""Games stored in an older format open through upgrades, and those in a newer one are refused in plain words."""

import json

import pytest
from django.core.management import CommandError

from analytics import aggregation
from analytics.models import Answer
from config.database import upgrade
from games import history, play
from games.models import Event, Match
from games.rules import formats
from games.rules.warm_ups.war.state import Settings, State
from tests import cast, playing
from tests.api.callers import Caller


def renamed(data, old, new):
    return {new if name == old else name: value for name, value in data.items()}


@pytest.fixture
def half_played(students):
    match = playing.open_table("war", students[:2], battles=4)
    return playing.play_on(match, until=lambda table: table.standing.round == 3)


def test_an_older_game_goes_on_replays_and_reaches_the_reports(half_played, monkeypatch):
    """As if format 1 had called the event "said", and had other names for a field of the state and of the settings."""
    match, before = Match.objects.get(), half_played.state
    assert Event.objects.filter(kind="compared").update(kind="said")
    match.snapshot = json.dumps(renamed(json.loads(match.snapshot), "settings", "rules"))
    match.settings = renamed(match.settings, "battles", "rounds")
    match.save()
    names = {State: ("rules", "settings"), Settings: ("rounds", "battles")}
    to_format_2 = formats.Upgrade(
        event=lambda game, tagged: tagged | {"kind": "compared"} if tagged["kind"] == "said" else tagged,
        snapshot=lambda shape, data: renamed(data, *names[shape]) if shape in names else data,
    )
    monkeypatch.setattr(formats, "UPGRADES", [to_format_2])

    assert play.load(match.pk).state == before
    ended = playing.play_on(match)
    assert list(history.replay(Match.objects.get()))[-1].after == ended.state
    assert set(Event.objects.values_list("format", flat=True)) == {1, 2}
    assert json.loads(Match.objects.get().snapshot)["_format"] == 2
    aggregation.bring_up_to_date()
    said = Event.objects.filter(kind__in=["said", "compared"]).values_list("number")
    assert set(Answer.objects.exclude(outcome="unsure").values_list("event")) == set(said)


def test_a_newer_snapshot_is_refused_on_pages_and_in_the_api(half_played, owner, students):
    match = Match.objects.get()
    Match.objects.update(snapshot=json.dumps(json.loads(match.snapshot) | {"_format": 7}))
    for person, path in ((owner, f"/tables/{match.pk}/"), (students[0], "/play/")):
        reply = cast.client_for(person).get(path)
        assert (reply.status_code, "newer Fraction Table, in format 7" in reply.text) == (409, True)
    assert Caller.of(owner).refusal("get", f"/matches/{match.pk}/")[:2] == (409, "newer-format")


def test_newer_events_are_refused_in_a_replay_and_at_the_start(half_played, owner):
    playing.play_on(half_played.match)
    upgrade.bring_up_to_date(report=print)
    Event.objects.update(format=2)
    reply = cast.client_for(owner).get(f"/tables/{half_played.match.pk}/replay/")
    assert (reply.status_code, "in format 2" in reply.text) == (409, True)
    with pytest.raises(CommandError, match="newer Fraction Table, in format 2"):
        upgrade.bring_up_to_date(report=print)
