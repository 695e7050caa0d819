"""The diagnosis of sums done on paper, from a table that a teacher typed. Nothing here touches the database."""
