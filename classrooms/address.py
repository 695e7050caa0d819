"""The address that children's devices should use."""

import ipaddress
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def configured_address() -> str:
    """From the server's own settings, so it is safe to put in mail. Empty on a laptop without --lan."""
    return settings.PUBLIC_URL or getattr(settings, "LAN_URL", "")


def class_address(request: HttpRequest) -> str:
    """For cards, the projector and links that a teacher passes on, with no slash at the end."""
    own = f"{request.scheme}://{request.get_host()}"
    # An address that has just worked from elsewhere beats the one found at start-up, which may have changed since.
    if not settings.PUBLIC_URL and not is_only_this_machine(own):
        return own
    return configured_address() or own


def is_only_this_machine(address: str) -> bool:
    host = (urlsplit(address).hostname or "").rstrip(".")
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return number.is_loopback or number.is_unspecified
