"""The map, as data: eight lands of four stages. Each land ends in a duel with the robot who lives there.

Stage ids are stored, so one may be moved but not renamed.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _

from games import characters
from games.characters import Character

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

FRAX_ROUNDS, DUEL_ROUNDS, WARM_UP_ROUNDS = 5, 6, 8
# Grade 5's questions have unrelated denominators. A child who is kept below that rung gets grade 4's, with one.
UNRELATED_RUNG = 4


@dataclass(frozen=True, eq=False)
class Stage:
    id: str
    title: "StrOrPromise"
    game: str
    options: dict[str, Any] = field(default_factory=dict)
    is_alone: bool = False  # or else against the land's robot
    guests: tuple[Character, ...] = ()  # more robots at the table

    @property
    def place(self) -> int:
        return STAGES.index(self)

    @property
    def land(self) -> "Land":
        return next(each for each in LANDS if self in each.stages)

    @property
    def is_duel(self) -> bool:
        return self is self.land.duel

    @property
    def opponents(self) -> tuple[Character, ...]:
        return () if self.is_alone else (self.land.host, *self.guests)

    def options_for(self, highest_rung: int | None = None) -> dict[str, Any]:
        """FRAX is told the robots' mistakes, by seat, and minds the highest rung itself."""
        if self.game == "frax":
            return self.options | {"mistakes": ["", *(each.mistake for each in self.opponents)]}
        if highest_rung is not None and highest_rung < UNRELATED_RUNG and self.options.get("grade") == 5:
            skill = "subtract" if "subtract" in self.options["skills"] else "add-like"
            return self.options | {"skills": [skill], "grade": 4}
        return self.options


@dataclass(frozen=True, eq=False)
class Land:
    title: "StrOrPromise"
    topic: "StrOrPromise"  # for the teacher
    host: Character
    skills: tuple[str, ...]  # those that a child's record must show, for them to start beyond it
    stages: tuple[Stage, ...]

    @property
    def id(self) -> str:
        return self.host.id

    @property
    def duel(self) -> Stage:
        return self.stages[-1]


def _quiz(id: str, title: "StrOrPromise", skill: str, grade: int) -> Stage:
    return Stage(id, title, "check-up", {"skills": [skill], "grade": grade, "quiz": True}, is_alone=True)


def _match(id: str, title: "StrOrPromise", level: str, *, is_alone: bool = True) -> Stage:
    """A duel has an odd number of pairs, so that it is never a tie."""
    return Stage(id, title, "match", {"level": level, "pairs": 4 if is_alone else 5, "boards": 1}, is_alone)


def _war(id: str, title: "StrOrPromise", level: str) -> Stage:
    return Stage(id, title, "war", {"level": level, "battles": WARM_UP_ROUNDS})


def _capture(id: str, title: "StrOrPromise", *, running_total: bool = False) -> Stage:
    return Stage(id, title, "capture", {"running_total": running_total, "miss_next_turn": False})


def _frax(id: str, title: "StrOrPromise", deck: str, rounds: int, *guests: Character) -> Stage:
    return Stage(id, title, "frax", {"rules": "classroom", "deck": deck, "rounds": rounds}, guests=guests)


LANDS = (
    Land(
        _("Pizza Park"),
        _("Pictures and number lines"),
        characters.PIP,
        ("read-pictures", "number-line"),
        (
            _match("picture-pairs", _("Picture pairs"), "easy"),
            _quiz("name-the-picture", _("Name the picture"), "read-pictures", 3),
            _quiz("along-the-line", _("Along the line"), "number-line", 3),
            _match("beat-pip", _("Beat Pip"), "easy", is_alone=False),
        ),
    ),
    Land(
        _("Twin Beach"),
        _("Equivalent fractions"),
        characters.DOT,
        ("equivalents",),
        (
            _match("find-the-twins", _("Find the twins"), "medium"),
            _war("twins-or-not", _("Twins or not?"), "easy"),
            _quiz("new-names", _("New names"), "equivalents", 3),
            _match("beat-dot", _("Beat Dot"), "medium", is_alone=False),
        ),
    ),
    Land(
        _("Windmill Farm"),
        _("Adding with one denominator"),
        characters.BOLT,
        ("add-like",),
        (
            Stage("share-a-dollar", _("Share a dollar"), "divide-the-dollar", {"rounds": WARM_UP_ROUNDS}),
            _frax("first-frax", _("Does it fit?"), "starter", FRAX_ROUNDS),
            _quiz("same-size-pieces", _("Same-size pieces"), "add-like", 4),
            _frax("beat-bolt", _("Beat Bolt"), "starter", DUEL_ROUNDS),
        ),
    ),
    Land(
        _("Balloon Valley"),
        _("Comparing, and more than half"),
        characters.GIZMO,
        ("compare", "half"),
        (
            _war("bigger-card", _("The bigger card"), "medium"),
            _quiz("which-is-more", _("Which is more?"), "compare", 4),
            _capture("past-half", _("Just past half"), running_total=True),
            _capture("beat-gizmo", _("Beat Gizmo"), running_total=True),
        ),
    ),
    Land(
        _("Rocket Canyon"),
        _("Improper fractions, and splitting"),
        characters.ZIP,
        ("improper", "split"),
        (
            _quiz("past-one-whole", _("Past one whole"), "improper", 4),
            _match("tricky-twins", _("Tricky twins"), "hard"),
            _capture("split-it-up", _("Split it up")),
            _capture("beat-zip", _("Beat Zip")),
        ),
    ),
    Land(
        _("Starlight Moon"),
        _("Adding related denominators"),
        characters.NOVA,
        ("add-unlike",),
        (
            _frax("halves-and-quarters", _("Halves and quarters"), "easy", FRAX_ROUNDS),
            Stage(
                "dollar-cards", _("Dollar cards"), "divide-the-dollar", {"rounds": WARM_UP_ROUNDS, "in_fractions": True}
            ),
            _frax("three-to-share", _("Three to share"), "easy", FRAX_ROUNDS, characters.PIP),
            _frax("beat-nova", _("Beat Nova"), "easy", DUEL_ROUNDS),
        ),
    ),
    Land(
        _("Clockwork Town"),
        _("Adding unlike denominators"),
        characters.COG,
        ("add-unlike",),
        (
            _war("close-calls", _("Close calls"), "hard"),
            _frax("thirds-and-sixths", _("Thirds and sixths"), "medium", FRAX_ROUNDS),
            _quiz("trade-first", _("Trade, then add"), "add-unlike", 5),
            _frax("beat-cog", _("Beat Cog"), "medium", DUEL_ROUNDS),
        ),
    ),
    Land(
        _("Echo Peak"),
        _("Subtracting and estimating"),
        characters.ECHO,
        ("subtract", "estimate"),
        (
            _quiz("take-it-away", _("Take it away"), "subtract", 5),
            _quiz("good-guesses", _("Will it fit?"), "estimate", 5),
            _frax("every-card", _("Every card"), "hard", FRAX_ROUNDS, characters.DOT),
            _frax("beat-echo", _("Beat Echo"), "hard", DUEL_ROUNDS),
        ),
    ),
)
STAGES = tuple(stage for land in LANDS for stage in land.stages)
BY_ID = {stage.id: stage for stage in STAGES}

# Where a child stands once the last robot is beaten.
END, END_ID = len(STAGES), "end"


def id_at(place: int) -> str:
    return END_ID if place == END else STAGES[place].id


def place_of(id: str) -> int:
    return END if id == END_ID else BY_ID[id].place
