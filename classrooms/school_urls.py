from django.urls import path

from classrooms.views.school import classes, students, teachers

app_name = "school"
urlpatterns = [
    path("", classes.classes, name="classes"),
    path("students/", students.find, name="students"),
    path("teachers/", teachers.teachers, name="teachers"),
    path("teachers/inviting/", teachers.inviting, name="inviting"),
    path("teachers/<int:teacher_id>/", teachers.teacher, name="teacher"),
    path("teachers/<int:teacher_id>/role/", teachers.role, name="role"),
    path("teachers/<int:teacher_id>/disable/", teachers.disable, name="disable"),
    path("teachers/<int:teacher_id>/enable/", teachers.enable, name="enable"),
    path("teachers/<int:teacher_id>/confirm/", teachers.confirm_address, name="confirm-address"),
]
