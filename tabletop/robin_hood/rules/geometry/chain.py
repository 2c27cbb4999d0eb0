"""A chain of figures, and whether they are long enough for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS, Point, squared


class Figure(StrEnum):
    SHORT = "short"
    GREY = "grey"
    LONG = "long"


LENGTHS = {Figure.SHORT: 40 * MM, Figure.GREY: 60 * MM, Figure.LONG: 80 * MM}


def figure_name(figure: Figure) -> str:
    return {Figure.SHORT: _("short figure"), Figure.GREY: _("grey figure"), Figure.LONG: _("long figure")}[figure]


def saves_strength(figures: Sequence[Figure]) -> bool:
    return all(figure is Figure.SHORT for figure in figures)


def longest_leg(figure: Figure | None, first: bool) -> int:
    """None is the last leg, to the standing figure. The first is longer because it starts at the old centre."""
    return (STANDING_RADIUS if figure is None else LENGTHS[figure]) + (STANDING_RADIUS if first else 0)


class Leg(NamedTuple):
    figure: Figure
    end: Point


@dataclass(frozen=True)
class Chain:
    """The action of moving: each moving figure with where it ends, then the new standing place."""

    legs: tuple[Leg, ...]
    stand: Point

    def __str__(self) -> str:
        parts = [*self.legs, ("stand", self.stand)]
        return "move " + " ".join(f"{name} {x / MM:.1f},{y / MM:.1f}" for name, (x, y) in parts)

    @property
    def figures(self) -> tuple[Figure, ...]:
        return tuple(leg.figure for leg in self.legs)

    def joints(self, origin: Point) -> list[Point]:
        return [origin, *(leg.end for leg in self.legs), self.stand]

    def misfit(self, origin: Point, owned: Sequence[Figure]) -> str | None:
        """Why these figures cannot make this chain, obstacles aside."""
        figures = self.figures
        for figure in figures:
            if figures.count(figure) > owned.count(figure):
                return _("There is no {figure} left to lay.").format(figure=figure_name(figure))
        joints = self.joints(origin)
        for index, laid in enumerate([*figures, None]):
            longest = longest_leg(laid, first=index == 0)
            if squared(joints[index], joints[index + 1]) > longest**2:
                name = _("standing figure") if laid is None else figure_name(laid)
                return _("The {figure} reaches only {mm} mm.").format(figure=name, mm=longest // MM)
        return None
