"""The overview: a row for each player, and the combat deck under them. In large text it has several pages."""

from collections.abc import Callable, Sequence

from tabletop.core.i18n import _
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import STARS
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import assets, shortcuts
from tabletop.scythe.view.overview import columns, combat_cards
from tabletop.scythe.view.overview.columns import OverviewColumn
from tabletop.table.private_screens import PrivateDialog
from tabletop.ui.theme import ITALIC, Style
from tabletop.ui.widgets.controls import Tabs
from tabletop.ui.widgets.labels import FittedLabel, Heading, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Wrapper
from tabletop.ui.widgets.panels import Panel, Plate, Veil
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_NAME, _MAT = Style(20, "SemiBold", leading=1.1), Style(18, "Italic", "soft", leading=1.1)
_HEAD = Style(20, tone="gilt")
_ONE_PAGE_WIDTH = 1780
"""In units of text."""


class Overview(PrivateDialog):
    """It is opened through `Covers`, to keep up with what phones answer meanwhile, but shows only the table's view."""

    def __init__(self, shown: Callable[[], PlayerView], name_of: Callable[[int], str]) -> None:
        super().__init__()
        self.shown, self.name_of = shown, name_of

    def is_needed(self, has_phone: Callable[[int], bool]) -> bool:
        return True

    def on_key(self, key: str) -> bool:
        return super().on_key("escape" if key == shortcuts.key("v") else key)

    def build(self) -> Widget:
        if self.room[0] >= _ONE_PAGE_WIDTH:
            return Veil(Pad(Anchored(Panel(self._one_page(), padding=(28, 22))), 20))
        return Veil(Pad(Panel(self._pages(), padding=(28, 20)), 12))

    def _one_page(self) -> Widget:
        position = self.shown().position
        goals = columns.goals(position, without=("mechs", "recruits", "structures", "upgrades"))
        table = self._table([*columns.mats(position, with_counts=True), *goals, *columns.supplies(position)])
        deck = Anchored(Column([Heading(_("Combat cards")), Row(self._deck(), 30)], 6))
        return Box(self.form(_("Overview"), Column([table, deck], 16), [self.close_button()]), 1920)

    def _pages(self) -> Widget:
        position = self.shown().position
        pages = {
            _("Stars"): self._table(columns.goals(position)),
            _("Mats"): self._table(columns.mats(position, with_counts=False)),
            _("Supplies"): self._table(columns.supplies(position)),
            _("Combat cards"): Anchored(Column(self._deck(), 20)),
        }
        tabs = Tabs({title: Scroll(page) for title, page in pages.items()}, key="pages", weight=1)
        return Column([tabs, Flow([self.close_button()], align=0.5)], 8)

    def _table(self, shown: Sequence[OverviewColumn]) -> Widget:
        def line(first: Widget, cells: Sequence[Widget]) -> Widget:
            weighted = [Wrapper(cell, weight=column.weight) for cell, column in zip(cells, shown, strict=True)]
            return Row([Box(first, 240, growth=0.7), *weighted], 4)

        position = self.shown().position
        rows = [
            Plate(
                line(self._who(seat), [column.cell(seat) for column in shown]),
                padding=(8, 4),
                key=("overview", seat),
            )
            for seat in position.order
        ]
        return Column([Pad(line(Label(""), list(map(_head, shown))), (8, 0)), *rows], 4)

    def _who(self, seat: int) -> Widget:
        player = self.shown().position.players[seat]
        tooltip = _("{placed} of the {all} stars that end the game.").format(placed=len(player.stars), all=STARS)
        placed = Row([Picture(assets.icon("star"), 20), Label(str(len(player.stars)), _NAME)], 2, tooltip=tooltip)
        below = Row([placed, FittedLabel(names.MATS[player.mat], _MAT)], 10)
        emblem = Picture(assets.of(player.faction, "emblem"), 48, 0.1, tooltip=names.FACTIONS[player.faction])
        return Row([emblem, Column([FittedLabel(self.name_of(seat), _NAME), below], 0, weight=1)], 6)

    def _deck(self) -> list[Widget]:
        note = Label(combat_cards.where_the_unseen_are(self.shown()), ITALIC)
        return [Box(combat_cards.make_up(self.shown()), 420), Box(note, 420)]


def _head(column: OverviewColumn) -> Widget:
    if column.title:
        return Label(column.title, _HEAD, align=0.5, tooltip=column.tooltip)
    return Picture(column.icon, 30, 0.4, tooltip=column.tooltip)
