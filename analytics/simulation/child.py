from dataclasses import dataclass
from random import Random


@dataclass(frozen=True, slots=True)
class Child:
    """`Child("add-across")` adds across on 63% of sums. `Child(slips=0)` is always right, with a best move."""

    patterns: str = ""  # ids, with spaces between
    uses: float = 0.63  # how often a pattern is used when it could be
    slips: float = 0.1  # how often any other answer is a little off
    guesses: float = 0.0  # how often it is anything at all
    unsure: float = 0.0  # how often a round gets "I'm not sure"
    is_rushing: bool = False  # answers at once
    always_writes: str = ""  # one answer for every sum and picture, such as "1/2"
    always_calls: str = ""  # "score" or "fail", whatever the cards
    adds_only: tuple[int, ...] = ()  # guesses at unlike sums and differences with any other bottom

    def shows(self, pattern: str, chance: Random) -> bool:
        return pattern in self.patterns.split() and chance.random() < self.uses
