"""The error that a command reports in one message, without a traceback."""


class CommandError(Exception):
    """A command can't go on, for a reason that its user can mend."""
