"""What a simulated child taps."""

import html
import json
import re

from analytics.simulation import next_move
from games import play
from games.rules import codec
from games.rules.capture import solver
from games.rules.capture.board import FREE, SEAT_LETTERS, Square
from games.rules.written import Written

_MOVE = re.compile(r'data-move="([^"]+)"')
_SECTION = re.compile(r'id="section-(\d+)-\d+" class="board-section(?: is-held ink-(\d))?')


def attribute(page, name):
    found = re.search(rf'{name}="([^"]*)"', page)
    return html.unescape(found[1]) if found else None


def has_something_to_do(screen):
    return 'class="veil"' not in screen and 'data-move="' in screen


def choose(screen, place, child, chance):
    """None if the table has moved on, and the screen is about to."""
    offered = [json.loads(html.unescape(each)) for each in _MOVE.findall(screen)]
    kinds = {move["kind"] for move in offered}
    if "cannot-move" in kinds:
        return _at_capture(screen, [move for move in offered if move["kind"] == "build"], chance)
    if kinds in ({"next"}, {"roll"}):
        return offered[0]
    # A question is drawn in many ways, so the child is told it from the stored game.
    match_id, seat = map(int, place.split("."))
    table = play.load(match_id)
    if seat not in table.waiting or table.rules.phase(table.state, seat) != attribute(screen, "data-phase"):
        return None
    return codec.encode_tagged(next_move(child, table, seat, chance))


def _at_capture(screen, builds, chance):
    squares = {}
    for square, holder in _SECTION.findall(screen):
        squares[square] = squares.get(square, "") + (SEAT_LETTERS[int(holder)] if holder else FREE)
    board = tuple(map(Square, squares.values()))
    if built := attribute(screen, "data-fraction"):
        ways = solver.Placements(board, int(attribute(screen, "data-seat")), Written.parse(built))
        return {"kind": "colour", "fraction": built, "sections": ways.play(chance.choice(ways.results)).sections}
    fractions = [(move, Written.parse(move["fraction"])) for move in builds]
    fitting = [move for move, each in fractions if each.top % each.bottom and solver.fits(board, each)]
    return chance.choice(fitting) if fitting else {"kind": "cannot-move"}
