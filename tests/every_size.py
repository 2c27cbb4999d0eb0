"""Looks for clipped or overlapping text on a screen, at each size of window and of text.

With TABLETOP_SHOTS set to a folder, it tries all six pairs and leaves a picture of each there.
"""

import os
from pathlib import Path

from tests.audit import cut_short

SIZES = (1280, 720), (1920, 1080), (3840, 2160)
# Lengths grow with the window, so a larger one differs only in rounding. The smallest is the hardest.
QUICK = [(SIZES[0], 1), (SIZES[0], 2)]
ALL = [(size, text_size) for size in SIZES for text_size in (1, 2)]


PACKED = [(SIZES[0], 1.5)]
"""The tables have a layout of their own for this."""


def check_at_every_size(player, name, also=(), is_uncut=False):
    """With `is_uncut`, a label that ends in an ellipsis is a fault too."""
    window, folder, faults = player.window, os.environ.get("TABLETOP_SHOTS"), []
    before = window.native.size, window.text_size
    for size, text_size in [*(ALL if folder else QUICK), *also]:
        _show_at(player, size, text_size)
        faults += [f"{name}, {size[1]}p at {text_size:.0%}: {fault}" for fault in player.faults()]
        faults += [f"{name}, {text_size:.0%}: {words!r} is cut short" for words in is_uncut * cut_short(window)]
        if folder:
            Path(folder).mkdir(parents=True, exist_ok=True)
            player.photograph(Path(folder, f"{name}-{size[1]}-{text_size * 100:.0f}.jpg"))
    _show_at(player, *before)
    assert not faults, "\n".join(faults)


def _show_at(player, size, text_size):
    if (size, text_size) != (player.window.native.size, player.window.text_size):
        player.window.text_size = text_size
        player.resize(size)
