"""The one answer to a request whose class, child or session was deleted after the request had found it."""

import sqlite3

from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from config.web.refusals import refuse

# As if it had come a moment later, so a program needs no further case.
CODE = "not-found"
TITLE = _("That is gone now")
DETAIL = _("It was deleted or moved a moment ago, perhaps in another tab or by someone else.")

_POINTS_AT_NOTHING = "23503"  # PostgreSQL's foreign_key_violation


def is_the_cause(error: Exception) -> bool:
    """A row was read again, saved or pointed at, and wasn't there."""
    if not isinstance(error, DatabaseError):
        return isinstance(error, ObjectDoesNotExist)
    return (
        getattr(error.__cause__, "sqlstate", None) == _POINTS_AT_NOTHING
        or getattr(error.__cause__, "sqlite_errorcode", None) == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY
        # Django 5.2 has no class of its own for this.
        or "did not affect any rows" in str(error)
    )


def answer(request: HttpRequest) -> HttpResponse:
    return refuse(request, status=404, code=CODE, title=str(TITLE), detail=str(DETAIL), leads_home=True)
