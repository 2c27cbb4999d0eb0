"""Stars, and the end that the sixth brings."""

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
from tabletop.scythe.rules.position import Position, Task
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
    for goal, (has, needs) in progress(play.position, task.seat).items():
        if has >= needs and goal not in player.stars and len(player.stars) < STARS:
            place(play, task.seat, goal)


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
