"""What a game's events show about a child. Each module holds one `OBSERVER`, so shared code has no branch per game."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from analytics.diagnosis.observation import Observation, Shown
from analytics.diagnosis.skills import Skill
from games import catalogue
from games.rules.decks.cards import Card

# From the state before an event, and the event.
Observe = Callable[[Any, Any], Iterable[Observation]]


@dataclass(frozen=True, kw_only=True)
class Observer:
    slug: str
    # Called for each event of a move that a child made. What it gives is about that child.
    observe: Observe
    # Called when the clock or a stand-in moves for a child, for an answer that the child had already half given.
    observe_unfinished: Observe = lambda state, event: ()
    # What seating by mastery goes by. With none, it goes by overall ability.
    skills: tuple[Skill, ...] = ()
    # The dotted name of `move(child, state, seat, chance)`, a simulated child's. A server never imports it.
    simulated: str = ""
    # False where the time between events isn't the child's, so that nothing is taken for rushing.
    is_timed: bool = True


@cache
def every_observer() -> dict[str, Observer]:
    found = [importlib.import_module(f"{__name__}.{each.name}").OBSERVER for each in pkgutil.iter_modules(__path__)]
    return {each.slug: each for each in found}


@cache
def observers() -> dict[str, Observer]:
    """Of the games on offer."""
    return {slug: each for slug, each in every_observer().items() if slug in catalogue.kits()}


def shown(card: Card) -> Shown:
    return Shown(card.face, card.representation.value)
