"""The one kind of error that reaches a user as a sentence."""


class UnusableInputError(Exception):
    """A file, device or argument cannot be used. The message names the cause and the remedy."""
