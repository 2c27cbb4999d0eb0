"""The course of a turn: a list of tasks, worked through until one needs a decision."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tabletop.scythe.rules.actions import END, Action, Choose, Claim, Discard, End, Skip
from tabletop.scythe.rules.content.terms import TOPS, Section
from tabletop.scythe.rules.events import Chose, TurnBegan
from tabletop.scythe.rules.play import (
    auction,
    bottom_row,
    combat,
    discoveries,
    flags_and_traps,
    gains,
    growth,
    movement,
    stars,
    top_row,
)
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Player, Task


def begin(play: Play) -> None:
    position = play.position
    position.active = position.order[position.turn % len(position.order)]
    position.moved = position.answered = position.produced = ()
    position.encounter, position.coerced, position.routed, position.crossed = None, False, 0, False
    play.happened.append(TurnBegan(position.active, position.round()))
    play.then(Task("section", position.active))


def open_sections(player: Player) -> list[Section]:
    found: list[Section] = [*TOPS]
    if player.section in found and "relentless" not in player.abilities:
        found.remove(player.section)
    return [*found, "factory"] if player.factory_card is not None and player.section != "factory" else found


def _sections(play: Play, task: Task) -> list[Action]:
    return list(map(Choose, open_sections(play.position.players[task.seat])))


def _choose(play: Play, task: Task, action: Choose) -> None:
    play.position.players[task.seat].section = action.section
    play.happened.append(Chose(task.seat, action.section))
    play.then(Task("top", task.seat), Task("bottom", task.seat), Task("end", task.seat))


def _end(play: Play, task: Task, action: End) -> None:
    play.position.turn += 1
    begin(play)


def _claim(play: Play, task: Task, action: Claim) -> None:
    auction.claim(play, task, action)
    if not auction.is_open(play.position):
        begin(play)


# For each decision: what may be chosen, and what a choice other than `skip` does.
DECISIONS: dict[str, tuple[Callable[[Play, Task], list[Action]], Callable[[Play, Task, Any], None]]] = {
    "auction": (auction.claims, _claim),
    "section": (_sections, _choose),
    "top": (top_row.choices, top_row.use),
    "produce": (top_row.productions, top_row.produce),
    "move": (movement.moves, movement.set_out),
    "cargo": (movement.loads, movement.load),
    "fights": (combat.fights, combat.attack),
    "artillery": (combat.salvoes, combat.fire),
    "ronin": (combat.ronin_choices, combat.use_ronin),
    "bid": (combat.bids, combat.commit),
    "retreat": (combat.retreats, combat.retreat),
    "encounter": (discoveries.answers, discoveries.answer),
    "factory": (discoveries.factory_cards, discoveries.keep),
    "flag": (flags_and_traps.choices, flags_and_traps.plant),
    "trap": (flags_and_traps.choices, flags_and_traps.lay),
    "rearm": (flags_and_traps.choices, flags_and_traps.rearm),
    "bottom": (bottom_row.choices, bottom_row.use),
    "pay": (bottom_row.payments, bottom_row.pay),
    "upgrade": (growth.choices, growth.upgrade),
    "deploy": (growth.choices, growth.deploy),
    "build": (growth.choices, growth.build),
    "enlist": (growth.choices, growth.enlist),
    "gain": (gains.amounts, gains.take),
    "resources": (gains.landings, gains.land),
    "discard": (gains.discards, gains.discard),
    "end": (lambda play, task: [END], _end),
}
CHORES: dict[str, Callable[[Play, Task], None]] = {
    "step": movement.step,
    "opening": combat.opening,
    "rout": combat.rout,
    "spring": flags_and_traps.spring_after_retreat,
    "spoils": combat.spoils,
    "arrival": discoveries.arrive,
    "salute": bottom_row.salute,
    "stars": stars.look_for,
}
# Passing over one of these when it has a single answer would give away a secret, or hide a card that was drawn.
_ALWAYS_ASKED = frozenset({"section", "end", "bid", "factory"})


def choices(play: Play, seat: int) -> list[Action]:
    """The choices for the first task. Both sides of a combat answer the same one."""
    task = play.position.tasks[0]
    return DECISIONS[task.kind][0](play, task if task.seat == seat else replace(task, seat=seat))


def carry_out(play: Play, seat: int, action: Action) -> None:
    task, play.position.tasks = play.position.tasks[0], play.position.tasks[1:]
    if type(action) is not Skip:
        DECISIONS[task.kind][1](play, task if task.seat == seat else replace(task, seat=seat), action)


def play_on(play: Play) -> list[Action] | None:
    """Do all that needs no decision. Gives the choices at the next one, if they were worked out on the way."""
    position = play.position
    while position.tasks:
        task = position.tasks[0]
        if chore := CHORES.get(task.kind):
            position.tasks = position.tasks[1:]
            chore(play, task)
            continue
        if task.kind in _ALWAYS_ASKED or (task.kind == "encounter" and not position.answered):
            return None
        found = DECISIONS[task.kind][0](play, task)
        if len(found) > 1 or type(found[0]) is Discard:
            return found
        carry_out(play, task.seat, found[0])
    return None
