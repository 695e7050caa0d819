from django.apps import AppConfig


class ClassroomsConfig(AppConfig):
    name = "classrooms"

    def ready(self) -> None:
        from classrooms.hooks import register_free_text
        from classrooms.models import ApiToken

        for classes in ("own_classrooms", "shared_classrooms"):
            register_free_text(ApiToken, "name", classroom=f"secret__user__{classes}")
