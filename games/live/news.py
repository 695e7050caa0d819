"""Joins what happens at the tables to the streams of this process and of every other."""

from typing import Any

from django.db import transaction
from django.dispatch import receiver

from classrooms.models import Student
from classrooms.signals import language_changed, student_signed_out
from games import play, signals
from games.live import announcer, listeners, presence, relay, ticker

_is_cut_off = False


def start() -> None:
    """Once in each web process."""
    announcer.start()
    relay.subscribe(on_news=_hear, on_state=_redis_is_reached)
    ticker.start()


def is_cut_off() -> bool:
    """Without Redis a stream would miss other processes' moves, so pages must poll instead."""
    return _is_cut_off


@receiver(signals.table_changed)
def _table_changed(table: play.Table, page: str, **_rest: Any) -> None:
    announcer.tell_table(table, page)
    relay.publish(match=table.match.pk)


@receiver(signals.students_moved)
def _students_moved(student_ids: list[int], **_rest: Any) -> None:
    announcer.tell_moved(student_ids)
    relay.publish(moved=student_ids)


@receiver(student_signed_out)
def _signed_out(student: Student, **_rest: Any) -> None:
    student_id = student.pk
    presence.forget(student_id)
    transaction.on_commit(lambda: _students_moved([student_id]))


@receiver(language_changed)
def _language_changed(student_ids: list[int], **_rest: Any) -> None:
    transaction.on_commit(lambda: _students_moved(student_ids))


def _hear(news: dict[str, Any]) -> None:
    if "match" in news:
        announcer.tell_match(news["match"])
    announcer.tell_moved(news.get("moved", ()))
    presence.heard_of(news.get("seen", ()))


def _redis_is_reached(is_reached: bool) -> None:
    global _is_cut_off
    _is_cut_off = not is_reached
    if _is_cut_off:
        for listener in listeners.everyone():
            listener.end()
