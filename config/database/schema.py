"""Which migrations a database has had, and the tables that they made."""

from collections.abc import Collection

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

Migration = tuple[str, str]  # app and name


def applied() -> set[Migration]:
    return set(MigrationRecorder(connection).applied_migrations())


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def unknown(migrations: Collection[Migration]) -> list[str]:
    """Those that only a newer version has."""
    loader = MigrationLoader(None)
    replaced = {tuple(each) for migration in loader.disk_migrations.values() for each in migration.replaces}
    strangers = set(migrations) - set(loader.disk_migrations) - replaced
    return sorted(f"{app}.{name}" for app, name in strangers if app in loader.migrated_apps)


def models_after(migrations: Collection[Migration]) -> dict[str, type[Model]]:
    """Every table's model as it stood after these migrations, by table name. Many-to-many tables are included."""
    loader = MigrationLoader(None)
    state = loader.project_state([each for each in sorted(migrations) if each in loader.graph.nodes])
    models = state.apps.get_models(include_auto_created=True)
    stored = (each for each in models if each._meta.managed and not each._meta.proxy)
    return {each._meta.db_table: each for each in sorted(stored, key=lambda each: each._meta.db_table)}


def migrate_to(migrations: Collection[Migration]) -> None:
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    wanted = [each for each in sorted(migrations) if each in graph.nodes]
    # A target that another has already brought in would be read as "go back to it".
    last = [each for each in wanted if not any(child.key in migrations for child in graph.node_map[each].children)]
    executor.migrate(list(last))


def columns(model: type[Model]) -> list[Field]:
    return [each for each in model._meta.local_concrete_fields if not each.generated]
