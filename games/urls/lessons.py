from django.urls import include, path

from games.views.lessons import arranging, board, child, controls, sessions

session_patterns = [
    path("", board.lesson, name="lesson"),
    path("board/", board.board, name="board"),
    path("names/", board.switch_names, name="switch-names"),
    path("edit/", sessions.edit, name="edit-session"),
    path("next/", sessions.next_activity, name="next-activity"),
    path("tables/", arranging.arrange, name="arrange"),
    path("tables/<int:table>/", board.table_menu, name="table-menu"),
    path("tables/<int:table>/options/", controls.set_table, name="set-table"),
    path("students/<int:student_id>/", board.child_menu, name="child-menu"),
    path("students/<int:student_id>/move/", controls.move, name="move-child"),
    path("students/<int:student_id>/stand-in/", controls.stand_in, name="stand-in"),
    path("students/<int:student_id>/back/", controls.give_seat_back, name="give-seat-back"),
    path("start/", controls.start, name="start"),
    path("pause/", controls.pause, name="pause"),
    path("resume/", controls.resume, name="resume"),
    path("add-time/", controls.add_time, name="add-time"),
    path("finish/", controls.finish, name="finish"),
    path("end/", controls.end, name="end"),
    path("cancel/", controls.cancel, name="cancel"),
    path("repeat/", controls.repeat, name="repeat"),
    path("swap-groups/", controls.swap_groups, name="swap-groups"),
    path("due/", controls.set_due, name="set-due"),
    path("try/", controls.try_it, name="try"),
]

urlpatterns = [
    path("classes/<int:classroom_id>/sessions/", sessions.sessions, name="sessions"),
    path("classes/<int:classroom_id>/sessions/new/", sessions.new, name="new-session"),
    path("sessions/<int:assignment_id>/", include(session_patterns)),
    path("play/home/", child.home, name="go-home"),
    path("play/practice/<int:assignment_id>/", child.practise, name="practise"),
    path("play/<int:match_id>/again/", child.again, name="play-again"),
    path("play/end-trial/", child.end_trial, name="end-trial"),
]
