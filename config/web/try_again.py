"""While the database is down, full or read-only, requests get a clear 503. The table's page resends by itself."""

import logging
import threading
import time

from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _

from config.database import outages
from config.web import gone
from config.web.headers import Handler
from config.web.refusals import refuse
from games.rules.formats import NewerFormat

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2
SLOW_SECONDS = 1
LOG_EVERY_SECONDS = 30

_logged_at: float | None = None


class TryAgain:
    """When failing is slow, one request at a time goes on trying, and the rest are answered at once.

    Otherwise a school's resends would queue for the few threads, and still be queuing when the database is back.
    """

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.is_failing_slowly = False
        self.trying = threading.Lock()

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not self.is_failing_slowly:
            return self._try(request)
        if not self.trying.acquire(blocking=False):
            return _try_again(request)
        try:
            return self._try(request, is_trial=True)
        finally:
            self.trying.release()

    def _try(self, request: HttpRequest, *, is_trial: bool = False) -> HttpResponseBase:
        began = time.monotonic()
        response = self.get_response(request)
        failed_slowly = response.status_code == 503 and time.monotonic() - began > SLOW_SECONDS
        if failed_slowly or is_trial:
            self.is_failing_slowly = failed_slowly
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, NewerFormat):
            title = _("This game can't be opened")
            return refuse(request, status=409, code=exception.code, title=title, detail=exception.explain(_))
        return gone.answer(request) if gone.is_the_cause(exception) else _answer(request, exception)


class Sessions(SessionMiddleware):
    """A teacher's session is saved after the view, where `process_exception` doesn't reach."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        try:
            return super().process_response(request, response)
        except Exception as error:
            if answer := _answer(request, error):
                return answer
            raise


def _answer(request: HttpRequest, error: Exception) -> HttpResponse | None:
    global _logged_at
    if (outage := outages.find(error)) is None:
        return None
    if _logged_at is None or time.monotonic() - _logged_at > LOG_EVERY_SECONDS:
        _logged_at = time.monotonic()
        logger.error("The database is out of order (%s). Pages are told to try again.", outages.describe(outage))
    outages.drop_connections()
    return _try_again(request)


def _try_again(request: HttpRequest) -> HttpResponse:
    detail = _("Fraction Table can't use its database just now. Everything saved so far is safe. Please try again.")
    response = refuse(request, status=503, code="unavailable", title=_("Try again in a moment"), detail=detail)
    response["Retry-After"] = RETRY_SECONDS
    # Django would add a line for every resend.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response
