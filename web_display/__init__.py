"""The dealer's screen and the past hands: Flask, Jinja and plain ES modules."""
