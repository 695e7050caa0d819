"""A player of every game who knows only what the API tells a seat, and who adds tops and bottoms."""

import re
import secrets
from fractions import Fraction

from tests.api.callers import validator


def read_card(text):
    first, second = re.findall(r"\d+", text)
    return f"{first}/{second}" if "/" in text else f"{second}/{first}"


def add_across(faces):
    tops, bottoms = zip(*(map(int, face.split("/")) for face in faces), strict=True)
    return f"{sum(tops)}/{sum(bottoms)}"


def choose(screen):
    view, kind = screen["view"], "answer" if "answer" in screen["next_moves"] else screen["next_moves"][0]
    match kind:
        case "play-card":
            return {"kind": kind, "card": 0}
        case "call":
            return {"kind": kind, "call": "score"}
        case "give-total":
            return {"kind": kind, "total": add_across(map(read_card, view["cards"]))}
        case "join":
            first, second = view["own"]["piles"][:2]
            total = add_across([first["value"], second["value"]])
            return {"kind": kind, "first": first["number"], "second": second["number"], "total": total}
        case "read-picture" if screen["game"] == "frax":
            pile = next(each for each in view["own"]["piles"] if each["value"] is None)
            return {"kind": kind, "pile": pile["number"], "reading": read_card(pile["cards"][0])}
        case "read-picture":
            return {"kind": kind, "reading": read_card(view["picked"][-1])}
        case "answer":
            return _answer(view["own"]["question"])
        case "bid":
            return {"kind": kind, "cents": 50}
        case "compare":
            first, second = (Fraction(read_card(card)) for card in view["cards"])
            return {"kind": kind, "larger": "equal" if first == second else "first" if first > second else "second"}
        case "pick":
            return {"kind": kind, "place": _pick(view)}
        case "judge":
            return {"kind": kind, "equal": len({Fraction(read_card(card)) for card in view["picked"]}) == 1}
        case "build" | "colour":
            return {"kind": "show-me"} if "show-me" in screen["next_moves"] else _colour(view)
    return {"kind": kind}


def _answer(question):
    if question["kind"] == "sum" and all(re.fullmatch(r"\d+/\d+", each) for each in question["given"]):
        return {"kind": "answer", "answer": add_across(question["given"])}
    tapped = {"place": "1", "compare": "first", "estimate": "score", "colour": "cant-move"}
    return {"kind": "answer", "answer": tapped.get(question["kind"], "1/2")}


def _pick(view):
    wanted = {Fraction(read_card(card)) for card in view["picked"]}
    free = {at: each["card"] for at, each in enumerate(view["places"]) if each["owner"] is None}
    for at, card in free.items():
        if not view["places"][at]["is_picked"] and wanted <= {Fraction(read_card(card))}:
            return at
    raise AssertionError(f"No card makes a pair with {view['picked']}")


def _colour(view):
    """With sections of one size, if that can be done."""
    top, bottom = sorted(view["dice"])
    board = view["board"]
    free = [[at, part] for at, square in enumerate(board) for part, mark in enumerate(square) if mark == "."]
    sections = [place for place in free if len(board[place[0]]) == bottom][:top]
    if len(sections) < top:
        return {"kind": "cannot-move"}
    return {"kind": "colour", "fraction": f"{top}/{bottom}", "sections": sections}


def move_for(screen):
    move = choose(screen)
    game = screen["game"].title().replace("-", "")
    validator(f"#/components/schemas/{game}View").validate(screen["view"])
    validator(f"#/components/schemas/{game}Move").validate(move)
    return {"id": secrets.token_hex(8), "phase": screen["phase"], "move": move}


def play_out(players, match_id):
    """Each of `players` answers while they are asked, until the game is over. Gives the last screen."""
    path = f"/me/matches/{match_id}/"
    for _turn in range(500):
        for player in players:
            screen = player.get(path)
            while screen["next_moves"]:
                screen = player.post(f"{path}moves/", **move_for(screen))
            if screen["is_over"]:
                return screen
    raise AssertionError(f"The game never ended: {screen}")
