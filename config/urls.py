from django.urls import include, path

from config import health

urlpatterns = [
    path("healthz", health.alive, name="healthz"),
    path("", include("config.api_urls")),
    path("", include("classrooms.urls")),
    path("", include("games.urls")),
    path("", include("analytics.urls")),
]
