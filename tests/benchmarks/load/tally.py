"""What the children saw, and when."""

import re
import time
from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Move:
    match_id: int
    seat: int
    id: str
    version: int
    tapped: float


def percentile_ms(share, seconds):
    ordered = sorted(seconds)
    return round(1000 * ordered[int(share * len(ordered))], 1) if ordered else None


class Tally:
    def __init__(self):
        self.moves, self.errors, self.is_closed = [], Counter(), False
        self.refreshes = []  # the seconds that each of the teachers' took
        # By match and seat: each newer version that the screen was right for, when, and whether it was redrawn.
        self._seen = defaultdict(lambda: defaultdict(list))

    def error(self, what):
        self.errors[what.strip()] += 1

    def moved(self, place, move_id, version, tapped):
        self.moves.append(Move(*map(int, place.split(".")), move_id, version, tapped))

    def saw(self, place, version, is_redrawn):
        if place != "home":
            match_id, seat = map(int, place.split("."))
            seen = self._seen[match_id][seat]
            if not seen or version > seen[-1][0]:
                seen.append((version, time.monotonic(), is_redrawn))

    def delays(self, moves):
        """For each tap that redrew a classmate's screen, the seconds until the last classmate had it.

        One that never got it counts as waiting until now.
        """
        now = time.monotonic()
        for move in moves:
            firsts = []
            for seen in (seen for seat, seen in self._seen[move.match_id].items() if seat != move.seat):
                at = bisect_left(seen, (move.version,))
                firsts.append(seen[at][1:] if at < len(seen) else (now, True))
            if any(is_redrawn for _, is_redrawn in firsts):
                yield max(when for when, _ in firsts) - move.tapped

    def percentile_ms(self, share, moves=None):
        return percentile_ms(share, self.delays(self.moves if moves is None else moves))

    def lost(self, stored):
        """`stored` holds the match and the id of every move in the database.

        An id is stored after its seat, as "2:", or as "2.1:" once the seat has changed hands.
        """
        found = {(match_id, *re.fullmatch(r"(\w+)[.\d]*:(.*)", text).groups()) for match_id, text in stored}
        return sum((move.match_id, str(move.seat), move.id) not in found for move in self.moves)
