"""What imports and corrections have stored about a child, for their export."""

from typing import Any

from classrooms.models import Student

PARTS = ("given", "family", "school_id")


def earlier_names(student: Student) -> list[Any]:
    return list(student.earlier_names.order_by("pk").values(*PARTS, "replaced_at"))


def imports(student: Student) -> list[dict[str, Any]]:
    return [
        {
            "at": each.made_by.made_at,
            "before": each.before and dict(zip(PARTS, each.before, strict=True)),
            "after": dict(zip(PARTS, each.after, strict=True)),
        }
        for each in student.imports.filter(made_by__is_undone=False).select_related("made_by").order_by("pk")
    ]
