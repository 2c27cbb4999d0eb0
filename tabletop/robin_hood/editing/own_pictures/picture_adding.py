"""Putting a prepared picture into an adventure: its file, its entry, and whatever shows it."""

import contextlib
import itertools
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from tabletop.core.errors import LoadError, Mistake
from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import MAP, STORY, Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.latin_letters import in_latin_letters
from tabletop.robin_hood.editing.own_pictures import picture_catalogue
from tabletop.robin_hood.editing.own_pictures.picture_catalogue import Use
from tabletop.robin_hood.editing.own_pictures.pictures import Prepared
from tabletop.robin_hood.editing.reading import adventure_of, board_of
from tabletop.robin_hood.rules.loading import carried_pictures, limits
from tabletop.robin_hood.rules.schema.items import ITEMS, TUCK
from tabletop.robin_hood.rules.schema.own_pictures import shown_on_pages
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.rules.schema.shipped_pictures import names_in

LONGEST_NAME = 40
_LONGEST_ID = 32
_FIRST_NUMBER = 101
"""Lower ones are for enemies, as in Sherwood."""
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_FAMILY = re.compile(r"^(tile|item|mark|scene|portrait)-")


@dataclass(frozen=True)
class Stock:
    """The pictures that an adventure has, as a thread may read them."""

    illustrations: tuple[int, ...]
    board: int
    """These two are bytes in a save."""
    story: tuple[tuple[Path | None, bool], ...]
    """Each file, and whether a page shows it."""

    @staticmethod
    def of(draft: Draft, leaving_out: str = "") -> "Stock":
        board, on_pages = board_of(draft), shown_on_pages(adventure_of(draft))
        story = [one for one in picture_catalogue.own_pictures(draft) if not picture_catalogue.is_traced(one)]
        return Stock(
            tuple(len(one.png) for name, one in board.illustrations.items() if name != leaving_out),
            len(board.board_picture.jpeg) if board.board_picture else 0,
            tuple((one.file, one.name in on_pages) for one in story),
        )

    def refusal_of(self, new: Prepared) -> str:
        """Why there is no room for it, or nothing. It is slow the first time."""
        most = limits.MAP_ENTRIES["illustrations"]
        if new.outline and len(self.illustrations) >= most:
            return _("A map can have {limit} pictures of your own for tiles and props.").format(limit=most)
        if new.wish.purpose in ("item", "page") and len(self.story) >= (most := limits.ADVENTURE_ENTRIES["pictures"]):
            return _("An adventure can have {limit} pictures of your own for pages and items.").format(limit=most)
        if new.outline and sum(self.illustrations) + new.carried > limits.ALL_PICTURES:
            message = _("Your tiles and props would take more than {limit} MB. Make this one smaller.")
            return message.format(limit=limits.ALL_PICTURES >> 20)
        taken = sum(self.illustrations) + (0 if new.wish.purpose == "board" else self.board)
        for file, is_on_a_page in self.story:
            with contextlib.suppress(LoadError):  # the checks tell of it
                taken += len(carried_pictures.story_picture(file, is_on_a_page)) if file else 0
        if taken + new.carried > carried_pictures.ALL_CARRIED:
            message = _("Your pictures would take more than the {limit} MB that a saved game can carry.")
            return message.format(limit=carried_pictures.ALL_CARRIED >> 20)
        return ""


def name_from(stem: str) -> str:
    """A first name for a picture, from its file's."""
    return " ".join(re.split(r"[\s_-]+", stem))[:LONGEST_NAME].strip()


def add(draft: Draft, prepared: Prepared, name: str) -> str:
    """Copies the file in and lists it. Gives the name by which it is shown. Raises Mistake."""
    # A shipped picture of the same name would be hidden wherever the adventure shows it.
    taken = {one.name for use in get_args(Use) for one in picture_catalogue.catalogue(draft, use)}
    id = _free_id(name, {*taken, *names_in("sprites"), *board_of(draft).shapes})
    if prepared.outline:
        file = draft.add_file(id + prepared.suffix, prepared.content, beside="map")
        draft.set(MAP / "illustrations" / id, {"file": file, "width": round(prepared.size[0])})
    else:
        draft.set(STORY / "pictures" / id, draft.add_file(id + prepared.suffix, prepared.content))
    return id


def put_to_use(
    draft: Draft, prepared: Prepared, name: str, at: Place | None = None, passage: Address | None = None
) -> Address | None:
    """Adds it in one step with the tile, prop or item that shows it, and gives that one's place. Raises Mistake."""
    with draft.step():
        if prepared.wish.purpose == "board":
            _cover_the_board(draft, prepared)
            return None
        picture = add(draft, prepared, name)
        name = " ".join(name.split()) or picture
        match prepared.wish.purpose:
            case "tile":
                return _make_tile(draft, picture, name, _on_the_board(draft, at, prepared.size))
            case "prop":
                place = _on_the_board(draft, at, prepared.size)
                return _append(draft, "scenery", {"kind": "prop", "picture": picture, "at": place})
            case "item":
                id = _free_id(name, {*ITEMS, TUCK.id, *(item.id for item in adventure_of(draft).items)})
                return draft.append(STORY / "items", {"id": id, "name": name, "picture": picture})
        if not (passage and draft.get(passage)):
            return None
        draft.set(passage / "picture", picture)
        return passage


def _cover_the_board(draft: Draft, prepared: Prepared) -> None:
    draft.set(MAP / "board_picture", {"file": draft.add_file("board.jpg", prepared.content, beside="map")})
    if prepared.size != prepared.wish.board_size:
        draft.set(MAP / "size", list(prepared.size))


def _make_tile(draft: Draft, picture: str, name: str, at: list[int]) -> Address:
    """It starts revealed, or nobody would see it."""
    board = board_of(draft)
    lists = board.tiles, board.clearings, board.spots, board.platforms, board.crossings
    id, numbers = _free_id(name, {one.id for listed in lists for one in listed}), {tile.number for tile in board.tiles}
    number = next(number for number in itertools.count(_FIRST_NUMBER) if number not in numbers)
    draft.append(STORY / "set_up" / "revealed", id)
    tile = {"id": id, "number": number, "at": at, "back": {"picture": picture, "name": name}}
    return _append(draft, "tiles", tile)


def _append(draft: Draft, table: str, entry: dict[str, object]) -> Address:
    if len(draft.get(MAP / table, ())) >= (limit := limits.MAP_ENTRIES[table]):
        raise Mistake(_("A map has room for {limit} of these, and this one is full.").format(limit=limit))
    return draft.append(MAP / table, entry)


def _on_the_board(draft: Draft, at: Place | None, size: Place) -> list[int]:
    """Wholly on it, and in its middle for want of a place."""
    left, top, right, bottom = board_of(draft).bounds
    x, y = at or ((left + right) / 2, (top + bottom) / 2)
    across, down = max(13, size[0] / 2) + 2, max(16, size[1] / 2) + 2
    return [round(max(left + across, min(right - across, x))), round(max(top + down, min(bottom - down, y)))]


def _free_id(name: str, taken: Collection[str]) -> str:
    """It is also safe as a file's name on every system."""
    id = "-".join(re.findall(r"[a-z0-9]+", in_latin_letters(name)))
    if not id[:1].isalpha() or _WINDOWS_DEVICE.fullmatch(id) or _FAMILY.match(f"{id}-"):
        id = f"my-{id or 'picture'}"
    id = id[:_LONGEST_ID].rstrip("-")
    return next(one for one in itertools.chain([id], (f"{id}-{n}" for n in itertools.count(2))) if one not in taken)
