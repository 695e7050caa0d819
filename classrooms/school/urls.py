from django.urls import path

from classrooms.views.school import classes

app_name = "school"
urlpatterns = [
    path("", classes.classes, name="classes"),
]
