import base64
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from analytics.paperwork.dates import Order
from analytics.paperwork.layouts import Chosen, Unclear
from analytics.paperwork.reading import LARGEST_FILE, MEGABYTE, Paper, read_paper
from classrooms.spreadsheets import ENCODINGS, UnknownEncoding, Unreadable

# A page is read by a person, and made on a thread that children's moves share.
MOST_ROWS_ON_A_PAGE = 5000
LARGEST_CARRIED = 5 * MEGABYTE

COLUMN_LABELS = {
    "student": _("The column with the children's names"),
    "problem": _("The column with the problems"),
    "answer": _("The column with the children's own answers"),
}


class PaperForm(forms.Form):
    """Nothing is kept on the server, so the page carries the file while it asks about it."""

    file = forms.FileField(
        label=_("The table of answers"),
        help_text=_("CSV, TSV or Excel. Nothing is saved until you say so."),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,text/csv", "required": True}),
        required=False,
    )
    carried = forms.CharField(required=False)
    file_name = forms.CharField(required=False, max_length=255)
    dates = forms.ChoiceField(
        label=_("The spreadsheet turned answers into dates"),
        required=False,
        choices=[
            ("", _("Work out which way round they go")),
            (Order.MONTH_FIRST.value, _("5/8 became 8 May")),
            (Order.DAY_FIRST.value, _("5/8 became 5 August")),
        ],
    )
    encoding = forms.ChoiceField(
        label=_("The file's encoding"), required=False, choices=[("", _("Work it out")), *ENCODINGS.items()]
    )
    student_column = forms.CharField(label=COLUMN_LABELS["student"], required=False)
    problem_column = forms.CharField(label=COLUMN_LABELS["problem"], required=False)
    answer_column = forms.CharField(label=COLUMN_LABELS["answer"], required=False)
    one_child_a_name = forms.BooleanField(label=_("Rows of one name are one child's"), required=False)

    paper: Paper | None = None
    question = ""  # what has to be settled before the file can be read
    asked: tuple[str, ...] = ()  # the fields that are worth showing
    contents = b""

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        sent = self.cleaned_data
        try:
            self.contents = sent["file"].read(LARGEST_FILE + 1) if sent["file"] else base64.b64decode(sent["carried"])
        except ValueError:
            self.contents = b""
        if not self.contents:
            self.add_error("file", _("Choose a file."))
            return sent
        sent["file_name"] = sent["file"].name if sent["file"] else sent["file_name"]
        try:
            self._read(sent)
        except Unclear as error:
            self.question, self.asked = str(error), tuple(f"{name}_column" for name in error.fields)
            for name in self.asked:
                self.fields[name].widget = forms.Select(choices=[("", ""), *((each, each) for each in error.headings)])
        except UnknownEncoding as error:
            self.question, self.asked = str(error), ("encoding",)
        except Unreadable as error:
            self.add_error("file", str(error))
        return sent

    @property
    def asked_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.asked]

    @property
    def settled(self) -> dict[str, str]:
        """What the next request needs to read the file in the same way."""
        sent = {name: str(value) for name, value in self.cleaned_data.items() if value and name != "file"}
        return sent | {"carried": base64.b64encode(self.contents).decode() if self.is_carried else ""}

    @property
    def is_carried(self) -> bool:
        return len(self.contents) <= LARGEST_CARRIED

    def _read(self, sent: dict[str, Any]) -> None:
        self.paper = paper = read_paper(
            self.contents,
            order=Order(sent["dates"]) if sent["dates"] else None,
            max_rows=MOST_ROWS_ON_A_PAGE,
            encoding=sent["encoding"],
            chosen=Chosen(*(sent[f"{name}_column"] for name in Chosen._fields)),
            one_child_a_name=sent["one_child_a_name"],
        )
        doubts = {
            "dates": paper.needs_date_order or paper.has_dates,
            "encoding": paper.encoding,
            "one_child_a_name": paper.has_repeated_names,
        }
        self.asked = tuple(name for name, is_open in doubts.items() if is_open or sent[name])
