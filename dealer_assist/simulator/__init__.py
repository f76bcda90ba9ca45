"""A scripted hand becomes video, shoe bytes and dealer entries."""
