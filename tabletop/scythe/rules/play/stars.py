"""Stars, and the end that the sixth brings."""

from tabletop.scythe.rules.content.hexes import NOWHERE
from tabletop.scythe.rules.content.terms import (
    BOTTOMS,
    CUBES,
    MECHS,
    MOST_POPULARITY,
    MOST_POWER,
    STARS,
    STRUCTURES,
    WORKERS,
    Goal,
)
from tabletop.scythe.rules.events import GameEnded, StarPlaced
from tabletop.scythe.rules.play import growth
from tabletop.scythe.rules.play.movement import turn_back
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Player, Position, Task
from tabletop.scythe.rules.queries import scoring


def progress(position: Position, seat: int) -> dict[Goal, tuple[int, int]]:
    """What the player has and needs, for each star that is placed without asking."""
    player = position.players[seat]
    # Under this house rule no mat has room for all six cubes.
    full = "paired-upgrades" in position.house_rules and not growth.upgrades(position, seat)
    return {
        "upgrades": (len(player.cubes), len(player.cubes if full else CUBES)),
        "mechs": (player.mechs(), len(MECHS)),
        "structures": (len(player.built()), len(STRUCTURES)),
        "recruits": (len(player.recruits), len(BOTTOMS)),
        "workers": (player.workers(), len(WORKERS)),
        "popularity": (player.popularity, MOST_POPULARITY),
        "power": (player.power, MOST_POWER),
    }


def look_for(play: Play, task: Task) -> None:
    player = play.position.players[task.seat]
    if not _may_be_due(play.position, player):
        return
    for goal, (has, needs) in progress(play.position, task.seat).items():
        if has >= needs and goal not in player.stars and len(player.stars) < STARS:
            place(play, task.seat, goal)


def _may_be_due(position: Position, player: Player) -> bool:
    """A quick test that spares most of the calls to `progress`, which a search makes after every action."""
    stars = player.stars
    return (
        (player.power == MOST_POWER and "power" not in stars)
        or (player.popularity == MOST_POPULARITY and "popularity" not in stars)
        or (player.units[-1] != NOWHERE and "workers" not in stars)
        or (len(player.recruits) == len(BOTTOMS) and "recruits" not in stars)
        or (NOWHERE not in player.structures and "structures" not in stars)
        or (player.mechs() == len(MECHS) and "mechs" not in stars)
        or ((len(player.cubes) == len(CUBES) or "paired-upgrades" in position.house_rules) and "upgrades" not in stars)
    )


def place(play: Play, seat: int, goal: Goal) -> None:
    position = play.position
    player = position.players[seat]
    player.stars += (goal,)
    play.happened.append(StarPlaced(seat, goal, len(player.stars)))
    if len(player.stars) == STARS:
        position.tasks = ()
        turn_back(play)
        result = scoring.result(position)
        play.happened.append(GameEnded(result.winners, result.scores))
