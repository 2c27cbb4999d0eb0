"""Albion's flags and Togawa's traps: placing them, springing a trap, and arming it again."""

from msgspec.structs import replace

from tabletop.core.tuples import with_item
from tabletop.scythe.rules.actions import SKIP, Action, Lay, Use
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import CHARACTER, FIGHTERS, FLAGS, TRAP_PENALTIES
from tabletop.scythe.rules.events import Discarded, FlagPlanted, TrapChosen, TrapLaid, TrapRearmed, TrapSprung
from tabletop.scythe.rules.play import gains
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Position, Task, Trap


def offer_at(position: Position, seat: int, unit: int, at: Hex) -> Task | None:
    """The decision that this unit would bring by ending its move there."""
    player = position.players[seat]
    if "shinobi" in player.abilities and unit in FIGHTERS and (trap := player.trap_at(at)):
        return None if trap.armed else Task("rearm", seat, at=at, unit=unit)
    if unit != CHARACTER:
        return None
    if "exalt" in player.abilities and len(player.flags) < FLAGS and has_room(position, at):
        return Task("flag", seat, at=at)
    if "maifuku" in player.abilities and len(player.traps) < len(TRAP_PENALTIES) and has_room(position, at):
        return Task("trap", seat, at=at)
    return None


def has_room(position: Position, at: Hex) -> bool:
    """A territory takes one flag or trap in the whole game."""
    return at in position.level.map.terrain and not any(at in one.flags or one.trap_at(at) for one in position.players)


def choices(play: Play, task: Task) -> list[Action]:
    """The offer has lapsed if the unit has gone on since, or has lost its combat."""
    position = play.position
    stayed = position.players[task.seat].units[task.unit] == task.at
    if not stayed or offer_at(position, task.seat, task.unit, task.at) != task:
        return [SKIP]
    if task.kind == "trap":
        return [*(Lay(penalty) for penalty in TRAP_PENALTIES if penalty not in play.secrets.traps), SKIP]
    return [Use("flag" if task.kind == "flag" else "rearm"), SKIP]


def plant(play: Play, task: Task, action: Use) -> None:
    play.position.players[task.seat].flags += (task.at,)
    play.happened.append(FlagPlanted(task.seat, task.at))


def lay(play: Play, task: Task, action: Lay) -> None:
    play.position.players[task.seat].traps += (Trap(task.at),)
    play.secrets.traps += (action.penalty,)
    play.happened += [TrapLaid(task.seat, task.at), TrapChosen(task.at, action.penalty, audience=(task.seat,))]


def rearm(play: Play, task: Task, action: Use) -> None:
    player = play.position.players[task.seat]
    player.traps = tuple(replace(trap, armed=True) if trap.at == task.at else trap for trap in player.traps)
    play.happened.append(TrapRearmed(task.seat, task.at))


def trapper_at(position: Position, seat: int, at: Hex) -> int | None:
    """The rival who has an armed trap there."""
    for other, player in enumerate(position.players):
        if player.traps and other != seat and (trap := player.trap_at(at)) and trap.armed:
            return other
    return None


def spring(play: Play, seat: int, at: Hex) -> bool:
    """Springs a rival's armed trap on a unit that has just come there, and gives whether there was one."""
    owner = trapper_at(play.position, seat, at)
    if owner is None:
        return False
    trapper = play.position.players[owner]
    index = [trap.at for trap in trapper.traps].index(at)
    penalty = play.secrets.traps[index]
    trapper.traps = with_item(trapper.traps, index, Trap(at, armed=False, penalty=penalty))
    play.happened.append(TrapSprung(seat, owner, at, penalty))
    if penalty == "cards":
        for _card in range(min(TRAP_PENALTIES[penalty], play.position.players[seat].cards)):
            play.discard(seat, card := play.pick_card(seat, "card trap"))
            play.happened.append(Discarded(seat, card))
    else:
        gains.lose(play, seat, TRAP_PENALTIES[penalty], penalty)
    return True


def spring_after_retreat(play: Play, task: Task) -> None:
    spring(play, task.seat, task.at)
