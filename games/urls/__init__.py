from games.urls import capture, decks, learn, lessons, table

app_name = "games"
urlpatterns = [*table.urlpatterns, *lessons.urlpatterns, *decks.urlpatterns, *capture.urlpatterns, *learn.urlpatterns]
