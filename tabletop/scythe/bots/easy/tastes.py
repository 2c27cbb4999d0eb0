"""Tastes in upgrades, mechs, structures and recruits."""

from tabletop.scythe.bots.easy.needs import Needs
from tabletop.scythe.bots.easy.sections import yield_of
from tabletop.scythe.bots.easy.steps import homeland
from tabletop.scythe.rules.actions import Build, Deploy, Enlist, Upgrade
from tabletop.scythe.rules.content.terms import ENLIST_BONUS, YIELDS, Bottom, Cube, MechAbility, Structure
from tabletop.scythe.rules.queries import scoring

CUBES: dict[Cube, float] = {"move": 3, "produce": 2.5, "power": 2.5, "popularity": 2.5, "cards": 1, "coins": 0.5}
MECHS: dict[MechAbility, float] = {
    "riverwalk": 6, "speed": 4, "township": 2, "underpass": 2, "submerge": 2,
    "burrow": 4, "rally": 4, "shield": 1, "toka": 4, "shinobi": 3, "suiton": 2, "ronin": 1,
}  # fmt: skip
STRUCTURES: dict[Structure, float] = {"monument": 2.5, "mill": 1, "armory": 2, "mine": 1}
RECRUITS: dict[Bottom, float] = {"build": 3, "upgrade": 2.5, "deploy": 2, "enlist": 1.5}


def upgrade(needs: Needs, action: Upgrade) -> float:
    """The discount goes where it will be used most often."""
    return CUBES[action.cube] + needs.left[action.bottom] + needs.coins[action.bottom] / 2


def deploy(needs: Needs, action: Deploy) -> float:
    return MECHS.get(action.ability, 0) + 0.3 * needs.player.workers_at(action.at)


def build(needs: Needs, action: Build) -> float:
    position, player = needs.position, needs.player
    board = position.level.map
    worth = STRUCTURES[action.structure] + 2 * scoring.tile_count(board, position.tile, [*player.built(), action.at])
    if action.structure == "mill" and board.terrain[action.at] in YIELDS:
        return worth + min(2, needs.worth(yield_of(needs, action.at), 1))
    # A Mine at home lets the workers out, which matters more as the sites there fill up.
    way_out = action.structure == "mine" and action.at in homeland(board, player.home)
    return worth + way_out * (1 + len(player.built()))


def enlist(needs: Needs, action: Enlist) -> float:
    return RECRUITS[action.recruit] + needs.worth(action.bonus, ENLIST_BONUS)
