"""The one writer. Pages, the API, computer players and the teacher's controls all change a match through here."""

from games.play.controls import add_time, close, cover_end_screen, finish_soon, pause, resume
from games.play.moves import Outcome, submit, submit_as_teacher
from games.play.passing import take_device
from games.play.seats import come_back, hide_seat, open_table, put_in_stand_in, show_seat, take_seat, vacate_seat
from games.play.table import Table, load, load_all, standing_of
from games.play.timers import advance, extend_deadlines, visit, wait_for_child

__all__ = [
    "Outcome",
    "Table",
    "add_time",
    "advance",
    "close",
    "come_back",
    "cover_end_screen",
    "extend_deadlines",
    "finish_soon",
    "hide_seat",
    "load",
    "load_all",
    "open_table",
    "pause",
    "put_in_stand_in",
    "resume",
    "show_seat",
    "standing_of",
    "submit",
    "submit_as_teacher",
    "take_device",
    "take_seat",
    "vacate_seat",
    "visit",
    "wait_for_child",
]
