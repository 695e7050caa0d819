"""Headers that every page carries."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

from config.web import static_version

POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"  # noqa: E501

Handler = Callable[[HttpRequest], HttpResponseBase]


def protect_pages(get_response: Handler) -> Handler:
    version = static_version.current()

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        # Devices are shared: Back must never bring up the last child's page.
        response.headers.setdefault("Cache-Control", "no-store")
        if version:
            # A table left open through an upgrade sees this change, and loads itself afresh.
            response.headers["Static-Version"] = version
        return response

    return middleware
