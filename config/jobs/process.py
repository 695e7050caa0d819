"""The web process's handle on a job's process."""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.conf import settings

from config.jobs import child
from games.live import announcer


class Ended(Exception):
    """The process was stopped, or crashed, before it replied."""


class Process:
    def __init__(self) -> None:
        self._running = subprocess.Popen(
            [sys.executable, "-P", "-m", child.__name__, str(child.NICENESS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        self.used_at = time.monotonic()

    @property
    def is_alive(self) -> bool:
        return self._running.poll() is None

    def answer(self, scope: dict[str, Any], body: bytes, report: Callable[[str, int, int], object]) -> child.Reply:
        sending, hearing = self._running.stdin, self._running.stdout
        assert sending
        assert hearing
        try:
            pickle.dump((scope, body, settings.LAN_URL), sending)
            sending.flush()
            while True:
                match pickle.load(hearing):
                    case "progress", stage, done, total:
                        report(stage, done, total)
                    case "match", match_id:
                        announcer.tell_match(match_id)
                    case "moved", student_ids:
                        announcer.tell_moved(student_ids)
                    case "reply", status, headers, content:
                        return status, headers, content
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise Ended from error
        finally:
            self.used_at = time.monotonic()

    def kill(self) -> None:
        self._running.kill()

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._running:  # closes the pipes, and waits
            pass
