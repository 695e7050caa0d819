"""Logs say what failed and where, never about whom.

An address may hold a card's or an invitation's key, and an error's own words may quote a child's name, so a request is
logged by its route, and most errors by their type and traceback alone.
"""

import logging
import traceback
from collections.abc import Iterator, Mapping
from copy import copy
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.template import TemplateDoesNotExist
from kombu.exceptions import OperationalError as BrokerError
from redis import RedisError

from config.database import outages

# These speak of code and of servers, and never quote data.
_QUOTABLE = (
    ArithmeticError,
    AttributeError,
    BrokerError,
    ConnectionError,
    ImportError,
    ImproperlyConfigured,
    NameError,
    RedisError,
    TemplateDoesNotExist,
)


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = copy(record)
        error = record.exc_info[1] if record.exc_info else None
        record.exc_text = None
        if request := getattr(record, "request", None):
            route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
            record.msg, record.args = "%s for %s %s", (getattr(record, "status_code", "?"), request.method, route)
            if record.name.startswith("django.security."):
                record.exc_info = None
        elif isinstance(record.args, Mapping):
            # Celery gives a failed task's error and arguments as text.
            hidden = {"exc": summary(error) if error else "an error", "args": "…", "kwargs": "…"}
            record.args = {name: hidden.get(name) or _shown(value) for name, value in record.args.items()}
        else:
            record.msg, record.args = _shown(record.msg), tuple(map(_shown, record.args or ()))
        return super().format(record)

    def formatException(self, ei: Any) -> str:  # noqa: N802 - the logging module's name
        if ei[1] is None:
            return ""
        if outage := outages.find(ei[1]):
            return summary(outage)
        parts = (
            f"Traceback (most recent call last):\n{''.join(traceback.format_tb(each.__traceback__))}{summary(each)}"
            for each in reversed(list(_chain(ei[1])))
        )
        return "\n\nwhich led to:\n\n".join(parts)


def summary(error: BaseException) -> str:
    name = type(error).__name__
    if isinstance(error, _QUOTABLE) or outages.find(error) is error:
        return f"{name}: {outages.describe(error)}"
    return f"{name}: {error.strerror}" if isinstance(error, OSError) and error.errno else name


def _shown(value: object) -> object:
    return summary(value) if isinstance(value, BaseException) else value


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__
