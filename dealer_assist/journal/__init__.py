"""The stored record: every event, in SQLite, before it is shown."""
