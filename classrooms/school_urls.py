from django.urls import path

from classrooms.views import school_accounts
from classrooms.views.school import classes, importing, students, teachers

app_name = "school"
urlpatterns = [
    path("", classes.classes, name="classes"),
    path("import/", importing.preview, name="import"),
    path("import/confirm/", importing.confirm, name="confirm-import"),
    path("import/undo/", importing.undo, name="undo-import"),
    path("students/", students.find, name="students"),
    path("teachers/", teachers.teachers, name="teachers"),
    path("teachers/inviting/", teachers.inviting, name="inviting"),
    path("teachers/<int:teacher_id>/", teachers.teacher, name="teacher"),
    path("teachers/<int:teacher_id>/role/", teachers.role, name="role"),
    path("teachers/<int:teacher_id>/disable/", teachers.disable, name="disable"),
    path("teachers/<int:teacher_id>/enable/", teachers.enable, name="enable"),
    path("teachers/<int:teacher_id>/confirm/", teachers.confirm_address, name="confirm-address"),
    path("teachers/<int:teacher_id>/unlink/", teachers.unlink, name="unlink"),
    path("sign-in/", school_accounts.as_teacher, name="sign-in"),
    path("sign-in/student/", school_accounts.as_student, name="student-sign-in"),
    path("sign-in/done/", school_accounts.back, name="signed-in"),
    path("sign-in/first-time/", school_accounts.first_time, name="first-time"),
    path("sign-in/link/", school_accounts.link, name="link"),
]
