from django.urls import include, path

from classrooms.views import (
    accounts,
    cards,
    class_settings,
    classes,
    erasing,
    importing,
    interrupted,
    joining,
    languages,
    merging,
    passwords,
    students,
    supports,
)

joining_patterns = [
    path("", joining.front, name="front"),
    path("join/", joining.join, name="join"),
    path("join/<slug:code>/", joining.names, name="names"),
    path("join/<slug:code>/pictures/", joining.pictures, name="pictures"),
    path("card/<slug:key>/", joining.card, name="card"),
    path("sign-out/", joining.sign_out, name="student-sign-out"),
]

teacher_patterns = [
    path("teacher/sign-in/", accounts.SignIn.as_view(), name="teacher-sign-in"),
    path("teacher/carry-on/", interrupted.carry_on, name="carry-on"),
    path("teacher/sign-out/", accounts.sign_out, name="teacher-sign-out"),
    path("teacher/welcome/<slug:key>/", accounts.welcome, name="welcome"),
    path("teacher/reset/", passwords.forgotten, name="forgotten-password"),
    path("teacher/reset/<slug:uidb64>/<slug:token>/", passwords.Reset.as_view(), name="reset-password"),
    path("account/", accounts.account, name="account"),
    path("account/password/", passwords.change, name="change-password"),
    path("account/invitations/", accounts.invite, name="invite"),
    path("account/invitations/withdraw/", accounts.withdraw, name="withdraw-invitation"),
    path("classes/", classes.classes, name="classes"),
    path("classes/deleted/", erasing.finish, name="finish-deleting"),
]

class_patterns = [
    path("students/", classes.roster, name="class"),
    path("students/waiting/", students.waiting, name="waiting"),
    path("students/add/", students.add, name="add-student"),
    path("students/import/", importing.preview, name="import"),
    path("students/import/confirm/", importing.confirm, name="confirm-import"),
    path("students/import/undo/", importing.undo, name="undo-import"),
    path("students/move/", classes.move_on, name="move-on"),
    path("cards/", cards.class_cards, name="cards"),
    path("projector/", cards.projector, name="projector"),
    path("settings/", class_settings.settings, name="settings"),
    path("settings/code/", class_settings.change_code, name="change-code"),
    path("settings/co-teachers/", class_settings.add_co_teacher, name="add-co-teacher"),
    path("settings/co-teachers/remove/", class_settings.remove_co_teacher, name="remove-co-teacher"),
    path("settings/give-away/", class_settings.give_away, name="give-away"),
    path("settings/archive/", class_settings.archive, name="archive"),
    path("settings/reopen/", class_settings.reopen, name="reopen"),
    path("settings/delete/", class_settings.delete, name="delete-class"),
]

student_patterns = [
    path("", students.student, name="student"),
    path("card/", cards.student_card, name="student-card"),
    path("card/reissue/", students.reissue_card, name="reissue-card"),
    path("supports/", supports.save, name="supports"),
    path("languages/", languages.save, name="languages"),
    path("unlock/", students.unlock, name="unlock"),
    path("move/", students.move, name="move-student"),
    path("merge/", merging.merge, name="merge-student"),
    path("remove/", students.remove, name="remove-student"),
    path("export/", students.export, name="export-student"),
    path("erase/", erasing.erase, name="erase-student"),
]

app_name = "classrooms"
urlpatterns = [
    *joining_patterns,
    *teacher_patterns,
    path("classes/<int:classroom_id>/", include(class_patterns)),
    path("students/<int:student_id>/", include(student_patterns)),
]
