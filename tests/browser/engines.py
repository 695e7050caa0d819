"""WebKitGTK and Firefox, as Debian ships them. Playwright drives only its own builds, so each is asked directly."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.browser.devices import TABLET
from tests.serving import wait_until

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for an element
WINDOW = {"width": TABLET[0], "height": TABLET[1]}
SECONDS = 120
# With no names to look up, Firefox can reach only the address that the test gives it.
FIREFOX_SETTINGS = {
    "marionette.port": 0,
    "intl.accept_languages": "en-GB",
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "ui.prefersReducedMotion": 1,
}


class Refused(Exception):
    """The browser could not do as asked, as when an element has just been replaced."""


@contextmanager
def started(command, home, environment=None, **options):
    """A program with a home of its own and no proxy, ended together with its children."""
    if not shutil.which(command[0]):
        pytest.skip(f"needs {command[0]} on the PATH")
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"} | (environment or {})
    with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


class WebKit:
    """Over WebDriver, on a virtual screen."""

    def __init__(self, client):
        self.client, self.session = client, ""
        self.session = "/" + self.ask("", capabilities={})["sessionId"]
        self.ask("/window/rect", **WINDOW)

    @classmethod
    @contextmanager
    def launched(cls, home):
        xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"]
        # WebKit asks for the language that its locale is named for, and the machine may have no locale but C.
        (home / "en_GB.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
        with started(xvfb, home, stdout=subprocess.PIPE, text=True) as screen:
            environment = {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
                "NO_AT_BRIDGE": "1",
                "LOCPATH": str(home),
                "LANG": "en_GB.UTF-8",
            }
            with socket.create_server(("127.0.0.1", 0)) as free:
                port = free.getsockname()[1]
            with (
                started(["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"], home, environment),
                httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=SECONDS) as client,
            ):

                def is_ready():
                    with suppress(httpx.TransportError):
                        return client.get("/status").is_success

                wait_until(is_ready, what="WebKit's driver")
                yield cls(client)

    def ask(self, path, **body):
        response = self.client.post(f"/session{self.session}{path}", json=body)
        if response.is_error:
            raise Refused(response.text)
        return response.json()["value"]

    def visit(self, url):
        self.ask("/url", url=url)

    def run(self, script, *arguments):
        return self.ask("/execute/sync", script=script, args=arguments)

    def click(self, selector):
        self.ask(f"/element/{self.ask('/element', using='css selector', value=selector)[ELEMENT]}/click")


class Firefox:
    """Over Marionette, whose messages are a length, a colon and JSON. Debian has no geckodriver."""

    def __init__(self, stream):
        self.stream = stream
        self.read()
        self.ask("NewSession")
        self.ask("SetWindowRect", **WINDOW)

    @classmethod
    @contextmanager
    def launched(cls, home):
        settings = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in FIREFOX_SETTINGS.items())
        (home / "user.js").write_text("".join(settings))
        port = home / "MarionetteActivePort"
        with started(["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home], home):
            wait_until(lambda: port.exists() and port.read_text(), SECONDS, "Firefox")
            with (
                socket.create_connection(("127.0.0.1", int(port.read_text())), SECONDS) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield cls(stream)

    def read(self):
        length = b"".join(iter(lambda: self.stream.read(1).strip(b":"), b""))
        return json.loads(self.stream.read(int(length)))

    def ask(self, command, **body):
        message = json.dumps([0, 1, f"WebDriver:{command}", body]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        *_, error, result = self.read()
        if error:
            raise Refused(error)
        return result

    def visit(self, url):
        self.ask("Navigate", url=url)

    def run(self, script, *arguments):
        return self.ask("ExecuteScript", script=script, args=arguments)["value"]

    def click(self, selector):
        self.ask("ElementClick", id=self.ask("FindElement", using="css selector", value=selector)["value"][ELEMENT])
