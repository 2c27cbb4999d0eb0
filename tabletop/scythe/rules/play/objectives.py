"""Revealing an objective, which is possible before and after each action of one's own turn."""

from tabletop.core.tuples import with_item, without
from tabletop.scythe.rules.actions import Reveal
from tabletop.scythe.rules.events import Revealed
from tabletop.scythe.rules.play import stars
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries.objective_counts import measure

PAUSES = frozenset({"section", "top", "bottom", "end"})
"""The decisions that fall between actions."""


def is_met(position: Position, seat: int, objective: int) -> bool:
    for need in position.level.objectives[objective].needs:
        if not need.is_met_by(measure(position, seat, need.count)):
            return False
    return True


def is_timely(position: Position, seat: int, objective: int) -> bool:
    if not position.tasks or seat != position.active or position.tasks[0].kind not in PAUSES:
        return False
    late = position.level.objectives[objective].end_of_turn
    return not late or position.tasks[0].kind == "end" or "free-objectives" in position.house_rules


def reveals(position: Position, seat: int, held: tuple[int, ...]) -> list[Reveal]:
    return [Reveal(card) for card in held if is_timely(position, seat, card) and is_met(position, seat, card)]


def reveal(play: Play, seat: int, action: Reveal) -> None:
    player, secrets = play.position.players[seat], play.secrets
    kept = without(secrets.objectives[seat], action.objective) if "dominate" in player.abilities else ()
    secrets.objectives, player.objectives = with_item(secrets.objectives, seat, kept), len(kept)
    player.revealed += (action.objective,)
    play.happened.append(Revealed(seat, action.objective))
    stars.place(play, seat, "objective")
