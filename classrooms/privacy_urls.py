from django.urls import path

from classrooms.views.school import privacy

app_name = "privacy"
urlpatterns = [
    path("privacy/", privacy.families, name="notice"),
    path("school/privacy/", privacy.privacy, name="settings"),
    path("school/privacy/log/", privacy.access_log, name="log"),
    path("school/privacy/review/", privacy.review, name="review"),
]
