"""The numbers that are ours to tune, as levels/robin-hood/numbers.toml gives them."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.robin_hood.rules.schema.base import Count, Data

ByBandSize = tuple[Count, Count, Count]
"""For two, three and four outlaws."""


class Foe(Data, frozen=True):
    white_cubes: Annotated[int, Meta(ge=1, le=10)]
    hope: Count = 0
    item: str = ""


Difficulty = Literal["easy", "normal", "hard"]


class Handicap(Data, frozen=True):
    """What a difficulty adds to an adventure's set-up."""

    hourglasses: Annotated[int, Meta(ge=-10, le=10)] = 0
    hope: Annotated[int, Meta(ge=-10, le=10)] = 0
    white_cubes_each: Count = 0
    violet_cubes_each: Count = 0
    guy_spares_the_last_figure: bool = False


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
    northman: Foe
    noble: Foe
    carriage: Foe
    special: Foe
    difficulties: Annotated[dict[Difficulty, Handicap], Meta(min_length=3)]
