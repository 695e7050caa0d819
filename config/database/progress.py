from collections.abc import Callable

Report = Callable[[str], object]

# Fewer rows than this take a second or so.
WORTH_SHOWING = 20_000


class Progress:
    """A line for every twentieth of a long job, which reads as well in a log as on a screen."""

    def __init__(self, doing: str, total: int, report: Report) -> None:
        self.doing, self.total, self.report = doing, total, report
        self.steps = 20 if total >= WORTH_SHOWING else 1
        self.done = 0

    def add(self, rows: int) -> None:
        before, self.done = self.done, self.done + rows
        if self.total and self.steps * self.done // self.total > self.steps * before // self.total:
            self.report(f"{self.doing}: {100 * self.done // self.total}% ({self.done:,} of {self.total:,} rows)")
