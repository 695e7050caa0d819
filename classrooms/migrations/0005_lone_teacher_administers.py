from django.apps.registry import Apps
from django.db import migrations


def carry_over(apps: Apps, schema_editor: object) -> None:
    """A lone teacher is the administrator. Among several nobody is, so that nobody gains sight of another's classes."""
    teachers = apps.get_model("classrooms", "Teacher").objects.exclude(password__startswith="!")
    if teachers.count() == 1:
        teachers.update(role="administrator")
    apps.get_model("classrooms", "Invitation").objects.exclude(classroom=None).update(delivery="shown-to-all")


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0004_roles_and_grades")]

    operations = [migrations.RunPython(carry_over, migrations.RunPython.noop)]
