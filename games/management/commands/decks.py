import json
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from games.rules.decks import recipes
from games.rules.decks.built_in import built_in
from games.rules.decks.forecast import GAMES, forecast
from games.rules.decks.simulation import ROUNDS
from games.rules.decks.target import target
from games.rules.frax.settings import USUAL_ROUNDS
from games.rules.written import Written

ROW = "{:<20}{:>8}{:>7}{:>10}{:>12}{:>7}{:>8}  {}"


class Command(BaseCommand):
    help = "Lists the built-in FRAX decks, with how often their rounds score."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print each deck's cards and goals instead")

    def handle(self, *args: Any, **options: Any) -> None:
        decks = built_in().values()
        if options["json"]:
            lines = (json.dumps({"slug": each.slug, "level": each.level, **recipes.write(each.deck)}) for each in decks)
            self.stdout.write("[\n" + ",\n".join(lines) + "\n]")
            return
        self.stdout.write(ROW.format("deck", "players", "cards", "any card", "fair share", "exact", "target", "goals"))
        for each in decks:
            deck, expected = each.deck, forecast(each.deck)
            rates = (f"{rate:.0%}" for rate in (expected.any_card, expected.fair_share, expected.exact))
            goals = ", ".join(str(goal) for goal, _ in deck.goals)
            shared = str(Written.mixed(target(deck, USUAL_ROUNDS)))
            self.stdout.write(ROW.format(each.slug, deck.players, deck.card_count, *rates, shared, goals))
        self.stdout.write(
            f"\nRounds that score in {GAMES} simulated games of {ROUNDS} rounds. Any card: everyone plays at random.\n"
            "Fair share: the largest card within goal / players. Exact: the total equals the goal.\n"
            f"Target: for the table's shared total in {USUAL_ROUNDS} rounds."
        )
