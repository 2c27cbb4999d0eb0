"""The tournament auction for the pairs of faction and mat.

The pairs lie on the table from the start, one at each seat. A bid brings its pair to the bidder's seat, so the pair at
a seat that holds none is simply one that nobody has bid on.
"""

from dataclasses import dataclass

from msgspec.structs import replace

from tabletop.scythe.rules.actions import Action, Claim
from tabletop.scythe.rules.content.map import FactionId
from tabletop.scythe.rules.content.mats import MatId
from tabletop.scythe.rules.events import Claimed, PairWon
from tabletop.scythe.rules.play import dealing
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Auction, Position, Task

HIGHEST_PRICE = 50
"""The published rules have no limit. This one keeps the list of bids, and the auction, finite."""


@dataclass(frozen=True)
class Pair:
    faction: FactionId
    mat: MatId
    seat: int
    """Where it lies in `Position.players`."""
    is_held: bool
    """Whether that seat has bid for it."""
    price: int

    def prices(self) -> range:
        """What may be bid for it."""
        return range(self.price + self.is_held, HIGHEST_PRICE + 1)


def is_open(position: Position) -> bool:
    return position.auction is not None and len(position.auction.holders) < len(position.players)


def pairs(position: Position) -> list[Pair]:
    """In their order of play."""
    assert position.auction
    players, holders = position.players, position.auction.holders
    return [
        Pair(players[seat].faction, players[seat].mat, seat, seat in holders, players[seat].price)
        for seat in position.order
    ]


def begin(play: Play) -> None:
    bidders = tuple(dealing.shuffled(range(len(play.position.players)), play.seed, "bidders"))
    play.position.auction = Auction(bidders)
    _ask(play, bidders[0])


def claims(play: Play, task: Task) -> list[Action]:
    return [Claim(pair.faction, price) for pair in pairs(play.position) for price in pair.prices()]


def claim(play: Play, task: Task, action: Claim) -> None:
    position, seat = play.position, task.seat
    assert position.auction
    pair = next(pair for pair in pairs(position) if pair.faction == action.faction)
    _swap_pairs(position, seat, pair.seat)
    position.players[seat].price = action.price
    holders = {*position.auction.holders} - {pair.seat} | {seat}
    position.auction = replace(position.auction, holders=tuple(sorted(holders)))
    play.happened.append(Claimed(seat, pair.faction, action.price, pair.seat if pair.is_held else None))
    if is_open(position):
        bidders = position.auction.bidders
        place = bidders.index(seat)
        _ask(play, next(bidder for bidder in bidders[place:] + bidders[:place] if bidder not in holders))
    else:
        play.happened += [PairWon(won.seat, won.faction, won.mat, won.price) for won in pairs(position)]
        dealing.deal_cards(play)


def _ask(play: Play, seat: int) -> None:
    play.position.active = seat
    play.then(Task("auction", seat))


def _swap_pairs(position: Position, one: int, other: int) -> None:
    position.players[one], position.players[other] = position.players[other], position.players[one]
    position.order = tuple({one: other, other: one}.get(seat, seat) for seat in position.order)
