from django.urls import path

from games.views import learn

urlpatterns = [
    path("learn/", learn.index, name="learn"),
    path("learn/called/", learn.called, name="learn-called"),
    path("learn/<slug:topic>/", learn.topic, name="learn-topic"),
    path("learn/<slug:topic>/feedback/", learn.feedback, name="learn-feedback"),
    path("learn/<slug:topic>/first-round/", learn.first_round, name="first-round"),
    path("learn/<slug:topic>/first-round/move/", learn.first_round_move, name="first-round-move"),
]
