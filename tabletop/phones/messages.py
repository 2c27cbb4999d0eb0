"""All that passes over a phone's WebSocket, at /socket. Each message is a JSON object, named by its `type`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tabletop.core.phone_page import PhonePage

Word = Annotated[str, Meta(max_length=64)]
Stroke = Annotated[float, Meta(ge=-2000, le=2000)]


class FromPhone(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Hello(FromPhone, frozen=True):
    """The first message. Any one of the three lets the phone in, and the token also gives it back its seat."""

    secret: Word = ""
    """What follows the # of the joining link."""
    code: Word = ""
    """The short code, as it was typed."""
    token: Word = ""
    language: Word = ""
    """As in `Speak`."""


class Speak(FromPhone, frozen=True):
    """Changes the language of all that this phone is sent."""

    language: Word
    """A code such as "de". With none of ours, the phone follows the big screen."""


class Sit(FromPhone, frozen=True):
    seat: Annotated[int, Meta(ge=0, le=99)]
    name: Annotated[str, Meta(max_length=40)] = ""
    """For a seat in the lobby."""


class Stand(FromPhone, frozen=True):
    """Gives up the seat, or the request for one."""


class Answer(FromPhone, frozen=True):
    """For the phone's own seat."""

    position: Word
    actions: Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=16)]


class Reveal(FromPhone, frozen=True):
    """Makes everyone's pending answers final."""

    position: Word


class Hint(FromPhone, frozen=True):
    pass


class Point(FromPhone, frozen=True):
    """Moves the big screen's pointer, in units of a 1920×1080 window."""

    right: Stroke
    down: Stroke


class Press(FromPhone, frozen=True):
    button: Literal["left", "right"]
    is_down: bool


class Wheel(FromPhone, frozen=True):
    notches: Annotated[float, Meta(ge=-20, le=20)]


class Key(FromPhone, frozen=True):
    key: Literal["return", "escape", "space"]


PadMessage = Point | Press | Wheel | Key
PhoneMessage = Hello | Speak | Sit | Stand | Answer | Reveal | Hint | PadMessage


class ToPhone(Struct, frozen=True, tag=str.lower):
    pass


class Welcome(ToPhone, frozen=True):
    token: str


class Refused(ToPhone, frozen=True):
    reason: str
    is_final: bool = False
    """The socket closes after this, and the phone should not come back by itself."""
    needs_code: bool = False


class SeatOnOffer(Struct, frozen=True):
    name: str
    role: str
    is_computer: bool
    has_phone: bool


class Advice(Struct, frozen=True):
    words: str
    actions: tuple[str, ...] = ()
    """Empty while the coach is thinking, or if it has none."""


class State(ToPhone, frozen=True):
    """All that the phone shows. It is sent whenever any of it changes."""

    where: Literal["menu", "lobby", "table"]
    game: str = ""
    title: str = ""
    seats: tuple[SeatOnOffer, ...] = ()
    seat: int | None = None
    asked_for: int | None = None
    """The seat for which the big screen has yet to give its consent."""
    has_pad: bool = False
    """Whether the touch pad works now."""
    is_turn: bool = False
    """Whether the game waits for this seat, which has no pending answer."""
    waiting_for: tuple[str, ...] = ()
    """The names of those whom the game waits for."""
    position: str = ""
    """An `Answer` or a `Reveal` repeats it."""
    page: PhonePage | None = None
    can_reveal: bool = False
    can_hint: bool = False
    advice: Advice | None = None
    log: tuple[str, ...] = ()
    """The last few lines, oldest first."""
    ending: str = ""
    """Who has won, once the game is over."""
    language: str = ""
    """The one that all this is in."""
