"""The verdict on a round and on its claims. Live play and `judge` both come here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from games.rules.frax.moves import Word
from games.rules.frax.settings import Bonus
from games.rules.frozen import replace
from games.rules.written import Written

STRIKES_TO_BENCH = 2
BENCH_ROUNDS = 3


@dataclass(frozen=True, slots=True)
class Claim:
    seat: int
    call: Word
    total: Written

    def is_right(self, total: Fraction, goal: Fraction) -> bool:
        return self.total.value == total and self.call is right_call(total, goal)


@dataclass(frozen=True, slots=True)
class Record:
    """What a seat's claims have earned. Only that child sees it."""

    bonus: int = 0
    strikes: int = 0
    benched: int = 0  # rounds left


def right_call(total: Fraction, goal: Fraction) -> Word:
    return Word.SCORE if total <= goal else Word.FAIL


def hear(
    rule: Bonus, records: Sequence[Record], claims: Iterable[Claim], total: Fraction, goal: Fraction
) -> tuple[Record, ...]:
    """Each seat's record after a round, from its claims in order of arrival."""
    after = [replace(record, benched=record.benched - 1) if record.benched else record for record in records]
    if rule is Bonus.OFF:
        return tuple(after)
    heard = (claim for claim in claims if not records[claim.seat].benched)
    for place, claim in enumerate(heard):
        record = after[claim.seat]
        if claim.is_right(total, goal):
            after[claim.seat] = Record(record.bonus + 1)
            if rule is Bonus.RACE:
                break
        elif rule is Bonus.RACE:
            after[claim.seat] = _struck(record, was_first=place == 0)
    return tuple(after)


def _struck(record: Record, *, was_first: bool) -> Record:
    bonus = max(0, record.bonus - 1) if was_first else record.bonus
    if record.strikes + 1 >= STRIKES_TO_BENCH:
        return Record(bonus, benched=BENCH_ROUNDS)
    return Record(bonus, record.strikes + 1)
