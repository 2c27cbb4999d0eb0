"""What the workshop's screen and its pages ask of each other."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.checking import Finding
from tabletop.robin_hood.editing.draft import Draft
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.widget import Widget


class Bench(Protocol):
    @property
    def draft(self) -> Draft: ...
    @property
    def screen(self) -> Screen:
        """It is rebuilt whenever the draft or its problems change."""

    @property
    def problems(self) -> Sequence[Finding]: ...
    def go_to(self, address: Address) -> None:
        """Opens the page that edits this place, and shows it."""

    def play_from(self, passage: Address) -> None: ...


class Page:
    """One tab. It lives as long as the screen, so it keeps its selection and camera."""

    def __init__(self, bench: Bench) -> None:
        self.bench = bench

    def build(self) -> Widget:
        raise NotImplementedError

    def go_to(self, address: Address) -> None:
        raise NotImplementedError

    def on_key(self, key: str) -> bool:
        """Offered each key that the focused widget does not use."""
        return False

    def keys(self) -> Sequence[tuple[str, str]]:
        """For the list of keys: each with what it does."""
        return ()

    def take_picture(self, path: Path) -> bool:
        """Offered a picture that is dropped on the window, for a page that knows where it belongs."""
        return False

    def tick(self, seconds: float) -> bool:
        """Lets time pass, and says whether anything is still moving."""
        return False

    def close(self) -> None:
        """The author has left the workshop."""
