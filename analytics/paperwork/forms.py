from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from analytics.paperwork.dates import Order
from analytics.paperwork.reading import LARGEST_FILE, Paper, read_paper
from classrooms.spreadsheets import Unreadable

# A page is read by a person, and made on a thread that children's moves share.
MOST_ROWS_ON_A_PAGE = 5000


class PaperForm(forms.Form):
    file = forms.FileField(
        label=_("The table of answers"),
        help_text=_("CSV, TSV or Excel. Nothing in it is saved."),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,text/csv"}),
    )
    dates = forms.ChoiceField(
        label=_("If the spreadsheet turned answers into dates"),
        required=False,
        choices=[
            ("", _("Work out which way round they go")),
            (Order.MONTH_FIRST.value, _("5/8 became 8 May")),
            (Order.DAY_FIRST.value, _("5/8 became 5 August")),
        ],
    )

    paper: Paper | None = None

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            file, dates = self.cleaned_data["file"], self.cleaned_data["dates"]
            order = Order(dates) if dates else None
            try:
                self.paper = read_paper(file.read(LARGEST_FILE + 1), order=order, max_rows=MOST_ROWS_ON_A_PAGE)
            except Unreadable as error:
                self.add_error("file", str(error))
        return self.cleaned_data
