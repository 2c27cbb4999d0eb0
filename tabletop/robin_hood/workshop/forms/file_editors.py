"""Editors for keys that name a picture or a file."""

import contextlib
from functools import partial
from pathlib import Path

from tabletop.core.i18n import _
from tabletop.core.storage.files import visible_files
from tabletop.robin_hood.editing.own_pictures.picture_catalogue import Use, picture_named
from tabletop.robin_hood.editing.schema_keys import Table, keys_of
from tabletop.robin_hood.rules.loading.level_kinds import Kind, kind_of
from tabletop.robin_hood.rules.loading.map_files import FOLDER
from tabletop.robin_hood.rules.schema.adventure import TileNote
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.book import Passage, QuestItem, Tally
from tabletop.robin_hood.rules.schema.map import Face
from tabletop.robin_hood.rules.schema.scenery import Prop
from tabletop.robin_hood.workshop.forms.id_options import chip
from tabletop.robin_hood.workshop.forms.option_list import Option, OptionList
from tabletop.robin_hood.workshop.forms.slot import Slot
from tabletop.robin_hood.workshop.pictures.dropping import SUFFIXES
from tabletop.robin_hood.workshop.pictures.picker import PicturePicker
from tabletop.robin_hood.workshop.pictures.thumbnail import Thumbnail
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Flow
from tabletop.ui.widgets.widget import Widget

_USES: dict[Table, dict[str, Use]] = {
    Passage: {"picture": "page"},
    QuestItem: {"picture": "item", "figure": "figure", "portrait": "portrait"},
    Tally: {"picture": "item"},
    TileNote: {"picture": "tile"},
    Face: {"picture": "tile"},
    BoardMark: {"picture": "mark"},
    Prop: {"picture": "prop"},
}


def picture_editor(slot: Slot) -> Widget:
    bench, use, name = slot.bench, slot.key.look_up(_USES), slot.value or ""
    assert use

    mood = Slot(bench, slot.table, keys_of(Passage)["mood"]) if use == "page" else None
    shown_mood = str(mood.value) if mood else "calm"

    def write(picked: str) -> None:
        slot.write(picked or slot.key.default or "")

    def pick() -> None:
        slot.open(PicturePicker(bench, use, name, write, shown_mood, mood.write if mood else None))

    unset = Label(slot.words.unset or _("Choose…"), ITALIC)
    picture = picture_named(bench.draft, use, name) if name else None
    content = (
        [Thumbnail(bench, use, name, 72, shown_mood), Label(picture.title if picture else name)] if name else [unset]
    )
    return Flow([chip(content, pick, None, ("editor", slot.address))])


def _folder(slot: Slot) -> Path:
    return slot.bench.draft.paths.get(slot.address.role, slot.bench.draft.path).parent


def _named_file(slot: Slot, offer: partial[None]) -> Widget:
    shown = Label(slot.value) if slot.value else Label(slot.words.unset or _("Choose…"), ITALIC)
    return Flow([chip([shown], offer, None, ("editor", slot.address))])


def picture_files(slot: Slot) -> list[Option]:
    files = (file.name for file in visible_files(_folder(slot), "*") if file.suffix.lower() in SUFFIXES)
    return [Option(name, name) for name in sorted(files)]


def _offer_picture_files(slot: Slot) -> None:
    slot.open(OptionList(slot.bench, slot.label, partial(picture_files, slot), slot.write, slot.value))


def picture_file_editor(slot: Slot) -> Widget:
    return _named_file(slot, partial(_offer_picture_files, slot))


def _maps(slot: Slot) -> list[Option]:
    options = {"": Option("", slot.words.unset)} if slot.words.unset else {}
    for folder, group in ((_folder(slot), _("In this adventure’s folder")), (FOLDER / "maps", _("Shipped maps"))):
        for file in sorted(visible_files(folder, "*.toml")):
            with contextlib.suppress(OSError):
                if file != slot.bench.draft.paths.get(slot.address.role) and kind_of(file) is Kind.MAP:
                    options.setdefault(file.stem, Option(file.stem, file.stem, group=group))
    return list(options.values())


def _offer_maps(slot: Slot) -> None:
    slot.open(OptionList(slot.bench, slot.label, partial(_maps, slot), slot.write, slot.value))


def map_file_editor(slot: Slot) -> Widget:
    return _named_file(slot, partial(_offer_maps, slot))
