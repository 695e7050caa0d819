"""The pages under /learn/. Each has a template in `templates/games/learn/topics/`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games import catalogue
from games.learn.questions import Add, Call, Compare, Question, ReadBar, ReadCard, Regroup, Rename
from games.rules.decks.cards import Card
from games.rules.written import Written

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

number = Written.parse


@dataclass(frozen=True)
class Topic:
    slug: str
    title: "StrOrPromise"
    questions: tuple[Question, ...] = ()
    is_game: bool = False

    @property
    def template(self) -> str:
        return f"games/learn/topics/{self.slug}.html"


def _pairs(*texts: str) -> list[tuple[Written, Written]]:
    return [(number(first), number(second)) for first, second in map(str.split, texts)]


REFRESHER = (
    Topic(
        "what-is-a-fraction",
        _("What is a fraction?"),
        tuple(ReadBar(number(each)) for each in ("1/3", "3/5", "5/6", "3/8", "4/4")),
    ),
    Topic(
        "cards",
        _("The three kinds of card"),
        tuple(
            ReadCard(Card.of(face, look))
            for face, look in (("1/4", "dots"), ("2/3", "pizza"), ("4/5", "dots"), ("1/6", "pizza"), ("3/8", "pizza"))
        ),
    ),
    Topic(
        "equivalent",
        _("Equivalent fractions"),
        tuple(Rename(number(old), new) for old, new in (("1/2", 8), ("1/3", 6), ("3/4", 12), ("2/5", 10), ("6/8", 4))),
    ),
    Topic(
        "comparing",
        _("Which is larger?"),
        tuple(Compare(*pair) for pair in _pairs("2/5 4/5", "1/4 1/6", "3/6 1/2", "3/4 5/6", "2/3 3/8")),
    ),
    Topic(
        "adding-like",
        _("Adding: same bottom number"),
        tuple(Add(*pair) for pair in _pairs("1/4 2/4", "2/6 3/6", "1/3 1/3", "3/8 4/8", "4/5 3/5")),
    ),
    Topic(
        "adding-unlike",
        _("Adding: different bottom numbers"),
        tuple(Add(*pair) for pair in _pairs("1/3 1/6", "1/2 3/8", "1/4 1/3", "1/2 2/5", "2/3 3/4")),
    ),
    Topic(
        "mixed-numbers",
        _("More than one whole"),
        tuple(Regroup(number(each)) for each in ("3/2", "5/3", "1 1/4", "11/4", "2 1/3")),
    ),
)

GAME_QUESTIONS: dict[str, tuple[Question, ...]] = {
    "frax": (
        Call((Card.of("1/4"), Card.of("1/2", "pizza")), number("1")),
        Call((Card.of("2/3", "dots"), Card.of("1/2")), number("1")),
        Call((Card.of("3/4", "pizza"), Card.of("1/2", "dots"), Card.of("1/4")), number("1 1/2")),
    )
}


def games() -> list[Topic]:
    kits = catalogue.kits().values()
    return [Topic(kit.slug, kit.title, GAME_QUESTIONS.get(kit.slug, ()), is_game=True) for kit in kits]


def topics() -> dict[str, Topic]:
    return {topic.slug: topic for topic in (*REFRESHER, *games())}
