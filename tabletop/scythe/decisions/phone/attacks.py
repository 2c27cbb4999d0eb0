"""What each attack that is on offer would come to. A phone may count its own hand, as a shared screen may not."""

from tabletop.core.decision import Decision
from tabletop.core.i18n import _
from tabletop.core.phone_page import Group, Item
from tabletop.scythe.decisions.attack_preview import attack_preview
from tabletop.scythe.decisions.phone import icons
from tabletop.scythe.rules.content import hexes, names
from tabletop.scythe.rules.player_view import PlayerView


def on_offer(view: PlayerView, seat: int, decision: Decision) -> Group:
    position, items = view.position, []
    fought = [trip.to for trip in position.attacks]
    if decision.kind == "cargo" and position.trip:
        targets = [position.trip.to]
    elif decision.kind in ("top", "move"):
        targets = [hexes.named(one.place[3]) for one in decision.choices if one.place[::2] == ("unit", "hex")]
    else:
        targets = fought if decision.kind == "fights" else []
    for hex in sorted({*targets, *(fought if decision.kind == "move" else ())}):
        preview = attack_preview(view, seat, hex, is_arriving=decision.kind == "cargo" or hex not in fought)
        if preview:
            label = _("Attacking {place}").format(place=names.place(position.level.map, hex))
            items.append(Item(label, icons.plain(f"emblem-{preview.rival.faction}"), preview.in_words()))
    return Group(_("Before you attack"), tuple(items))
