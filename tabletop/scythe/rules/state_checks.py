"""Whether a stored game can be played on. The schema has already checked its types."""

import re
from collections.abc import Collection, Hashable, Iterator

from tabletop.scythe.rules.content.hexes import NOWHERE
from tabletop.scythe.rules.content.terms import (
    CHARACTER,
    COMBAT_DECK,
    FIGHTERS,
    FLAGS,
    MECHS,
    MOST_POPULARITY,
    MOST_POWER,
    OBJECTIVES,
    PIECES,
    RESOURCES,
    STARS,
    STRUCTURES,
    TRACKS,
    WORKERS,
)
from tabletop.scythe.rules.play import auction, bottom_row, combat, turn
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import NO_GOODS, Combat, Player, Position, Task, Trip
from tabletop.scythe.rules.queries.control import rival_at, stock

Checks = Iterator[tuple[str, bool]]
"""Each field, and whether it fits. A check may rely on all those before it."""

# Far beyond any real game. Each amount up to a pile's size is listed as an action.
_LARGEST_PILE = 9999
_GAINS = (
    "(pay |(discard )+)?((gain|resources|produce|upgrade|deploy|build|enlist) )*(salute |stars )*"
    "((encounter ){1,2}|factory )?"
)
_COMBAT = "((artillery|ronin) (artillery |stars )*(opening )?)?bid |((retreat )+rout )?gain (spring )*spoils "
_OFFER = "(flag |trap |rearm )"
_MOVE = f"(((cargo )+step |{_OFFER})?move |{_COMBAT})?fights arrival "
_REST_OF_A_TURN = re.compile(f"auction |section |top bottom end |({_GAINS}|{_MOVE}){_OFFER}*(stars )?(bottom )?end |")


def misfit(play: Play, players: int) -> str | None:
    """The first field that no game could have led to."""
    return next((field for field, fits in _checks(play, players) if not fits), None)


def _checks(play: Play, players: int) -> Checks:
    position = play.position
    yield "position.players", len({player.faction for player in position.players}) == len(position.players) == players
    yield "position.order", sorted(position.order) == list(range(players))
    yield "position.turn", position.turn >= 0
    yield "position.auction", _auction_fits(position)
    yield "position.active", auction.is_open(position) or position.active == position.order[position.turn % players]
    for seat, player in enumerate(position.players):
        yield from ((f"position.players[{seat}].{field}", fits) for field, fits in _player(position, player))
    yield from ((f"position.{field}", fits) for field, fits in _board(position))
    yield from ((f"secrets.{field}", fits) for field, fits in _cards(play))
    yield "secrets.traps", _penalties_fit(play)
    yield from ((f"position.{field}", fits) for field, fits in _turn(position))
    yield "secrets.bids", _bids_fit(play)


def _auction_fits(position: Position) -> bool:
    is_asked = [task.kind for task in position.tasks] == ["auction"]
    if (sale := position.auction) is None:
        return not is_asked
    if sorted(sale.bidders) != sorted(position.order) or not _are_among(sale.holders, position.order):
        return False
    if not auction.is_open(position):
        return not is_asked
    is_dealt = position.turn or position.discards or any(one.cards or one.objectives for one in position.players)
    unheld = [pair for pair in auction.pairs(position) if not pair.is_held]
    may_bid = position.active in (pair.seat for pair in unheld)
    return is_asked and may_bid and not is_dealt and not any(pair.price for pair in unheld)


def _player(position: Position, player: Player) -> Checks:
    level, board = position.level, position.level.map
    yield "faction", player.faction in level.factions
    yield "mat", player.mat in level.mats
    faction = level.factions[player.faction]
    yield "home", player.home == board.homes[player.faction]
    yield "units", len(player.units) == len(PIECES) and player.units[CHARACTER] != NOWHERE
    yield "units", all(hex == NOWHERE or hex in board.beside for hex in player.units)
    yield "units", NOWHERE not in player.units[WORKERS.start :][: max(2, player.workers())]
    out = [ability for ability, unit in zip(faction.mechs, MECHS, strict=True) if player.units[unit] != NOWHERE]
    yield "abilities", sorted(player.abilities) == sorted([faction.ability, *out])
    yield "coins", player.coins >= 0
    yield "price", 0 <= player.price <= (auction.HIGHEST_PRICE if position.auction else 0)
    yield "power", 0 <= player.power <= MOST_POWER
    yield "popularity", 0 <= player.popularity <= MOST_POPULARITY
    yield "structures", len(player.structures) == len(STRUCTURES)
    yield "structures", all(hex in board.terrain and hex not in board.lakes for hex in player.built())
    yield "cubes", _differ(player.cubes) and len(player.cubes) == len(player.discounts)
    yield (
        "discounts",
        all(player.discounts.count(part.bottom) <= part.slots for part in level.mats[player.mat].sections),
    )
    yield "recruits", _differ(player.recruits)
    yield "bonuses", _differ(player.bonuses) and len(player.bonuses) == len(player.recruits)
    yield "stars", len(player.stars) <= STARS - bool(position.tasks)
    yield "revealed", _are_among(player.revealed, level.objectives)
    yield "factory_card", player.factory_card is None or player.factory_card in level.factory_cards
    yield "section", player.section != "factory" or player.factory_card is not None
    yield "flags", len(player.flags) <= FLAGS * (faction.ability == "exalt") and _are_among(player.flags, board.terrain)
    yield "traps", not player.traps or faction.ability == "maifuku"
    yield "traps", all(trap.at in board.terrain and (trap.armed or trap.penalty) for trap in player.traps)


def _board(position: Position) -> Checks:
    board, players = position.level.map, position.players
    yield "tile", position.tile in position.level.tiles
    yield "tokens", _are_among(position.tokens, board.encounters)
    for hex, pile in position.goods.items():
        yield "goods", hex in board.beside and pile != NO_GOODS and 0 <= min(pile) <= max(pile) <= _LARGEST_PILE
    yield "players", _differ([hex for player in players for hex in player.built()])
    yield "players", _differ([hex for player in players for hex in (*player.flags, *(one.at for one in player.traps))])
    contested = {trip.to for trip in position.attacks} | ({position.combat.at} if position.combat else set())
    occupied = (
        hex
        for seat, player in enumerate(players)
        for hex in {player.home, *player.units} - {NOWHERE, *(contested if seat == position.active else ())}
    )
    yield "players", _differ(list(occupied))


def _cards(play: Play) -> Checks:
    position, secrets, level = play.position, play.secrets, play.position.level
    yield "hands", list(map(len, secrets.hands)) == [player.cards for player in position.players]
    yield "hands", all(list(hand) == sorted(hand) for hand in secrets.hands)
    yield "deck", tuple(sorted(sum(secrets.hands, secrets.deck + position.discards))) == COMBAT_DECK
    yield "objectives", list(map(len, secrets.objectives)) == [player.objectives for player in position.players]
    yield (
        "objectives",
        all(len(held) <= OBJECTIVES and _are_among(held, level.objectives) for held in secrets.objectives),
    )
    cards = [*secrets.factory_pile, *(one.factory_card for one in position.players if one.factory_card is not None)]
    yield "factory_pile", _are_among(cards, level.factory_cards) and len(cards) == len(position.players) + 1
    yield "encounters", sorted(secrets.encounters) == sorted(level.encounters)


def _penalties_fit(play: Play) -> bool:
    traps, penalties = [trap for player in play.position.players for trap in player.traps], play.secrets.traps
    return (
        _differ(penalties)
        and len(traps) == len(penalties)
        and all(trap.penalty in (None, penalty) for trap, penalty in zip(traps, penalties, strict=True))
    )


def _turn(position: Position) -> Checks:
    kinds, active = [task.kind for task in position.tasks], position.players[position.active]
    yield "tasks", bool(_REST_OF_A_TURN.fullmatch("".join(f"{kind} " for kind in kinds)))
    yield "tasks", kinds[0] in turn.DECISIONS if kinds else any(len(one.stars) == STARS for one in position.players)
    yield "encounter", position.encounter is None or position.encounter in position.level.encounters
    yield "routed", position.routed >= 0
    yield "trip", _trip_fits(position, position.trip, loading="step" in kinds) if position.trip else "step" not in kinds
    yield "trip", not position.trip or "arrival" in kinds
    yield "attacks", "fights" in kinds or not position.attacks
    for trip in position.attacks:
        yield "attacks", _trip_fits(position, trip, loading=False) and _is_contested(position, trip.to)
        yield "attacks", position.combat is None or position.combat.at != trip.to
    yield "combat", (position.combat is not None) == ("bid" in kinds or "spoils" in kinds)
    if fight := position.combat:
        sides = {position.active, fight.defender}
        yield "combat", len(sides) == 2 and fight.defender in position.order and fight.at in position.level.map.terrain
        yield "combat", _are_among(fight.committed, sides)
        if "bid" in kinds:
            yield "combat", len(fight.committed) <= (kinds[0] == "bid") and _is_contested(position, fight.at)
            yield "combat", rival_at(position, position.active, fight.at) == fight.defender
            yield "combat", all(trip.to == fight.at for trip in fight.attacks)
            yield "combat", _can_go_back(position, fight, may_end=kinds[0] != "bid")
        else:
            # Once the loser has gone, only the winner may be left there.
            gone = [task.seat for task in position.tasks if task.kind == "rout"]
            yield "combat", sum(fight.at in position.players[seat].units for seat in sides.difference(gone)) == 1
    yield f"players[{position.active}].section", active.section is not None or kinds in ([], ["section"], ["auction"])
    for index, task in enumerate(position.tasks):
        yield f"tasks[{index}]", task.seat in position.order and task.count >= 0 and _can_be_done(position, task)


def _can_be_done(position: Position, task: Task) -> bool:
    board, player, fight = position.level.map, position.players[task.seat], position.combat
    alike = [other for other in position.tasks if other.kind == task.kind]
    if task.kind in ("flag", "trap", "rearm"):
        return task.seat == position.active and task.unit in FIGHTERS and task.at in board.terrain
    if task.kind == "spring":
        return task.at in board.lakes
    if task.at != NOWHERE and (task.at != player.units[CHARACTER] or task.at not in board.encounters):
        return False
    match task.kind:
        case "gain":
            return task.count <= _LARGEST_PILE and task.thing in (
                TRACKS if task.at == NOWHERE else (*RESOURCES, "workers")
            )
        case "salute" | "stars":
            return True
        case "artillery" | "ronin" | "opening" | "rout" | "spoils":
            return fight is not None and task.seat in (position.active, fight.defender)
        case "retreat":
            beaten = [other.seat for other in position.tasks if other.kind == "rout"]
            return fight is not None and [task.seat] == beaten and len(alike) <= player.fighters().count(fight.at)
        case _ if task.seat != position.active:
            return False
        case "pay" if task.thing in RESOURCES:
            held = stock(position, task.seat)[RESOURCES.index(task.thing)]
            return 0 < task.count <= held + bottom_row.can_coerce(position, task.seat)
        case "cargo" if position.trip and _differ([other.thing for other in alike]):
            origin, loaded = position.trip.origin, dict(zip(RESOURCES, position.trip.goods, strict=True))
            there = dict(zip(RESOURCES, position.goods.get(origin, NO_GOODS), strict=True))
            if task.thing in RESOURCES:
                return task.count == there[task.thing] and not loaded[task.thing]
            return task.thing == "workers" and position.trip.unit in MECHS and task.count == player.workers_at(origin)
        case "pay" | "cargo":
            return False
        case "discard":
            return len(alike) <= player.cards
        case "encounter":
            return task.at != NOWHERE and position.encounter is not None
        case "factory":
            return player.factory_card is None
    return True


def _trip_fits(position: Position, trip: Trip, loading: bool) -> bool:
    """The unit and its cargo are where the step begins while it is being loaded, and afterwards where it ends."""
    units, at = position.players[position.active].units, trip.origin if loading else trip.to
    return (
        trip.unit in range(len(PIECES))
        and trip.steps_left >= 0
        and all(hex in position.level.map.beside for hex in (trip.start, trip.origin, trip.to))
        and _are_among(trip.riders, WORKERS if trip.unit in MECHS else ())
        and all(units[unit] == at for unit in (trip.unit, *trip.riders))
        and all(0 <= load <= pile for load, pile in zip(trip.goods, position.goods.get(at, NO_GOODS), strict=True))
        and (trip.unit in FIGHTERS or rival_at(position, position.active, trip.to) is None)
    )


def _can_go_back(position: Position, fight: Combat, may_end: bool) -> bool:
    """The record of how the attackers came is needed only while Shield or Ronin may yet end the game."""
    if not all(_trip_fits(position, trip, loading=False) for trip in fight.attacks):
        return False
    sides = position.players[position.active], position.players[fight.defender]
    if not may_end or not any(ability in side.abilities for side in sides for ability in ("shield", "ronin")):
        return True
    came = sorted(unit for trip in fight.attacks for unit in (trip.unit, *trip.riders))
    return came == [unit for unit, at in enumerate(sides[0].units) if at == fight.at]


def _is_contested(position: Position, hex: int) -> bool:
    armed = [seat for seat, player in enumerate(position.players) if hex in player.fighters()]
    return len(armed) == 2 and position.active in armed


def _bids_fit(play: Play) -> bool:
    position, bids = play.position, play.secrets.bids
    if not position.combat or len(position.combat.committed) != 1:
        return not bids
    return len(bids) == 1 and bids[0] in combat.bids(play, Task("bid", position.combat.committed[0]))


def _differ(items: Collection[Hashable]) -> bool:
    return len(set(items)) == len(items)


def _are_among(items: Collection[int], known: Collection[int]) -> bool:
    return _differ(items) and all(item in known for item in items)
