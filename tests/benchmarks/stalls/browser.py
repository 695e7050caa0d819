"""A person's requests, sent to each web process in turn."""

import html
import re
import time
from itertools import cycle

import httpx

TOKEN = "t" * 32
LONGEST_WAIT = 400
ASK_SECONDS = 0.6  # as config/static/js/jobs.js does


def field(page, name):
    found = re.search(rf'name="{name}" value="([^"]*)"', page.text)
    assert found, f"{page.url} has no {name}: {re.findall(r'notice[^>]*>([^<]+)', page.text)}"
    return html.unescape(found[1])


class Browser:
    def __init__(self, urls, **cookies):
        headers = {"Accept": "text/html,application/xhtml+xml", "X-CSRFToken": TOKEN}
        self.urls, cookies = cycle(urls), cookies | {"csrftoken": TOKEN}
        self.http = httpx.Client(cookies=cookies, headers=headers, timeout=LONGEST_WAIT, trust_env=False, verify=False)

    def send(self, path, **sent):
        is_posted = sent.keys() & {"data", "files", "json"}
        return self.http.request("POST" if is_posted else "GET", next(self.urls) + path, **sent)

    def ask(self, path, **sent):
        """Waits on a job's page if it is sent to one, and gives the page or file at the end."""
        reply, deadline = self.send(path, **sent), time.monotonic() + LONGEST_WAIT
        while reply.is_redirect:
            path = reply.headers["Location"]
            reply = self.send(path)
            if path.startswith("/jobs/"):
                while not (job := self.send(path, headers={"Accept": "application/json"}).json())["is_over"]:
                    assert time.monotonic() < deadline, f"Gave up waiting for {path}"
                    time.sleep(ASK_SECONDS)
                assert job["result"], job["words"]
                reply = self.send(job["result"])
        return reply.raise_for_status()
