"""Looks for clipped or overlapping text on a screen, at each size of window and of text, in each language.

The language changes while the screen is open, so words that it has kept show up as English under the pseudo-language.
With TABLETOP_SHOTS set to a folder, it tries all six pairs of sizes and leaves a picture of each there.
"""

import os
from pathlib import Path

from tabletop.core import i18n
from tabletop.core.languages import catalogues
from tests import pseudo_language
from tests.audit import cut_short

SIZES = (1280, 720), (1920, 1080), (3840, 2160)
# Lengths grow with the window, so a larger one differs only in rounding. The smallest is the hardest.
QUICK = [(SIZES[0], 1), (SIZES[0], 2)]
ALL = [(size, text_size) for size in SIZES for text_size in (1, 2)]

PACKED = [(SIZES[0], 1.5)]
"""The tables have a layout of their own for this."""


def check_at_every_size(player, name, also=(), is_uncut=False, reword=None):
    """With `is_uncut`, a label that ends in an ellipsis is a fault too.

    `reword` waits for the words that come from elsewhere after a change of language, such as the coach's.
    """
    window, folder, faults = player.window, os.environ.get("TABLETOP_SHOTS"), []
    before = window.native.size, window.text_size
    for size, text_size in [*(ALL if folder else QUICK), *also]:
        _show_at(player, size, text_size)
        for language in catalogues.languages():
            _speak(player, language, reword)
            place = f"{name}, {language}, {size[1]}p at {text_size:.0%}"
            faults += [f"{place}: {fault}" for fault in player.faults()]
            faults += [f"{place}: {words!r} is cut short" for words in is_uncut * cut_short(window)]
            if folder:
                Path(folder).mkdir(parents=True, exist_ok=True)
                player.photograph(Path(folder, f"{name}-{language}-{size[1]}-{text_size * 100:.0f}.jpg"))
        _speak(player, catalogues.ORIGINAL, reword)
    _show_at(player, *QUICK[0])
    with pseudo_language.installed() as drawn:
        _speak(player, pseudo_language.CODE, reword)
        faults += [f"{name}: {words!r} is not translated" for words in pseudo_language.english_on(window, drawn)]
        _speak(player, catalogues.ORIGINAL, reword)
    _show_at(player, *before)
    assert not faults, "\n".join(faults)


def _speak(player, language, reword=None):
    if language != i18n.language():
        player.window.change_language(language)
        if reword:
            reword()
        player.window.step()


def _show_at(player, size, text_size):
    if (size, text_size) != (player.window.native.size, player.window.text_size):
        player.window.text_size = text_size
        player.resize(size)
