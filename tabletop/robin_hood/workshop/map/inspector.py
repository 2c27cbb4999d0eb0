"""The panel beside the map: the selection's form, or the map's own."""

from functools import partial
from typing import get_args

from tabletop.core.i18n import _, listed, ngettext
from tabletop.robin_hood.editing.address import MAP, Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.reading import board_of
from tabletop.robin_hood.rules.schema import scenery
from tabletop.robin_hood.rules.schema.map import Map, Tile
from tabletop.robin_hood.workshop.forms.form import form
from tabletop.robin_hood.workshop.map import connections, corners, edits
from tabletop.robin_hood.workshop.map.selection import Selection
from tabletop.robin_hood.workshop.map.tile_passages import tile_passages
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.pictures.dropping import choose_board_picture
from tabletop.robin_hood.workshop.place_names import scenery_names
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
    title = _title(bench.draft, address) if address else _("The map")
    return Column([Heading(title), Scroll(Pad(Column(parts, 12), 4), key=("inspector", address), weight=1)], weight=1)


def _title(draft: Draft, address: Address) -> str:
    titles = {
        "tiles": _("Tile"), "clearings": _("Clearing"), "platforms": _("Tree platform"),
        "crossings": _("Rope crossing"), "spots": _("Spot"), "labels": _("Place name"),
    }  # fmt: skip
    return titles.get(str(address.keys[0])) or scenery_names().get(str(draft.get(address / "kind")), _("Scenery"))


def _kind_at(draft: Draft, address: Address) -> type | None:
    """From the file, since an entry with a mistake is not on the map and still needs its form."""
    if address.keys[0] != "scenery":
        return edits.LISTS[str(address.keys[0])]
    name = draft.get(address / "kind")
    return next((kind for kind in get_args(scenery.Scenery) if kind.__struct_config__.tag == name), None)


def _whole_map(bench: Bench) -> list[Widget | None]:
    draft = bench.draft
    keys = ["name", "west" if draft.get(MAP / "extends") else "size"]
    pictures = [Button(_("Use a picture as the board…"), partial(choose_board_picture, bench))]
    if draft.get(MAP / "board_picture"):
        pictures.append(Button(_("Paint the board instead"), partial(draft.remove, MAP / "board_picture")))
    return [form(bench, MAP, Map, keys), *pictures, form(bench, MAP, Map, [], more=["seals", "escaped_carriages"])]


def _selected(selection: Selection, address: Address, kind: type | None) -> list[Widget | None]:
    bench, entry = selection.bench, selection.entry
    inherited = Paragraph(_("This belongs to the map that yours extends."), ITALIC) if address.role == "base" else None
    story = [tile_passages(bench, address, entry), _turning(bench, entry)] if isinstance(entry, Tile) else []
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


def _turning(bench: Bench, tile: Tile) -> Widget:
    """How the tile lies at the start, and which seals turn it later."""

    def pick(revealed: bool) -> None:
        with bench.draft.step():
            connections.set_revealed(bench.draft, tile.id, revealed)

    parts: list[Widget] = []
    if not tile.front.reset:  # or else set-up reveals it, whatever the adventure says
        sides = [(True, _("Revealed")), (False, _("Hidden"))]
        parts += [Heading(_("At the start")), PickOne(sides, connections.is_revealed(bench.draft, tile), pick)]
    if seals := [seal.id for seal in board_of(bench.draft).seals if tile.id in (*seal.turns, seal.carriage)]:
        words = ngettext("The seal {seals} turns it over.", "The seals {seals} turn it over.", len(seals))
        parts.append(Paragraph(words.format(seals=listed(seals)), ITALIC))
    return Column(parts, 6)
