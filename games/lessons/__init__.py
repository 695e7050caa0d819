"""Sessions: who plays what, where and when. Pages and the API both go through these functions.

Each takes its turn under a lock, brings the `assignment` it is given up to date, and may be called twice. What can't
be done raises `Refusal`, whose `details["field"]`, if there is one, names the argument at fault.
"""

from games.lessons.again import play_again
from games.lessons.arriving import arrive
from games.lessons.controls import add_time, end, finish, pause, resume, set_table_options, start
from games.lessons.moving import move, put_in_stand_in, swap_seats, take_out_stand_in
from games.lessons.planning import arrange, cancel, create, edit, expected_minutes, set_due
from games.lessons.practice import go_home, practise
from games.lessons.progress import Progress, Status, progress, progress_in
from games.lessons.sequels import next_activity, repeat, swap_groups
from games.lessons.trials import begin_trial, end_trial

__all__ = [
    "Progress",
    "Status",
    "add_time",
    "arrange",
    "arrive",
    "begin_trial",
    "cancel",
    "create",
    "edit",
    "end",
    "end_trial",
    "expected_minutes",
    "finish",
    "go_home",
    "move",
    "next_activity",
    "pause",
    "play_again",
    "practise",
    "progress",
    "progress_in",
    "put_in_stand_in",
    "repeat",
    "resume",
    "set_due",
    "set_table_options",
    "start",
    "swap_groups",
    "swap_seats",
    "take_out_stand_in",
]
