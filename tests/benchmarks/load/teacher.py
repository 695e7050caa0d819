"""A teacher's browser, open at their lesson. It refreshes whatever that page does, as often."""

import asyncio
import html
import re
import time

from django.conf import settings
from django.urls import reverse

from tests.benchmarks.load import taps
from tests.benchmarks.load.device import FAILURES, Browser

# As games/static/games/lessons.js reads them, and then as htmx does.
_REFRESHED = re.compile(r'data-refresh="([^"]+)" data-seconds="(\d+)"')
_POLLED = re.compile(r'hx-get="([^"]+)" hx-trigger="every (\d+)s"')
_LOADED = re.compile(r'hx-get="([^"]+)" hx-trigger="load"')
HTMX = {"HX-Request": "true"}


class TeachersDevice:
    def __init__(self, urls, cookie, lesson, tally):
        self.http = Browser(urls, cookies={settings.SESSION_COOKIE_NAME: cookie})
        self.lesson, self.tally, self.regions = lesson, tally, []

    async def start_lesson(self):
        page = reverse("games:lesson", args=[self.lesson.pk])
        form = {"csrfmiddlewaretoken": taps.attribute(await self._read(page), 'name="csrfmiddlewaretoken" value')}
        async with self.http.request("POST", reverse("games:start", args=[self.lesson.pk]), data=form):
            pass
        shown = await self._read(page)
        for url in _LOADED.findall(shown):
            shown += await self._read(html.unescape(url), HTMX)
        for pattern, headers in ((_REFRESHED, {}), (_POLLED, HTMX)):
            self.regions += [(html.unescape(url), int(seconds), headers) for url, seconds in pattern.findall(shown)]

    async def watch(self, chance):
        """Until it is cancelled."""
        assert self.regions, "The lesson's page refreshes nothing."
        await asyncio.gather(*(self._keep_refreshing(*each, chance.random()) for each in self.regions))

    async def close(self):
        await self.http.close()

    async def _keep_refreshing(self, url, seconds, headers, first):
        await asyncio.sleep(first * seconds)
        while not self.tally.is_closed:
            asked = time.monotonic()
            try:
                await self._read(url, headers)
                self.tally.refreshes.append(time.monotonic() - asked)
            except FAILURES as error:
                self.tally.error(f"board: {type(error).__name__}")
            await asyncio.sleep(seconds)

    async def _read(self, url, headers=None):
        async with self.http.get(url, headers=headers) as response:
            return await response.text()
