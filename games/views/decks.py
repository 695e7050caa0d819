"""The list of decks, and their sheets for a paper table."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from classrooms.access import TeacherRequest, teacher_required
from classrooms.languages import follow_visitor
from classrooms.models import Classroom
from games.decks.names import LEVEL_CHOICES, REPRESENTATION_NAMES, name_of
from games.decks.sheets import sheets
from games.models import SavedDeck
from games.rules.decks import recipes
from games.rules.decks.built_in import BuiltIn, built_in
from games.rules.decks.cards import Card, Representation
from games.rules.decks.deck import Deck
from games.rules.decks.forecast import forecast
from games.rules.decks.levels import LEVELS
from games.rules.decks.target import target

SHOWN_CARDS = 4
ROUNDS_ON_PAPER = 8  # as the rules sheet says


@require_GET
@teacher_required
def index(request: TeacherRequest) -> HttpResponse:
    levels = []
    for slug, title in LEVEL_CHOICES:
        decks = [each for each in built_in().values() if each.level == slug]
        levels.append({"title": title, "bands": LEVELS.get(slug), "decks": decks, "cards": _sample(decks[-1].deck)})
    saved = [(each, recipes.read(each.recipe)) for each in SavedDeck.objects.owned_by(request.teacher).order_by("name")]
    context = {
        "saved": [(each, deck, _sample(deck)) for each, deck in saved],
        "classes": Classroom.objects.taught_by(request.teacher).filter(archived_at=None).order_by("name"),
        "levels": levels,
        "classics": [(each, name_of(each), forecast(each.deck)) for each in built_in().values() if each.level is None],
    }
    return render(request, "games/decks/index.html", context)


@require_POST
@teacher_required
def delete(request: TeacherRequest, deck_id: int) -> HttpResponse:
    saved = own_deck(request, deck_id)
    saved.delete()
    messages.success(request, _("“%(name)s” is deleted. Sessions that use it keep their copy.") % {"name": saved.name})
    return redirect("games:decks")


@require_GET
@follow_visitor
def print_built_in(request: HttpRequest) -> HttpResponse:
    chosen = asked_for(request)
    deck, drawn = chosen.deck, request.GET.get("cards")
    choices = REPRESENTATION_NAMES if len(deck.representations) == 1 else {}
    if drawn in choices:
        deck = deck.drawn_as(Representation(drawn))
    return _printed(request, deck, name=name_of(chosen), slug=chosen.slug, choices=choices)


@require_GET
@teacher_required
def print_saved(request: TeacherRequest, deck_id: int) -> HttpResponse:
    saved = own_deck(request, deck_id)
    return _printed(request, recipes.read(saved.recipe), name=saved.name)


@require_GET
@follow_visitor
def rules_sheet(request: HttpRequest) -> HttpResponse:
    return render(request, "games/decks/print.html", {"name": _("The rules of FRAX")})


def _printed(request: HttpRequest, deck: Deck, **heading: object) -> HttpResponse:
    context = {"deck": deck, "sheets": sheets(deck), "target": target(deck, ROUNDS_ON_PAPER)}
    return render(request, "games/decks/print.html", context | heading)


def own_deck(request: TeacherRequest, deck_id: int) -> SavedDeck:
    return get_object_or_404(SavedDeck.objects.owned_by(request.teacher), pk=deck_id)


def asked_for(request: HttpRequest) -> BuiltIn:
    try:
        return built_in()[request.GET.get("from", "easy-4")]
    except KeyError:
        raise Http404(_("There is no such deck.")) from None


def _sample(deck: Deck) -> list[Card]:
    """A few cards that show the deck's range."""
    cards, shown = [card for card, _count in deck.cards], list[Card]()

    def novelty(card: Card) -> tuple[int, int]:
        likenesses = sum((card.bottom == each.bottom) + (card.representation == each.representation) for each in shown)
        return -likenesses - sum(card.value == each.value for each in shown), card.bottom * (card.top > 1)

    while cards and len(shown) < SHOWN_CARDS:
        shown.append(max(cards, key=novelty))
        cards.remove(shown[-1])
    return sorted(shown, key=lambda card: card.value)
