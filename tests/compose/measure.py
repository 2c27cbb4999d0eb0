"""Measures every baked sound as the app's mixer decodes it: `python -m tests.compose.measure [--each]`.

It exits with 1 if a file is too loud or too soft, comes near clipping, begins or ends with a click, or has a bad join.
"""

import os
import sys
from collections import defaultdict
from contextlib import closing
from typing import NamedTuple

import numpy as np
import pygame
from rich.console import Console
from rich.table import Table

from tabletop.compose import mastering
from tabletop.compose.noises.effects import EFFECTS
from tabletop.compose.waves import RATE
from tabletop.core.folders import ART
from tabletop.ui.audio.device import Device

FILES = sorted([*(ART / "music").rglob("*.ogg"), *(ART / "sounds").rglob("*.ogg")])
TOLERANCE = 2
"""Loudness units from the target."""
HIGHEST_PEAK = -1
LOUDEST_EDGE = 0.01


class Figures(NamedTuple):
    seconds: float
    loudness: float
    true_peak: float
    clipped: int
    edge: float
    """The larger of the first and last samples."""
    join: tuple[float, float] | None


def decoded(file):
    """The device must be open."""
    return pygame.sndarray.array(pygame.mixer.Sound(file)) / 32768


def join(wave):
    """The click and the change of level where a loop begins again, each as a share of the largest elsewhere in it.

    A click is a sample off the line through the two before it. Levels are compared over quarters of a second."""
    turned = np.roll(wave, RATE, axis=0)
    kinks = abs(np.diff(turned, 2, axis=0)).max(1)
    across = [RATE - 2, RATE - 1]
    steps = abs(np.diff(np.log10((turned.reshape(-1, RATE // 2) ** 2).mean(1))))
    return kinks[across].max() / np.percentile(kinks, 99.9), steps[3] / np.delete(steps, 3).max()


def figures(file):
    wave = decoded(file)
    clipped, edge = int((abs(wave) >= 32767 / 32768).sum()), abs(wave[[0, -1]]).max()
    joined = join(wave) if file.stem == "loop" else None
    return Figures(len(wave) / RATE, mastering.loudness(wave), mastering.true_peak(wave), clipped, edge, joined)


def kind_and_loudness(file):
    if file.is_relative_to(ART / "music"):
        return f"music: {file.parent.parent.name}", mastering.MUSIC
    if file.parent.name == "effects":
        return "effects", EFFECTS[file.stem].loudness
    return ("ambience: loops", mastering.AMBIENCE) if file.stem == "loop" else ("ambience: calls", mastering.CALLS)


def faults(file, found):
    checks = {
        "is off its loudness": abs(found.loudness - kind_and_loudness(file)[1]) > TOLERANCE,
        "peaks too high": found.true_peak > HIGHEST_PEAK or found.clipped,
        "has a bad join": found.join and max(found.join) > 1,
        "begins or ends with a click": not found.join and found.edge > LOUDEST_EDGE,
    }
    return [f"{file.relative_to(ART)} {fault}: {found}" for fault, is_so in checks.items() if is_so]


def main(each):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with closing(Device()) as device:
        device.open(0)
        measured = {file: figures(file) for file in FILES}
    groups = defaultdict(list)
    for file in FILES:
        groups[str(file.relative_to(ART)) if each else kind_and_loudness(file)[0]].append(file)
    table = Table("", "files", "seconds", "MB", "LUFS", "true peak, dB", "clipped", "join: click, level")
    for name, files in groups.items():
        seconds, loudness, peaks, clipped, _edges, joins = zip(*(measured[file] for file in files), strict=True)
        table.add_row(
            *(name, str(len(files)), f"{sum(seconds):.0f}", f"{sum(file.stat().st_size for file in files) / 1e6:.2f}"),
            *(f"{min(loudness):.1f} to {max(loudness):.1f}", f"{max(peaks):.1f}", str(sum(clipped))),
            "{:.2f}, {:.2f}".format(*np.max(joins, 0)) if all(joins) else "",
        )
    Console(width=160).print(table)
    found = [fault for file in FILES for fault in faults(file, measured[file])]
    print(*found, sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main("--each" in sys.argv))
