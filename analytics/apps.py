from django.apps import AppConfig


class AnalyticsConfig(AppConfig):
    name = "analytics"

    def ready(self) -> None:
        from analytics import hand_set_levels, hooks, receivers  # noqa: F401

        hooks.register()
        hand_set_levels.register()
