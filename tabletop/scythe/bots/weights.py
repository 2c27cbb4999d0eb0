"""The numbers in the evaluation. Worth is in coins at the end; effort is worth that is still to be earned."""

from typing import NamedTuple


class Weights(NamedTuple):
    """`python -m tests.scythe.bots.tune` searches for better ones."""

    # The effort that a star still needs.
    race: float = 1.2
    """What a unit of effort is worth."""
    patience: float = 7.0
    """How much effort can be faced for each turn that is left."""
    spare_goal: float = 0.65
    """How much the seventh nearest star counts, and by what factor each further one fades."""
    action: float = 4.3
    resource: float = 3.4
    workforce: float = 0.08
    """How much each worker cheapens every resource."""
    crew: float = 0.16
    """How much more it cheapens the one that it stands on."""
    to_worker: float = 1.8
    to_power: float = 1.6
    to_popularity: float = 3.0
    to_combat: float = 10.0
    to_objective: float = 5.0

    # What a player has. Most of it fades as the end comes near.
    star: float = 4.0
    purse: float = 0.6
    """More for each of the first coins, which keep Trade and Bolster open."""
    tier: float = 15.0
    popularity: float = 0.5
    power: float = 0.45
    card: float = 1.2
    worker: float = 1.0
    hand: float = 1.8
    """More for each of the first five workers, who have the whole game to produce in."""
    upkeep: float = 3.5
    """Of having so many workers that Produce costs popularity."""
    first_mech: float = 6.0
    mech: float = 1.5
    cube: float = 1.5
    move_cube: float = 3.5
    structure: float = 2.0
    recruit: float = 3.0

    # The map.
    early_land: float = 0.2
    land_turns: float = 4.0
    """With so many turns left, land has half of its final worth."""
    room: float = 0.3
    riverwalk: float = 2.0
    speed: float = 3.0
    encounter: float = 8.5
    factory_card: float = 10.0
    beside: float = 0.45
    """How much of a prize is felt one step from it."""
    pull: float = 0.6
    """How much of that is left with each further step."""
    hunt: float = 0.5
    centre: float = 2.0
    danger: float = 0.4
    defeat: float = 5.0

    # The turns ahead.
    march: float = 1.7
    """What a later Move is expected to bring."""
    discount: float = 0.85


TUNED = Weights()
