"""The faces that a child may pick. None is a picture-password picture, so a choice gives no password away."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Avatar(models.TextChoices):
    FOX = "fox", _("Fox")
    PANDA = "panda", _("Panda")
    LION = "lion", _("Lion")
    KOALA = "koala", _("Koala")
    PENGUIN = "penguin", _("Penguin")
    RABBIT = "rabbit", _("Rabbit")
    TIGER = "tiger", _("Tiger")
    MONKEY = "monkey", _("Monkey")
    PIG = "pig", _("Pig")
    DRAGON = "dragon", _("Dragon")
    UNICORN = "unicorn", _("Unicorn")
    OCTOPUS = "octopus", _("Octopus")


def picture(avatar: str | None) -> str:
    """Its static path. A child who has picked none has a plain smile."""
    return f"classrooms/avatars/{avatar or 'smile'}.svg"
