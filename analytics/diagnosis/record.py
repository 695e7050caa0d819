"""Everything known about one child, folded from their answers in order. Its size doesn't grow with their history."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, starmap
from operator import attrgetter
from typing import Any, NamedTuple, Self

from analytics.diagnosis import naming
from analytics.diagnosis.observation import Basis, Kind, Observation, Outcome
from analytics.diagnosis.rating import Rating, SkillRating
from games.rules import codec

INSTANT = 2.0  # seconds
JUNK_RUN = 3
LONGEST_WAIT = 16  # instant answers held back before their run is judged
RECENT = 20
TYPED = (Kind.SUM, Kind.PICTURE, Kind.DIFFERENCE, Kind.RENAMING, Kind.REGROUPING)
RECENTLY_TYPED = 8
# Answers that can't be got right by tapping at random.
WORKED_OUT = (*TYPED, Kind.COLOURING)
# Where a child who is lost shows it. The other kinds are matters of play, or follow from these.
TELLING = (*WORKED_OUT, Kind.COMPARISON, Kind.STUCK, Kind.NUMBER_LINE)
STEPS_REMEMBERED = 20

_fields_of_skill = attrgetter(*SkillRating.__slots__)


class Place(NamedTuple):
    """Where and when an answer was given. Answers are folded in the order of their places."""

    at: float = 0.0
    match: int = 0
    event: int = 0
    part: int = 0
    round: int = 0
    session: int = 0
    classroom: int = 0


@dataclass(frozen=True, slots=True)
class Entry:
    place: Place
    observation: Observation
    seconds: float | None = None  # how long the child took

    @property
    def is_instant(self) -> bool:
        return self.seconds is not None and self.seconds < INSTANT


class Settled(NamedTuple):
    entry: Entry
    is_junk: bool


@dataclass(slots=True)
class Record:
    answers: int = 0
    trails: dict[str, naming.Trail] = field(default_factory=dict)
    rating: Rating = field(default_factory=Rating)
    tally: Counter[str] = field(default_factory=Counter)
    # The latest example of each pattern, of a "wrong-call" and of "waste". "add-across before" is the one before.
    latest: dict[str, Place] = field(default_factory=dict)
    # A letter a recent answer: ? not sure, x unexplained, j junk, and a dot for the rest.
    recent: str = ""
    # The latest totals and readings as written, and the first letter of each recent call.
    typed: list[str] = field(default_factory=list)
    calls: str = ""
    last: Place = field(default_factory=Place)
    # Instant answers wait here until it is clear whether they are a run of junk.
    waiting: list[Entry] = field(default_factory=list)
    # The place on the ladder of FRAX's fitted step, and a letter for each latest answer since reaching its top rung:
    # "r" or "x" for right or not on that rung, and "+" or "-" after slipping below it.
    height: int = 0
    top_rung: str = ""

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> Self:
        record = cls()
        for entry in entries:
            record.add(entry)
        record.settle()
        return record

    def add(self, entry: Entry) -> list[Settled]:
        """Takes the next answer, and returns those that have now been counted."""
        self.last = entry.place
        is_worked_out = entry.observation.kind in WORKED_OUT and entry.observation.outcome is Outcome.RIGHT
        if not entry.is_instant or is_worked_out:
            return [*self.settle(), self._count(entry, is_junk=False)]
        is_full = self.waiting and (
            len(self.waiting) >= LONGEST_WAIT or self.waiting[0].place.match != entry.place.match
        )
        settled = self.settle() if is_full else []
        self.waiting.append(entry)
        return settled

    def settle(self) -> list[Settled]:
        """Judges the waiting answers as they stand. Do this before reading, and never store the result."""
        if not self.waiting:
            return []
        run, self.waiting = self.waiting, []
        answers = [entry.observation for entry in run if entry.observation.kind is not Kind.CALL]
        # Typing one thing again and again fits a pattern now and then, by accident.
        typed = Counter(each.answer for each in answers if each.kind in TYPED and each.is_wrong)
        repeated = {answer for answer, times in typed.items() if times >= JUNK_RUN and 2 * times > typed.total()}
        wrong = [each for each in answers if each.is_wrong]
        senseless = sum(each.is_unexplained or each.answer in repeated for each in wrong)
        is_junk = senseless >= JUNK_RUN and 2 * senseless > len(wrong) and 4 * senseless >= len(answers)
        return [self._count(entry, is_junk) for entry in run]

    @property
    def findings(self) -> list[naming.Finding]:
        return self.verdict().named

    def verdict(self, dismissed: Collection[str] = ()) -> naming.Verdict:
        return naming.weigh(self.trails, varies_calls=len(set(self.calls)) > 1, dismissed=dismissed)

    @property
    def is_lost(self) -> bool:
        """Often not sure, or often wrong in ways that fit no pattern."""
        unsure, unexplained = self.recent.count("?"), self.recent.count("x")
        return unsure >= 3 or unsure + unexplained >= max(4, 0.35 * len(self.recent))

    @property
    def is_rushing(self) -> bool:
        return self.recent.count("j") >= JUNK_RUN

    def _count(self, entry: Entry, is_junk: bool) -> Settled:
        seen = entry.observation
        is_typed = seen.kind in TYPED and seen.outcome is not Outcome.UNSURE
        sameness = round(self.typed.count(seen.answer) / len(self.typed), 2) if is_typed and self.typed else 0.0
        if seen.kind in TELLING or seen.outcome is Outcome.UNSURE:
            is_senseless = seen.is_unexplained or (seen.is_wrong and sameness == 1)
            letter = "j" if is_junk else "?" if seen.outcome is Outcome.UNSURE else "x" if is_senseless else "."
            self.recent = (self.recent + letter)[-RECENT:]
        if is_junk:
            self.tally["junk"] += seen.kind is not Kind.CALL
            return Settled(entry, True)
        self.answers += 1
        naming.note(self.trails, seen, self.answers, sameness)
        if is_typed:
            self.typed = [*self.typed, seen.answer][-RECENTLY_TYPED:]
        if seen.kind is Kind.CALL:
            self.calls = (self.calls + seen.answer[:1])[-RECENT:]
        if seen.height:
            self.height = seen.height
            letter = ("xr" if seen.is_top_rung else "-+")[seen.outcome is Outcome.RIGHT]
            self.top_rung = (self.top_rung + letter)[-STEPS_REMEMBERED:].lstrip("-+")
        for evidence in seen.evidence:
            self.rating.learn(evidence, seen.is_helped)
        self.tally[f"{seen.kind} {seen.outcome}"] += 1
        self.tally["unexplained"] += seen.is_unexplained
        for pattern in seen.matches:
            if pattern in self.latest:
                self.latest[f"{pattern} before"] = self.latest[pattern]
            self.latest[pattern] = entry.place
        if seen.kind is Kind.CALL and seen.is_wrong:
            self.tally[seen.basis or Basis.NO_TOTAL] += 1
            self.latest["wrong-call"] = entry.place
        if seen.avoidable_waste:
            self.tally["wasteful moves"] += 1
            self.tally["sixtieths wasted"] += int(60 * seen.avoidable_waste)
            self.latest["waste"] = entry.place
        return Settled(entry, False)

    # A record is read and written at every batch of moves, so these two are by hand, and flat.

    def to_json(self) -> dict[str, Any]:
        return {
            "answers": self.answers,
            "trails": {
                pattern: [trail.marks, trail.others_right, trail.others_wrong, trail.was_cleared]
                for pattern, trail in self.trails.items()
            },
            "rating": [self.rating.overall, self.rating.answers],
            "skills": {name: _fields_of_skill(skill) for name, skill in self.rating.skills.items()},
            "tally": self.tally,
            "latest": self.latest,
            "recent": self.recent,
            "typed": self.typed,
            "calls": self.calls,
            "last": self.last,
            "height": self.height,
            "top_rung": self.top_rung,
            "waiting": [[each.place, codec.encode(each.observation), each.seconds] for each in self.waiting],
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        overall, rated = data["rating"]
        skills = {name: SkillRating(*values) for name, values in data["skills"].items()}
        for name, skill in skills.items():
            skill.skill = name
        return cls(
            answers=data["answers"],
            trails={
                pattern: naming.Trail(list(starmap(naming.Mark, marks)), *rest)
                for pattern, (marks, *rest) in data["trails"].items()
            },
            rating=Rating(overall, rated, skills),
            tally=Counter(data["tally"]),
            latest={name: Place(*place) for name, place in data["latest"].items()},
            recent=data["recent"],
            typed=data.get("typed", []),
            calls=data.get("calls", ""),
            last=Place(*data["last"]),
            height=data.get("height", 0),
            top_rung=data.get("top_rung", ""),
            waiting=[Entry(Place(*at), codec.decode(Observation, seen), took) for at, seen, took in data["waiting"]],
        )


def with_junk_marked(entries: Iterable[Entry]) -> Iterator[Settled]:
    """One child's answers, in order. Only a run of instant answers can be junk, so the rest need not be folded."""
    for is_instant, run in groupby(entries, lambda entry: entry.is_instant):
        if is_instant:
            record = Record()
            for entry in run:
                yield from record.add(entry)
            yield from record.settle()
        else:
            yield from (Settled(entry, False) for entry in run)
