"""The valid ids of a kind, as a list offers them and as a form shows the chosen one."""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import partial

from tabletop.core.i18n import Words, _, said
from tabletop.robin_hood.editing.address import STORY
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.reading import board_of
from tabletop.robin_hood.editing.renaming import rename_id
from tabletop.robin_hood.editing.valid_ids import Kind, Known, references, valid_ids
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.view.assets import seal_sprite, sprite
from tabletop.robin_hood.workshop.forms.id_dialogs import AskId, NewEntry, new_entry_words
from tabletop.robin_hood.workshop.forms.option_list import Option, OptionList
from tabletop.robin_hood.workshop.forms.parts import HELP, Complaint, Glyph, Rimmed, clipped, glyph_button
from tabletop.robin_hood.workshop.forms.slot import Slot, editing
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.pictures.thumbnail import Thumbnail
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Flow, Pad, Row
from tabletop.ui.widgets.widget import Widget


def picture_of(bench: Bench, known: Known, height: float) -> Widget | None:
    match known.kind:
        case "seal":
            return Picture(seal_sprite(known.id), height)
        case "disc":
            return Picture(sprite(f"disc-{known.id}"), height)
        case "item" | "equipment" | "tally":
            return Thumbnail(bench, "item", known.picture, height)
        case "tile" | "mark" if known.picture:
            return Thumbnail(bench, known.kind, known.picture, height)
    return None


def _option(bench: Bench, known: Known, kinds: Sequence[Kind]) -> Option:
    note, picture = known.id if known.name else "", partial(picture_of, bench, known, 56)
    return Option(known.id, known.name or known.id, note, picture, _group(known, kinds), _place(bench.draft, known))


def _group(known: Known, kinds: Sequence[Kind]) -> str:
    if known.kind == "memory" and not known.address:
        return _("Memories of the shipped campaigns")
    if known.kind == "item" and not known.address:
        return _("Ordinary items")
    headings = {"tile": _("Tiles"), "clearing": _("Clearings"), "seal": _("Seals"), "disc": _("Discs")}
    return headings[known.kind] if kinds[1:] else ""


def _place(draft: Draft, known: Known) -> Place | None:
    if known.kind not in ("tile", "spot", "platform", "clearing"):
        return None
    board = board_of(draft)
    if known.kind == "clearing":
        outline = next((clearing.outline for clearing in board.clearings if clearing.id == known.id), ())
        xs, ys = [x for x, _y in outline], [y for _x, y in outline]
        return (sum(xs) / len(xs), sum(ys) / len(ys)) if outline else None
    entries = board.tiles if known.kind == "tile" else board.spots if known.kind == "spot" else board.platforms
    return next((entry.at for entry in entries if entry.id == known.id), None)


def find(draft: Draft, kinds: Sequence[Kind], id: str) -> Known | None:
    return next(filter(None, (valid_ids(draft, kind).get(id) for kind in kinds)), None)


def chip(
    content: Sequence[Widget | None],
    on_click: Callable[[], object],
    on_remove: Callable[[], object] | None,
    key: Hashable,
) -> Widget:
    """What has been chosen. A click on it offers the others."""
    face = Clickable(Pad(Row([*content, None if on_remove else Glyph("down")], 8), (8, 5)), on_click, key=key)
    remove = glyph_button("cross", _("Remove"), on_remove, (key, "remove")) if on_remove else None
    return Rimmed(Row([face, remove], 0))


def shown_id(bench: Bench, kinds: Sequence[Kind], id: str) -> list[Widget | None]:
    if known := find(bench.draft, kinds, id):
        words = [Label(clipped(known.name or known.id)), Label(known.id, HELP) if known.name else None]
        return [picture_of(bench, known, 36), Flow(words, 8)]
    words_if_unknown = _("{id} (nothing sets it yet)") if "flag" in kinds else _("{id} (does not exist)")
    return [Complaint(words_if_unknown.format(id=clipped(id)))]


def offer_ids(
    slot: Slot,
    kinds: Sequence[Kind],
    on_pick: Callable[[str], object],
    current: str | None = None,
    without: Collection[str] = (),
    nothing: Words = "",
) -> None:
    """Opens the list. `nothing` is what to call the empty id, if it is allowed."""
    bench, draft = slot.bench, slot.bench.draft

    def list_options() -> list[Option]:
        options = [Option("", said(nothing))] if said(nothing) else []
        if slot.key.name in ("set", "lots"):
            awaited = dict.fromkeys(used.id for used in references(draft, [STORY]) if used.kind == "flag")
            options += [
                Option(id, id, _("Nothing sets it yet")) for id in awaited if id not in valid_ids(draft, "flag")
            ]
        ids = {id: find(draft, kinds, id) for kind in kinds for id in valid_ids(draft, kind)}
        options += [_option(bench, known, kinds) for known in ids.values() if known]
        return [option for option in options if option.value == current or option.value not in without]

    dialog = OptionList(bench, slot.label, list_options, on_pick, current)
    if kinds[0] in new_entry_words():
        dialog.commands[lambda: _("New…")] = lambda: slot.open(NewEntry(bench, kinds[0], on_pick, dialog.search))
    if known := find(draft, kinds, current or ""):
        if known.address:
            dialog.commands[lambda: _("Go to “{id}”").format(id=known.id)] = partial(bench.go_to, known.address)
        elif known.kind in ("flag", "topic") and not known.name:
            dialog.commands[lambda: _("Rename “{id}”…").format(id=known.id)] = partial(_ask_to_rename, slot, known)
    slot.open(dialog)


def _ask_to_rename(slot: Slot, known: Known) -> None:
    def rename(new_id: str) -> None:
        with editing(slot.bench):
            rename_id(slot.bench.draft, known.kind, known.id, new_id)

    slot.open(AskId(lambda: _("Rename"), known.id, valid_ids(slot.bench.draft, known.kind), rename))
