"""The panel beside the map: the selection's form, or the map's own."""

from functools import partial
from typing import get_args

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import MAP, Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.rules.schema import scenery
from tabletop.robin_hood.rules.schema.map import Clearing, Crossing, Label, Map, Platform, Spot, Tile
from tabletop.robin_hood.workshop.forms.form import form
from tabletop.robin_hood.workshop.map import connections, corners, edits
from tabletop.robin_hood.workshop.map.selection import Selection
from tabletop.robin_hood.workshop.map.tile_passages import tile_passages
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.pictures.dropping import choose_board_picture
from tabletop.ui.theme import ITALIC, SMALL
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Heading, Paragraph
from tabletop.ui.widgets.layout import Column, Flow, Pad
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_FEW_CORNERS = 12


def inspector(selection: Selection) -> Widget:
    bench, address = selection.bench, selection.address
    kind = _kind_at(bench.draft, address) if address else None
    parts = _selected(selection, address, kind) if address else _whole_map(bench)
    title = _titles().get(kind, _("Scenery")) if address else _("The map")
    return Column([Heading(title), Scroll(Pad(Column(parts, 12), 4), key=("inspector", address), weight=1)], weight=1)


def _titles() -> dict[type | None, str]:
    return {
        Tile: _("Tile"), Clearing: _("Clearing"), Platform: _("Tree platform"), Crossing: _("Rope crossing"),
        Spot: _("Spot"), Label: _("Place name"), scenery.Block: _("Rock"), scenery.Water: _("Water"),
        scenery.Forest: _("Forest"), scenery.Field: _("Field"), scenery.Yard: _("Yard"), scenery.Mound: _("Mound"),
        scenery.River: _("River"), scenery.Road: _("Road"), scenery.Ford: _("Ford"), scenery.Bridge: _("Bridge"),
        scenery.House: _("House"), scenery.Wall: _("Wall"), scenery.Tower: _("Tower"), scenery.Tree: _("Tree"),
        scenery.Prop: _("Prop"),
    }  # fmt: skip


def _kind_at(draft: Draft, address: Address) -> type | None:
    """From the file, since an entry with a mistake is not on the map and still needs its form."""
    if address.keys[0] != "scenery":
        return edits.LISTS[str(address.keys[0])]
    name = draft.get(address / "kind")
    return next((kind for kind in get_args(scenery.Scenery) if kind.__struct_config__.tag == name), None)


def _whole_map(bench: Bench) -> list[Widget | None]:
    draft = bench.draft
    keys = ["name", "west" if draft.get(MAP / "extends") else "size", "seals"]
    pictures = [Button(_("Use a picture as the board…"), partial(choose_board_picture, bench))]
    if draft.get(MAP / "board_picture"):
        pictures.append(Button(_("Paint the board instead"), partial(draft.remove, MAP / "board_picture")))
    return [form(bench, MAP, Map, keys, more=["escaped_carriages"]), *pictures]


def _selected(selection: Selection, address: Address, kind: type | None) -> list[Widget | None]:
    bench, entry = selection.bench, selection.entry
    inherited = Paragraph(_("This belongs to the map that yours extends."), ITALIC) if address.role == "base" else None
    story = [tile_passages(bench, address, entry), _at_the_start(bench, entry)] if isinstance(entry, Tile) else []
    fields = form(bench, address, kind, without=corners.PLACE_KEYS) if kind else None
    return [_buttons(selection), inherited, *story, fields]


def _buttons(selection: Selection) -> Widget:
    entry, corner = selection.entry, selection.corner
    actions = [(_("Duplicate"), selection.duplicate)] if entry else []
    actions.append((_("Delete"), selection.delete))
    if entry and corners.is_drawn(entry):
        actions.append((_("Add a corner"), selection.add_corner))
        if corner is not None:
            actions.append((_("Delete the corner"), partial(selection.delete_corner, corner)))
        elif len(corners.corners_of(entry)) > _FEW_CORNERS:
            actions.append((_("Fewer corners"), selection.thin_corners))
    return Flow([Button(title, action, style=SMALL, weight=1) for title, action in actions], 6)


def _at_the_start(bench: Bench, tile: Tile) -> Widget | None:
    if tile.front.reset:  # set-up reveals it whatever the adventure says
        return None

    def pick(revealed: bool) -> None:
        with bench.draft.step():
            connections.set_revealed(bench.draft, tile.id, revealed)

    sides = [(True, _("Revealed")), (False, _("Hidden"))]
    return Column([Heading(_("At the start")), PickOne(sides, connections.is_revealed(bench.draft, tile), pick)], 6)
