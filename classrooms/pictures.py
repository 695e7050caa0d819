"""The pictures that children's passwords are made of. Each is drawn in static/classrooms/pictures/."""

import secrets

from django.utils.translation import gettext_lazy as _

PICTURES = {
    "apple": _("apple"),
    "boat": _("boat"),
    "cat": _("cat"),
    "duck": _("duck"),
    "fish": _("fish"),
    "flower": _("flower"),
    "frog": _("frog"),
    "house": _("house"),
    "moon": _("moon"),
    "owl": _("owl"),
    "rocket": _("rocket"),
    "tree": _("tree"),
}
PASSWORD_LENGTH = 3


def new_picture_password() -> str:
    """Three different pictures in order, such as "owl boat apple"."""
    return " ".join(secrets.SystemRandom().sample(list(PICTURES), PASSWORD_LENGTH))
