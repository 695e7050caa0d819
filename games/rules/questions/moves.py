"""What a child can say to a question, in any game."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Answer:
    """The answer to the seat's question, as the child gave it."""

    answer: str


@dataclass(frozen=True, slots=True)
class NotSure:
    """Gives no answer, and costs nothing. In FRAX it opens the guided sum."""
