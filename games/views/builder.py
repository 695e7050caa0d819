"""The deck builder. Every button posts the whole draft, and only "Save" stores it."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_http_methods, require_POST

from classrooms import jobs
from classrooms.access import TeacherRequest, teacher_required
from games.decks import balancing
from games.decks.draft import Draft
from games.decks.names import LEVEL_NAMES, REPRESENTATION_NAMES, name_of
from games.decks.outlook import Outlook
from games.decks.saving import save_deck
from games.models import SavedDeck
from games.rules.decks import recipes
from games.rules.decks.cards import Representation
from games.rules.decks.deck import SIZES
from games.rules.decks.levels import LEVELS
from games.rules.refusal import Refusal
from games.views.decks import asked_for, own_deck


@require_http_methods(["GET", "POST"])
@teacher_required
def new(request: TeacherRequest) -> HttpResponse:
    if request.method == "POST":
        return _posted(request, None)
    start = asked_for(request)
    return _page(request, None, Draft.of(start.deck), name=_("%(deck)s (my version)") % {"deck": name_of(start)})


@require_http_methods(["GET", "POST"])
@teacher_required
def edit(request: TeacherRequest, deck_id: int) -> HttpResponse:
    saved = own_deck(request, deck_id)
    if request.method == "POST":
        return _posted(request, saved)
    return _page(request, saved, Draft.of(recipes.read(saved.recipe)), name=saved.name)


@require_POST
@teacher_required
def forecast(request: TeacherRequest) -> HttpResponse:
    return render(request, "games/decks/forecast.html", _outlook(Draft.posted(request.POST)))


def _posted(request: TeacherRequest, saved: SavedDeck | None) -> HttpResponse:
    draft = Draft.posted(request.POST)
    typed: dict[str, Any] = {name: request.POST.get(name, "") for name in ("name", "new_card", "new_goal", "level")}
    action, _colon, choice = request.POST.get("action", "").partition(":")
    packed = request.POST.get("balanced", "")
    try:
        for box, add in (("new_card", draft.add_card), ("new_goal", draft.add_goal)):
            if typed[box].strip():
                add(typed[box])
                typed[box] = ""
        if action in ("save", "save-copy"):
            if choice in LEVELS:
                draft = Draft.of(balancing.balanced(draft.deck(), choice, packed))
            proposed = request.POST.get("proposed", "")
            if choice or proposed not in LEVELS:
                return _save(request, draft, typed["name"], saved, as_new=action == "save-copy")
            typed |= {"unsaved": action, "level": proposed, "balanced": packed}
        elif action == "draw":
            drawn = [each for each in Representation if choice in (each, "mixed")] or [Representation.NUMERAL]
            draft = Draft.of(draft.deck().drawn_as(*drawn))
        elif action == "balance" and typed["level"] in LEVELS:
            typed["proposal"] = balancing.propose(draft.deck(), typed["level"])
            typed["balanced"] = balancing.pack(draft.deck(), typed["level"], typed["proposal"])
        elif action == "accept" and choice in LEVELS:
            draft = Draft.of(balancing.balanced(draft.deck(), choice, packed))
    except Refusal as refusal:
        typed["error"] = refusal.explain(_)
    return _page(request, saved, draft, **typed)


def _save(request: TeacherRequest, draft: Draft, name: str, opened: SavedDeck | None, *, as_new: bool) -> HttpResponse:
    recipe = recipes.write(draft.deck())
    saved = save_deck(owner=request.teacher, name=name, recipe=recipe, saved=None if as_new else opened)
    if as_new and saved == opened:
        raise Refusal("name-taken", gettext_noop("Give the new deck a name of its own."))
    messages.success(
        request, _("“%(name)s” is saved. Choose it as the level of a FRAX session.") % {"name": saved.name}
    )
    return redirect("games:decks")


def _page(request: TeacherRequest, saved: SavedDeck | None, draft: Draft, **typed: Any) -> HttpResponse:
    jobs.get_ready()
    context = {
        "saved": saved,
        "draft": draft,
        "sizes": [str(size) for size in SIZES],
        "representations": REPRESENTATION_NAMES,
        "levels": {slug: LEVEL_NAMES[slug] for slug in LEVELS},
    }
    return render(request, "games/decks/builder.html", context | _outlook(draft) | typed)


def _outlook(draft: Draft) -> dict[str, Any]:
    try:
        deck = draft.deck()
        deck.check()
    except Refusal as refusal:
        return {"unplayable": refusal.explain(_)}
    return {"outlook": Outlook(deck)}
