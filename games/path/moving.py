"""Where a child starts, what a game earns, and where it leaves them. Nothing here reads the database."""

from collections.abc import Collection, Mapping, Sequence

from games.hooks import Mark
from games.path.stages import END, LANDS, STAGES, Land, Stage

# The share of right answers, beyond those that guessing would give, for one, two and three stars.
STAR_SHARES = (0.4, 0.65, 0.9)
MOST_STARS = len(STAR_SHARES)
STARS_TO_MOVE_ON = 2
# A land where the child is only getting there is passed over if this many later ones are secure.
SECURE_LATER = 2
# The reports' levels, the weakest first.
NEEDS_HELP, GETTING_THERE, SECURE = LEVELS = ("needs-help", "getting-there", "secure")


def starting_place(levels: Mapping[str, str]) -> int:
    """The first land that the record shows a need for, or else the one after the last that it shows as secure."""
    known = [_level_in(land, levels) for land in LANDS]
    start = 0
    for number, level in enumerate(known):
        if level == NEEDS_HELP:
            break
        if level == SECURE:
            start = min(number + 1, len(LANDS) - 1)
        elif level == GETTING_THERE and known[number:].count(SECURE) < SECURE_LATER:
            start = number
            break
    return LANDS[start].stages[0].place


def _level_in(land: Land, levels: Mapping[str, str]) -> str | None:
    return min((levels[each] for each in land.skills if levels.get(each) in LEVELS), key=LEVELS.index, default=None)


def stars_for(marks: Sequence[Mark]) -> int:
    by_luck = sum(each.guess for each in marks)
    if by_luck >= len(marks):
        return 0
    share = (sum(each.is_right for each in marks) - by_luck) / (len(marks) - by_luck)
    return sum(round(share, 6) >= needed for needed in STAR_SHARES)


def is_passed(stage: Stage, stars: int, is_win: bool) -> bool:
    """Only a duel has to be won: other games are partly luck."""
    return stars >= STARS_TO_MOVE_ON and (is_win or not stage.is_duel)


def place_after(
    *, stage: Stage, stars: int, is_win: bool, here: int, stars_before: int | None, beaten: Collection[Land]
) -> int:
    """Two games in a row with every star, or with none, move the child further than one."""
    if stage.place < here:
        return here
    is_again = stars == stars_before
    if is_passed(stage, stars, is_win):
        place = stage.place + 1
        if is_again and stars == MOST_STARS and not stage.is_duel:
            place = min(place + 1, stage.land.duel.place)
        return place + 1 if place < END and STAGES[place].is_duel and STAGES[place].land in beaten else place
    if stars or stage.place > here:
        return here
    if is_again:
        return LANDS[max(0, LANDS.index(stage.land) - 1)].stages[0].place
    return next((each.place for each in reversed(STAGES[: stage.place]) if not each.is_duel), 0)
