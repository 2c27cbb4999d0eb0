"""What shows over the map for a moment as events play, in the game and in a replay."""

from collections.abc import Sequence

from tabletop.core.game import Event
from tabletop.scythe.rules import events
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import assets
from tabletop.scythe.view.board.map_scene import MapScene

_OF_COMBAT = ("artillery", "disarm", "scout", "sword", "shield", "ronin")


def mark(board: MapScene, happened: Sequence[Event], position: Position) -> None:
    """`happened` is one action's events, and `position` what they led to."""
    players = position.players
    scene: Hex | None = None  # what is gained or lost after a trap or an ability shows beside it
    for event in happened:
        match event:
            case events.Gained(seat, count, thing, at):
                at = at if at != NOWHERE else players[seat].home if scene is None else scene
                board.announce(at, f"+{count}", assets.icon(thing), assets.GOOD)
            case events.Lost(seat, count, thing):
                at = players[seat].home if scene is None else scene
                board.announce(at, f"−{count}", assets.icon(thing), assets.ALARM)
            case events.Gave(seat, receiver, coins):
                board.announce(players[seat].home, f"−{coins}", assets.icon("coins"), assets.ALARM)
                board.announce(players[receiver].home, f"+{coins}", assets.icon("coins"), assets.GOOD)
            case events.Discarded() if scene is not None:
                board.announce(scene, "−1", assets.icon("cards"), assets.ALARM)
            case events.StarPlaced(seat, _goal, stars):
                board.announce(players[seat].home, f"{stars}/6", assets.of(players[seat].faction, "star"), assets.GOLD)
            case events.Deployed(seat, _, at) | events.Built(seat, _, at):
                board.flash(at, assets.TEXT_COLOURS[players[seat].faction])
            case events.Upgraded(seat):
                board.announce(players[seat].home, "", assets.icon("upgrade"), assets.GOOD)
            case events.Enlisted(seat):
                board.announce(players[seat].home, "", assets.icon("enlist"), assets.GOOD)
            case events.Met(_seat, _card, at):
                board.announce(at, "", assets.sprite("encounter"), assets.GOOD)
            case events.SentHome(_seat, at):
                board.flash(at, assets.ALARM)
            case events.Fought(at, sides, bids, winner):
                for seat, bid in zip(sides, bids, strict=True):
                    rim = assets.GOLD if seat == winner else assets.ALARM
                    board.announce(at, str(bid.total()), assets.of(players[seat].faction, "emblem"), rim)
            case events.AbilityUsed(seat, ability) if ability in _OF_COMBAT:
                scene = _where_used(position, seat)
                picture, rim = assets.sprite(f"ability-{ability}"), assets.TEXT_COLOURS[players[seat].faction]
                board.announce(scene, names.ABILITIES[ability], picture, rim)
            case events.FlagPlanted(seat, at):
                _placed(board, at, "flag", players[seat].faction)
            case events.TrapLaid(seat, at) | events.TrapRearmed(seat, at):
                _placed(board, at, "trap-armed", players[seat].faction)
            case events.TrapSprung(_victim, _owner, at, penalty):
                scene = at
                board.flash(at, assets.ALARM)
                board.announce(at, "!", assets.sprite(f"trap-{penalty}"), assets.ALARM)


def _placed(board: MapScene, at: Hex, sprite: str, faction: str) -> None:
    board.flash(at, assets.TEXT_COLOURS[faction])
    board.announce(at, "", assets.sprite(sprite), assets.TEXT_COLOURS[faction])


def _where_used(position: Position, seat: int) -> Hex:
    """The combat is gone if the ability has ended the game."""
    return position.combat.at if position.combat else position.players[seat].home
