"""The back office's database, at one table or for a floor: staff, and the index of hands."""
