"""The pages under /learn/. Each has a template in `templates/games/learn/topics/`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games import catalogue
from games.rules.questions import Question, QuestionKind

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Topic:
    slug: str
    title: "StrOrPromise"
    questions: tuple[Question, ...] = ()
    is_game: bool = False

    @property
    def template(self) -> str:
        return f"games/learn/topics/{self.slug}.html"


def _each(kind: QuestionKind, *texts: str) -> tuple[Question, ...]:
    """Semicolons part the numbers of one question."""
    return tuple(Question(kind, tuple(text.split("; "))) for text in texts)


_PICTURES = ("4 dots, 1 filled", "3 slices, 2 left", "5 dots, 4 filled", "6 slices, 1 left", "8 slices, 3 left")
_PLACES = (("3/4", 4, 1), ("1/3", 3, 2), ("5/4", 4, 2), ("6/6", 6, 2), ("1/2", 8, 1))
_RENAMINGS = (("1/2", 8), ("1/3", 6), ("3/4", 12), ("2/5", 10), ("6/8", 4))

REFRESHER = (
    Topic(
        "what-is-a-fraction",
        _("What is a fraction?"),
        _each(QuestionKind.PICTURE, "1/3", "3/5", "5/6", "3/8", "4/4"),
    ),
    Topic("cards", _("The three kinds of card"), _each(QuestionKind.PICTURE, *_PICTURES)),
    Topic(
        "number-line",
        _("Fractions on a number line"),
        tuple(Question(QuestionKind.PLACE, (face,), parts=parts, wholes=wholes) for face, parts, wholes in _PLACES),
    ),
    Topic(
        "equivalent",
        _("Equivalent fractions"),
        tuple(Question(QuestionKind.RENAME, (old,), bottom=new) for old, new in _RENAMINGS),
    ),
    Topic(
        "comparing",
        _("Which is larger?"),
        _each(QuestionKind.COMPARE, "2/5; 4/5", "1/4; 1/6", "3/6; 1/2", "3/4; 5/6", "2/3; 3/8"),
    ),
    Topic(
        "adding-like",
        _("Adding: same bottom number"),
        _each(QuestionKind.SUM, "1/4; 2/4", "2/6; 3/6", "1/3; 1/3", "3/8; 4/8", "4/5; 3/5"),
    ),
    Topic(
        "adding-unlike",
        _("Adding: different bottom numbers"),
        _each(QuestionKind.SUM, "1/3; 1/6", "1/2; 3/8", "1/4; 1/3", "1/2; 2/5", "2/3; 3/4"),
    ),
    Topic(
        "mixed-numbers",
        _("More than one whole"),
        tuple(
            Question(QuestionKind.IMPROPER if " " in each else QuestionKind.MIXED, (each,))
            for each in ("3/2", "5/3", "1 1/4", "11/4", "2 1/3")
        ),
    ),
    Topic(
        "subtracting",
        _("Taking away"),
        _each(QuestionKind.DIFFERENCE, "4/5; 1/5", "7/8; 2/8", "1 1/4; 3/4", "5/6; 1/3", "2/3; 1/4"),
    ),
)


def games() -> list[Topic]:
    kits = catalogue.kits().values()
    return [Topic(kit.slug, kit.title, kit.guided.questions, is_game=True) for kit in kits if kit.guided]


def topics() -> dict[str, Topic]:
    return {topic.slug: topic for topic in (*REFRESHER, *games())}
