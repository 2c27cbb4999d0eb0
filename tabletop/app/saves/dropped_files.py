"""Opening a save that is dropped on the window."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from tabletop.core.game_entry import Game
from tabletop.ui.window import Window


def open_dropped(
    path: Path,
    window: Window,
    games: Mapping[str, Game],
    resume: Callable[[Path], object],
    before_leaving: Callable[[Callable[[], object]], object],
    is_at_a_table: bool,
) -> None:
    before_leaving(partial(resume, path))
