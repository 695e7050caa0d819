"""What a teacher is told about a job."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from config.jobs.job import KEPT_MINUTES, Job, State


def of(job: Job | None) -> str:
    if job is None:
        gone = ngettext(
            "This is no longer here. Work is kept for %(count)d minute, and not if Fraction Table restarts.",
            "This is no longer here. Work is kept for %(count)d minutes, and not if Fraction Table restarts.",
            KEPT_MINUTES,
        )
        return " ".join([gone % {"count": KEPT_MINUTES}, _("Check whether it was done, and ask again if it wasn't.")])
    return {
        State.WAITING: _("Waiting for other work to finish."),
        State.RUNNING: _(job.stage) if job.stage else _("Working on it."),
        State.DONE: _("It is ready.") if job.method == "GET" and job.status == 200 else _("It has finished."),
        State.TOO_LONG: _("This took too long, and was stopped. Ask for less at once, or try at a quieter time."),
        State.FAILED: _("This stopped before it had finished. Please try again."),
        State.WITHDRAWN: _("This is out of date: a child was erased, or your classes changed. Please ask again."),
    }[State(job.state)]


def too_many(*, are_own: bool) -> str:
    if are_own:
        return _("You have a lot of long work waiting already. Ask again when some of it has finished.")
    return _("A lot of long work is waiting on this server. Ask again in a few minutes.")
