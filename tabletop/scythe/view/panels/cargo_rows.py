"""The rows in which a unit's cargo is set. No click changes the size or place of anything in them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tabletop.core.i18n import _
from tabletop.scythe.decisions.unit_reach import Cargo
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import Piece, Thing
from tabletop.scythe.view import assets
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.scythe.view.panels.cost_icons import GAIN, CostIcon
from tabletop.ui import skin
from tabletop.ui.brush import Brush
from tabletop.ui.theme import SMALL, STRONG, lit
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Wrapper
from tabletop.ui.widgets.widget import Widget

COUNT, FEWER = "count", "fewer"
"""The kinds of key: of what sets a count at once, and of a row's picture, which counts down and round."""


def cargo_rows(
    loads: Cargo, cargo: Cargo, choose: Callable[[Cargo], object], setting_out: tuple[Piece, Hex], offers: Offers
) -> Widget:
    def row(thing: Thing, most: int) -> Widget:
        def taking(count: int) -> Callable[[], object]:
            return partial(choose, {**cargo, thing: count})

        fewer = taking((cargo[thing] - 1) % (most + 1))
        icon = Clickable(CostIcon(assets.icon(thing), GAIN), fewer, key=(FEWER, thing), tooltip=_("Carry one fewer"))
        numbers = [
            Clickable(
                offers.marked(("cargo", *setting_out, thing, count), _number(count, count == cargo[thing])),
                taking(count),
                key=(COUNT, thing, count),
                tooltip=_("Carry {amount}").format(amount=names.amount(count, thing)),
            )
            for count in range(most + 1)
        ]
        return Row([icon, Flow(numbers, 2, weight=1)], 6, 0)

    def whole(words: str, taken: Cargo) -> Widget:
        return Button(words, partial(choose, taken), style=SMALL, key=(COUNT, taken is loads), weight=1)

    both = (
        Flow([whole(_("Nothing"), dict.fromkeys(loads, 0)), whole(_("Everything"), loads)], 6)
        if len(loads) > 1
        else None
    )
    return Pad(Column([*(row(*load) for load in loads.items()), both], 4), 2)


def _number(count: int, is_chosen: bool) -> Widget:
    figure = Label(str(count), STRONG, assets.PALETTE.cream if is_chosen else assets.PALETTE.ink)
    return _Tile(Box(Anchored(figure), 36, 38, growth=0.4), is_chosen)


@dataclass(eq=False, repr=False)
class _Tile(Wrapper):
    is_chosen: bool

    def paint(self, brush: Brush) -> None:
        colour = GAIN if self.is_chosen else lit(assets.PALETTE.paper, 0.3)
        rim = assets.DARK if self.is_chosen else assets.PALETTE.metal
        brush.surface.blit(skin.plate(self.rect.size, self.theme, colour, lit(colour, -0.12), rim), self.rect)
