"""The socket that `serve` listens on, and the address at which a classroom finds it."""

import errno
import os
import socket
import sys
from contextlib import suppress

from django.core.management.base import CommandError


def listen(host: str, port: int) -> socket.socket:
    try:
        # On Windows, create_server leaves out SO_REUSEADDR, which there would let two servers share a port.
        return socket.create_server((host, port), backlog=2048)
    except OverflowError:
        raise CommandError(f"{port} is not a port. Choose one from 1024 to 65535.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use. Is Fraction Table running already? Otherwise try --port {port + 1}."
            ) from None
        raise CommandError(f"Port {port} can't be opened: {os.strerror(error.errno or 0)}.") from None


def allow_many_connections() -> None:
    """Each child holds two, and a process may start with a limit of 256 (macOS) or 1,024 (Linux)."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if most == resource.RLIM_INFINITY else most
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def lan_address() -> str | None:
    """This machine's address on its network, or None if it has none."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket sends nothing: it only asks which interface would be used.
            probe.connect(("192.0.2.1", 9))
            address = str(probe.getsockname()[0])
        except OSError:
            address = ""
    if not address:
        try:
            address = socket.gethostbyname(socket.gethostname())
        except OSError:
            return None
    return None if address.startswith("127.") else address
