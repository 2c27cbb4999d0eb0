"""What a seat is asked and what it may choose, as plain data. Every way of playing reads this one description."""

from typing import Any, Protocol

import msgspec


class Choice(msgspec.Struct, frozen=True, omit_defaults=True):
    label: str
    """Complete without the board, so that it can stand in a list or be read aloud."""
    actions: tuple[str, ...]
    """The notation that it sends, in order. One Undo takes them all back."""
    picture: str = ""
    """A file under `art/`."""
    detail: str = ""
    """What it costs or leads to, for a tooltip."""
    place: tuple[str, ...] = ()
    """Where on the table it is chosen, in the game's own terms, such as ("hex", "f5"). Empty for a plain button."""
    is_usual: bool = False
    """Whether this is the choice that Enter takes."""
    is_secret: bool = False
    """For this seat's eyes alone, even that it is offered, although the decision is an open one."""


class Closed(msgspec.Struct, frozen=True):
    """Something that a player may well try, but cannot choose now."""

    place: tuple[str, ...]
    reason: str


class Decision(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: str
    """The game's own name for it, such as "bid"."""
    prompt: str
    """Fit for everyone to see, even when the choices are secret."""
    choices: tuple[Choice, ...]
    is_secret: bool = False
    """The choices, and which of them is taken, are for this seat's eyes alone."""
    may_be_changed: bool = False
    """Among several people the answer is held as pending, and can be changed until all are shown together."""
    free_form: str = ""
    """How any further actions begin that are too many to list, such as "move" for a chain of figures."""
    closed: tuple[Closed, ...] = ()
    routine_of: tuple[int, ...] = ()
    """The seats whose routine business a question to a whole team is. If the computer plays one, it may answer."""

    def open_choices(self) -> tuple[Choice, ...]:
        """The choices that a shared screen may show."""
        return () if self.is_secret else tuple(choice for choice in self.choices if not choice.is_secret)


class Describer(Protocol):
    def __call__(self, view: Any) -> Decision:
        """The decision of the view's own seat, which is to act. Having only that view, it can give no secret away."""
