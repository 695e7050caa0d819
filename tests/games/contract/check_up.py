from dataclasses import replace

from games.rules.check_up.state import Reply

SETUPS = [
    ({"grade": 3}, 1),
    ({}, 1),
    ({"grade": 5}, 1),
    ({"skills": ["number-line", "subtract"]}, 1),
    ({"skills": ["compare"], "quiz": True}, 1),
    ({"pattern": "misses-equivalents"}, 1),
]


def scramble(state, seat, chance):
    """Nobody is shown how the earlier answers went, or what the child's record says."""
    replies = tuple(Reply(each.question, chance.choice([None, each.question.right_answer])) for each in state.replies)
    if state.marked and seat is not None:
        replies = (*replies[:-1], state.marked)
    return replace(state, replies=replies, to_look_at=("add-across",) * chance.randrange(2))
