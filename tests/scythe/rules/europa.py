"""Scripted scenes: seat the factions, arrange the table by hand, then play in notation.

      f1       i1                 Bases: i1 Nordic, j4 Rusviet, c9 Crimea, a8 Saxony, c4 Polania, f1 Albion, h8 Togawa
    e2 f2 g2 h2 i2 j2             Lakes: d3 f3 g4 e5 f6 h6 c8
  d3 e3 f3 g3 h3 i3 j3            Tunnels: g3 e4 h4 d6 g6 e7
 c4 d4 e4 f4 g4 h4 i4 j4          The Factory: f5
  c5 d5 e5 f5 g5 h5 i5
 b6 c6 d6 e6 f6 g6 h6
  b7 c7 d7 e7 f7 g7 h7
a8 b8 c8 d8 e8 f8 g8 h8
    c9 d9
"""

import pytest

import tabletop
from tabletop.core.tuples import with_item, without
from tabletop.scythe.rules.content.hexes import NOWHERE, name_of, named
from tabletop.scythe.rules.content.terms import RESOURCES, STRUCTURES
from tabletop.scythe.rules.play import turn
from tabletop.scythe.rules.position import Trap, goods_of
from tabletop.scythe.rules.queries import scoring
from tabletop.scythe.rules.queries.control import controlled
from tabletop.scythe.rules.state import State
from tests.scythe.rules import invariants

USUAL_MATS = ("engineering", "mechanical", "agricultural", "patriotic", "industrial", "militant", "innovative")
"""By seat. Engineering starts with 5 coins and 2 popularity. Under its Produce is Upgrade (3 oil, 2 coins), under
Trade is Deploy (4 metal), under Bolster is Build (3 wood, 3 coins), and under Move is Enlist (3 food, 1 coin)."""
FIVE_STARS = ("upgrades", "mechs", "structures", "recruits", "workers")


def sit(*seats, house_rules=(), seed=0):
    """A `Side` for each "faction" or "faction mat". It is the first one's turn, and nobody holds an objective."""
    pairs = [(*seat.split(), mat)[:2] for seat, mat in zip(seats, USUAL_MATS, strict=False)]
    factions, mats = zip(*pairs, strict=True)
    match = tabletop.new_game("scythe", seed, factions=factions, mats=mats, house_rules=house_rules)
    sides = [Side(match, seat).has(objectives=()) for seat in range(len(seats))]
    sides[0].begins()
    return sides


def alone(faction="saxony", **options):
    """A side whose one rival stays out of the way."""
    return sit(faction, "rusviet" if faction.startswith("nordic") else "nordic", **options)[0]


def fight(attacker, attack, defender, defence):
    attacker.play(f"bid {attack}")
    defender.play(f"bid {defence}")


def hexes(names):
    return tuple(map(named, names.split()))


class Side:
    """One seat. Whatever else is asked of it, such as `coins`, is read from its `Player`."""

    def __init__(self, match, seat):
        self.match, self.seat = match, seat

    def __getattr__(self, name):
        return getattr(self.position.players[self.seat], name)

    @property
    def position(self):
        return self.match.state.play.position

    @property
    def secrets(self):
        return self.match.state.play.secrets

    @property
    def hand(self):
        return self.secrets.hands[self.seat]

    # Arranging the table.

    def put(self, **places):
        """`character`, all the `workers`, a structure, or a mech by its ability. Of two workers, the rest go home."""
        player = self.position.players[self.seat]
        for piece, names in places.items():
            at, ability = hexes(names), piece.replace("_", "-")
            if piece == "workers":
                player.units = (*player.units[:5], *at, *[player.home] * (2 - len(at)), *[NOWHERE] * 6)[:13]
            elif piece == "character":
                player.place((0,), *at)
            elif piece in STRUCTURES:
                player.structures = with_item(player.structures, STRUCTURES.index(piece), *at)
            else:
                player.place((1 + self.position.level.factions[player.faction].mechs.index(ability),), *at)
                player.abilities = tuple(dict.fromkeys((*player.abilities, ability)))
        return self._arranged()

    def has(self, hand=None, objectives=None, factory_card=None, upgrades=None, recruits=None, **fields):
        """`upgrades` maps cubes to bottom actions, `recruits` lists bottom actions, and the rest are a `Player`'s."""
        play, secrets, player = self.match.state.play, self.secrets, self.position.players[self.seat]
        if hand is not None:
            secrets.deck = tuple(sorted(secrets.deck + self.hand))
            secrets.hands, player.cards = with_item(secrets.hands, self.seat, ()), 0
            for card in hand:
                secrets.deck = without(secrets.deck, card)
                play.give_card(self.seat, card)
        if objectives is not None:
            secrets.objectives = with_item(secrets.objectives, self.seat, tuple(objectives))
            player.objectives = len(objectives)
        if factory_card is not None:
            pile, player.factory_card = secrets.factory_pile, factory_card
            secrets.factory_pile = without(pile, factory_card if factory_card in pile else pile[0])
        if upgrades is not None:
            player.cubes, player.discounts = tuple(upgrades), tuple(upgrades.values())
        if recruits is not None:
            player.recruits = tuple(recruits.split())
            player.bonuses = ("cards", "coins", "popularity", "power")[: len(player.recruits)]
        for field, value in fields.items():
            setattr(player, field, value)
        return self._arranged()

    def stock(self, at, **resources):
        for resource, count in resources.items():
            self.position.add_goods(named(at), goods_of(resource, count))
        return self._arranged()

    def planted(self, at):
        return self.has(flags=hexes(at))

    def laid(self, sprung=False, **places):
        """Further traps, each by its penalty. One that was `sprung` is disarmed and known."""
        for penalty, at in places.items():
            self.has(traps=(*self.traps, Trap(named(at), not sprung, penalty if sprung else None)))
            self.secrets.traps += (penalty,)
        return self

    def will_meet(self, card):
        self.secrets.encounters = (card, *without(self.secrets.encounters, card))
        return self

    def begins(self):
        """Make it this side's turn, with every section open."""
        position = self.position
        position.tasks, position.turn, position.trip = (), position.order.index(self.seat), None
        turn.begin(self.match.state.play)
        return self.has(section=None)

    def _arranged(self):
        self.match.state = State(self.match.state.play)
        return self

    # Playing.

    def play(self, script):
        """Actions with commas between them. Each position on the way must be sound, and could be loaded again."""
        for action in script.split(", "):
            self.match.apply(self.seat, action)
            invariants.check(self.match)
            self.match.rules.restore(self.match.setup, self.match.state.snapshot())
        return self

    def moves(self, script=None):
        return self.play("choose move, use move" + (f", {script}" if script else ""))

    def marches(self, script=None):
        """The factory card's move."""
        return self.has(factory_card=7).play("choose factory, skip, use move" + (f", {script}" if script else ""))

    def finishes(self):
        """Do without the rest of the turn."""
        while self.asked() != "end":
            self.play("skip")
        return self.play("end")

    def passes(self):
        return self.play(self.offered()[0]).finishes()

    def refusal(self, action):
        before = self.match.state.snapshot(), self.match.played()
        with pytest.raises(tabletop.IllegalAction) as refused:
            self.match.apply(self.seat, action)
        assert (self.match.state.snapshot(), self.match.played()) == before
        return str(refused.value)

    # Looking.

    def asked(self):
        """The decision that this side is asked for, if any."""
        return self.position.tasks[0].kind if self.seat in self.match.to_act() else None

    def offered(self, start=""):
        return [text for text in map(str, self.match.legal_actions(self.seat)) if text.startswith(start)]

    def reach(self, unit):
        """Where "mech f4" may step in the move that has begun; "onward" is the unit that has just stepped."""
        return {text.split()[-1] for text in self.offered(unit if unit == "onward" else f"move {unit}")}

    def where(self, pieces):
        """The hexes of the `character`, the `mechs` or the `workers`, sorted."""
        units = {"character": self.units[:1], "mechs": self.units[1:5], "workers": self.units[5:]}[pieces]
        return " ".join(sorted(name_of(hex) for hex in units if hex != NOWHERE))

    def armed(self):
        return " ".join(sorted(name_of(trap.at) for trap in self.traps if trap.armed))

    def pile(self, at):
        goods = zip(RESOURCES, self.position.goods.get(named(at), ()), strict=False)
        return {resource: count for resource, count in goods if count}

    def territories(self):
        return set(map(name_of, controlled(self.position, self.seat)))

    def score(self):
        return scoring.score(self.position, self.seat).parts()

    def seen(self, kind):
        return [event for event in self.match.history(self.seat) if isinstance(event, kind)]
