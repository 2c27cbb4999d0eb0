"""The numbers that are ours to tune, as levels/robin-hood/numbers.toml gives them."""

from typing import Annotated

from msgspec import Meta

from tabletop.robin_hood.rules.scenery import Data

Count = Annotated[int, Meta(ge=0, le=1000)]
ByBandSize = tuple[Count, Count, Count]
"""For two, three and four outlaws."""


class Foe(Data, frozen=True):
    white_cubes: Annotated[int, Meta(ge=1, le=10)]
    hope: Count = 0
    item: str = ""


class Numbers(Data, frozen=True):
    hourglasses: ByBandSize
    hope: ByBandSize
    most_hope: Annotated[int, Meta(ge=1, le=40)]
    violet_cubes_each: Count
    white_cubes_each: Count
    most_items: Count
    hope_for_gold: Count
    arrow_mm: Count
    steady_arrow_mm: Count
    guy_rides_mm: Count
    guard: Foe
    noble: Foe
    carriage: Foe
    special: Foe
