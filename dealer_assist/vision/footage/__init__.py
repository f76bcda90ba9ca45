"""The cameras' video: recorded in fragments, cut into clips, and deleted in time."""
