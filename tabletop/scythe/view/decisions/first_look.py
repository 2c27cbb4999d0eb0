"""Each person is shown their objectives as the first turn begins."""

from collections.abc import Callable, Sequence

from tabletop.core.game import Event
from tabletop.core.i18n import N_, _, run_on
from tabletop.scythe.rules.events import TurnBegan
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import assets, shortcuts
from tabletop.scythe.view.decisions import held_cards
from tabletop.scythe.view.panels import cards
from tabletop.table.private_screens import CoverScreen, Looker
from tabletop.table.table_interface import Table
from tabletop.ui.pictures import Source
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label
from tabletop.ui.widgets.layout import Anchored, Box, Column
from tabletop.ui.widgets.widget import Widget


class FirstLooks:
    def __init__(self, table: Table[PlayerView]) -> None:
        self.table, self.host = table, table.host
        self._owed: list[int] = []

    def follow(self, view: PlayerView, happened: Sequence[Event]) -> None:
        """A continued game is never shown its first turn beginning, and a lesson has pages of its own."""
        order = view.position.order
        if self.host.has_hints and TurnBegan(order[0], 1) in happened:
            self._owed = [seat for seat in order if not self.host.seats[seat].computer]

    def forget(self) -> None:
        self._owed = []

    def offer_next(self) -> None:
        """Called every frame, since another dialog may have to close first."""
        table, host = self.table, self.host
        while self._owed and not table.busy and table.window.top is table:
            seat = self._owed.pop(0)
            if seat == host.viewer:
                table.window.open(_OwnObjectives(host.private_view(seat)))
            elif host.has_phone(seat):
                self._owed = [other for other in self._owed if not host.has_phone(other)]
                table.toast(_("Those with a phone find their objectives there."))
            else:
                self._cover(seat)

    def _cover(self, seat: int) -> None:
        table = self.table
        picture = assets.of(self.host.private_view(seat).position.players[seat].faction, "character")

        def page() -> Widget:
            again = _("Peek ({p}) shows them again at any time.").format(p=shortcuts.label("p"))
            return Box(Column([Heading(_("Your objectives")), _page(self.host.private_view(seat), again)]), 760)

        table.covers.open(_FirstCover(table.looker(seat), page, picture, self.offer_next, self.forget))


class _OwnObjectives(Dialog):
    width = 760

    def __init__(self, view: PlayerView) -> None:
        super().__init__()
        self.view = view

    def content(self) -> Widget:
        begin = Button(_("Begin"), self.close, primary=True, shortcut="return")
        return self.form(_("Your objectives"), _page(self.view, _("They stay with your cards, at the side.")), [begin])


class _FirstCover(CoverScreen):
    purpose = N_("These are your secret objectives.")

    def __init__(
        self,
        looker: Looker,
        page: Callable[[], Widget],
        picture: Source,
        on_done: Callable[[], object],
        on_skip: Callable[[], object],
    ) -> None:
        super().__init__(looker, page, picture, on_done)
        self.on_skip = on_skip

    def buttons(self) -> list[Widget]:
        about = _("Begin the game. Anyone may peek at their objectives later.")
        return [*super().buttons(), Button(_("Skip all"), self._skip_all, tooltip=about, key="skip all")]

    def _skip_all(self) -> None:
        self.on_skip()
        self.close()


def _page(view: PlayerView, where_later: str) -> Widget:
    assert view.seat is not None
    worth = _("Meet one, and reveal it on your turn for a star.")
    if "dominate" in view.position.players[view.seat].abilities:
        worth = _("Meet either, and reveal it on your turn for a star. You may score both.")
    hand = [Heading(_("Your combat cards")), Anchored(cards.hand(view.hand, 70))]
    note = Label(run_on([worth, where_later]), ITALIC, align=0.5)
    return Column([*held_cards.objective_cards(view, {}, None), note, *hand], 12)
