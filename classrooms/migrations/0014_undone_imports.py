from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0013_deleting_a_class"),
    ]

    operations = [
        migrations.AddField(
            model_name="import",
            name="is_undone",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
