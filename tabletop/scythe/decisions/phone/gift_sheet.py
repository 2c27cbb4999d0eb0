"""The tab from which a phone gives coins."""

from collections.abc import Collection, Sequence

from tabletop.core.i18n import _
from tabletop.core.phone_page import Form, FormRow, Group, Item, Sheet
from tabletop.scythe.decisions import gifts
from tabletop.scythe.decisions.phone import forms, holdings, icons
from tabletop.scythe.decisions.question import sprite_file
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.play.gifts import why_closed
from tabletop.scythe.rules.position import Position


def gift_sheets(
    position: Position, seat: int, is_asked: bool, who: Sequence[str], people: Collection[int]
) -> tuple[Sheet, ...]:
    """One sheet, which is there all through a game that allows gifts so that the tabs stay put; or none."""
    if not (receivers := gifts.receivers(position, seat, people)):
        return ()
    title, icon = _("Give"), sprite_file("coins")
    purse = holdings.tracks(position, seat)
    reason = why_closed(position, seat) if is_asked else gifts.when_to_give()
    if reason:
        return (Sheet(title, icon, (purse, Group(_("Give coins"), note=reason))),)
    choices = [
        gifts.gift(position, other, who[other], coins) for other in receivers for coins in gifts.amounts(position, seat)
    ]
    factions = {other: position.players[other].faction for other in receivers}
    to = tuple(
        Item(who[other], icons.plain(f"emblem-{faction}"), names.FACTIONS[faction], value=faction)
        for other, faction in factions.items()
    )
    rows = (
        FormRow(Group(_("Give coins to"), to)),
        forms.coins_row(_("How many"), choices, gifts.about_gifts()),
    )
    return (
        Sheet(title, icon, (purse,), Form(rows, forms.outcomes_of(choices), _("Give"), _("Pick who, and how many."))),
    )
