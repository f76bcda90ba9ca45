"""Hand histories in PHH: read, run through the rules, and written."""
