"""Balancing a teacher's deck, which is a job, and keeping its proposal in the page until it is accepted."""

from contextlib import suppress

from django.core import signing
from django.utils.translation import gettext as _

from classrooms import jobs
from games.decks.outlook import is_slow_to_forecast
from games.rules.decks import recipes
from games.rules.decks.balance import MOST_STEPS, Proposal, balance
from games.rules.decks.deck import Deck
from games.rules.decks.levels import LEVELS

MOST_SECONDS = 120


def propose(deck: Deck, level: str) -> Proposal:
    def watch(tried: int) -> None:
        jobs.set_aside(_("Balancing the deck"), seconds=MOST_SECONDS, names_children=False)
        jobs.progress(_("Trying changes to the deck."), tried, MOST_STEPS)

    if is_slow_to_forecast(deck):
        watch(0)
    return balance(deck, LEVELS[level], watch)


def pack(deck: Deck, level: str, proposal: Proposal) -> str:
    return signing.dumps(recipes.write(proposal.deck), salt=_salt(deck, level), compress=True)


def balanced(deck: Deck, level: str, packed: str) -> Deck:
    """What was proposed, unless the deck has been changed since. Then it is balanced afresh."""
    with suppress(signing.BadSignature):
        return recipes.read(signing.loads(packed, salt=_salt(deck, level)))
    return propose(deck, level).deck


def _salt(deck: Deck, level: str) -> str:
    return f"balanced {level} {recipes.write(deck)}"
