"""The numbers in the evaluation. Worth is in coins at the end; effort is worth that is still to be earned."""

from typing import NamedTuple


class Weights(NamedTuple):
    """`python -m tests.scythe.bots.tune` searches for better ones."""

    # The effort that a star still needs.
    race: float = 1.05
    """What a unit of effort is worth."""
    patience: float = 6.5
    """How much effort can be faced for each turn that is left."""
    spare_goal: float = 0.74
    """How much the seventh nearest star counts, and by what factor each further one fades."""
    action: float = 5.0
    resource: float = 5.0
    workforce: float = 0.089
    """How much each worker cheapens every resource."""
    crew: float = 0.26
    """How much more it cheapens the one that it stands on."""
    to_worker: float = 1.89
    to_power: float = 6.5
    to_popularity: float = 14.8
    to_combat: float = 7.5
    to_objective: float = 4.0

    # What a player has. Most of it fades as the end comes near.
    star: float = 3.5
    purse: float = 0.7
    """More for each of the first coins, which keep Trade and Bolster open."""
    tier: float = 18.0
    popularity: float = 0.5
    power: float = 0.46
    card: float = 1.54
    worker: float = 0.96
    hand: float = 3.2
    """More for each of the first five workers, who have the whole game to produce in."""
    village: float = 0.28
    """The share of a new worker's worth that lies in having someone on a village."""
    good: float = 0.32
    """A resource that one of the next two bottom actions of its kind will use."""
    upkeep: float = 4.3
    """Of having so many workers that Produce costs popularity."""
    first_mech: float = 7.4
    mech: float = 1.91
    cube: float = 1.77
    move_cube: float = 3.4
    structure: float = 2.1
    recruit: float = 3.6

    # The map.
    early_land: float = 0.42
    land_turns: float = 4.5
    """With so many turns left, land has half of its final worth."""
    room: float = 0.3
    riverwalk: float = 2.3
    speed: float = 3.9
    encounter: float = 11.2
    factory_card: float = 14.0
    beside: float = 0.4
    """How much of a prize is felt one step from it."""
    pull: float = 0.59
    """How much of that is left with each further step."""
    hunt: float = 0.58
    centre: float = 2.4
    danger: float = 0.38
    defeat: float = 4.7

    # The turns ahead.
    march: float = 2.5
    """What a later Move is expected to bring."""
    discount: float = 0.72


TUNED = Weights()
