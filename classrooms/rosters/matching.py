"""Which row is which child. What isn't sure is a question, so that no history changes hands on a guess."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from classrooms.names import match_key
from classrooms.rosters.likeness import Index, Likeness, Spelling, likeness, shares_a_part

MOST_CANDIDATES = 6


class Doubt(StrEnum):
    ID = "id"  # the id and the name point at different children
    LIKE = "like"  # a child whom no row matches has a name like this one
    NAMESAKES = "namesakes"  # several children have this very name
    TAKEN = "taken"  # its child has been matched to another row


@dataclass(frozen=True, slots=True)
class Listed:
    spelling: Spelling
    group: str = ""  # a name alone is trusted only within one class


@dataclass(frozen=True, slots=True)
class Known:
    key: int
    spelling: Spelling
    earlier: tuple[Spelling, ...] = ()
    group: str | None = ""
    # False for a child of an unrelated class, which may number its children from 1 as well.
    shares_ids: bool = True


@dataclass(frozen=True, slots=True)
class Match:
    key: int | None = None  # with a doubt: what a caller who can't be asked gets
    doubt: Doubt | None = None
    candidates: tuple[int, ...] = ()
    holder: int | None = None  # of the row's id
    proposal: int | None = None
    is_likely_new: bool = False


def match(rows: Sequence[Listed], known: Sequence[Known]) -> list[Match]:
    """One for each row. Of two children who fit equally, the earlier in `known` is taken."""
    return _Matching(rows, known).matches()


def id_key(spelling: Spelling) -> str:
    """Spreadsheets drop an id's leading zeros, and group its digits in threes."""
    exact = match_key(spelling.name.school_id)
    if re.fullmatch(r"\d{1,3}([,.']\d{3})+", exact):
        exact = re.sub(r"\D", "", exact)
    return exact.lstrip("0") or exact[:1]


class _Matching:
    def __init__(self, rows: Sequence[Listed], known: Sequence[Known]) -> None:
        self.rows, self.known = rows, {each.key: each for each in known}
        self.sure: dict[int, int] = {}
        self.bearers = Counter(each.spelling.exact for each in known if each.shares_ids)

    def matches(self) -> list[Match]:
        self.pair(lambda each: (each.spelling.exact, id_key(each.spelling)) if id_key(each.spelling) else None)
        holders = self.holders()
        numbered = {each.spelling.exact for each in self.free() if each.shares_ids and id_key(each.spelling)}
        self.is_renumbered = any(self.rows[place].spelling.exact in numbered for place in holders)
        if self.is_renumbered:
            # One Sam Lee may now have the other's number.
            listed = Counter(row.spelling.exact for row in self.rows)
            shared = {name for name, count in (listed | self.bearers).items() if count > 1}
            self.sure = {
                place: key for place, key in self.sure.items() if self.rows[place].spelling.exact not in shared
            }
            holders = self.holders()
        self.ids_agree = bool(self.sure)
        self.rename_by_id(holders)
        disputed = {place: held for place, held in holders.items() if place not in self.sure}
        twins = self.pair_by_name(disputed)
        alike = self.alike()
        claims = Counter((key, level) for found in alike.values() for key, level in found.items())
        return [
            twins.get(place) or Match(self.sure[place])
            if place in self.sure
            else self.question(place, alike[place], claims, disputed.get(place, []))
            for place in range(len(self.rows))
        ]

    def free(self) -> list[Known]:
        taken = set(self.sure.values())
        return [each for each in self.known.values() if each.key not in taken]

    def open_rows(self) -> list[tuple[int, Listed]]:
        return [(place, row) for place, row in enumerate(self.rows) if place not in self.sure]

    def pair(
        self,
        key: Callable[[Listed | Known], object],
        rows: Sequence[tuple[int, Listed]] | None = None,
        among: Sequence[Known] | None = None,
    ) -> None:
        """Each child is paired once, so a name listed twice is two children."""
        waiting: dict[object, deque[int]] = defaultdict(deque)
        for each in self.free() if among is None else among:
            waiting[key(each)].append(each.key)
        waiting.pop(None, None)
        for place, row in self.open_rows() if rows is None else rows:
            if queue := waiting.get(key(row)):
                self.sure[place] = queue.popleft()

    def holders(self) -> dict[int, list[Known]]:
        """For each open row, the unmatched children who have its id."""
        by_id: dict[str, list[Known]] = defaultdict(list)
        for each in self.free():
            if each.shares_ids and id_key(each.spelling):
                by_id[id_key(each.spelling)].append(each)
        return {place: held for place, row in self.open_rows() if (held := by_id.get(id_key(row.spelling)))}

    def rename_by_id(self, holders: dict[int, list[Known]]) -> None:
        """An id stays with its child through a change of one name, unless the list suggests that ids have moved."""
        if self.is_renumbered:
            return
        alike = self.alike()
        wanted = Counter(key for found in alike.values() for key, level in found.items() if level >= Likeness.CLOSE)
        claimed = Counter(each.key for held in holders.values() for each in held)
        for place, held in holders.items():
            spelling = self.rows[place].spelling
            close = {key for key, level in alike[place].items() if level >= Likeness.CLOSE}
            fits = [each for each in held if each.key in close or shares_a_part(spelling, each.spelling)]
            if len(fits) != 1 or self.bearers[spelling.exact] or claimed[fits[0].key] > 1:
                continue
            if fits[0].key in close or not (close or wanted[fits[0].key]):
                self.sure[place] = fits[0].key

    def pair_by_name(self, disputed: dict[int, list[Known]]) -> dict[int, Match]:
        """Pairs where one side has no id. Gives the doubts about rows that would number one of several namesakes."""

        def key(each: Listed | Known) -> object:
            return None if each.group is None else (each.group, each.spelling.exact)

        rows = [(place, row) for place, row in self.open_rows() if place not in disputed]
        unnumbered = [each for each in self.free() if not id_key(each.spelling)]
        namesakes: dict[object, list[int]] = defaultdict(list)
        for each in unnumbered:
            namesakes[key(each)].append(each.key)
        numbered_rows = [(place, row) for place, row in rows if id_key(row.spelling)]
        self.pair(key, numbered_rows, unnumbered)
        self.pair(key, [(place, row) for place, row in rows if not id_key(row.spelling)])
        return {
            place: Match(self.sure[place], Doubt.NAMESAKES, tuple(namesakes[key(row)][:MOST_CANDIDATES]))
            for place, row in numbered_rows
            if place in self.sure and len(namesakes[key(row)]) > 1
        }

    def alike(self) -> dict[int, dict[int, Likeness]]:
        """For each open row, the unmatched children whose name, now or earlier, is like it."""
        rows = self.open_rows()
        index = Index((each.key, name) for each in self.free() for name in (each.spelling, *each.earlier) if rows)
        found: dict[int, dict[int, Likeness]] = {place: {} for place, _row in rows}
        for place, row in rows:
            for key, spelling in index.near(row.spelling):
                if level := self.weigh(row, self.known[key], spelling):
                    found[place][key] = max(level, found[place].get(key, level))
        return found

    def weigh(self, row: Listed, child: Known, spelling: Spelling) -> Likeness:
        level = likeness(row.spelling, spelling)
        if spelling != child.spelling:
            return Likeness.CLOSE if level == Likeness.SAME else Likeness.NONE
        ids = {id_key(row.spelling), id_key(spelling)}
        has_one_id, has_two_ids = len(ids) == 1 and "" not in ids, len(ids - {""}) == 2
        is_far = child.group != row.group and not has_one_id
        if is_far and not (child.shares_ids or (row.spelling.family and spelling.family)):
            return Likeness.NONE  # last year's class had an Ava too
        return Likeness.NONE if level == Likeness.FAINT and (is_far or has_two_ids) else level

    def question(
        self, place: int, alike: dict[int, Likeness], claims: Counter[tuple[int, Likeness]], holders: list[Known]
    ) -> Match:
        if not (alike or holders):
            return Match()
        ranked = sorted(alike, key=lambda key: (-alike[key], key))
        best = alike[ranked[0]] if ranked else Likeness.NONE
        is_only = sum(level == best for level in alike.values()) == 1 and (
            sum(claims[ranked[0], level] for level in Likeness if level >= best) == 1
        )
        proposal = ranked[0] if best >= Likeness.CLOSE and is_only else None
        candidates = tuple(dict.fromkeys([*ranked[:MOST_CANDIDATES], *(each.key for each in holders[:2])]))
        has_id = bool(id_key(self.rows[place].spelling))
        if holders or (self.is_renumbered and has_id and best >= Likeness.CLOSE):
            is_elsewhere = all(claims[each.key, Likeness.SAME] for each in holders)
            holder = max(holders, key=lambda each: alike.get(each.key, 0)).key if holders else None
            return Match(None, Doubt.ID, candidates, holder, proposal, is_likely_new=is_elsewhere and not alike)
        # Where the list's other ids agree with ours, another id is as likely to mean another child.
        if proposal and has_id and self.ids_agree and id_key(self.known[proposal].spelling):
            proposal = None
        return Match(None, Doubt.LIKE, candidates, None, proposal, is_likely_new=best == Likeness.FAINT)
