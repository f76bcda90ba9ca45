"""An assistant for the dealer of a casino poker table."""
