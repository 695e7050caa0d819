from typing import Any

from django import template
from django.template.context import Context

from classrooms import jobs
from config.jobs import pages

register = template.Library()


@register.simple_tag(takes_context=True)
def awaited_jobs(context: Context) -> list[dict[str, Any]]:
    request = context.get("request")
    # A page that a job draws is shown later, when other jobs have moved on, and its process can't see them anyway.
    return pages.awaited(request) if request and hasattr(request, "session") and not jobs.is_in_a_job() else []
