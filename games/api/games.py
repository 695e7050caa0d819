from typing import Any

from rest_framework import serializers

from classrooms.api.endpoints import TeacherEndpoints, operation
from classrooms.api.listing import PageQuery
from games import catalogue
from games.api import shapes


def game_field(**arguments: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField(list(catalogue.kits()), **arguments)


def played_field(**arguments: Any) -> serializers.ChoiceField:
    """For what has been stored, which may be answers on paper."""
    return serializers.ChoiceField(list(catalogue.every_kit()), **arguments)


class Game(serializers.Serializer):
    id = game_field(source="slug")
    name = serializers.CharField(source="title")
    description = serializers.CharField(source="blurb")
    table_sizes = serializers.ListField(child=serializers.IntegerField())
    usual_table_size = serializers.IntegerField(source="table_size")
    usual_options = shapes.field_for("AnyOptions")
    table_options = serializers.ListField(child=serializers.CharField(), help_text="Those that may differ by table.")


class Games(TeacherEndpoints):
    tag = "games"

    @operation(query=PageQuery, gives=Game(many=True))
    def list(self, asked: dict[str, Any]) -> Any:
        """List the games, with their options."""
        return [
            vars(kit)
            | {
                "slug": kit.slug,
                "table_sizes": kit.rules.sizes,
                "usual_options": kit.full_options({}),
                "table_options": kit.form.table_fields,
            }
            for kit in self.page_of(list(catalogue.kits().values()))
        ]
