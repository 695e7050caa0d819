"""What a child's record and supports say is worth asking them, as plain data that a match can store."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Erred:
    """A form in which a pattern has shown, with the hardest denominators. Other kinds of question can't clear it."""

    pattern: str
    form: str  # these two are as `games.rules.patterns.kind_of` gives them
    bottoms: int


@dataclass(frozen=True, slots=True)
class Readiness:
    """The defaults are a child of whom nothing is known. No classmate's view may depend on it."""

    # By skill id, in logits against that skill's usual problem. Skills without enough evidence are left out.
    abilities: tuple[tuple[str, float], ...] = ()
    named: tuple[str, ...] = ()  # pattern ids, the strongest first
    suspected: tuple[str, ...] = ()
    rung: int | None = None  # of FRAX's fitted step, from 1 to 5
    height: int | None = None  # where on that rung their last fitted step left them, if they have had one
    highest_rung: int | None = None
    has_bars: bool = False
    erred: tuple[Erred, ...] = ()  # for each pattern that is named or suspected
    glimpsed: tuple[str, ...] = ()  # patterns of totals and calls that have just shown, too seldom to be suspected

    def ability(self, skill: str) -> float | None:
        return dict(self.abilities).get(skill)
