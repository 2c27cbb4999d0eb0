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
        for language in catalogues.languages():
            _show(player, size, text_size, language, reword)
            place = f"{name}, {language}, {size[1]}p at {text_size:.0%}"
            faults += [f"{place}: {fault}" for fault in player.faults()]
            faults += [f"{place}: {words!r} is cut short" for words in is_uncut * cut_short(window)]
            if folder:
                Path(folder).mkdir(parents=True, exist_ok=True)
                player.photograph(Path(folder, f"{name}-{language}-{size[1]}-{text_size * 100:.0f}.jpg"))
            if (size, text_size, language) == (*QUICK[0], catalogues.ORIGINAL):
                faults += [f"{name}: {words!r} is not translated" for words in _untranslated(player, reword)]
    _show(player, *before, catalogues.ORIGINAL, reword)
    assert not faults, "\n".join(faults)


def _untranslated(player, reword):
    """The next `_show` must change the language, since this one is gone by then."""
    with pseudo_language.installed() as drawn:
        _show(player, *QUICK[0], pseudo_language.CODE, reword)
        return pseudo_language.english_on(player.window, drawn)


def _show(player, size, text_size, language, reword):
    """All changes share one frame, since each has the whole screen rebuilt and repainted."""
    window = player.window
    is_resized, is_reworded = (size, text_size) != (window.native.size, window.text_size), language != i18n.language()
    if is_resized:
        window.native.size, window.text_size = size, text_size
    if is_reworded:
        window.change_language(language)
        if reword:
            reword()
    if is_resized or is_reworded:
        window.step()
