"""Who may join: whoever has the link's secret or the short code, and phones that have joined before."""

import hashlib
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import msgspec

from tabletop.core import folders
from tabletop.core.i18n import _
from tabletop.core.storage.files import read_bytes, write_safely
from tabletop.phones import limits
from tabletop.phones.messages import Hello, Refused

_MOST_GUESTS, _MOST_MATCHES = 64, 20
_WRITER = ThreadPoolExecutor(1, "guest list")


class Guest(msgspec.Struct, eq=False):
    """A phone that has joined."""

    joined_at: float
    seats: dict[str, int] = {}
    """Its seat by the match's id, the latest match last."""


class _Stored(msgspec.Struct):
    host: str = ""
    port: int = 0
    guests: dict[str, Guest] = {}
    """By the digest of the token, so that reading the file does not let anyone in."""


class GuestList:
    """It outlives the program, so that phones find their seats again. Without its file they only have to scan."""

    def __init__(self) -> None:
        self._file = folders.home() / "phones.json"
        try:
            self._stored = msgspec.json.decode(read_bytes(self._file), type=_Stored)
        except (OSError, ValueError, RecursionError):
            self._stored = _Stored()
        oldest = time.time() - limits.DAYS_REMEMBERED * 86400
        self._stored.guests = {key: one for key, one in self._stored.guests.items() if one.joined_at > oldest}
        self.secret = secrets.token_urlsafe(16)
        self.renew_code()

    @property
    def last_address(self) -> tuple[str, int]:
        return self._stored.host, self._stored.port

    def note_address(self, host: str, port: int) -> None:
        self._stored.host, self._stored.port = host, port
        self._save()

    def renew_code(self) -> None:
        self.code: str | None = f"{secrets.randbelow(10**6):06}"
        """None after too many wrong tries. Renewing it unasked would allow guessing without end."""
        self._tries_left = limits.WRONG_CODES

    def forget_everyone(self) -> None:
        self._stored.guests, self.secret = {}, secrets.token_urlsafe(16)
        self.renew_code()
        self._save()

    def admit(self, hello: Hello) -> tuple[str, Guest] | Refused:
        """The phone's token, and what is known of it."""
        guests, token = self._stored.guests, hello.token
        if _digest(token) not in guests:
            if refusal := self._why_not(hello):
                return Refused(refusal, is_final=True, needs_code=True)
            token = secrets.token_urlsafe(16)
        guest = guests.setdefault(_digest(token), Guest(0))
        guest.joined_at = time.time()
        if len(guests) > _MOST_GUESTS:
            del guests[min(guests, key=lambda key: (bool(guests[key].seats), guests[key].joined_at))]
        self._save()
        return token, guest

    def guests_at(self, match: str) -> dict[int, Guest]:
        return {guest.seats[match]: guest for guest in self._stored.guests.values() if match in guest.seats}

    def note_seats(self, match: str, seats: dict[int, Guest]) -> None:
        if seats == self.guests_at(match):
            return
        for guest in self._stored.guests.values():
            guest.seats.pop(match, None)
        for seat, guest in seats.items():
            guest.seats = dict([*guest.seats.items(), (match, seat)][-_MOST_MATCHES:])
        self._save()

    def finish_saving(self) -> None:
        _WRITER.submit(lambda: None).result()

    def _why_not(self, hello: Hello) -> str | None:
        if secrets.compare_digest(hello.secret.encode(), self.secret.encode()):
            return None
        if not hello.code:
            if hello.secret or hello.token:
                return _("That link is out of date. Scan the picture on the big screen, or type the code beside it.")
            return _("Scan the picture on the big screen, or type the code beside it.")
        if self.code is None:
            return _("Too many wrong codes have been tried. Choose New code on the big screen, or scan the picture.")
        if secrets.compare_digest("".join(hello.code.split()).encode(), self.code.encode()):
            return None
        self._tries_left -= 1
        if not self._tries_left:
            self.code = None
        return _("That is not the code on the big screen.")

    def _save(self) -> None:
        def write() -> None:
            with suppress(OSError):
                write_safely(self._file, content)

        content = msgspec.json.encode(self._stored)
        _WRITER.submit(write)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
