from django.urls import path

from games.views import replay, table, watch

urlpatterns = [
    path("play/", table.page, name="play"),
    path("play/latest/", table.latest, name="latest"),
    path("play/back/", table.come_back, name="come-back"),
    path("play/<int:match_id>/move/", table.move, name="move"),
    path("tables/<int:match_id>/", watch.page, name="watch"),
    path("tables/<int:match_id>/latest/", watch.latest, name="watch-latest"),
    path("tables/<int:match_id>/move/", watch.move, name="watch-move"),
    path("tables/<int:match_id>/replay/", replay.replay, name="replay"),
]
