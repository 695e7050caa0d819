"""One land of a child's map, as their page draws it."""

from dataclasses import dataclass

from games.path import words
from games.path.journey import Journey
from games.path.stages import LANDS, Land, Stage


@dataclass(frozen=True, slots=True)
class Stop:
    stage: Stage
    stars: int
    is_open: bool
    is_next: bool


@dataclass(frozen=True, slots=True)
class Rival:
    land: Land
    is_beaten: bool
    is_reached: bool


@dataclass(frozen=True, slots=True)
class Map:
    land: Land
    stops: list[Stop]
    is_beaten: bool
    rivals: list[Rival]
    goal: str
    is_begun: bool  # the next stage has a game in hand


def map_of(journey: Journey, land_id: str | None = None) -> Map:
    """That land, or else the one that the child is in."""
    land = next((each for each in LANDS if each.id == land_id), journey.stage.land)
    return Map(
        land=land,
        stops=stops_in(journey, land),
        is_beaten=land in journey.beaten,
        rivals=[Rival(each, each in journey.beaten, journey.is_open(each.stages[0])) for each in LANDS],
        goal=words.goal(journey),
        is_begun=journey.unfinished(journey.stage) is not None,
    )


def stops_in(journey: Journey, land: Land) -> list[Stop]:
    return [Stop(each, journey.stars[each], journey.is_open(each), each is journey.stage) for each in land.stages]
