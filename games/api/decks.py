from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from rest_framework import serializers

from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import FractionText, Input, Moment
from classrooms.api.listing import PageQuery
from games.api.refusals import refusing
from games.decks.names import name_of
from games.decks.outlook import Outlook
from games.decks.saving import LONGEST_NAME, save_deck
from games.models import SavedDeck
from games.rules.decks import recipes
from games.rules.decks.built_in import BuiltIn, built_in
from games.rules.decks.cards import Representation
from games.rules.decks.deck import SIZES


class CardCount(Input):
    face = FractionText()
    representation = serializers.ChoiceField([each.value for each in Representation])
    count = serializers.IntegerField(min_value=0, max_value=recipes.MOST_OF_A_CARD)


class GoalCount(Input):
    value = FractionText()
    count = serializers.IntegerField(min_value=0, max_value=recipes.MOST_OF_A_CARD)


class Recipe(Input):
    players = serializers.IntegerField(min_value=SIZES[0], max_value=SIZES[-1], help_text="Other tables get it scaled.")
    cards = serializers.ListField(child=CardCount(), max_length=recipes.MOST_CARDS)
    goals = serializers.ListField(child=GoalCount(), max_length=recipes.MOST_CARDS)


class RecipeInput(Input):
    recipe = Recipe()


class DeckInput(RecipeInput):
    name = serializers.CharField(max_length=LONGEST_NAME)


class Deck(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    option = serializers.SerializerMethodField(help_text="What to give as a FRAX session's `options.deck`.")
    recipe = Recipe()
    updated_at = Moment()

    def get_option(self, saved: SavedDeck) -> str:
        return f"saved-{saved.pk}"


class BuiltInDeck(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    level = serializers.CharField(allow_null=True, help_text="As `options.deck`, it gives each table its own size.")
    recipe = Recipe()


class TotalShare(serializers.Serializer):
    value = FractionText()
    share = serializers.FloatField(help_text="Of all rounds, those that make this total.")
    scoring_share = serializers.FloatField(help_text="Of all rounds, those that make it and score.")


class Forecast(serializers.Serializer):
    """From seeded games, so one deck always gets one forecast. Shares of rounds run from 0 to 1."""

    any_card = serializers.FloatField(source="forecast.any_card", help_text="Rounds that score if any card is played.")
    fair_share = serializers.FloatField(source="forecast.fair_share", help_text="If each keeps to their share.")
    exact = serializers.FloatField(source="forecast.exact", help_text="Rounds whose total is the goal.")
    level = serializers.CharField(source="forecast.level", allow_null=True, help_text="The level that it plays like.")
    totals = TotalShare(source="forecast.totals", many=True)
    advice = serializers.ListField(source="hints", child=serializers.CharField())


class Decks(TeacherEndpoints):
    tag = "decks"

    @operation(query=PageQuery, gives=Deck(many=True))
    def list(self, asked: dict[str, Any]) -> Any:
        """List your decks."""
        return self.page_of(SavedDeck.objects.owned_by(self.teacher).order_by("pk"))

    @operation(takes=DeckInput, gives=Deck, status=201)
    def create(self, sent: dict[str, Any]) -> SavedDeck:
        """Save a deck."""
        with refusing("recipe"):
            return save_deck(owner=self.teacher, **sent)

    @operation(gives=Deck)
    def retrieve(self, id: int) -> SavedDeck:
        """Read a deck."""
        return self._deck(id)

    @operation(takes=DeckInput, gives=Deck)
    def update(self, id: int, sent: dict[str, Any]) -> SavedDeck:
        """Replace a deck.

        Sessions keep their own copy, so no game changes.
        """
        with refusing("recipe"):
            return save_deck(owner=self.teacher, saved=self._deck(id), **sent)

    @operation(gives=None)
    def destroy(self, id: int) -> None:
        """Delete a deck."""
        self._deck(id).delete()

    @route("get")
    @operation(gives=Forecast)
    def forecast(self, id: int) -> Outlook:
        """Forecast how a deck will play."""
        return Outlook(recipes.read(self._deck(id).recipe))

    @route("post", "forecast", detail=False)
    @operation(takes=RecipeInput, gives=Forecast)
    def forecast_recipe(self, sent: dict[str, Any]) -> Outlook:
        """Forecast a recipe without saving it."""
        with refusing("recipe"):
            deck = recipes.read(sent["recipe"])
            deck.check()
        return Outlook(deck)

    def _deck(self, id: int) -> SavedDeck:
        return get_object_or_404(SavedDeck.objects.owned_by(self.teacher), pk=id)


class BuiltInDecks(TeacherEndpoints):
    tag = "decks"
    lookup_value_converter = "slug"

    @operation(query=PageQuery, gives=BuiltInDeck(many=True))
    def list(self, asked: dict[str, Any]) -> Any:
        """List the built-in decks."""
        return [_described(each) for each in self.page_of(list(built_in().values()))]

    @route("get")
    @operation(gives=Forecast)
    def forecast(self, id: str) -> Outlook:
        """Forecast how a built-in deck will play."""
        if id not in built_in():
            raise Http404
        return Outlook(built_in()[id].deck)


def _described(deck: BuiltIn) -> dict[str, Any]:
    return {"id": deck.slug, "name": name_of(deck), "level": deck.level, "recipe": recipes.write(deck.deck)}
