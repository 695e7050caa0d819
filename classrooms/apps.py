from django.apps import AppConfig


class ClassroomsConfig(AppConfig):
    name = "classrooms"

    def ready(self) -> None:
        from classrooms import picture_tries
        from classrooms.hooks import register_free_text, register_student_data
        from classrooms.models import ApiToken
        from classrooms.rosters import records

        for classes in ("own_classrooms", "shared_classrooms"):
            register_free_text(ApiToken, "name", classroom=f"secret__user__{classes}")
        register_student_data("earlier_names", export=records.earlier_names)
        register_student_data("imports", export=records.imports)
        register_student_data("wrong_pictures", export=picture_tries.export)
        register_student_data(
            "school_accounts", export=lambda student: list(student.school_accounts.values("issuer", "linked_at"))
        )
