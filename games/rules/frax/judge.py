"""The verdict on one round of a race at a paper table."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from games.rules.cases import bad_case, read_case
from games.rules.decks.cards import Card
from games.rules.decks.deck import SIZES
from games.rules.frax.claims import BENCH_ROUNDS, STRIKES_TO_BENCH, Claim, Record, hear, right_call
from games.rules.frax.moves import Word
from games.rules.frax.settings import Bonus
from games.rules.written import Written

EXAMPLES = {
    "goal": '"1 1/2"',
    "cards": '["1/2", "3/4"]',
    "claims": '[{"seat": 0, "call": "score", "total": "5/4"}]',
    "seat": "0",
    "call": '"score" or "fail"',
    "total": '"5/4" or null',
} | dict.fromkeys(("bonus", "strikes", "benched"), "[0, 1]")


@dataclass(frozen=True, slots=True)
class Said:
    seat: int
    total: Written | None  # None for "I'm not sure"
    call: Word | None = None


@dataclass(frozen=True, slots=True)
class Case:
    goal: Written
    cards: tuple[Card, ...]
    claims: tuple[Said, ...]
    bonus: tuple[int, ...]
    strikes: tuple[int, ...]
    benched: tuple[int, ...]


def judge(data: Mapping[str, Any]) -> dict[str, Any]:
    case = _read(data)
    total = sum((card.value for card in case.cards), Fraction(0))
    claims = [Claim(said.seat, said.call, said.total) for said in case.claims if said.call and said.total]
    before = list(map(Record, case.bonus, case.strikes, case.benched))
    after = hear(Bonus.RACE, before, claims, total, case.goal.value)
    return {
        "sum": str(total),
        "scores": right_call(total, case.goal.value) is Word.SCORE,
        "bonus": [record.bonus for record in after],
        "strikes": [record.strikes for record in after],
        "benched": [record.benched for record in after],
    }


def _read(data: Mapping[str, Any]) -> Case:
    case = read_case(Case, data, EXAMPLES)
    size = len(case.cards)
    if size not in SIZES:
        raise bad_case("cards", "A round has 2 to 8 cards, one for each seat.")
    if not case.goal.value:
        raise bad_case("goal", "A goal is above 0.")
    for field, most in (("bonus", None), ("strikes", STRIKES_TO_BENCH - 1), ("benched", BENCH_ROUNDS)):
        counts = getattr(case, field)
        if len(counts) != size:
            raise bad_case(field, f"It needs one number for each of the {size} seats.")
        if min(counts) < 0:
            raise bad_case(field, "No number in it can be below 0.")
        if most is not None and max(counts) > most:
            raise bad_case(field, f"No number in it can be above {most}.")
    seats = [said.seat for said in case.claims]
    if not all(0 <= seat < size for seat in seats):
        raise bad_case("seat", f"The seats are 0 to {size - 1}.")
    if len(set(seats)) < len(seats):
        raise bad_case("claims", "A seat makes one claim in a round.")
    if any(said.total and not said.call for said in case.claims):
        raise bad_case("call", "A total needs its call, “score” or “fail”.")
    return case
