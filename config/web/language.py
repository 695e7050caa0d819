from django.http import HttpRequest, HttpResponseBase
from django.utils import translation

from classrooms import languages
from config.web.headers import Handler


def follow_browser(get_response: Handler) -> Handler:
    """The browser's language, until a guard or a view learns who is reading."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        languages.follow(request)
        try:
            response = get_response(request)
            # A child's open page sees this change, and loads itself afresh.
            response.headers["Content-Language"] = str(translation.get_language())
            return response
        finally:
            translation.deactivate()  # threads are reused

    return middleware
