from django.urls import include, path

from games.views.units import lesson, plan, today

class_patterns = [
    path("today/", today.today, name="today"),
    path("tomorrow/", today.set_groups, name="set-groups"),
    path("groups/", today.groups, name="groups"),
    path("plan/", plan.plan, name="plan"),
    path("plan/units/", plan.choose, name="choose-unit"),
    path("plan/day-off/", plan.day_off, name="day-off"),
    path("plan/copy/", plan.copy, name="copy-plan"),
    path("plan/remove/", plan.remove, name="remove-plan"),
    path("plan/print/", plan.print_plan, name="print-plan"),
]

lesson_patterns = [
    path("", lesson.read, name="planned-lesson"),
    path("edit/", lesson.edit, name="edit-lesson"),
    path("arrange/", lesson.arrange, name="arrange-lesson"),
    path("step/", lesson.step, name="step"),
    path("projector/", lesson.projector, name="projector"),
    path("on-paper/", lesson.paper, name="lesson-on-paper"),
]

urlpatterns = [
    path("classes/<int:classroom_id>/", include(class_patterns)),
    path("lessons/<int:lesson_id>/", include(lesson_patterns)),
    path("sessions/<int:assignment_id>/on-paper/", lesson.session_on_paper, name="session-on-paper"),
    path("guide/", today.guide, name="guide"),
]
