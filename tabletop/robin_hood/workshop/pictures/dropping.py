"""The ways in for an author's own picture."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol, runtime_checkable

from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.own_pictures.picture_catalogue import Use
from tabletop.robin_hood.rules.loading.picture_files import SUFFIXES
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.pictures.file_browser import FileBrowser
from tabletop.robin_hood.workshop.pictures.picture_dialog import ChosenPicture, DroppedPicture

__all__ = ["SUFFIXES", "choose_board_picture", "choose_for", "offer"]


@runtime_checkable
class _AsksForAPicture(Protocol):
    """A dialog that knows already what a dropped picture is for."""

    def take_picture(self, path: Path) -> None: ...


def offer(bench: Bench, path: Path, at: Place | None = None, passage: Address | None = None) -> None:
    """Asks what a dropped picture is for. `at` is where on the map it fell, and `passage` the one that is open."""
    window = bench.screen.window
    if isinstance(window.top, _AsksForAPicture):
        window.top.take_picture(path)
    else:
        window.open(DroppedPicture(bench, path, at, passage))


def choose_for(bench: Bench, use: Use, on_added: Callable[[str, str], object]) -> None:
    """`on_added` gets the picture's name and what the author called it, inside the step that adds it."""
    window = bench.screen.window
    window.open(FileBrowser(lambda path: window.open(ChosenPicture(bench, path, use, on_added))))


def choose_board_picture(bench: Bench) -> None:
    window = bench.screen.window
    window.open(FileBrowser(lambda path: window.open(DroppedPicture(bench, path, purpose="board"))))
