"""What the benchmarks share."""

import statistics
import time
from typing import NamedTuple

import pygame


class Row(NamedTuple):
    work: str
    measured: float
    reference: float
    target: float | None
    """The largest ratio allowed; None for a figure that is only reported."""
    unit: str = "ms"

    @property
    def met(self):
        return self.target is None or self.measured <= self.target * self.reference

    def cells(self):
        scale = 1000 if self.unit == "ms" else 1
        figures = [f"{figure * scale:.4g} {self.unit}" for figure in (self.measured, self.reference)]
        verdict = ["", ""] if self.target is None else [f"{self.target:g}", "yes" if self.met else "NO"]
        return [self.work, *figures, f"{self.measured / self.reference:.3g}", *verdict]


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def percentile(times, share):
    return sorted(times)[min(len(times) - 1, int(share * len(times)))]


def bare_blit(size=(1920, 1080)):
    """A full-screen blit and flip."""
    pygame.display.init()
    window = pygame.Window(size=size)
    surface = window.get_surface()
    picture = surface.copy()
    picture.fill("#406030")
    times = [seconds(lambda: (surface.blit(picture), window.flip())) for _ in range(100)]
    window.destroy()
    pygame.event.clear()
    return statistics.median(times)
