"""What a player can do."""

from dataclasses import dataclass

from games.rules.capture.board import Colouring
from games.rules.written import Written


@dataclass(frozen=True, slots=True)
class Roll:
    """Throw the dice."""


@dataclass(frozen=True, slots=True)
class Build:
    """Put one die on top of the other. It binds nobody: the player may still turn the fraction over."""

    fraction: Written


@dataclass(frozen=True, slots=True)
class Colour:
    """The finished move: (square, section) places, counted from 0, that should add up to the fraction."""

    fraction: Written
    sections: Colouring


@dataclass(frozen=True, slots=True)
class CannotMove:
    """Say that neither fraction fits."""


@dataclass(frozen=True, slots=True)
class ShowMe:
    """After two misses: have a move played as an example."""


@dataclass(frozen=True, slots=True)
class TimeOut:
    """The clock rolls or moves for a player."""
