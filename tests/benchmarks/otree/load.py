"""Load oTree with tables of four who bid in secret, and print one line of JSON.

    python tests/benchmarks/otree/load.py PATH_TO_OTREE STUDENTS SECONDS THINK

Needs aiohttp and psutil here, and oTree in an environment of its own. Starts and stops its own server on 127.0.0.1.
"""

import asyncio
import html
import json
import os
import random
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import aiohttp
import psutil


def usage(server):
    family = [server, *server.children(recursive=True)]
    return sum(sum(p.cpu_times()[:2]) for p in family), sum(p.memory_info().rss for p in family)


async def settle(server):
    """What it does for a new socket must not count towards the first moves."""
    was = -1
    while (now := usage(server)[0]) - was > 0.05:
        was = now
        await asyncio.sleep(0.5)


async def socket_url(http, base, code):
    page = await (await http.get(f"{base}/InitializeParticipant/{code}")).text()
    return base + html.unescape(re.search(r'id="otree-live" data-socket-url="([^"]+)"', page)[1])


async def bid(seat, think):
    """One child's round: when they tapped, and when they saw everyone's bids."""
    await asyncio.sleep(random.uniform(0.5, 1.5) * think)
    tapped = time.monotonic()
    await seat.send_json(random.randint(1, 5))
    while "bids" not in (await seat.receive_json(timeout=60))["live_method_payload"]:
        pass
    return tapped, time.monotonic()


async def play(seats, until, think, delays):
    await asyncio.sleep(random.random() * think)
    while time.monotonic() < until:
        tapped, seen = zip(*await asyncio.gather(*(bid(seat, think) for seat in seats)), strict=False)
        delays.append(max(seen) - max(tapped))


async def measure(server, base, students, seconds, think):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        made = await http.post(
            f"{base}/api/sessions", json={"session_config_name": "bids", "num_participants": students}
        )
        session = await (await http.post(f"{base}/api/get_session/{(await made.json())['code']}", json={})).json(
            content_type=None
        )
        urls = [await socket_url(http, base, person["code"]) for person in session["participants"]]
        # After all the pages: a socket answers no ping until it is read, and would be closed meanwhile.
        seats = []
        for url in urls:
            seats.append(await http.ws_connect(url))
            await asyncio.sleep(15 / students)  # or all of their pings would come at once
        await settle(server)
        delays, (before, _), until = [], usage(server), time.monotonic() + seconds
        await asyncio.gather(*(play(seats[i : i + 4], until, think, delays) for i in range(0, students, 4)))
        after, rss = usage(server)
    moves = 4 * len(delays)
    return {
        "students": students,
        "moves": moves,
        "p95_ms": round(1000 * sorted(delays)[int(0.95 * len(delays))]),
        "cpu_ms_per_move": round(1000 * (after - before) / moves, 2),
        "rss_mb": rss >> 20,
    }


def main(otree, students, seconds, think):
    with tempfile.TemporaryDirectory() as scratch, socket.socket() as probe:
        folder = shutil.copytree(Path(__file__).parent, Path(scratch, "site"), copy_function=shutil.copyfile)
        folder.chmod(0o700)
        (folder / "_static").mkdir()
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        env = {"PATH": f"{Path(otree).resolve().parent}:{os.environ['PATH']}", "OTREE_PRODUCTION": "1"}
        quiet = {"cwd": folder, "env": env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["otree", "resetdb", "--noinput"], check=True, **quiet)
        server = psutil.Popen(["otree", "prodserver", f"127.0.0.1:{port}"], **quiet)
        try:
            time.sleep(5)
            print(json.dumps(asyncio.run(measure(server, f"http://127.0.0.1:{port}", students, seconds, think))))
        finally:
            for process in [*server.children(recursive=True), server]:
                process.kill()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), float(sys.argv[3]), float(sys.argv[4]))
