from games.urls import capture, decks, learn, lessons, path, table, units

app_name = "games"
urlpatterns = [
    *table.urlpatterns,
    *lessons.urlpatterns,
    *decks.urlpatterns,
    *capture.urlpatterns,
    *learn.urlpatterns,
    *path.urlpatterns,
    *units.urlpatterns,
]
