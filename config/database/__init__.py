"""Looking after the database: upgrades, backups, and knowing when it is out of order."""
