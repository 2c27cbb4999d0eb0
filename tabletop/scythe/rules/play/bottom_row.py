"""Taking a bottom action: the payment, the coins and the recruits' bonuses."""

from msgspec.structs import replace

from tabletop.scythe.rules.actions import SKIP, Action, Discard, Pay, Use
from tabletop.scythe.rules.content.terms import PAID_IN, RECRUIT_GAINS, RESOURCES, Bottom
from tabletop.scythe.rules.events import AbilityUsed, Began, Paid
from tabletop.scythe.rules.play import gains
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Position, Task, goods_of
from tabletop.scythe.rules.queries.control import piles, stock


def can_coerce(position: Position, seat: int) -> bool:
    player = position.players[seat]
    return "coercion" in player.abilities and player.cards > 0 and not (position.coerced and seat == position.active)


def shortfall(position: Position, seat: int, bottom: Bottom) -> int:
    """How many more resources the action needs."""
    held = stock(position, seat)[RESOURCES.index(PAID_IN[bottom])] + can_coerce(position, seat)
    return max(0, position.cost_of(position.players[seat], bottom) - held)


def choices(play: Play, task: Task) -> list[Action]:
    position = play.position
    player = position.players[task.seat]
    assert player.section
    if player.section == "factory":
        return [Use("move"), SKIP]
    bottom = position.mat_of(player).under(player.section).bottom
    return [SKIP] if shortfall(position, task.seat, bottom) else [Use(bottom), SKIP]


def use(play: Play, task: Task, action: Use) -> None:
    position, seat = play.position, task.seat
    player = position.players[seat]
    assert player.section
    if player.section == "factory":
        play.then(*gains.tasks_for(seat, 1, "move", cause="factory"))
        return
    section = position.mat_of(player).under(player.section)
    bottom = section.bottom
    neighbours = [other for other in position.neighbours(seat) if bottom in position.players[other].recruits]
    play.happened.append(Began(seat, bottom))
    play.then(
        Task("pay", seat, position.cost_of(player, bottom), PAID_IN[bottom]),
        Task(bottom, seat),
        Task("gain", seat, section.coins, "coins", cause="mat"),
        # A recruit enlisted by this very action pays too, so the task is set even if there is none yet.
        Task("salute", seat, thing=bottom),
        Task("stars", seat),
        # The first neighbour's bonus may end the game, and then the second gets nothing.
        *(task for other in neighbours for task in (Task("salute", other, thing=bottom), Task("stars", other))),
    )


def salute(play: Play, task: Task) -> None:
    """The ongoing bonus of a recruit."""
    for recruit in play.position.players[task.seat].recruits:
        if recruit == task.thing:
            play.then(Task("gain", task.seat, 1, RECRUIT_GAINS[recruit], cause="recruit"))


def payments(play: Play, task: Task) -> list[Action]:
    kind = RESOURCES.index(task.thing)
    held = {hex: goods[kind] for hex, goods in piles(play.position, task.seat).items() if goods[kind]}
    ways: list[Action] = [Pay(hex) for hex in held]
    if can_coerce(play.position, task.seat):
        return ways + gains.discards(play, task)
    # When every pile must be emptied, their order is no decision.
    return ways[:1] if sum(held.values()) == task.count else ways


def pay(play: Play, task: Task, action: Pay | Discard) -> None:
    position, paid = play.position, 1
    assert task.thing
    if isinstance(action, Discard):
        position.coerced = True
        play.happened.append(AbilityUsed(task.seat, "coercion"))
        gains.discard(play, task, action)
    else:
        if len(payments(play, task)) == 1:
            paid = min(task.count, position.goods[action.at][RESOURCES.index(task.thing)])
        position.add_goods(action.at, goods_of(task.thing, paid), -1)
        play.happened.append(Paid(task.seat, paid, task.thing, action.at))
    if task.count > paid:
        play.then(replace(task, count=task.count - paid))
