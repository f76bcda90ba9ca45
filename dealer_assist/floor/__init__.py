"""Many tables: each ships its journal to one server, and none depends on it to deal."""
