"""The numbers in the evaluation. A coin at the end is worth `coin`; effort is worth that is still to be earned."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The defaults are the normal player's."""

    # The effort that a star still needs.
    race: float = 1.05
    """What a unit of effort is worth."""
    patience: float = 6.5
    """How much effort can be faced for each turn that is left."""
    slack: float = 0.0
    """Turns added to the guess of those left, since the last stars take longer than they seem to."""
    overtime: float = 4.0
    """The most turns to count on in a game that has already run long."""
    spare_goal: float = 0.74
    """How much the seventh nearest star counts, and by what factor each further one fades."""
    action: float = 5.0
    resource: float = 5.0
    workforce: float = 0.089
    """How much each worker cheapens every resource."""
    crew: float = 0.26
    """How much more a worker cheapens the resource that it stands on."""
    to_worker: float = 1.89
    to_power: float = 6.5
    to_popularity: float = 14.8
    to_combat: float = 7.5
    to_objective: float = 4.0

    # What a player has. Most of it fades as the end comes near.
    star: float = 3.5
    coin: float = 1.0
    purse: float = 0.7
    """Extra worth for each of the first coins, which keep Trade and Bolster open."""
    tier: float = 18.0
    edge: float = 1.5
    """Over how many points of popularity the step to a tier is spread in the last turn."""
    blur: float = 0.3
    """How much wider `edge` is for each turn that is left."""
    popularity: float = 0.5
    goodwill: float = 0.0
    """Extra worth for each point of popularity below the second tier, so that the climb to it is not given up."""
    power: float = 0.46
    card: float = 1.54
    worker: float = 0.96
    hand: float = 3.2
    """Extra worth for each of the first five workers, who have the whole game to produce in."""
    village: float = 0.28
    """The share of a new worker's worth that lies in having someone on a village."""
    good: float = 0.32
    """The worth of a resource that one of the next two bottom actions of its kind will use."""
    upkeep: float = 4.3
    """The cost of having so many workers that Produce costs popularity."""
    first_mech: float = 7.4
    mech: float = 1.91
    cube: float = 1.77
    move_cube: float = 3.4
    structure: float = 2.1
    recruit: float = 3.6

    # The map.
    early_land: float = 0.42
    land_turns: float = 4.5
    """With this many turns left, land has half of its final worth."""
    room: float = 0.3
    riverwalk: float = 2.3
    speed: float = 3.9
    encounter: float = 11.2
    factory_card: float = 14.0
    beside: float = 0.4
    """How much of a prize is felt one step from it."""
    pull: float = 0.59
    """How much of a prize's pull is left with each further step."""
    hunt: float = 0.58
    centre: float = 2.4
    danger: float = 0.38
    defeat: float = 4.7

    # The turns ahead.
    march: float = 2.5
    """What a later Move is expected to bring."""
    discount: float = 0.72


PLAIN = Weights()
TUNED = Weights(
    race=1.15,
    patience=5.6,
    slack=1.1,
    overtime=5.6,
    spare_goal=0.9,
    resource=5.6,
    crew=0.28,
    to_worker=1.45,
    to_combat=7.2,
    coin=1.8,
    tier=23.0,
    edge=1.0,
    blur=0.33,
    popularity=0.4,
    goodwill=0.58,
    power=0.56,
    card=1.7,
    good=0.47,
    upkeep=5.6,
    first_mech=10.8,
    mech=2.8,
    cube=2.8,
    move_cube=6.3,
    structure=2.3,
    recruit=5.4,
    early_land=0.44,
    room=0.33,
    riverwalk=2.5,
    speed=4.5,
    encounter=15.5,
    factory_card=17.0,
    beside=0.36,
    pull=0.56,
    hunt=0.53,
    centre=2.1,
    danger=0.41,
    defeat=5.0,
    discount=0.73,
)
"""The hard player's weights. `python -m tests.scythe.bots.tune` searches for better ones."""
