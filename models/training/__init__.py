"""Renders synthetic pictures and trains the finder and the reader on them."""
