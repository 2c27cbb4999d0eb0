"""What the games' painted boards share: telling how far the painting has got, and the JPEG that is kept."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL import Image

Progress = Callable[[float], None]
"""Hears shares that rise from 0 to 1."""

QUALITY = 86


def as_jpeg(board: "Image.Image", quality: int = QUALITY) -> bytes:
    """With colour at full resolution, since players zoom in."""
    file = io.BytesIO()
    board.save(file, "JPEG", quality=quality, subsampling="4:4:4", optimize=True)
    return file.getvalue()


@contextmanager
def progress_bars(*titles: str) -> Iterator[Callable[[str, float], None]]:
    """A bar in the terminal for each title. Gives the function that moves one."""
    import rich.progress

    with rich.progress.Progress() as bars:
        tasks = {title: bars.add_task(title, total=1) for title in titles}
        yield lambda title, share: bars.update(tasks[title], completed=share)
