from django.apps import AppConfig


class Config(AppConfig):
    name = "config"

    def ready(self) -> None:
        from classrooms.privacy import installation
        from config.database import nightly
        from games import activity

        installation.backups = nightly.status
        installation.is_anyone_playing = activity.is_anyone_playing
