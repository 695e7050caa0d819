"""The games on offer. Each module in `games.kits` holds one `KIT`, so shared code has no branch per game."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext

from classrooms.models import Classroom, Teacher
from games.rules.game import Game
from games.rules.questions import Question
from games.rules.readiness import Readiness
from games.step import Step

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Options = Mapping[str, Any]


class OptionsForm(forms.Form):
    """A game's part of the session form. Every field has an initial value, so a teacher need change nothing."""

    # Shown at once; the other fields fold away under "More options".
    main_fields: tuple[str, ...] = ()
    # Fields that may differ from one table to the next.
    table_fields: tuple[str, ...] = ()

    def __init__(self, *args: Any, teacher: Teacher | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.teacher = teacher

    @classmethod
    def opening(cls, asked: Options) -> dict[str, Any]:
        """The options that a new session's form opens with, given those that a link asked for."""
        return dict(asked)

    @classmethod
    def for_class(cls, classroom: Classroom) -> dict[str, Any]:
        """The options that follow from the class itself, where the form is given no others."""
        return {}

    @classmethod
    def telling_fields(cls, options: Options) -> tuple[str, ...]:
        """Those that say, in a list of sessions, what this one is."""
        return cls.main_fields

    def word_for(self, classroom: Classroom) -> None:
        """Rewords any field that this class's school has its own words for."""

    def options(self) -> dict[str, Any]:
        """What the session stores, as JSON. It is given back as `initial` when the session is edited."""
        return dict(self.cleaned_data)


@dataclass(frozen=True)
class Aid:
    """Help for one child: the teacher's move that switches it, and the event. Both hold a `seat` and `on`."""

    move: Callable[[int, bool], Any]
    event: type


@dataclass(frozen=True)
class Guided:
    """How a game is learnt: a guided first round, and a page of rules."""

    options: Options = field(default_factory=dict)  # gentler than its usual ones
    seed: int = 0  # for a friendly deal or roll
    questions: tuple[Question, ...] = ()  # to try on the page of rules


def rounds_in_words(number: int, rounds: int | None) -> str:
    words = gettext("Round %(round)s of %(rounds)s") if rounds else gettext("Round %(round)s")
    return words % {"round": number, "rounds": rounds}


@dataclass(frozen=True, kw_only=True)
class Kit:
    """A game's rules with what the pages need. Its templates are in `templates/games/<slug>/`."""

    rules: Game[Any, Any, Any]
    title: "StrOrPromise"
    blurb: "StrOrPromise"
    order: int  # its place among the games on the session form
    table_size: int  # the usual one
    form: type[OptionsForm]
    # The rules' settings for a table of this size, from a full set of options. Raises Refusal if it can't be played.
    settings: Callable[[Options, int], Any]
    # How long a game is expected to take at a table of this size.
    minutes: Callable[[Options, int], int]
    styles: tuple[str, ...] = ()  # static paths
    scripts: tuple[str, ...] = ()  # static paths of ES modules
    # For `fraction-table judge`: the verdict on one case.
    judge: Callable[[Mapping[str, Any]], dict[str, Any]] | None = None
    aid: Aid | None = None
    is_offered: bool = True  # False for a record that is kept like a game, and that nobody can set or play
    guided: Guided | None = Guided()  # None for a game that needs no learning
    # For a game that fits its questions to the child: the clock's move that tells it who has just sat down at a seat.
    # At a new table it comes before Begin. A match that has no use for it answers with no events.
    welcome: Callable[[int, Readiness], Any] | None = None
    # For a child who changes tables in mid-game: the clock's move that hands them what they had won. It is made from
    # the state of the game that they left, their seat there, and their new seat.
    bring: Callable[[Any, int, int], Any] | None = None
    progress: Callable[[int, int | None], str] = rounds_in_words
    is_played_again: bool = True  # by a child who has finished, as often as they like
    # On a shared device: whether the table stays in sight between goes, with no cover over it,
    has_open_board: bool = False
    # and how many rounds a child plays before passing it to one who is at another table.
    rounds_a_go: int = 1
    # For the teacher's replay: the steps that it passes over, and those that "Next mistake" stops at.
    is_routine: Callable[[Step], bool] = lambda step: False
    is_mistake: Callable[[Step], bool] = lambda step: False

    @property
    def slug(self) -> str:
        return self.rules.slug

    def template(self, name: str) -> str:
        return f"games/{self.slug}/{name}.html"

    def full_options(self, options: Options) -> dict[str, Any]:
        """`options` over the form's initial values, so that a session stored before an option existed still opens."""
        return {name: each.initial for name, each in self.form.base_fields.items()} | dict(options)


@cache
def every_kit() -> dict[str, Kit]:
    package = importlib.import_module("games.kits")
    found = [importlib.import_module(f"games.kits.{each.name}").KIT for each in pkgutil.iter_modules(package.__path__)]
    return {each.slug: each for each in sorted(found, key=lambda each: each.order)}


@cache
def kits() -> dict[str, Kit]:
    return {slug: each for slug, each in every_kit().items() if each.is_offered}


def kit(slug: str) -> Kit:
    return kits().get(slug) or every_kit()[slug]
