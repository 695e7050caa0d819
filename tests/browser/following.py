"""Keeping a table's page in step with moves that the test makes itself, of which the server tells nobody."""

from contextlib import contextmanager

from games.models import Match

CATCH_UP = """async (version) => {
  const { shown } = await import(new URL("screen.js", document.querySelector("script[src$='table/main.js']").src));
  dispatchEvent(new Event("online"));
  for (const end = Date.now() + 30000; shown.version < version; await new Promise((wake) => setTimeout(wake, 5))) {
    if (Date.now() > end) throw new Error(`The page never reached version ${version}`);
  }
}"""


@contextmanager
def away(*pages):
    """For seating children elsewhere. A page that noticed would load itself afresh, and race the test's own visit."""
    for page in pages:
        page.goto("about:blank")
    yield
    for page in pages:
        page.goto("/play/")


def catch_up(page, match):
    """Returns once the page shows the match as it now is."""
    page.evaluate(CATCH_UP, Match.objects.get(pk=match.pk).version)
