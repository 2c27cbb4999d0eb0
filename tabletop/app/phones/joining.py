"""How the big screen tells people to join with their phones."""

import sys
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

import pygame
import segno
from pygame import Surface

from tabletop.app.phones.open_house import OpenHouse
from tabletop.core.errors import Mistake
from tabletop.core.i18n import _, run_on
from tabletop.ui import pictures
from tabletop.ui.brush import CENTRE, Brush, anchored
from tabletop.ui.pictures import Size
from tabletop.ui.screen import Confirmation, Dialog
from tabletop.ui.theme import CAPITALS, ITALIC, SMALL, STRONG, Style
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Flow, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

SECONDS_BEFORE_ADVICE = 25
_LARGE = Style(50, "SemiBold", "gilt", leading=1.15)
_LARGE_IF_CRAMPED = Style(30, "SemiBold", "gilt", leading=1.15)


@dataclass(eq=False, repr=False)
class QrCode(Widget):
    link: str
    side: float

    def measure(self, width: int) -> Size:
        side = min(width, self.theme.px(self.side))
        return side, side

    def look(self) -> Hashable:
        return QrCode, self.link

    def paint(self, brush: Brush) -> None:
        picture = _qr_code(self.link, min(self.rect.size))
        brush.surface.blit(picture, anchored(picture.size, self.rect, CENTRE))


@pictures.kept(1)
def _qr_code(link: str, side: int) -> Surface:
    """Each module is a whole number of pixels, so that a camera reads it from across the room."""
    rows = list(segno.make_qr(link, error="l").matrix_iter())
    small = pygame.image.frombytes(bytes(dark for row in rows for dark in row), (len(rows), len(rows)), "P")
    small.set_palette([(255, 250, 240), (20, 13, 6)])
    return pygame.transform.scale_by(small.convert(pictures.opaque((1, 1))), max(1, side // len(rows)))


def invitation(house: OpenHouse) -> Widget:
    return Box(Column([QrCode(house.link, 220), Label(_("Scan to join"), SMALL, align=0.5)], 4), 220)


class JoiningDialog(Dialog):
    width = 1240

    def __init__(self, house: OpenHouse, turn_off: Callable[[], None]) -> None:
        super().__init__()
        self.house, self.turn_off, house.joining_dialog = house, turn_off, self
        self._seconds_unreached = 0.0
        self._opened_at: float | None = None
        self._shown: object = None
        self._was_anyone_missing = False

    def tick(self, seconds: float) -> bool:
        now, room = self.house.window.clock.now(), self.house.room
        self._opened_at = now if self._opened_at is None or self.house.server.has_been_reached else self._opened_at
        self._seconds_unreached = now - self._opened_at
        seats = [(one, room.has_phone(seat), room.is_awake(seat)) for seat, one in enumerate(room.plan.seats())]
        shown = self._seconds_unreached > SECONDS_BEFORE_ADVICE, self.house.guest_list.code, room.joined, seats
        if shown != self._shown:
            self._shown = shown
            self.refresh()
        is_anyone_missing = any(seat.bot is None and not has_phone for (seat, _role), has_phone, _awake in seats)
        if self._was_anyone_missing and not is_anyone_missing and room.plan.table:
            self.close()  # so that nobody has to get up
        self._was_anyone_missing = is_anyone_missing
        return super().tick(seconds)

    def content(self) -> Widget:
        code = QrCode(self.house.link, 400 if self.cramped else 440)
        body = Column([Row([code, self._instructions()], 36, 0), self._advice(), self._seats()], 16)
        buttons = [
            Button(_("Turn phones off"), self.then(self.turn_off)),
            Button(_("Forget all phones"), self._ask_to_forget),
            Button(_("Done"), self.close, primary=True, shortcut="return"),
        ]
        return self.form(_("Join with your phone"), body, buttons)

    def _instructions(self) -> Widget:
        house, large = self.house, _LARGE_IF_CRAMPED if self.cramped else _LARGE
        if code := house.guest_list.code:
            typed: Widget = Label(f"{code[:3]} {code[3:]}", large)
        else:
            renew = Button(_("New code"), house.guest_list.renew_code)
            typed = Flow([Label(_("Too many wrong codes were tried."), STRONG), renew])
        others = [(host, host) for host in house.choices]
        lines = [
            Label(_("Put the phone on the same Wi-Fi as this computer, and scan the picture with its camera."), STRONG),
            Label(_("Or open this address in its browser"), CAPITALS),
            Label(str(house.address), large),
            # Translators: it follows "Or open this address in its browser" and the address.
            Label(_("and type this code"), CAPITALS),
            typed,
            Label(_("If the page does not open, try another address"), CAPITALS) if len(others) > 1 else None,
            PickOne(others, house.address.host, self._listen_at) if len(others) > 1 else None,
        ]
        return Column(lines, 10, weight=1)

    def _advice(self) -> Widget | None:
        if self._seconds_unreached <= SECONDS_BEFORE_ADVICE:
            return None
        firewall = {
            "win32": _(
                "In Windows Security, open Firewall & network protection, then Allow an app through firewall, "
                "and tick Tabletop for the kind of network that you are on."
            ),
            "darwin": _(
                "In System Settings, open Network, Firewall, then Options, and allow Tabletop’s incoming connections."
            ),
        }.get(sys.platform, _("Let TCP port {port} through its firewall.").format(port=self.house.address.port))
        words = _(
            "No phone has got through yet. Mobile data, a guest network or a VPN keeps a phone away. "
            "So may this computer’s firewall."
        )
        return Plate(Paragraph(run_on([words, firewall])), padding=(16, 10))

    def _seats(self) -> Widget:
        room, plates = self.house.room, []
        for number, (seat, role) in enumerate(room.plan.seats()):
            if room.has_phone(number):
                words = _("Phone") if room.is_awake(number) else _("Phone, asleep")
                free = Button(_("Free the seat"), partial(room.free_seat, number), style=SMALL, key=("free", number))
            else:
                words, free = _("Computer") if seat.bot else _("No phone yet"), None
            who = Column([Label(seat.name or role, STRONG), Label(words, ITALIC)], 0)
            colour = self.palette.metal if free else None
            plates.append(Plate(Row([Box(who, widest=220), free], 14), colour, (16, 8)))
        joined = Label(_("Phones that have joined: {count}").format(count=room.joined), ITALIC, align=0.5)
        return Flow(plates, 10, 0.5) if plates else joined

    def _listen_at(self, host: str) -> None:
        try:
            self.house.listen_at(host)
        except Mistake as mistake:
            self.house.toast(str(mistake))
        self.refresh()

    def _ask_to_forget(self) -> None:
        question = Confirmation(
            lambda: _("Forget all phones?"),
            lambda: _("Every phone loses its seat, and has to scan a new picture to join again."),
            lambda: _("Forget them"),
            self.house.room.send_everyone_away,
        )
        self.window.open(question)
