"""One child's browser. It makes the requests of config/static/js/table, at the same times."""

import asyncio
import json
import random
import re
import secrets
import time
from contextlib import suppress
from urllib.parse import urljoin

import aiohttp

from tests.benchmarks.load import taps

WITH_STREAM, WITHOUT_STREAM, REOPEN, GIVE_UP, RETRY = 10, 1.5, 5, 8, 1
FAILURES = (aiohttp.ClientError, TimeoutError)

_ASSET = re.compile(r'(?:src|href)="(/static/[^"]+)"')
_NEEDED = re.compile(r'(?:import|from) ?"(\.[^"]+)"|url\("?(\.[^")]+(?<!-ext\.woff2))"?\)')


class Browser:
    """Each request goes to any of the web processes, as behind a proxy with no sticky sessions."""

    def __init__(self, urls, **more):
        jar, headers = aiohttp.CookieJar(unsafe=True), {"Accept-Language": "en-US,en;q=0.9"}
        self.urls = urls
        self.session = aiohttp.ClientSession(cookie_jar=jar, headers=headers, raise_for_status=True, **more)

    def request(self, method, path, **more):
        return self.session.request(method, random.choice(self.urls) + path, **more)

    def get(self, path, **more):
        return self.request("GET", path, **more)

    async def close(self):
        await self.session.close()


class Device:
    def __init__(self, urls, student, code, tally):
        self.http, self.student, self.code, self.tally = Browser(urls), student, code, tally
        self.cached, self.tasks = set(), []
        self.place, self.screen, self.version, self.drawn, self.checked_at = "", "", 0, 0, 0
        self.is_streaming = self.is_sending = False
        self.changed, self.must_check = asyncio.Event(), asyncio.Event()

    async def sign_in(self):
        await self._visit("/")
        names, url = await self._visit("/join/", params={"code": self.code})
        pictures, url = await self._submit(url, names)
        page, _url = await self._submit(url, pictures, pictures=self.student.pictures)
        self._begin(page)
        self.tasks = [asyncio.create_task(self._keep_checking()), asyncio.create_task(self._listen())]

    async def close(self):
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)
        await self.http.close()

    async def play(self, child, chance, think):
        """Until it is cancelled."""
        await asyncio.sleep(chance.random() * think)
        while True:
            while not self._has_something_to_do():
                self.changed.clear()
                await self.changed.wait()
            await asyncio.sleep(chance.uniform(0.5, 1.5) * think)
            if self.tally.is_closed:
                return
            if taps.has_something_to_do(self.screen):
                if move := taps.choose(self.screen, self.place, child, chance):
                    await self._move(move)
            elif url := taps.attribute(self.screen, "data-post"):
                await self._deliver(url, {})
                self.must_check.set()

    def _has_something_to_do(self):
        return taps.has_something_to_do(self.screen) or (self.place != "home" and "data-post=" in self.screen)

    async def _move(self, move):
        sent = {"id": secrets.token_hex(9), "phase": taps.attribute(self.screen, "data-phase"), "move": move}
        place, tapped = self.place, time.monotonic()
        reply = await self._deliver(self.moves_url, sent | {"page": self.page_id})
        if reply["refused"]:
            self.tally.error(f"refused: {reply['refused']}")
        else:
            self.tally.moved(place, sent["id"], reply["version"], tapped)
            self.checked_at = time.monotonic()
        self._apply(reply)

    async def _visit(self, url, method="GET", **more):
        async with self.http.request(method, url, **more) as response:
            page = await response.text()
        await self._fetch_new(_ASSET.findall(page))
        return page, response.url.path

    async def _submit(self, url, page, **fields):
        token = taps.attribute(page, 'name="csrfmiddlewaretoken" value')
        return await self._visit(url, "POST", data={"csrfmiddlewaretoken": token, "student": self.student.pk} | fields)

    async def _fetch_new(self, paths):
        """Static files are immutable, so a browser asks for each once."""
        for path in paths:
            if path not in self.cached:
                self.cached.add(path)
                async with self.http.get(path) as response:
                    text = (await response.read()).decode(errors="replace")
                if path.endswith((".js", ".css")):
                    await self._fetch_new(urljoin(path, "".join(each)) for each in _NEEDED.findall(text))

    def _begin(self, page):
        status = json.loads(re.search(r'<script id="status"[^>]*>(.*?)</script>', page)[1])
        self.page_id, self.moves_url = secrets.token_hex(9), taps.attribute(page, "data-moves")
        self.headers = {"Accept": "application/json", "X-CSRFToken": taps.attribute(page, "data-csrf")}
        self.headers["X-Student"] = str(self.student.pk)
        self.place, self.version, self.drawn = status["place"], 0, 0
        self._apply(status | {"html": re.search(r'<main id="table"[^>]*>(.*)</main>', page, re.S)[1]})

    def _apply(self, update):
        if update.get("place") != self.place:
            return
        is_new = update["version"] >= self.drawn or self.place == "home"
        is_redrawn = is_new and update.get("html", self.screen) != self.screen
        if is_new and "html" in update:
            self.screen, self.drawn = update["html"], update["version"]
            self.changed.set()
        if self.drawn >= update.get("screen_version", update["version"]):
            self.version = update["version"] if self.place == "home" else max(self.version, update["version"])
            self.tally.saw(self.place, self.version, is_redrawn)

    async def _ask(self, url, body=None, **query):
        timeout = aiohttp.ClientTimeout(total=GIVE_UP)
        try:
            async with self.http.request(
                "GET" if body is None else "POST", url, json=body, params=query, headers=self.headers, timeout=timeout
            ) as response:
                return {} if response.status == 204 else await response.json()
        except FAILURES as error:
            self.tally.error(f"{type(error).__name__} {getattr(error, 'status', '')}")
            return None

    async def _deliver(self, url, body):
        self.is_sending = True
        while (reply := await self._ask(url, body)) is None:
            await asyncio.sleep(RETRY)
        self.is_sending = False
        return reply

    async def _until_a_check_is_due(self):
        self.checked_at = time.monotonic()
        while not self.must_check.is_set():
            left = self.checked_at + (WITH_STREAM if self.is_streaming else WITHOUT_STREAM) - time.monotonic()
            if left <= 0:
                break
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await self.must_check.wait()
        self.must_check.clear()

    async def _keep_checking(self):
        while True:
            await self._until_a_check_is_due()
            update = await self._ask("/play/latest/", place=self.place, version=self.version) or {}
            if update.get("place", self.place) == self.place:
                self._apply(update)
                continue
            self.tasks[1].cancel()
            try:
                self._begin((await self._visit("/play/"))[0])
            except FAILURES as error:
                self.tally.error(f"page: {type(error).__name__}")
            self.tasks[1] = asyncio.create_task(self._listen())

    async def _listen(self):
        while True:
            try:
                was_moved = await self._read_stream()
            except FAILURES as error:
                self.tally.error(f"stream: {type(error).__name__} {getattr(error, 'status', '')}")
                was_moved = False
            self.is_streaming = False
            self.must_check.set()
            await asyncio.sleep(0.25 if was_moved else REOPEN)

    async def _read_stream(self):
        self.is_streaming, forever = False, aiohttp.ClientTimeout(total=None)
        async with self.http.get("/play/stream", params={"page": self.page_id}, timeout=forever) as stream:
            async for line in stream.content:
                if not self.is_streaming:
                    self.is_streaming = True
                    self.must_check.set()
                if line.startswith(b"data: {"):
                    self._apply(json.loads(line[6:]))
                elif line.startswith(b"event: moved"):
                    return True
        return False
