"""Mistakes that are told to the user in one sentence, never as a traceback."""


class Mistake(Exception):
    """Something the user can put right. The message names the cause."""


class IllegalAction(Mistake, ValueError):
    """The rules do not allow this action now. Nothing has changed."""


class MalformedAction(IllegalAction):
    """The text is not the notation of any action."""


class BadOption(Mistake, ValueError):
    """A game, or an option of a game, is unknown or out of range."""


class LoadError(Mistake):
    """A save, level or settings file cannot be used. The message names the file, the place and the cause."""


class Unavailable(LoadError):
    """The file is there but cannot be read just now, as when another program holds it. It may well be sound."""

    def __init__(self, message: str, cause: OSError) -> None:
        super().__init__(message)
        self.cause = cause

    def __reduce__(self) -> tuple[type, tuple[str, OSError]]:
        # So that it can come back from a worker process.
        return Unavailable, (str(self), self.cause)


def without_full_stop(cause: object) -> str:
    """For a message that puts its own after it. Some causes are whole sentences, and some are not."""
    return str(cause).rstrip(".。")
