"""Combat: abilities, secret bids, the retreat and the spoils."""

import functools
from collections.abc import Mapping
from itertools import combinations

from msgspec.structs import replace

from tabletop.scythe.rules.actions import SKIP, Action, Bid, Fight, Retreat, Use
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import MOST_DIAL, MOST_POWER, PIECES, WORKERS, MechAbility
from tabletop.scythe.rules.events import AbilityUsed, Attacked, Committed, Fought, Retreated, Stole
from tabletop.scythe.rules.play import flags_and_traps, gains, stars
from tabletop.scythe.rules.play.movement import send_home
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Combat, Position, Task
from tabletop.scythe.rules.queries.control import rival_at


def fights(play: Play, task: Task) -> list[Action]:
    return [Fight(hex) for hex in sorted({trip.to for trip in play.position.attacks})] or [SKIP]


def attack(play: Play, task: Task, action: Fight) -> None:
    position, attacker = play.position, task.seat
    defender = rival_at(position, attacker, action.at)
    assert defender is not None
    attacks = tuple(trip for trip in position.attacks if trip.to == action.at)
    position.combat, position.trip = Combat(action.at, defender, attacks=attacks), None
    position.attacks = tuple(trip for trip in position.attacks if trip.to != action.at)
    play.happened.append(Attacked(attacker, defender, action.at))
    play.then(Task("opening", attacker), Task("opening", defender), Task("bid", attacker), task)


def opening(play: Play, task: Task) -> None:
    """The abilities that work before anyone commits."""
    position, seat = play.position, task.seat
    player, foe, at = position.players[seat], _foe_of(position, seat), _combat(position).at
    if "scout" in player.abilities and position.players[foe].cards:
        card = play.pick_card(foe, "scout")
        play.take_card(foe, card)
        play.give_card(seat, card)
        play.happened += [AbilityUsed(seat, "scout"), Stole(seat, card, audience=(seat, foe))]
    if "disarm" in player.abilities and (at in position.level.map.tunnels or at == player.site_of("mine")):
        play.happened.append(AbilityUsed(seat, "disarm"))
        gains.lose(play, foe, 2, "power")
    if "artillery" in player.abilities and player.power:
        play.then(Task("artillery", seat))
    if "sword" in player.abilities and seat == position.active:
        play.happened.append(AbilityUsed(seat, "sword"))
        gains.lose(play, foe, 2, "power")
    if "shield" in player.abilities and seat != position.active:
        _brace(play, seat, "shield")
    if "ronin" in player.abilities and player.units.count(at) == 1 and player.power < MOST_POWER:
        play.then(Task("ronin", seat))


def ronin_choices(play: Play, task: Task) -> list[Action]:
    return [Use("ronin"), SKIP]


def use_ronin(play: Play, task: Task, action: Use) -> None:
    _brace(play, task.seat, "ronin")


def _brace(play: Play, seat: int, ability: MechAbility) -> None:
    """Power gained before the bids. Its star may end the game, with the combat unfought."""
    if power := gains.room_for(play.position, seat, 2, "power"):
        play.happened.append(AbilityUsed(seat, ability))
        gains.receive(play, seat, power, "power")
        play.then(Task("stars", seat))


def salvoes(play: Play, task: Task) -> list[Action]:
    return [Use("artillery"), SKIP]


def fire(play: Play, task: Task, action: Use) -> None:
    play.happened.append(AbilityUsed(task.seat, "artillery"))
    gains.lose(play, task.seat, 1, "power")
    gains.lose(play, _foe_of(play.position, task.seat), 2, "power")


def bidders(position: Position) -> tuple[int, ...]:
    combat = _combat(position)
    return tuple(sorted(seat for seat in (position.active, combat.defender) if seat not in combat.committed))


def card_limit(position: Position, seat: int, at: Hex) -> int:
    player = position.players[seat]
    peoples_army = "peoples-army" in player.abilities and player.workers_at(at) > 0
    return (
        player.fighters().count(at) + peoples_army + ("suiton" in player.abilities and at in position.level.map.lakes)
    )


def dial_limit(position: Position, seat: int) -> int:
    return min(MOST_DIAL, position.players[seat].power)


def bids(play: Play, task: Task) -> list[Action]:
    position, seat = play.position, task.seat
    sets = card_sets(play.secrets.hands[seat], card_limit(position, seat, _combat(position).at))
    return [Bid(power, cards) for power in range(dial_limit(position, seat) + 1) for cards in sets]


@functools.lru_cache(512)
def card_sets(hand: tuple[int, ...], limit: int) -> tuple[tuple[int, ...], ...]:
    # More of one value than can be played would only multiply the work.
    useful = [card for card in dict.fromkeys(hand) for _copy in range(min(limit, hand.count(card)))]
    return tuple(dict.fromkeys(cards for size in range(limit + 1) for cards in combinations(useful, size)))


def commit(play: Play, task: Task, action: Bid) -> None:
    position = play.position
    combat = position.combat = replace(_combat(position), committed=(*_combat(position).committed, task.seat))
    play.secrets.bids += (action,)
    play.happened.append(Committed(task.seat))
    if len(combat.committed) == 1:
        play.then(Task("bid", position.active))
    else:
        _reveal(play, combat)


def _reveal(play: Play, combat: Combat) -> None:
    position = play.position
    made = dict(zip(combat.committed, play.secrets.bids, strict=True))
    attacker, defender = position.active, combat.defender
    settle(play, made, attacker if made[attacker].total() >= made[defender].total() else defender)


def settle(play: Play, made: Mapping[int, Bid], winner: int) -> None:
    """Both sides pay their bids, and the winner is rewarded."""
    position, combat = play.position, _combat(play.position)
    attacker, defender = sides = position.active, combat.defender
    loser, play.secrets.bids = _foe_of(position, winner), ()
    play.happened.append(Fought(combat.at, sides, (made[attacker], made[defender]), winner))
    for seat in sides:
        position.players[seat].power -= made[seat].power
        for card in made[seat].cards:
            play.discard(seat, card)
    beaten = position.players[loser]
    retreats = beaten.fighters().count(combat.at) if refuges(position, loser) else 0
    play.then(
        *[Task("retreat", loser)] * retreats,
        Task("rout", loser, beaten.workers_at(combat.at)),
        Task("gain", loser, min(1, made[loser].total()), "cards"),
        Task("spoils", winner),
    )


def refuges(position: Position, seat: int) -> list[Hex]:
    """The lakes that a beaten fighter may go to instead of home."""
    if "seaworthy" not in position.players[seat].abilities:
        return []
    return [lake for lake in position.level.map.shores[_combat(position).at] if rival_at(position, seat, lake) is None]


def retreats(play: Play, task: Task) -> list[Action]:
    position = play.position
    player, at = position.players[task.seat], _combat(position).at
    piece = PIECES[player.units.index(at)]
    loads = range(player.workers_at(at) if piece == "mech" else 0, -1, -1)
    afloat = (Retreat(piece, lake, workers) for lake in refuges(position, task.seat) for workers in loads)
    return [Retreat(piece, player.home, 0), *afloat]


def retreat(play: Play, task: Task, action: Retreat) -> None:
    player, at = play.position.players[task.seat], _combat(play.position).at
    unit, riders = player.units.index(at), [unit for unit in WORKERS if player.units[unit] == at][: action.workers]
    player.place((unit, *riders), action.to)
    play.happened.append(Retreated(task.seat, unit, action.to, action.workers))
    if flags_and_traps.trapper_at(play.position, task.seat, action.to) is not None:
        # The loser draws its card first.
        play.later(Task("spring", task.seat, at=action.to), after="gain")


def rout(play: Play, task: Task) -> None:
    """The loser's units go home. `count` is how many workers were in the combat."""
    position = play.position
    send_home(play, task.seat, _combat(position).at)
    if task.seat != position.active:
        position.routed += task.count
        if "camaraderie" not in position.players[position.active].abilities:
            gains.lose(play, position.active, task.count, "popularity")


def spoils(play: Play, task: Task) -> None:
    play.position.combat = None
    winner = play.position.players[task.seat]
    if winner.has_combat_star_left():
        stars.place(play, task.seat, "combat")


def _combat(position: Position) -> Combat:
    assert position.combat
    return position.combat


def _foe_of(position: Position, seat: int) -> int:
    return _combat(position).defender if seat == position.active else position.active
