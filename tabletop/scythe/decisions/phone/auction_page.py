"""The page of a phone while the pairs are auctioned."""

from collections.abc import Sequence

from tabletop.core.decision import Decision
from tabletop.core.i18n import _, pgettext
from tabletop.core.phone_page import Form, FormRow, Group, Item, PhonePage, Sheet
from tabletop.scythe.decisions.auction import about_prices
from tabletop.scythe.decisions.phone import forms, holdings, icons, map_chart
from tabletop.scythe.decisions.question import sprite_file
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.play import auction
from tabletop.scythe.rules.player_view import PlayerView


def auction_page(view: PlayerView, seat: int, decision: Decision | None, who: Sequence[str]) -> PhonePage:
    position, pairs = view.position, auction.pairs(view.position)
    held = next((pair for pair in pairs if pair.is_held and pair.seat == seat), None)
    items = tuple(_pair(pair, who, pair is held) for pair in pairs)
    offered = Group(_("The pairs, in order of play"), items, note=about_prices())
    if decision:
        prices = forms.coins_row(_("Your bid"), decision.choices)
        rows, unfinished = (FormRow(offered), prices), _("Pick a pair, and a price that beats any bid on it.")
        form = Form(rows, forms.outcomes_of(decision.choices), _("Bid"), unfinished)
        bidding = Sheet(_("Auction"), sprite_file("auction"), form=form)
    else:
        bidding = Sheet(_("Auction"), sprite_file("auction"), (offered,))
    mats = tuple(
        group
        for pair in pairs
        for group in (holdings.faction_mat(position, pair.seat), holdings.player_mat(position, pair.seat))
    )
    return PhonePage(
        prompt=decision.prompt if decision else "",
        role=names.pair(held.faction, held.mat) if held else _("No pair yet"),
        emblem=sprite_file(f"emblem-{held.faction}" if held else "auction"),
        sheets=(
            bidding,
            Sheet(pgettext("Scythe’s tab on a phone", "Mats"), sprite_file("mech"), mats),
            Sheet(
                pgettext("Scythe’s tab on a phone", "Map"), sprite_file("territory"), chart=map_chart.chart(view, None)
            ),
        ),
        front="sheet" if decision else "either",
        go_on_key="space",
        cover=sprite_file("character"),
    )


def _pair(pair: auction.Pair, who: Sequence[str], is_own: bool) -> Item:
    held = _("{name} holds it at {price}.").format(name=who[pair.seat], price=pair.price)
    return Item(
        names.pair(pair.faction, pair.mat),
        icons.plain(f"emblem-{pair.faction}"),
        held if pair.is_held else _("No bid yet."),
        pgettext("a pair in the auction", "Yours") if is_own else "",
        "good" if is_own else "",
        value=pair.faction,
    )
