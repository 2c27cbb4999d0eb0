"""Phones while they are on: the server, the room, and what they do on the big screen."""

from collections.abc import Callable, Iterator
from contextlib import suppress

import pygame

from tabletop.core.errors import Mistake
from tabletop.core.i18n import Words, _, said
from tabletop.phones import addresses, messages
from tabletop.phones.addresses import EVERY_ADDRESS, Address
from tabletop.phones.guest_list import GuestList
from tabletop.phones.room import Room
from tabletop.phones.server import Server
from tabletop.ui.screen import Notice, Screen
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.widget import Widget
from tabletop.ui.window import Window

_WAKE = pygame.event.custom_type()
_BUTTONS = {"left": pygame.BUTTON_LEFT, "right": pygame.BUTTON_RIGHT}


class OpenHouse:
    def __init__(self, window: Window, address: Address | None) -> None:
        """Raises Mistake."""
        self.window, self.guest_list = window, GuestList()
        self.room = Room(self.guest_list, self)
        self.joining_dialog: Screen | None = None
        self._is_woken = False
        self.choices = [] if address else addresses.own_addresses()
        """The computer's addresses to choose among, unless the command line has named one."""
        if not (address or self.choices):
            raise Mistake(_("This computer is on no network. Connect it to the Wi-Fi that the phones use."))
        last_host = self.guest_list.last_address[0]
        self.server = self._listen(address or Address(last_host if last_host in self.choices else self.choices[0], 0))

    @property
    def link(self) -> str:
        """A browser keeps what follows the # to itself, so the secret is in no request for a file."""
        return f"http://{self.address}/#{self.guest_list.secret}"

    def listen_at(self, host: str) -> None:
        """Raises Mistake, with nothing changed."""
        if host != self.address.host:
            before, self.server = self.server, self._listen(Address(host, 0))
            before.close()
            self.server.inbox.extendleft(reversed(before.inbox))

    def work(self) -> bool:
        self._is_woken, inbox = False, self.server.inbox
        for _message in self._while_there_is_time(least=len(inbox) // 2 + 1):
            if not inbox:
                break
            self.room.hear(*inbox.popleft())
        return self.room.publish(self._while_there_is_time(least=1)) or bool(inbox)

    def close(self) -> None:
        self.server.close()
        for link, _message in self.server.inbox:
            self.room.hear(link, None)
        self.room.move_to(None, None)
        self.guest_list.finish_saving()

    # What the room does on the big screen

    @property
    def shows_who_is_joining(self) -> bool:
        return self.window.top is self.joining_dialog

    def ask_consent(self, question: Words, on_answer: Callable[[bool], None]) -> Callable[[], None]:
        self.window.top.on_focus_lost()  # a lifted cover must not stay open beneath
        # A tap still on its way was not meant for this question, and may be the asking phone's own.
        pygame.event.clear(pygame.MOUSEBUTTONDOWN, pump=False)
        self.window.open(dialog := _Consent(question, on_answer))
        return dialog.withdraw

    def toast(self, message: str) -> None:
        self.window.toast(message)

    def use_pad(self, message: messages.PadMessage) -> None:
        pointer = self.window.input.virtual_pointer
        match message:
            case messages.Point(right, down):
                pointer.move_by(right, down)
            case messages.Press(button, is_down):
                (pointer.press if is_down else pointer.release)(_BUTTONS[button])
            case messages.Wheel(notches):
                pointer.wheel(notches)
            case messages.Key(key):
                self.window.input.tap_key(key)

    def _while_there_is_time(self, least: int) -> Iterator[bool]:
        yield from [True] * least
        while self.window.has_time:
            yield True

    def _listen(self, address: Address) -> Server:
        names = addresses.own_addresses() if address.host == EVERY_ADDRESS else [address.host]
        if address.host in (EVERY_ADDRESS, "127.0.0.1", "localhost"):
            names = [*names, "127.0.0.1", "localhost"]
        # Phones that were here before look for the same port.
        usual = self.guest_list.last_address[1] or (addresses.USUAL_PORT if self.choices else 0)
        server = None
        if not address.port:
            with suppress(OSError, OverflowError):
                server = Server(Address(address.host, usual), names, self._wake)
        try:
            server = server or Server(address, names, self._wake)
        except (OSError, UnicodeError, TypeError) as error:
            cause = getattr(error, "strerror", None) or error
            message = _("Tabletop cannot listen at {address}: {cause}")
            raise Mistake(message.format(address=address, cause=cause)) from error
        self.address = Address(names[0], server.port)
        self.guest_list.note_address(*self.address)
        return server

    def _wake(self) -> None:
        """In the server's thread. A dozing window looks only at its events."""
        if not self._is_woken:
            self._is_woken = True
            with suppress(pygame.error):
                pygame.event.post(pygame.Event(_WAKE))


class _Consent(Notice):
    """No key allows it: the dialog comes unannounced, perhaps as someone is pressing Enter."""

    def __init__(self, question: Words, on_answer: Callable[[bool], None]) -> None:
        def message() -> str:
            warning = _(
                "It will see that seat’s secrets, and play for it. Allow it only if you know whose phone it is."
            )
            return f"{said(question)}\n\n{warning}"

        super().__init__(lambda: _("A phone asks for a seat"), message)
        self._on_answer: Callable[[bool], None] | None = on_answer
        self._is_allowed = False

    def buttons(self) -> list[Widget]:
        return [Button(_("Refuse"), self.close), Button(_("Allow"), self._allow, primary=True)]

    def withdraw(self) -> None:
        self._on_answer = None
        self.close()

    def closed(self) -> None:
        if self._on_answer:
            self._on_answer(self._is_allowed)

    def _allow(self) -> None:
        self._is_allowed = True
        self.close()
