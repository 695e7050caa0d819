from django.urls import URLPattern, URLResolver, include, path

from analytics.views import (
    child,
    classroom,
    downloads,
    grades,
    judgement,
    papers,
    paperwork,
    printing,
    school,
    session,
    student,
)

student_patterns = [
    path("", student.report, name="student-report"),
    path("parents/", printing.parent_pages, name="parent-page"),
    path("level/", grades.set_level, name="set-level"),
    path("dismiss/", judgement.dismiss, name="dismiss"),
    path("leave-out/<int:assignment_id>/", judgement.leave_out, name="leave-out"),
    path("notes/", judgement.add_note, name="add-note"),
    path("notes/<int:note_id>/delete/", judgement.delete_note, name="delete-note"),
]

class_patterns: list[URLPattern | URLResolver] = [
    path("", classroom.report, name="class-report"),
    path("assign/", classroom.assign, name="assign"),
    path("short-check/", classroom.short_check, name="short-check"),
    path("reteach/", printing.reteach, name="reteach"),
    path("parents/", printing.parent_pages, name="parent-pages"),
    path("gradebook/", grades.book, name="gradebook"),
    path("gradebook.csv", grades.book_csv, name="gradebook-csv"),
    path("gradebook.xlsx", grades.book_xlsx, name="gradebook-xlsx"),
    path("growth/", grades.growth_page, name="growth"),
    path("students.csv", downloads.students_csv, name="students-csv"),
    path("answers.csv", downloads.answers_csv, name="answers-csv"),
    path("report.xlsx", downloads.workbook, name="workbook"),
    path("students/<int:student_id>/", include(student_patterns)),
]

session_patterns = [
    path("report/", session.report, name="session-report"),
    path("discuss/", session.discuss, name="discuss"),
    path("today/", session.today, name="today"),
]

paper_patterns = [
    path("", papers.grid, name="paper"),
    path("print/", papers.printout, name="print-paper"),
    path("report/", papers.report, name="paper-report"),
    path("remove/", papers.remove, name="remove-paper"),
    path("students/<int:student_id>/", papers.save_row, name="save-paper-row"),
]

school_patterns = [
    path("", school.report, name="school-report"),
    path("classes.csv", school.classes_csv, name="school-classes-csv"),
    path("standards.csv", school.standards_csv, name="school-standards-csv"),
    path("patterns.csv", school.patterns_csv, name="school-patterns-csv"),
    path("report.xlsx", school.workbook, name="school-workbook"),
]

app_name = "analytics"
urlpatterns = [
    path("paper-work/", paperwork.diagnose, name="diagnose"),
    path("paper-work/save/", papers.save_worksheet, name="save-worksheet"),
    path("classes/<int:classroom_id>/papers/", papers.listing, name="papers"),
    path("classes/<int:classroom_id>/papers/<int:paper_id>/", include(paper_patterns)),
    path("classes/<int:classroom_id>/report/", include(class_patterns)),
    path("sessions/<int:assignment_id>/", include(session_patterns)),
    path("school/report/", include(school_patterns)),
    path("play/progress/", child.progress, name="my-progress"),
]
