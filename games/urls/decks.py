from django.urls import path

from games.views import builder, decks

urlpatterns = [
    path("decks/", decks.index, name="decks"),
    path("decks/new/", builder.new, name="new-deck"),
    path("decks/forecast/", builder.forecast, name="deck-forecast"),
    path("decks/print/", decks.print_built_in, name="print-deck"),
    path("decks/<int:deck_id>/", builder.edit, name="deck"),
    path("decks/<int:deck_id>/print/", decks.print_saved, name="print-saved-deck"),
    path("decks/<int:deck_id>/delete/", decks.delete, name="delete-deck"),
    path("frax/sheet/", decks.rules_sheet, name="frax-sheet"),
]
