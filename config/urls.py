from django.urls import include, path

from config.jobs.pages import job_page
from config.web import health

urlpatterns = [
    path("healthz", health.alive, name="healthz"),
    path("readyz", health.ready, name="readyz"),
    # First, since nearly every request is a move.
    path("", include("games.urls")),
    path("", include("config.api_urls")),
    path("", include("classrooms.urls")),
    path("school/", include("classrooms.school_urls")),
    path("", include("classrooms.privacy_urls")),
    path("", include("analytics.urls")),
    path("jobs/<slug:key>/", job_page, name="job"),
]

handler400 = "config.web.refusals.bad_request"
handler403 = "config.web.refusals.forbidden"
