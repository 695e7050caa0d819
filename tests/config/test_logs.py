"""Logs hold no child's name, and no key of a card or an invitation."""

import io
import logging

import pytest
from django.db import IntegrityError, transaction

from analytics import aggregation, tasks
from classrooms import invitations, student_session
from classrooms.models import Student
from config.logs import Discreet


@pytest.fixture
def log(monkeypatch):
    """What the product's own handler writes."""
    (handler,) = (each for each in logging.getLogger().handlers if isinstance(each.formatter, Discreet))
    monkeypatch.setattr(handler, "stream", written := io.StringIO())
    return written


def fail_with_a_name(*arguments, **more):
    try:
        raise KeyError(Student.objects.first().given)
    except KeyError as error:
        raise ValueError(Student.objects.first().full_name) from error


def test_a_failed_request_is_logged_by_its_route_and_traceback(client, owner, students, log, monkeypatch):
    invitation = invitations.invite(by=owner, email="new@example.org")
    monkeypatch.setattr(student_session, "sign_in_if", fail_with_a_name)
    monkeypatch.setattr(invitations, "still_open", fail_with_a_name)
    client.raise_request_exception = False
    for path in (f"/card/{students[0].card_key}/?name=Ada", invitations.path_of(invitation)):
        assert client.get(path).status_code == 500
    written = log.getvalue()
    for useful in ("500 for GET /card/<slug:key>/", "/welcome/<slug:key>/", "fail_with_a_name", "KeyError"):
        assert useful in written
    for private in ("Ada", "Okafor", students[0].card_key, invitation.key):
        assert private not in written


def test_a_failed_task_is_logged_without_its_errors_words(students, log, monkeypatch):
    monkeypatch.setattr(aggregation, "bring_up_to_date", fail_with_a_name)
    assert tasks.sweep.apply().failed()
    assert "analytics.tasks.sweep" in log.getvalue()
    assert "ValueError" in log.getvalue()
    assert "Ada" not in log.getvalue()


def test_a_row_that_postgres_quotes_stays_out(school, log):
    name = "Ada"
    with pytest.raises(IntegrityError, match=name) as failure, transaction.atomic():
        Student.objects.create(given=name, family=None)
    logging.getLogger("games").error("It failed: %s", failure.value, exc_info=failure.value)
    assert "It failed: IntegrityError" in log.getvalue()
    assert name not in log.getvalue()
