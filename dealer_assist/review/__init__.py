"""Finding a hand, seeing it and ruling on it, and the reports: at one table or for a floor."""
