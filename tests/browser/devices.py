"""Browser contexts, one to a device, that reach the server as a classroom does: plain HTTP, and not as localhost."""

import os
import shutil
from contextlib import contextmanager
from unittest.mock import patch

from django.conf import settings
from playwright.sync_api import sync_playwright

from classrooms import student_session
from classrooms.models import Teacher
from tests import cast

HOST = "teachers-laptop.test"
CHROMEBOOK, TABLET, UPRIGHT_TABLET, PHONE = (1366, 768), (1024, 768), (768, 1024), (390, 844)
NEEDS_CHROMIUM = "needs Chromium on the PATH, or its path in CHROMIUM"

# The address bar's pop-up is a page of its own, which costs half a second of CPU in every new window.
UNUSED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
# Chromium heeds only the last `--disable-features`, so Playwright's own list is given again.
PLAYWRIGHT_DISABLES = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,"
    "AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying,"
    "AimEnabled,PreconnectToSearch"
)
FLAGS = [
    f"--disable-features={PLAYWRIGHT_DISABLES},{UNUSED_FEATURES}",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
]

# A control can be seen before it works: until the page's scripts have run, or until htmx has wired up what it swapped
# in. This selector finds something in sight for just that long, and every action and `expect` waits for it to go.
UNREADY = "unready=page"
UNREADY_ENGINE = """{
  queryAll(root) {
    if (document.readyState === "complete" && !document.querySelector(".htmx-added, .htmx-settling")) return [];
    return [...document.querySelectorAll("html, body, body *")].filter((each) => each.offsetHeight).slice(0, 1);
  },
  query(root) {
    return this.queryAll(root)[0] ?? null;
  },
}"""


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched():
    # Playwright keeps an event loop on this thread, though its callers are synchronous.
    with patch.dict(os.environ, DJANGO_ALLOW_ASYNC_UNSAFE="1"), sync_playwright() as playwright:
        playwright.selectors.register("unready", UNREADY_ENGINE, content_script=True)
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        yield browser
        browser.close()


class Devices:
    """On leaving, fails if any page threw an error, broke the security policy or asked another host."""

    def __init__(self, browser, port):
        self.browser = browser
        self.url = f"http://{HOST}:{port}"
        self.contexts = []
        self.faults = []

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        for context in self.contexts:
            context.close()
        assert self.faults == []

    def new(self, size=CHROMEBOOK, **options):
        """A blank page on a device where nobody is signed in."""
        options = {"reduced_motion": "reduce", "viewport": {"width": size[0], "height": size[1]}} | options
        context = self.browser.new_context(base_url=self.url, **{"locale": "en-GB"} | options)
        self.contexts.append(context)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", self._check_policy)
        context.on("request", self._check_host)
        page = context.new_page()
        page.add_locator_handler(page.locator(UNREADY), lambda: None)
        return page

    def of(self, person, path=None, size=CHROMEBOOK, **options):
        """A page where a teacher or a student is signed in; a student's opens at their table."""
        page = self.new(size, **options)
        if isinstance(person, Teacher):
            name = settings.SESSION_COOKIE_NAME
            value = cast.client_for(person).cookies[name].value
        else:
            name, value = student_session.COOKIE, cast.student_cookie(person)
        page.context.add_cookies([{"name": name, "value": value, "url": self.url}])
        page.goto(path or ("/classes/" if isinstance(person, Teacher) else "/play/"))
        return page

    def _check_policy(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _check_host(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.faults.append(f"asked another host: {request.url}")
