"""The words and numbers that are the same on every mat. They are plain strings, which a search compares fastest."""

from collections import Counter
from typing import Literal, get_args

Resource = Literal["oil", "metal", "wood", "food"]
Track = Literal["coins", "power", "popularity", "cards"]
Top = Literal["move", "bolster", "trade", "produce"]
Bottom = Literal["upgrade", "deploy", "build", "enlist"]
Section = Literal[Top, "factory"]
Thing = Literal[Resource, Track, Bottom, "workers", "resources", "produce", "move"]
"""What an action or a card can give. `resources` are any of the four; `produce` and `move` count hexes and units."""
Cube = Literal["move", "coins", "power", "cards", "popularity", "produce"]
"""An upgrade cube, named after the gain that it covers."""
Structure = Literal["mine", "monument", "armory", "mill"]
Piece = Literal["character", "mech", "worker"]
Goal = Literal["upgrades", "mechs", "structures", "recruits", "workers", "objective", "combat", "popularity", "power"]
FactionAbility = Literal["swim", "relentless", "coercion", "dominate", "meander", "exalt", "maifuku"]
MechAbility = Literal[
    "riverwalk", "speed", "seaworthy", "artillery", "township", "peoples-army",
    "wayfare", "scout", "underpass", "disarm", "submerge", "camaraderie",
    "burrow", "sword", "shield", "rally", "toka", "suiton", "ronin", "shinobi",
]  # fmt: skip
Ability = Literal[FactionAbility, MechAbility]
HouseRule = Literal["flat-factory", "paired-upgrades", "all-pairs", "free-objectives"]

RESOURCES: tuple[Resource, ...] = get_args(Resource)
TRACKS: tuple[Track, ...] = get_args(Track)
TOPS: tuple[Top, ...] = get_args(Top)
BOTTOMS: tuple[Bottom, ...] = get_args(Bottom)
CUBES: tuple[Cube, ...] = get_args(Cube)
STRUCTURES: tuple[Structure, ...] = get_args(Structure)
GOALS: tuple[Goal, ...] = get_args(Goal)
HOUSE_RULES: tuple[HouseRule, ...] = get_args(HouseRule)

# A player's units are numbered: the character, the four mechs in the faction mat's order, then the workers.
CHARACTER = 0
MECHS = range(1, 5)
FIGHTERS = range(5)
WORKERS = range(5, 13)
PIECES: tuple[Piece, ...] = ("character", *("mech",) * 4, *("worker",) * 8)

MOST_POWER = 16
MOST_POPULARITY = 18
MOST_DIAL = 7
STARS = 6
COMBAT_STARS = 2
OBJECTIVES = 2
COMBAT_DECK = (2,) * 16 + (3,) * 12 + (4,) * 8 + (5,) * 6

FLAGS = 4
TRAP_PENALTIES: dict[Track, int] = {"coins": 4, "power": 3, "popularity": 2, "cards": 2}
"""Togawa has one trap for each track, and this is how much it takes."""
LARGE_GAME = 6
"""With this many players or more, Wayfare leads to farms and Polania scores for encounter territories."""
ENCOUNTER_COINS = 3
"""What Polania scores in a large game for each encounter territory."""

TOP_GAINS: dict[Top, dict[Thing, int]] = {
    "move": {"move": 2, "coins": 1},
    "bolster": {"power": 2, "cards": 1},
    "trade": {"resources": 2, "popularity": 1},
    "produce": {"produce": 2},
}
"""Each top action gives one of its gains, and one more of it once its cube has gone."""
STRUCTURE_ON: dict[Top, Structure] = {"move": "mine", "bolster": "monument", "trade": "armory", "produce": "mill"}
STRUCTURE_GAINS: dict[Structure, Track] = {"monument": "popularity", "armory": "power"}
PRODUCE_COSTS: tuple[tuple[int, Track], ...] = ((4, "power"), (6, "popularity"), (8, "coins"))
"""Each further cost of Produce, with the number of workers out from which it is due."""
PAID_IN: dict[Bottom, Resource] = {"upgrade": "oil", "deploy": "metal", "build": "wood", "enlist": "food"}
RECRUIT_GAINS: dict[Bottom, Track] = {"upgrade": "power", "deploy": "coins", "build": "popularity", "enlist": "cards"}
ENLIST_BONUS = 2
YIELDS: dict[str, Literal[Resource, "workers"]] = {
    "tundra": "oil",
    "mountain": "metal",
    "forest": "wood",
    "farm": "food",
    "village": "workers",
}


def deck_without(*seen: tuple[int, ...]) -> tuple[int, ...]:
    """The other combat cards, from lowest to highest."""
    return tuple((Counter(COMBAT_DECK) - Counter(card for cards in seen for card in cards)).elements())
