"""One running table: its settings, reconciler, announcer, views and service."""
