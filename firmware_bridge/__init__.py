"""Bytes in, reads out: a codec and an emulator for each protocol, and one port runner."""
