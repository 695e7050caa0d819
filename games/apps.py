from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Importing these connects their receivers and hooks.
        for module in (
            "games.live.news",
            "games.lessons.receivers",
            "games.lessons.papers",
            "games.learn.introductions",
            "games.path.receivers",
            "games.units.records",
        ):
            import_module(module)

        from classrooms.hooks import in_play
        from games import activity

        in_play.classes, in_play.children = activity.classes_in_play, activity.children_in_play
