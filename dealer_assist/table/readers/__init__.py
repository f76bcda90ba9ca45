"""Shoes, scanners and antennas at a table. What they read is secret until it lies face up."""
