from django.urls import path

from games.views import class_path
from games.views import path as child

urlpatterns = [
    path("play/path/", child.page, name="path"),
    path("play/path/play/", child.play, name="play-path"),
    path("play/path/put-aside/", child.put_aside, name="put-path-game-aside"),
    path("play/path/latest/", child.latest, name="path-latest"),
    path("play/avatar/", child.avatar, name="avatar"),
    path("classes/<int:classroom_id>/path/", class_path.page, name="class-path"),
    path("classes/<int:classroom_id>/path/switch/", class_path.switch, name="switch-path"),
    path("students/<int:student_id>/path/", class_path.of_student, name="student-path"),
]
