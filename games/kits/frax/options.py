"""A session's options for FRAX, and the settings they give a table."""

from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from math import ceil
from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.catalogue import Options, OptionsForm
from games.decks.names import DECK_NAMES, LEVEL_CHOICES, REPRESENTATION_NAMES
from games.models import SavedDeck
from games.rules.decks import recipes
from games.rules.decks.built_in import LEVEL_SLUGS, deck_for
from games.rules.decks.cards import Representation
from games.rules.decks.classics import CLASSICS
from games.rules.decks.deck import Deck
from games.rules.frax.classroom.awards import BONUS_VALUE
from games.rules.frax.settings import USUAL_ROUNDS, Bonus, Settings
from games.rules.frax.state import fair_last_round
from games.rules.patterns import PATTERNS
from games.rules.refusal import Refusal, gettext_noop

# The choice of deck that stands for the recipe in the options themselves.
OWN_RECIPE = "recipe"
# After a saved deck's choice: the deck as it is now, where the session has a copy from before it was changed.
LATEST = "-latest"


class Rules(StrEnum):
    CLASSROOM = "classroom"
    PRINTED = "printed"
    SEPARATE = "separate"


# The options that each choice of rules settles for itself.
SETTLED_BY: dict[str, tuple[str, ...]] = {
    Rules.CLASSROOM: ("totals", "totals_every", "bonus", "bonus_value"),
    Rules.PRINTED: ("bonus",),
}
# Choosing other rules draws the folded options again.
_REDRAW = {
    "hx-post": "",
    "hx-vals": '{"preview": 1}',
    "hx-sync": "this:replace",
    "hx-target": "#more-options",
    "hx-select": "#more-options",
    "hx-swap": "outerHTML",
}


class FraxOptions(OptionsForm):
    main_fields = ("deck", "rules")
    table_fields = ("deck",)

    deck = forms.ChoiceField(
        label=_("Level"),
        initial="easy",
        help_text=_("Each table gets the deck for its own size. Children never see the level."),
    )
    rules = forms.ChoiceField(
        label=_("Rules"),
        required=False,
        initial=Rules.SEPARATE.value,
        widget=forms.Select(attrs=_REDRAW),
        choices=[
            (Rules.CLASSROOM.value, _("Classroom (ours): one answer a round, at each child's level")),
            (Rules.PRINTED.value, _("As the inventors print it: a race for BONUS")),
            (Rules.SEPARATE.value, _("Separate options: choose the totals and BONUS cards yourself")),
        ],
    )
    play = forms.ChoiceField(
        label=_("Cards are played"),
        initial="simultaneous",
        choices=[("simultaneous", _("All at once, in secret")), ("turn-based", _("In turns, face up"))],
    )
    representation = forms.ChoiceField(
        label=_("Starter and easy cards show"),
        initial=Representation.NUMERAL.value,
        choices=[(each.value, name) for each, name in REPRESENTATION_NAMES.items()],
    )
    rounds = forms.IntegerField(
        label=_("Rounds"),
        initial=USUAL_ROUNDS,
        min_value=1,
        max_value=40,
        help_text=_("In turns, this is rounded up so that everyone goes first equally often."),
    )
    minutes = forms.IntegerField(
        label=_("Or play for this many minutes"),
        required=False,
        min_value=1,
        max_value=60,
        help_text=_("Leave it empty to play by rounds."),
    )
    totals = forms.ChoiceField(
        label=_("Children give the total"),
        initial="joining",
        choices=[("joining", _("By adding two cards at a time")), ("one-go", _("In one go"))],
    )
    totals_every = forms.TypedChoiceField(
        label=_("Ask for the total"),
        initial=1,
        coerce=int,
        choices=[(1, _("Every round")), (2, _("Every second round")), (3, _("Every third round"))],
        help_text=_("Less often keeps a big table moving. In the rounds between, children only call."),
    )
    bonus = forms.ChoiceField(
        label=_("BONUS cards"),
        initial="usual",
        choices=[
            ("usual", _("Calm, but none when playing in turns")),
            (Bonus.CALM.value, _("Calm: every right answer wins one")),
            (Bonus.RACE.value, _("Race: only the first right answer wins one")),
            (Bonus.OFF.value, pgettext_lazy("BONUS cards", "None")),
        ],
    )
    bonus_value = forms.ChoiceField(
        label=_("A BONUS card is worth"),
        initial="1/4",
        choices=[("1/4", _("A quarter")), ("1/2", _("A half")), ("1", _("One whole"))],
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.settled: dict[str, Any] = {}
        if self.prefix:
            self._show_only_what_applies()
        saved = SavedDeck.objects.owned_by(self.teacher).order_by("name") if self.teacher else ()
        self.saved = {f"saved-{deck.pk}": deck for deck in saved}
        own: list[tuple[str, Any]] = [(choice, deck.name) for choice, deck in self.saved.items()]
        # The session's copy outlives the saved deck, and a co-teacher never had the original.
        chosen = self.initial.get("deck", OWN_RECIPE)
        if self.initial.get("recipe") and chosen not in (*self.saved, *LEVEL_SLUGS, *CLASSICS):
            own.insert(0, (chosen, _name_of_own(self.initial.get("deck_name", ""))))
        elif self._has_older_copy(chosen):
            deck = self.saved[chosen + LATEST] = self.saved.pop(chosen)
            place = own.index((chosen, deck.name))
            own[place : place + 1] = [
                (chosen, _("%(name)s, as this session has it") % {"name": self.initial.get("deck_name") or deck.name}),
                (chosen + LATEST, _("%(name)s, with your later changes") % {"name": deck.name}),
            ]
        cast(forms.ChoiceField, self.fields["deck"]).choices = [
            *LEVEL_CHOICES,
            *([(_("Your decks"), own)] if own else []),
            (_("The inventors' decks"), [(slug, DECK_NAMES[slug]) for slug in CLASSICS]),
        ]

    @classmethod
    def opening(cls, asked: Options) -> dict[str, Any]:
        is_separate = any(name in asked for name in SETTLED_BY[Rules.CLASSROOM])
        return {"rules": (Rules.SEPARATE if is_separate else Rules.CLASSROOM).value, **asked}

    def _show_only_what_applies(self) -> None:
        """On a page. An option that was off the page keeps the value that it had."""
        if self.is_bound:
            kept = {self.add_prefix(name): self[name].initial for name in SETTLED_BY[Rules.CLASSROOM]}
            self.data = kept | {name: self.data[name] for name in self.data}
        self.settled = {name: self[name].initial for name in SETTLED_BY.get(self["rules"].value(), ())}
        for name in self.settled:
            del self.fields[name]

    def clean_rules(self) -> str:
        return str(self.cleaned_data["rules"] or Rules.SEPARATE)

    def options(self) -> dict[str, Any]:
        options = self.settled | super().options()
        choice = options.get("deck")
        if choice in self.saved:
            deck, name = self.saved[choice], choice.removesuffix(LATEST)
            return options | {"deck": name, "recipe": deck.recipe, "recipe_of": name, "deck_name": deck.name}
        if choice and choice not in (*LEVEL_SLUGS, *CLASSICS):
            copy = {name: self.initial[name] for name in ("recipe", "recipe_of", "deck_name") if name in self.initial}
            return options | {"deck_name": ""} | copy
        return options

    def _has_older_copy(self, choice: str) -> bool:
        # A table's own choice of deck comes over the session's options, whose recipe may be another deck's.
        copy = self.initial.get("recipe") if self.initial.get("recipe_of", choice) == choice else None
        return bool(copy) and choice in self.saved and copy != self.saved[choice].recipe


def deck_at_table(options: Options, size: int) -> Deck:
    """A level or a classic deck if one is chosen, and otherwise the recipe that the options carry."""
    if options["deck"] in (*LEVEL_SLUGS, *CLASSICS):
        return deck_for(options["deck"], size, Representation(options["representation"]))
    if not options.get("recipe"):
        raise Refusal("no-such-deck", gettext_noop("There is no deck called “%(deck)s”."), deck=options["deck"])
    deck = recipes.read(options["recipe"])
    deck.check()
    return deck.fitted(size)


def settings(options: Options, size: int) -> Settings:
    turn_based = options["play"] == "turn-based"
    table = Settings(
        deck=deck_at_table(options, size),
        turn_based=turn_based,
        rounds=None if options["minutes"] else options["rounds"],
        minutes=options["minutes"],
    )
    if options.get("rules") == Rules.CLASSROOM:
        # Only a child's own path gives its opponents mistakes, so they are no field of the form.
        return replace(table, is_classroom=True, bonus_value=BONUS_VALUE, mistakes=tuple(options.get("mistakes", ())))
    usual_bonus = Bonus.OFF if turn_based else Bonus.CALM
    bonus = usual_bonus if options["bonus"] == "usual" else Bonus(options["bonus"])
    return replace(
        table,
        bonus=Bonus.RACE if options.get("rules") == Rules.PRINTED else bonus,
        bonus_value=Fraction(options["bonus_value"]),
        joining=options["totals"] == "joining",
        totals_every=options["totals_every"],
    )


def minutes(options: Options, size: int) -> int:
    """From a guess at the seconds that each step takes the slowest child."""
    chosen = settings(options, size)
    if not chosen.rounds:
        return chosen.minutes or 0
    playing = 6 * size if chosen.turn_based else 12
    adding = 15 if chosen.is_classroom else (20 if chosen.joining else 15) * (size - 1) / chosen.totals_every
    return ceil(fair_last_round(chosen, size, chosen.rounds) * (playing + adding + 25) / 60)


def _name_of_own(stored: str) -> Any:
    """A drill's deck is stored under its description, in the source's English."""
    if any(each.drill and each.drill.description == stored for each in PATTERNS.values()):
        return _(stored)
    return stored or _("This session's own deck")
