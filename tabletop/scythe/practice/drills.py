"""Opening drills, under the names that `core.drill.Drills` asks for."""

from collections.abc import Sequence

from tabletop.core.drill import Standing
from tabletop.core.game import Pick
from tabletop.core.i18n import _
from tabletop.scythe.bots.coaching import phrases
from tabletop.scythe.rules import options
from tabletop.scythe.rules.actions import END, SKIP, Answer, Choose, parse
from tabletop.scythe.rules.play.turn import open_sections
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.queries import scoring

DEVELOPMENT = 5
"""What each adds to the score. The game's own count alone would reward hoarding coins and scattering workers."""


def rows() -> Sequence[Pick]:
    return _picks("factions")


def columns() -> Sequence[Pick]:
    return _picks("mats")


def explanation() -> str:
    words = _(
        "Mechs, recruits, upgrades and structures are developments. Your score is the game’s own count, "
        "plus {points} for each development and 1 for each worker."
    )
    return words.format(points=DEVELOPMENT)


def turns_done(view: PlayerView) -> int:
    position = view.position
    assert view.seat is not None
    has_ended_it = not position.tasks and position.active == view.seat
    return len(range(position.order.index(view.seat), position.turn, len(position.order))) + has_ended_it


def standing(view: PlayerView) -> Standing:
    assert view.seat is not None
    player = view.position.players[view.seat]
    developments = player.mechs() + len(player.recruits) + len(player.cubes) + len(player.built())
    counted = scoring.score(view.position, view.seat).total()
    return Standing(counted + DEVELOPMENT * developments + player.workers(), developments)


def passing(view: PlayerView) -> str:
    """A rival who never leaves its base meets no other decisions."""
    task = view.position.tasks[0]
    if task.kind == "section":
        return str(Choose(open_sections(view.position.players[task.seat])[0]))
    return str(END if task.kind == "end" else SKIP)


def in_words(turn: Sequence[tuple[PlayerView, str]]) -> str:
    """An encounter's options are worded from the position in which its card lies open."""
    line = [parse(action) for _view, action in turn]
    starts = [0, *(index for index, action in enumerate(line) if type(action) is Answer)]
    parts = zip(starts, [*starts[1:], len(line)], strict=True)
    return phrases.in_turn(phrases.summary(turn[start][0].position, line[start:end]) for start, end in parts)


def _picks(key: str) -> list[Pick]:
    option = next(option for option in options.offer() if option.key == key)
    return [pick for pick in option.picks if pick.value != options.RANDOM]
