"""The passages that are read at a tile, and writing another."""

from functools import partial

from tabletop.core.i18n import _, level_text
from tabletop.robin_hood.editing.address import STORY, Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.reading import entries
from tabletop.robin_hood.editing.story import placeholders
from tabletop.robin_hood.editing.valid_ids import free_id, valid_ids
from tabletop.robin_hood.rules.schema.book import Passage, When
from tabletop.robin_hood.rules.schema.map import Tile
from tabletop.robin_hood.workshop.page import Bench
from tabletop.ui.theme import ITALIC, SMALL, STRONG
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import Heading, Label, Paragraph
from tabletop.ui.widgets.layout import Column
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget


def tile_passages(bench: Bench, address: Address, tile: Tile) -> Widget:
    def write() -> None:
        bench.go_to(write_passage(bench.draft, address, tile) / "text")

    rows: list[Widget] = [
        Clickable(Plate(_summary(passage)), partial(bench.go_to, place))
        for place, passage in _passages_of(bench.draft, tile)
    ]
    nothing = Paragraph(_("Nothing is read here yet."), ITALIC)
    button = Button(_("Write a passage"), write, primary=not rows and tile.back.question)
    return Column([Heading(_("Passages")), *(rows or [nothing]), button], 6)


def write_passage(draft: Draft, address: Address, tile: Tile) -> Address:
    """The first passage that fits is read. So one that would never get its turn goes first, and is read once."""
    key = "beaten" if tile.back.enemy and not tile.back.question else "at"
    text = placeholders.at_a_tile(key == "beaten")
    name = free_id(tile.id, valid_ids(draft, "passage"), "passage")
    passage: dict[str, object] = {
        "id": name,
        key: tile.id,
        "title": level_text(tile.back.name) or tile.id,
        "text": text,
    }
    always = [
        place
        for place, other in _passages_of(draft, tile)
        if getattr(other, key) == tile.id and other.when == When() and not other.once
    ]
    with draft.step():
        if key == "at" and not (tile.back.question or tile.front.question):
            draft.set(address / "back" / "question", True)
        written = draft.append(STORY / "passages", passage | ({"once": True} if always else {}))
        if always:
            draft.move(written, int(always[0].keys[-1]))
    return always[0] if always else written


def _passages_of(draft: Draft, tile: Tile) -> list[tuple[Address, Passage]]:
    return [(place, one) for place, one in entries(draft, "passages") if tile.id in (one.at, one.beaten)]


def _summary(passage: Passage) -> Widget:
    first_words = " ".join(passage.text[:200].split())
    return Column([Label(passage.title or passage.id, STRONG), Label(first_words, SMALL, shorten=True)], 0)
