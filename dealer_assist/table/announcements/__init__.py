"""What the dealer says aloud, in the house's language."""
