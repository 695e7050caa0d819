"""The steps of an import. What one step has read travels to the next in the page, so the server keeps no file."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from typing import Any

from django import forms
from django.core import signing
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from classrooms import classes
from classrooms.names import Name
from classrooms.rosters import bundles, reading, school_list
from classrooms.rosters.columns import Columns
from classrooms.rosters.rows import Roster
from classrooms.spreadsheets import ENCODINGS, Cell, Row


def pack_names(names: Sequence[Name]) -> str:
    return signing.dumps([astuple(name) for name in names], salt="names", compress=True)


def unpack_names(packed: str) -> list[Name]:
    return [Name(*parts) for parts in signing.loads(packed, salt="names")]


def pack_rows(rows: Sequence[Row]) -> str:
    return signing.dumps([[row.number, *(cell.text for cell in row.cells)] for row in rows], salt="rows", compress=True)


def unpack_rows(packed: str) -> list[Row]:
    return [Row(number, tuple(map(Cell, texts))) for number, *texts in signing.loads(packed, salt="rows")]


class FileForm(forms.Form):
    """The encoding is asked for only once a file's letters couldn't be read."""

    encoding = forms.ChoiceField(
        label=_("Or choose the file again, and say its encoding"),
        choices=[("", "–"), *ENCODINGS.items()],
        required=False,
        widget=forms.HiddenInput,
    )

    def ask_for_encoding(self) -> None:
        self.fields["encoding"].widget = forms.Select(choices=[("", "–"), *ENCODINGS.items()])


class ListForm(FileForm):
    pasted = forms.CharField(
        label=_("Paste their names"),
        help_text=_("One on each line: “Zoë Tremblay”, “Tremblay, Zoë” or just “Zoë”."),
        required=False,
        widget=forms.Textarea({"rows": 7, "spellcheck": "false", "autocomplete": "off"}),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("CSV or Excel, as your school's system exports it. Only names and the school's id are kept."),
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,.zip,text/csv"}),
    )
    field_order = ["pasted", "file"]

    def clean(self) -> None:
        pasted, file = self.cleaned_data.get("pasted"), self.cleaned_data.get("file")
        if pasted and file:
            raise ValidationError(_("Paste names or choose a file, one at a time."))
        if not (pasted or file or self.errors):
            raise ValidationError(_("Paste some names, or choose a file."))

    def read(self) -> Roster:
        if file := self.cleaned_data["file"]:
            data = file.read(bundles.LARGEST_ZIP + 1)
            return reading.everyone_in_file(data, file.name, encoding=self.cleaned_data["encoding"])
        return reading.everyone_in_paste(self.cleaned_data["pasted"])


class SchoolListForm(FileForm):
    file = forms.FileField(
        label=_("The school's list"),
        help_text=_("Of each child, only the names and the school's id are kept."),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,.zip,text/csv"}),
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone of new classes"),
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in classes.time_zones()],
        required=False,
    )
    field_order = ["file"]

    def read(self) -> Roster:
        file, encoding = self.cleaned_data["file"], self.cleaned_data["encoding"]
        return school_list.everyone_in_file(file.read(bundles.LARGEST_ZIP + 1), file.name, encoding=encoding)


class ColumnsForm(forms.Form):
    has_header = forms.BooleanField(label=_("The first row is headings, not a student"), required=False)
    read_as = forms.ChoiceField(choices=list(ENCODINGS.items()), required=False, widget=forms.HiddenInput)

    ROLES = [
        ("", _("Leave out")),
        ("given", _("Given name")),
        ("family", _("Family name")),
        ("second_family", _("Second family name")),
        ("whole", _("Whole name")),
        ("school_id", _("School's id")),
        ("class_name", _("Class")),
    ]

    def __init__(self, *args: Any, rows: Sequence[Row], encoding: str = "") -> None:
        super().__init__(*args)
        self.initial["read_as"] = encoding
        self.rows, self.packed_rows = rows, pack_rows(rows)
        self.offered = [at for at in range(len(rows[0].cells)) if any(row.cell(at).text for row in rows)]
        for at in self.offered:
            label = _("Column %(number)d") % {"number": at + 1}
            self.fields[f"column_{at}"] = forms.ChoiceField(label=label, choices=self.ROLES, required=False)

    def samples(self) -> list[tuple[forms.BoundField, list[str]]]:
        return [(self[f"column_{at}"], [row.cell(at).text for row in self.rows[:5]]) for at in self.offered]

    def clean(self) -> None:
        roles = [role for at in self.offered if (role := self.cleaned_data.get(f"column_{at}"))]
        if len(set(roles)) < len(roles):
            raise ValidationError(_("Choose each kind for one column only."))
        if not {"given", "whole"} & set(roles):
            raise ValidationError(_("Choose the column with given names, or with whole names."))

    def read(self) -> Roster:
        chosen: dict[str, Any] = {role: at for at in self.offered if (role := self.cleaned_data[f"column_{at}"])}
        roster = reading.read_columns(self.rows, Columns(**chosen), has_header=self.cleaned_data["has_header"])
        return replace(roster, encoding=self.cleaned_data["read_as"])
