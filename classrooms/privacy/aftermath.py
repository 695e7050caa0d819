"""What a teacher is told after an erasure: where the name may still be, and until when."""

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms.privacy import database_file, installation
from classrooms.privacy.erasing import Erased


def of_texts(erased: Erased) -> list[str]:
    blotted = ngettext(
        "%(count)d mention in other text was replaced by “…”.",
        "%(count)d mentions in other text were replaced by “…”.",
        erased.blotted,
    )
    left = ngettext(
        "%(count)d possible mention was left as it is.",
        "%(count)d possible mentions were left as they are.",
        erased.left,
    )
    return [words % {"count": count} for words, count in ((blotted, erased.blotted), (left, erased.left)) if count]


def of_copies() -> list[str]:
    said = []
    if not database_file.is_clear():
        said.append(
            _(
                "Traces may still be in the database's file. It couldn't be cleared just now, and will be once "
                "no backup is running and the disk has room."
            )
        )
    if until := installation.backups().held_until:
        day = date_format(timezone.localtime(until), "DATE_FORMAT")
        words = _("The last automatic backup that holds them goes by %(day)s, or at the first start after that.")
        said.append(words % {"day": day})
    return [*said, _("Backups made by hand, downloads and printed pages are unchanged.")]
