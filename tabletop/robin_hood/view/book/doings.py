"""What each outlaw has done in a game, counted from its public history."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from tabletop.core.game import Event
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import distance


@dataclass
class Doings:
    found: list[str] = field(default_factory=list)
    """The items that came to this outlaw before anybody else, once play had begun."""
    carried: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    """How far each item went with this outlaw."""
    beaten: list[str] = field(default_factory=list)
    shot: list[str] = field(default_factory=list)
    """Those of `beaten` who fell to an arrow."""
    freed: list[int] = field(default_factory=list)
    visited: list[str] = field(default_factory=list)
    handed_to: Counter[int] = field(default_factory=Counter)
    ground: float = 0
    turns: int = 0
    moves: int = 0
    hidden_moves: int = 0
    clues: int = 0
    strength_saved: int = 0
    gifts_of_gold: int = 0
    guards_fooled: int = 0
    chases: int = 0
    was_caught: bool = False
    broke_free: bool = False
    ended_it: bool = False
    """The game ended in this outlaw's turn, and not before the outlaw had done anything in it."""
    last_foe: str = ""
    """Whom this outlaw beat in that turn."""


def doings_of(view: PlayerView) -> list[Doings]:
    """By seat."""
    count = _Count(view)
    for event, following in pairwise((*view.history, None)):
        if event:
            count.take(event, following)
    return count.band


class _Count:
    def __init__(self, view: PlayerView) -> None:
        self.band = [Doings() for _outlaw in view.position.outlaws]
        self.has_begun = False
        self.active: Doings | None = None
        """Whose turn it is."""
        self.has_moved = False
        """Whether that outlaw has moved or stayed yet."""
        self.has_earned = False
        """Whether that outlaw has explored or won a fight, so that a clue is theirs."""
        self.foe = ""
        self.fight: events.FightBegan | None = None
        self.raven_keeper: Doings | None = None
        self.captors: dict[int, str] = {}
        self.holders: dict[str, Doings | None] = {}
        """Only good for quest items, of which there is one each."""

    def take(self, event: Event, following: Event | None) -> None:
        self.has_moved |= isinstance(event, events.Moved | events.SavedStrength)
        match event:
            case events.DiscDrawn():
                self._begin(None)
            case events.TurnBegan(seat=seat):
                self._begin(self.band[seat])
                self.band[seat].turns += 1
            case events.Moved():
                self._move(event)
            case events.SavedStrength(seat=seat):
                self.band[seat].strength_saved += 1
            case events.Explored(seat=seat, name=name):
                self.band[seat].visited.append(name)
                self.has_earned = True
            case events.ClueFound() if self.active and self.has_earned:
                self.active.clues += 1
            case events.ItemMoved():
                self._pass_item(event, following)
            case events.FightBegan():
                self.fight = event
            case events.FightEnded(won=True) if self.fight:
                self._win(self.fight)
            case events.Placed(seat=seat, how=how, where=where) if how != "pushed":
                self.captors[seat] = where if how == "captured" else ""
                self.band[seat].was_caught |= how in ("captured", "out")
            case events.GuyRode(after=after, hit=hit):
                for seat, outlaw in enumerate(self.band):
                    outlaw.chases += seat == after
                    outlaw.was_caught |= seat == hit
            case events.RavenMoved(distracted=True) if self.raven_keeper:
                self.raven_keeper.guards_fooled += 1
            case events.RavenMoved(tile=tile) if tile:
                self.raven_keeper = self.active
            case events.Ended() if self.active and self.has_moved:
                self.active.ended_it, self.active.last_foe = True, self.foe

    def _begin(self, turn_of: Doings | None) -> None:
        self.has_begun, self.active, self.has_earned, self.foe = True, turn_of, False, ""
        self.has_moved = False

    def _move(self, move: events.Moved) -> None:
        outlaw = self.band[move.seat]
        length = sum(distance(a, b) for a, b in pairwise((move.origin, *(leg.end for leg in move.legs), move.to)))
        outlaw.ground += length
        outlaw.moves += 1
        outlaw.hidden_moves += move.hidden
        for item, holder in self.holders.items():
            if holder is outlaw:
                outlaw.carried[item] += length

    def _pass_item(self, moved: events.ItemMoved, following: Event | None) -> None:
        taker = None if moved.taker is None else self.band[moved.taker]
        if taker and self.has_begun and moved.item not in self.holders:
            taker.found.append(moved.item)
        self.holders[moved.item] = taker
        if moved.giver is None:
            return
        if moved.taker is not None:
            self.band[moved.giver].handed_to[moved.taker] += 1
        elif moved.item == "gold" and isinstance(following, events.HopeChanged) and following.by > 0:
            self.band[moved.giver].gifts_of_gold += 1

    def _win(self, fight: events.FightBegan) -> None:
        winner, self.has_earned, self.foe = self.band[fight.seat], True, fight.name
        winner.beaten.append(fight.name)
        if fight.arrow_hits:
            winner.shot.append(fight.name)
        captives = [seat for seat, captor in self.captors.items() if captor == fight.tile]
        winner.broke_free |= fight.seat in captives
        winner.freed += [seat for seat in captives if seat != fight.seat]
