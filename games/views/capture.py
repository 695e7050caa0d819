"""Fraction Capture on paper. It holds nothing of any class, so it is open to all."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms.languages import follow_visitor
from games.rules.capture.board import first_free, new_board, read_board
from games.rules.capture.state import BoardSize


@require_safe
@follow_visitor
def sheet(request: HttpRequest) -> HttpResponse:
    try:
        size = BoardSize(request.GET.get("board", BoardSize.STANDARD))
    except ValueError:
        raise Http404(_("The board is either short or standard.")) from None
    one_of_each, example = new_board(1), read_board("... ...... ......")
    context = {
        "size": size,
        "squares": size.empty,
        "one_of_each": one_of_each,
        "minimums": first_free(one_of_each, {index: square.to_capture for index, square in enumerate(one_of_each)}),
        "example": example,
        "example_move": first_free(example, {0: 2, 1: 4, 2: 1}),
    }
    return render(request, "games/capture/sheet.html", context)
