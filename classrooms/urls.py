from django.urls import path
from django.views.generic import RedirectView

pending = RedirectView.as_view(url="/healthz")

app_name = "classrooms"
urlpatterns = [
    path("", pending, name="front"),
    path("join/", pending, name="join"),
    path("sign-out/", pending, name="student-sign-out"),
    path("teacher/sign-in/", pending, name="teacher-sign-in"),
    path("teacher/sign-out/", pending, name="teacher-sign-out"),
    path("teacher/welcome/<slug:key>/", pending, name="welcome"),
    path("account/", pending, name="account"),
    path("classes/", pending, name="classes"),
    path("classes/<int:classroom_id>/students/", pending, name="class"),
    path("classes/<int:classroom_id>/projector/", pending, name="projector"),
]
