"""A child's own progress. The address names nobody, so it can't be changed to a classmate's."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from analytics.diagnosis import skills
from analytics.reports.family import own_outlook
from classrooms.access import StudentRequest, student_required

# The page under /learn/ that teaches each skill.
TOPICS = {
    skills.PICTURES: "cards",
    skills.NUMBER_LINE: "number-line",
    skills.EQUIVALENTS: "equivalent",
    skills.COMPARING: "comparing",
    skills.HALF: "capture",
    skills.ADD_LIKE: "adding-like",
    skills.SPLITTING: "adding-like",
    skills.IMPROPER: "mixed-numbers",
    skills.ADD_UNLIKE: "adding-unlike",
    skills.SUBTRACTING: "subtracting",
    skills.ESTIMATING: "frax",
}


@require_GET
@student_required
def progress(request: StudentRequest) -> HttpResponse:
    outlook = own_outlook(request.student)
    context = {
        "student": request.student,
        "outlook": outlook,
        "rated": [each for each in outlook.profile.mastery if each.chance is not None],
        "topic": TOPICS[outlook.next_skill] if outlook.next_skill else None,
    }
    return render(request, "analytics/progress.html", context)
